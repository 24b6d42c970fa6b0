"""What is at stake at the table, worked out from the rules alone: it is the same for everyone, and marks no game."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.dice import ACTIVITIES
from game.rules.duel import Duel, with_meters
from game.rules.meters import FADING, FULL_DAMAGE
from game.rules.position import Position
from game.rules.seat import Cost, SeatRules
from game.rules.turn import Turn
from game.session.selection import Selection
from game.session.steady import SAFE, average_turn, prospect

# A rule of thumb, fitted to the solver's chances at the start of a round.
LEAST_ROOM = 100  # even a player over 100% lasts until a knockout round is lost
STRENGTH_WEIGHT = 0.9
DANGER_GAP = 0.85  # about a 30% chance to win


class Stake(NamedTuple):
    """What a seat stands to lose in the round under way."""

    now: int = 0  # the points that it would lose by, if it gave up
    bust: int = 0  # and if it bust
    cost: Cost = Cost()
    fatal: bool = False  # whether that bust would knock it out


def stake_of(position: Position, seat: int, turn: Turn | None) -> Stake:
    """The roller can lose against its target, and the other seat against the roller's score once that is ahead."""
    if not turn:
        return Stake(cost=Cost(min(position.rules_of(seat, name).cost.multiplier for name in ACTIVITIES)))
    rolling = position.rules_of(turn.seat, turn.activity)
    cost = position.rules_of(seat, turn.activity).cost
    ahead = rolling.is_ahead(turn)
    if seat != turn.seat and not ahead:
        return Stake(cost=cost)
    bust = cost.shortfall(0, turn.target if seat == turn.seat else rolling.score_of(turn))
    now = rolling.shortfall_of(turn) if seat == turn.seat and not ahead else 0
    return Stake(now, bust, cost, cost.knocks_out(bust))


def decides_duel(position: Position, activity: str) -> bool:
    """Whether a round of an activity ends the duel, whoever loses it and by however little."""
    return position.winner is None and all(position.rules_of(seat, activity).cost.knocks_out(0) for seat in (0, 1))


def can_end_game(rules: SeatRules, turn: Turn) -> bool:
    """Whether rolling a turn's unbanked dice might knock its player out."""
    return rules.cost.knocks_out(rules.cost.shortfall(0, turn.target)) and rules.risk(turn) > 0


def is_routine(rules: SeatRules, selection: Selection) -> bool:
    """Whether rolling with the picked dice banked is no decision.

    It is safe enough, and strands nobody; and if the turn could stop ahead, it neither gives that chance up nor stakes
    the game or a bonus.
    """
    turn = selection.turn
    planned = selection.planned
    winning = rules.is_ahead(turn) and rules.may_stop(turn)
    # Some bonuses shrink with a Fail, or with a Stop that is rolled again.
    after_a_fail = planned._replace(fails=min(planned.fails + 1, rules.fail_limit - 1))
    shrinks = min(rules.score_of(planned), rules.score_of(after_a_fail)) < rules.score_of(turn)
    costly = not rules.may_stop(planned) or can_end_game(rules, planned) or shrinks
    return rules.risk(planned) <= SAFE and not (winning and costly) and not _strands(rules, selection)


def may_as_well_roll(rules: SeatRules, selection: Selection) -> bool:
    """Whether stopping is no real choice: the turn cannot stop, or its routine roll puts no lead at risk."""
    turn = selection.turn
    if not turn.showing or not rules.may_stop(turn):
        return True
    risks_a_lead = rules.is_ahead(turn) and rules.risk(selection.planned) > 0
    return is_routine(rules, selection) and not risks_a_lead


def _strands(rules: SeatRules, selection: Selection) -> bool:
    """Whether a bank leaves too few dice for what the turn needs. Here alone the usual bank is often a real mistake."""
    planned = selection.planned
    bank = selection.bank
    no_combo = bool(bank.faces) and not rules.is_ahead(selection.turn) and not planned.combo_in_reach(rules.dice)
    return no_combo or (bool(bank.pieces) and planned.loose(rules.dice) <= rules.stops_needed - planned.stops)


def _mean_turn(position: Position, seat: int) -> float:
    return 1 + average_turn(position, seat).mean  # never 0, even for dice that always bust


def _without(position: Position, seat: int, meter: str) -> Position:
    duel = position.duel or Duel()
    meters = duel.meters[seat]
    eased = meters._replace(trance=1) if meter == "trance" else meters._replace(vulnerability=1)
    return position._replace(duel=with_meters(duel, seat, eased))


def level_toll(position: Position, seat: int, meter: str) -> float:
    """The share of an average turn's points that a level takes away, over all nine activities."""
    return max(0.0, 1 - _mean_turn(position, seat) / _mean_turn(_without(position, seat, meter), seat))


def in_danger(position: Position, seat: int) -> bool:
    """Whether a seat is well behind, counting its damage, its multiplier and what its levels do to its turns."""
    duel = position.duel
    if not duel or duel.winner is not None or duel.in_points(seat) or (duel.fights and duel.fights.between_stages):
        return False
    if duel.in_points(1 - seat):
        fatal = position.fatal_target(seat)
        return fatal is not None and fatal <= 2 * _mean_turn(position, 1 - seat)

    def stamina(of: int) -> float:
        meters = duel.meters[of]
        room = (max(0, FULL_DAMAGE - meters.damage) + LEAST_ROOM) / meters.multiplier
        return math.log(room) + STRENGTH_WEIGHT * math.log(_mean_turn(position, of))

    return stamina(1 - seat) - stamina(seat) > DANGER_GAP


def work_out(position: Position) -> Iterator[None]:
    """Find, a little at a time, all that the table will ask about a position."""
    for seat in (0, 1):
        for each in (position, *(_without(position, seat, meter) for meter in FADING)):
            for name in ACTIVITIES:
                prospect(each.rules_of(seat, name))
                yield
