"""Rules of thumb, as the lessons teach them. They ask no solver: all that they read is on the table."""

from typing import get_args

from game.rules.builds import covers
from game.rules.dice import ACTIVITIES, FAIL, STOP, group_of
from game.rules.duel import Duel
from game.rules.editions import Rarity
from game.rules.moves import Bank, Choose, Move, Stop, Take
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.rules.turn import Turn

STOP_AHEAD, STOP_OPENING, GIVE_UP = 0.1, 0.2, 0.7  # chances that the next roll busts
WITHIN_REACH, IN_DANGER = 700, 900  # their damage, and your own


def by_thumb(position: Position) -> Move:
    """The move that the rules give, in a deal, at the cards or in a turn."""
    assert position.duel
    if position.phase == "boon":
        return _boon(position, position.duel)
    if position.turn:
        return _stop_or_bank(position.turn, position.turn_rules)
    return Choose(_dice(position, position.duel, _row(position.duel)))


def plain_counts(loose: int, stops: int, pieces: int, missing: int, stops_wanted: int) -> tuple[int, int]:
    """How many of a roll's Stops and new pieces to bank, with `missing` pieces not yet in the bank."""
    needed = min(stops, max(0, stops_wanted), loose - 1)
    pieces = min(pieces, loose - 1 - needed)
    return max(needed, min(stops, loose - missing, loose - 1 - pieces)), pieces


def plain_bank(turn: Turn, rules: SeatRules) -> Bank:
    """Every new piece and every Stop, but for spare Stops that would leave too few dice for the combo."""
    dice = rules.dice
    new, missing = turn.new_pieces(dice), len(dice.pieces) - len(turn.pieces)
    wanted = rules.stops_needed - turn.stops
    stops, pieces = plain_counts(turn.loose(dice), turn.showing.count(STOP), len(new), missing, wanted)
    return Bank(stops, new[:pieces])


def _stop_or_bank(turn: Turn, rules: SeatRules) -> Move:
    bank = plain_bank(turn, rules)
    risk = rules.risk(turn.banked(bank, rules.dice))
    if rules.is_ahead(turn):
        stops = risk >= (STOP_AHEAD if turn.target else STOP_OPENING)
    else:
        worth_keeping = 0 < turn.target <= 2 * rules.score_of(turn)
        stops = risk >= GIVE_UP and worth_keeping and not rules.cost.knocks_out(rules.shortfall_of(turn))
    return Stop() if stops and rules.may_stop(turn) else bank


def _row(duel: Duel) -> str:
    own, other = duel.meters[duel.chooser], duel.meters[1 - duel.chooser]
    if other.damage >= WITHIN_REACH and not duel.in_points(1 - duel.chooser):
        return "thrill"
    if own.damage >= IN_DANGER and not duel.in_points(duel.chooser):
        return "vulnerability"
    if own.vulnerability == 1 < other.vulnerability:
        return "vulnerability"
    return "thrill" if own.trance > other.trance else "trance"


def _dice(position: Position, duel: Duel, group: str) -> str:
    seat = duel.chooser
    own, other = (duel.meters[each].trance + duel.meters[each].vulnerability for each in (seat, 1 - seat))

    def in_a_roll(name: str, face: str) -> float:
        dice = position.dice_of(seat, name)
        return dice.dice * dice.faces.count(face) / len(dice.faces)

    row = [name for name in ACTIVITIES if group_of(name) == group]
    return max(row, key=lambda name: in_a_roll(name, STOP) if own > other else -in_a_roll(name, FAIL))


def _boon(position: Position, duel: Duel) -> Move:
    cards = position.edition.boons
    held = [cards[boon.id].family for boon in duel.builds[0].boons]
    favourite = _dice(position, duel._replace(chooser=0), "trance")

    def appeal(pick: Take) -> tuple[int, int, bool]:
        card = cards[pick.boon or ""]
        return get_args(Rarity).index(card.rarity), held.count(card.family), covers(pick.place, favourite)

    return max(
        (pick for pick in position.choices() if isinstance(pick, Take) and pick.boon), key=appeal, default=Take()
    )
