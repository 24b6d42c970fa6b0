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
from game.rules.moves import Choose, Roll
from game.rules.play import play
from game.rules.position import Position

BY_NAME: dict[str, Player] = OPPONENT_PLAYERS | BASELINES
PLAYERS = tuple(BY_NAME)
LAST_ROUND = 200


class Forecast(NamedTuple):
    """Seat 0's stated value at the start of a round, and its luck up to there."""

    value: float
    luck: float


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
    stages: int = 0  # reliefs earned
    boons: tuple[str, ...] = ()  # those taken
    weighed: tuple[Sequence[float], Sequence[float]] = ((), ())  # the errors, as they count toward a rating
    lapses: tuple[Lapses, Lapses] = (Lapses(), Lapses())


def play_game(start: Position, players: tuple[Player, Player], judges: Judges, seed: Seed) -> Outcome:
    """Play to the end, or to the last round."""
    reviewer, position = Reviewer(judges.match), start
    whim = die(seed, "whim", 0, 0, 0, 0, 2**32)
    value, luck, drift, rolls = reviewer.value(start), 0.0, 0.0, 0
    picks: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    errors: tuple[list[float], list[float]] = ([], [])
    weighed: tuple[list[float], list[float]] = ([], [])
    forecasts, texture, lapses = [], Texture(), (Lapses(), Lapses())
    while (duel := position.duel) and (seat := position.to_move) is not None and duel.round <= LAST_ROUND:
        rolling = position.phase in ("roll", "deal")
        move = seeded_roll(seed, position) if rolling else players[seat](View(position, duel, judges, whim))
        if isinstance(move, Choose):
            picks[seat][move.activity] += 1
            forecasts.append(Forecast(value, luck))
        step = play(position, move)
        texture.note(step, value, judges.match)
        lapses[seat].update(lapse(step, judges.match))
        entry = reviewer.entry(step, value)
        position, value = step.after, entry.value
        luck, drift = luck + (-entry.luck if seat else entry.luck), drift + entry.drift
        rolls += isinstance(move, Roll)
        if entry.rated:
            errors[seat].append(entry.error)
            weighed[seat].append(entry.weighed)
    assert duel
    finished = duel.winner is not None
    result = duel.score if duel.endless else 0.5 if duel.winner is None else 1 - duel.winner
    rounds = min(duel.round, LAST_ROUND)
    outcome = Outcome(result, value, luck, drift, finished, rounds, rolls, picks, errors, forecasts, texture)
    boons = tuple(map(str, duel.gauntlet.boons)) if duel.gauntlet else ()
    return outcome._replace(
        stages=duel.endless.reliefs if duel.endless else 0, boons=boons, weighed=weighed, lapses=lapses
    )
