"""Which lesson a mistake teaches. `game.words.lessons` has each one's words.

A lesson names a reason. It is given only if, with that reason taken away, most of the gap between the moves closes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from ai.arrays import Floats
from ai.search.judge import TOLERANCE, TURN_OVERRUN, Judge
from ai.solver.odds import Grid
from ai.solver.options import TurnTable
from ai.solver.plans import Pairing, planned_rounds
from ai.solver.reach import rough_reach
from ai.solver.round import Round
from ai.solver.turn import Payoffs
from game.advice import BOON_PICK, NO_ONE_REASON
from game.rules.dice import STEP, group_of
from game.rules.duel import with_meters
from game.rules.moves import Bank, Choose, Move, Stop
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.rules.turn import Turn

MOST_LEFT = 0.4  # of the gap, once its reason is taken away
WITHIN_REACH = 0.05  # the least chance of a knockout that is worth naming
Trials = Iterator[tuple[str, float]]  # a lesson, and the gap that is left without its reason


def lesson_of(judge: Judge, position: Position, best: Move, played: Move) -> str:
    """What playing one move in place of the best gets wrong. The most particular reasons are tried first."""
    if position.phase == "boon":
        return BOON_PICK
    worths = dict(judge.choices(position))
    if isinstance(best, Choose) and isinstance(played, Choose):
        trials = _pick_trials(judge, position, best.activity, played.activity)
    else:
        trials = _turn_trials(judge, position, best, played)
    gap = worths[best] - worths[played]
    return next((lesson for lesson, left in trials if left <= MOST_LEFT * gap), NO_ONE_REASON)


def _pick_trials(judge: Judge, position: Position, best: str, played: str) -> Trials:
    duel, search = position.duel, judge.search(position)
    assert duel
    seat, other = duel.chooser, 1 - duel.chooser
    ours, theirs = search.pairing(best), search.pairing(played)

    def gap(*pairings: Pairing) -> float:
        first, second = (float(planned_rounds([each])[0].openings[seat, 0]) for each in pairings)
        return first - second

    def unhurt(loser: int) -> float:
        healed = judge.search(position._replace(duel=with_meters(duel, loser, duel.meters[loser]._replace(damage=0))))
        return gap(healed.pairing(best), healed.pairing(played))

    def threatens(activity: str, loser: int) -> bool:
        round_ = search.round(activity)
        fatal = round_.rules[loser].cost.fatal_target
        return fatal is not None and round_.chance_to_beat(1 - loser, max(fatal - STEP, 0)) >= WITHIN_REACH

    def same_stake(loser: int) -> float:
        return gap(ours._replace(loss=lambda at, short: (theirs if at == loser else ours).loss(at, short)), theirs)

    if threatens(best, other) and not theirs.rules[other].cost.lethal:
        yield "go-for-the-knockout", unhurt(other)
    if threatens(played, seat) and not ours.rules[seat].cost.lethal:
        yield "stay-out-of-reach", unhurt(seat)
    first, second = (meters._replace(trance=1, vulnerability=1) for meters in duel.meters)
    if (first, second) != duel.meters:
        fresh = judge.search(position._replace(duel=duel._replace(meters=(first, second))))
        yield (
            "play-the-meters",
            gap(fresh.pairing(best)._replace(loss=ours.loss), fresh.pairing(played)._replace(loss=theirs.loss)),
        )
    if (group := group_of(best)) != group_of(played):
        meters = duel.meters[other]
        if group != "thrill" and ours.rules[other].cost.penalties and meters.penalised(group, duel.round) != meters:
            yield "raise-a-level", same_stake(other)
        yield "lose-cheaply", same_stake(seat)
    yield "pick-strong-dice", gap(theirs._replace(loss=ours.loss), theirs)


@dataclass(frozen=True)
class _AlteredRound(Round):
    """A round in which one turn is paid differently."""

    real: Round
    alter: Callable[[Payoffs], Payoffs]

    def payoffs(self, seat: int, targets: Floats, points: Floats) -> Payoffs:
        return self.alter(self.real.payoffs(seat, targets, points))


def _turn_trials(judge: Judge, position: Position, best: Move, played: Move) -> Trials:
    turn, search, rules = position.turn, judge.search(position), position.turn_rules
    assert turn
    real, table, dice = search.round(turn.activity), search.table(turn), rules.dice
    grid = Grid(ceil(rough_reach(dice, TURN_OVERRUN, rules.fail_limit) / dice.unit) + 1, dice.unit)

    def gap(alter: Callable[[Payoffs], Payoffs] = lambda payoffs: payoffs, rules: SeatRules = rules) -> float:
        altered = _AlteredRound((rules, rules), real.grid, real.loss, real.openings, real, alter)
        solved = TurnTable(altered, turn.seat, turn.target, turn.score, grid, TOLERANCE)
        return solved.value(turn, best) - solved.value(turn, played)

    def bust_pays(worth: float) -> float:
        return gap(lambda payoffs: payoffs._replace(bust=np.array([worth])))

    def stop_pays_at_most(worth: float) -> float:
        return gap(lambda payoffs: payoffs._replace(stop=np.minimum(payoffs.stop, worth)))

    if isinstance(best, Stop):
        yield "stop-in-time" if rules.is_ahead(turn) else "cut-losses", bust_pays(table.stop(turn))
    elif isinstance(played, Stop) and rules.is_ahead(turn):
        opening = not turn.target and not rules.cost.shortfall(0, 0)
        if opening:
            yield "open-boldly", bust_pays(search.bust_worth(turn._replace(target=rules.score_of(turn))))
        yield "press-on", stop_pays_at_most(table.stop(turn))
        if opening:  # a score may be so low that a free bust is better than stopping on it
            yield "open-boldly", bust_pays(-real.stakes()[turn.seat])
    elif isinstance(played, Stop):
        yield "keep-fighting", stop_pays_at_most(search.bust_worth(turn._replace(target=0)))
        yield "narrow-the-gap", stop_pays_at_most(table.stop(turn))
    else:
        assert isinstance(best, Bank) and isinstance(played, Bank)
        if best.stops > played.stops and _lacks_stops(turn, played, rules):
            yield "bank-stops", gap(rules=rules._replace(stops_needed=0))
        if len(best.pieces) > len(played.pieces):
            yield "build-the-combo", gap(rules=rules._replace(dice=replace(dice, combo=dice.unit)))
        if len(best.faces) > len(played.faces):
            yield "roll-fewer-dice", bust_pays(table.value(turn, best))
        if len(best.pieces) < len(played.pieces) and _lacks_stops(turn, best, rules):
            yield "roll-for-stops", gap(rules=rules._replace(stops_needed=0))
        if len(best.faces) < len(played.faces):
            lesson = "skip-the-combo" if len(best.pieces) < len(played.pieces) else "free-the-dice"
            yield lesson, stop_pays_at_most(table.stop(turn))


def _lacks_stops(turn: Turn, bank: Bank, rules: SeatRules) -> bool:
    return turn.stops + bank.stops < rules.stops_needed
