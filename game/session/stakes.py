"""What is at stake at the table, worked out from the rules alone: it is the same for everyone, and marks no game."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.dice import Activity, DicePack, group_of
from game.rules.duel import Duel
from game.rules.meters import FADING, FULL_DAMAGE, Meters
from game.rules.position import Position
from game.rules.turn import Turn
from game.session.offers import dice_changes
from game.session.selection import Selection
from game.session.steady import SAFE, average_turn, prospect, risk

# A rule of thumb, fitted to the solver's chances at the start of a round.
LEAST_ROOM = 100  # even a player over 100% lasts until a knockout round is lost
STRENGTH_WEIGHT = 0.9
DANGER_GAP = 0.85  # about a 30% chance to win


class Stake(NamedTuple):
    """The points that a seat stands to lose the round by: as things are, and after a bust."""

    now: int = 0
    bust: int = 0


def stake_of(seat: int, turn: Turn | None) -> Stake:
    """The roller answers for the target. The other side answers for a score once it is ahead."""
    if not turn:
        return Stake()
    if seat == turn.seat:
        return Stake(max(0, turn.target - turn.score), turn.target)
    return Stake(0, turn.score if turn.score > turn.target else 0)


def fatal_margin(duel: Duel, seat: int, activity: str) -> int | None:
    """The least loss in a round of an activity that knocks a seat out; None if none can."""
    return duel.meters[seat].fatal_margin if group_of(activity) == "thrill" and duel.can_fall(seat) else None


def is_fatal(duel: Duel, seat: int, activity: str, margin: int) -> bool:
    """Whether losing a round by so many points ends the game."""
    least = fatal_margin(duel, seat, activity)
    return least is not None and margin >= least


def is_sudden_death(duel: Duel) -> bool:
    """Whether the next knockout round ends the duel, whoever loses it and by however little."""
    return duel.winner is None and all(is_fatal(duel, seat, "thrill-1", 0) for seat in (0, 1))


def can_end_game(duel: Duel, turn: Turn, dice: Activity) -> bool:
    """Whether rolling a turn's unbanked dice might be the game's last move."""
    return is_fatal(duel, turn.seat, turn.activity, turn.target) and risk(turn, dice, duel.meters[turn.seat]) > 0


def is_routine(duel: Duel, selection: Selection) -> bool:
    """Whether rolling with the picked dice banked is no decision.

    It is safe enough, and strands nobody; and if the turn could stop ahead, it neither gives that chance up nor stakes
    the game.
    """
    turn, dice, planned, meters = selection.turn, selection.dice, selection.planned, duel.meters[selection.turn.seat]
    winning = turn.score > turn.target and turn.stops_held >= meters.stops_needed
    costly = planned.stops < meters.stops_needed or can_end_game(duel, planned, dice)
    return risk(planned, dice, meters) <= SAFE and not (winning and costly) and not _strands(selection, meters)


def may_as_well_roll(duel: Duel, selection: Selection) -> bool:
    """Whether stopping is no real choice: the turn cannot stop, or its routine roll puts no lead at risk."""
    turn = selection.turn
    meters = duel.meters[turn.seat]
    if not turn.showing or turn.stops_held < meters.stops_needed:
        return True
    risks_a_lead = turn.score > turn.target and risk(selection.planned, selection.dice, meters) > 0
    return is_routine(duel, selection) and not risks_a_lead


def _strands(selection: Selection, meters: Meters) -> bool:
    """Whether a bank leaves too few dice for what the turn needs. Here alone the usual bank is often a real mistake."""
    turn, dice, planned, bank = selection.turn, selection.dice, selection.planned, selection.bank
    left = planned.loose(dice)
    no_combo = bool(bank.faces) and turn.score <= turn.target and left < len(dice.pieces) - len(planned.pieces)
    return no_combo or (bool(bank.pieces) and left <= meters.stops_needed - planned.stops)


def _mean_turn(pack: DicePack, meters: Meters) -> float:
    return 1 + average_turn(pack, meters).mean  # never 0, even for dice that always bust


def _without(meters: Meters, meter: str) -> Meters:
    return meters._replace(trance=1) if meter == "trance" else meters._replace(vulnerability=1)


def level_toll(pack: DicePack, meters: Meters, meter: str) -> float:
    """The share of an average turn's score that one level takes away, over all nine activities."""
    return max(0.0, 1 - _mean_turn(pack, meters) / _mean_turn(pack, _without(meters, meter)))


def in_danger(position: Position, seat: int) -> bool:
    """Whether a seat is well behind, counting its damage, its multiplier and what its levels do to its turns."""
    duel = position.duel
    if not duel or duel.winner is not None or not duel.can_fall(seat):
        return False
    if duel.endless:
        return duel.meters[seat].fatal_margin <= 2 * _mean_turn(position.pack_of(1 - seat), duel.meters[1 - seat])

    def stamina(of: int) -> float:
        meters = duel.meters[of]
        room = (max(0, FULL_DAMAGE - meters.damage) + LEAST_ROOM) / meters.multiplier
        return math.log(room) + STRENGTH_WEIGHT * math.log(_mean_turn(position.pack_of(of), meters))

    return stamina(1 - seat) - stamina(seat) > DANGER_GAP


def work_out(position: Position) -> Iterator[None]:
    """Find, a little at a time, all that the table will ask about a position."""
    for seat, meters in enumerate((position.duel or Duel()).meters):
        for levels in (meters, *(_without(meters, meter) for meter in FADING)):
            for dice in position.pack_of(seat).values():
                prospect(dice, levels.trance, levels.vulnerability)
                yield
    for boon in position.gauntlet.offer if position.gauntlet else ():
        dice_changes(position, boon)
        yield
