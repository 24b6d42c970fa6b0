"""What is worth telling of a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.endless import SUB
from game.rules.moves import Choose, Stop
from game.rules.play import Step
from game.storage.formats.record import Record
from game.storage.progress.achievements import ACHIEVEMENTS, GOALS, Achievement, Tracker, has_builds
from game.storage.progress.statistics import Statistics

COMEBACK_FROM = 0.25
WON_BY_KNOCKOUT = ("knockout", "master", "ladder", "streak", "comeback", "unscathed", "quick")


class Swing(NamedTuple):
    """A round, and the value before and after it: the winner's chance, or a run's expected score."""

    round: int
    before: float
    after: float


def biggest_hit(game: Sequence[Step]) -> Step | None:
    """The move that dealt the most damage, if any dealt some."""
    hits = [step for step in game if step.result and step.result.damage]
    return max(hits, key=lambda step: step.result.damage if step.result else 0, default=None)


def best_of_run(game: Sequence[Step]) -> tuple[Step | None, Step | None]:
    """The hardest blow that a run's player dealt, and their highest stop."""
    stops = [step for step in game if isinstance(step.move, Stop) and step.seat == SUB and step.after.turn]
    highest = max(stops, key=lambda step: step.after.turn.target if step.after.turn else 0, default=None)
    return biggest_hit([step for step in game if step.result and step.result.loser != SUB]), highest


def swings(game: Sequence[Step], values: Sequence[float]) -> list[Swing]:
    """Each round of the duel, given seat 0's value before every move and after the last."""
    end, found, start = game[-1].after, [], 0
    side = values if end.mode == "endless" or end.winner == 0 else [1 - value for value in values]
    for made, step in enumerate(game):
        start = made if isinstance(step.move, Choose) else start
        if step.result:
            found.append(Swing(step.result.round, side[start], side[made + 1]))
    return found


def turning_point(rounds: Sequence[Swing], endless: bool) -> Swing | None:
    """The round that did most for the winner, or that moved a run's prospects most."""
    if len(rounds) > 1 and (endless or rounds[-1].before >= 0.5):  # an end that was coming is no turn
        rounds = rounds[:-1]
    return max(rounds, key=lambda s: abs(s.after - s.before) if endless else s.after - s.before, default=None)


def comeback_from(rounds: Sequence[Swing]) -> float | None:
    """The winner's lowest chance at the start of a round, if it was low enough to tell of."""
    lowest = min((swing.before for swing in rounds), default=1)
    return lowest if lowest < COMEBACK_FROM else None


def _feats_done(record: Record) -> set[str]:
    """What a game's first person did in it, whether or not the game could earn anything."""
    seat = next(seat for seat, player in enumerate(record.players) if not player.rival)
    tracker = Tracker(record.start)
    tracker.follow(record.moves)
    done = {key for doer, key in tracker.feats if doer == seat}
    return done | {"master"} if "knockout" in done and record.players[1 - seat].rival == "master" else done


def nearest_feat(stats: Statistics, record: Record) -> Achievement | None:
    """The achievement that a player has come closest to but not met, among those that a game like this can give."""
    shares = {key: stats.progress.get(key, 0) / goal for key, goal in GOALS.items()}
    met = {achievement.key for achievement, _ in stats.achievements}
    met |= {key for key, share in shares.items() if share >= 1} | _feats_done(record)
    elsewhere = {"daily", "turnaround", *(WON_BY_KNOCKOUT if record.start.mode == "endless" else ("reliefs",))}
    if has_builds(record.start):
        elsewhere |= {"reliefs", "big-turn", "chase"}
    if not (record.start.duel and record.start.duel.fights):
        elsewhere |= {key for key, achievement in ACHIEVEMENTS.items() if achievement.of_gauntlet}
    left = [key for key in ACHIEVEMENTS if key not in met | elsewhere]
    return ACHIEVEMENTS[max(left, key=lambda key: shares.get(key, 0))] if left else None
