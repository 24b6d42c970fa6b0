"""One game between two computer players, with its luck and errors accounted for."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ai.arena.style import Lapses, lapse
from ai.arena.texture import Texture
from ai.coach.review import Reviewer
from ai.players.baselines import BASELINES
from ai.players.levels import OPPONENT_PLAYERS
from ai.players.view import Judges, Player, View
from game.rules.fair import Seed, die, seeded_roll
from game.rules.moves import Choose, Move, Roll, Stop
from game.rules.play import play
from game.rules.position import Position

BY_NAME: dict[str, Player] = OPPONENT_PLAYERS | BASELINES
PLAYERS = tuple(BY_NAME)
LAST_ROUND = 200


class Forecast(NamedTuple):
    """Seat 0's stated value at the start of a round, and its luck up to there."""

    value: float
    luck: float


class Fight(NamedTuple):
    """One stage of a gauntlet."""

    forecast: float
    rounds: int = 0
    luck: float = 0.0
    cleared: bool = False


class Outcome(NamedTuple):
    """How a game went. Values and luck are seat 0's."""

    result: float  # 1 or 0; a half if unfinished; in endless the score
    value: float  # the result, or the estimate where play was cut off
    luck: float
    drift: float
    finished: bool
    rounds: int
    rolls: int
    picks: tuple[Counter[str], Counter[str]]
    errors: tuple[list[float], list[float]]  # of each decision, as shares of a whole game
    forecasts: list[Forecast]
    texture: Texture | None = None
    stages: int = 0  # cleared, or reliefs earned
    boons: tuple[str, ...] = ()  # those taken
    weighed: tuple[Sequence[float], Sequence[float]] = ((), ())  # the errors, as they count toward a rating
    lapses: tuple[Lapses, Lapses] = (Lapses(), Lapses())
    fights: Sequence[Fight] = ()
    won: bool = False  # a gauntlet
    moves: Sequence[Move] = ()


def play_game(
    start: Position, players: tuple[Player, Player], judges: Judges, seed: Seed, last_stage: int = 0
) -> Outcome:
    """Play to the end, the last round or the end of a `last_stage`. A gauntlet has no overtime."""
    reviewer, position = Reviewer(judges.match), start
    whim = die(seed, "whim", 0, 0, 0, 0, 2**32)
    value, luck, drift, rolls = reviewer.value(start), 0.0, 0.0, 0
    picks: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    errors: tuple[list[float], list[float]] = ([], [])
    weighed: tuple[list[float], list[float]] = ([], [])
    forecasts, texture, lapses = [], Texture(), (Lapses(), Lapses())
    fights: list[Fight] = []
    moves: list[Move] = []
    while (duel := position.duel) and (seat := position.to_move) is not None and duel.round <= LAST_ROUND:
        if duel.fights and duel.fights.owed and duel.fights.stage == last_stage:
            break
        move = _move(players[seat], View(position, duel, judges, whim), seed)
        moves.append(move)
        if duel.fights and duel.fights.owed:  # nothing between fights is measured, so no pick need be weighed
            position = play(position, move).after
            continue
        if duel.fights and isinstance(move, Choose) and duel.round == duel.fights.began:
            value = reviewer.value(position)
            fights.append(Fight(value))
        if isinstance(move, Choose):
            picks[seat][move.activity] += 1
            forecasts.append(Forecast(value, luck))
        step = play(position, move)
        texture.note(step, value, judges.match)
        lapses[seat].update(lapse(step, judges.match))
        entry = reviewer.entry(step, value)
        position, value = step.after, entry.value
        own_luck = -entry.luck if seat else entry.luck
        luck, drift = luck + own_luck, drift + entry.drift
        rolls += isinstance(move, Roll)
        if fights:
            fight, ended = fights[-1], step.result
            fights[-1] = Fight(
                fight.forecast,
                fight.rounds + bool(ended),
                fight.luck + own_luck,
                cleared=bool(ended and ended.knockout and ended.loser),
            )
        if entry.rated:
            errors[seat].append(entry.error)
            weighed[seat].append(entry.weighed)
    assert duel
    finished = duel.winner is not None
    result = duel.score if start.mode == "endless" else 0.5 if duel.winner is None else 1 - duel.winner
    rounds = min(duel.round, LAST_ROUND)
    outcome = Outcome(result, value, luck, drift, finished, rounds, rolls, picks, errors, forecasts, texture)
    return outcome._replace(
        stages=duel.stages_cleared,
        boons=tuple(map(str, duel.builds[0].boons)),
        weighed=weighed,
        lapses=lapses,
        fights=fights,
        won=bool(duel.fights and duel.fights.won),
        moves=moves,
    )


def _move(player: Player, view: View, seed: Seed) -> Move:
    if view.position.phase in ("roll", "deal"):
        return seeded_roll(seed, view.position)
    return Stop() if view.position.phase == "won" else player(view)
