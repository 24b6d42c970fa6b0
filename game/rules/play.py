"""The one way from a position to the next."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.language import N_, _
from game.rules import deals
from game.rules.duel import Duel, RoundResult, conceded, end_round
from game.rules.endless import SUB
from game.rules.errors import IllegalMove
from game.rules.moves import D10, Bank, Choose, Deal, Move, Overtime, Redraw, Resign, Roll, Stop, TableRule, Take
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.rules.setting_up import new_duel
from game.rules.turn import Turn

EXPECTED = {
    "roll-off": N_("the roll-off needs a d10 move here"),
    "choose": N_("an activity must be chosen here"),
    "roll": N_("the dice must be rolled here"),
    "decide": N_("the player must bank or stop here"),
    "deal": N_("boons must be dealt here"),
    "boon": N_("the player must take a boon, or none, here"),
    "won": N_("the run is won: play overtime, or stop"),
    "over": N_("the game is already over"),
}


class Step(NamedTuple):
    """A move and what it did."""

    before: Position
    move: Move
    after: Position
    turn: Turn | None = None  # the mover's turn as the move left it, even if that ended it
    result: RoundResult | None = None  # set when the move ended a round

    @property
    def seat(self) -> int:
        """Who made the move."""
        return self.move.seat if isinstance(self.move, Resign) else self.before.to_move or 0


def play(position: Position, move: Move) -> Step:
    """Make a move, or raise IllegalMove with the reason."""
    phase, duel, turn = position.phase, position.duel, position.turn

    def step(after: Duel, left: Turn | None = None, result: RoundResult | None = None) -> Step:
        return Step(position, move, position._replace(duel=after), left, result)

    def lose(duel: Duel, lost: Turn, rules: SeatRules) -> Step:
        after, result = end_round(duel, lost, rules)
        return step(after, lost, result)

    match move:
        case D10() if phase == "roll-off" and position.roll_off:
            roll_off = position.roll_off.after(move.gain, "mercy" in position.house_rules)
            if roll_off.winner is not None and position.mode == "full":
                duel = new_duel(position.dice, position.house_rules, position.setup, roll_off.winner)
            return Step(position, move, position._replace(roll_off=roll_off, duel=duel))
        case Choose(activity) if phase == "choose" and duel:
            turn = Turn(activity, duel.chooser)
            return step(duel._replace(turn=turn), turn)
        case Roll(faces) if phase == "roll" and duel and turn:
            rules = position.turn_rules
            turn = turn.rolled(faces, rules.dice, rules.fail_limit)
            return lose(duel, turn, rules) if turn.busted else step(duel._replace(turn=turn), turn)
        case Bank() if phase == "decide" and duel and turn:
            turn = turn.banked(move, position.turn_dice)
            return step(duel._replace(turn=turn), turn)
        case Stop() if phase == "decide" and duel and turn:
            if not (rules := position.turn_rules).may_stop(turn):
                raise IllegalMove(
                    _(
                        "too few Stops to stop: {held} held, {needed} needed",
                        held=turn.stops_held,
                        needed=rules.stops_needed,
                    )
                )
            if not rules.is_ahead(turn):
                return lose(duel, turn, rules)
            reply = Turn(turn.activity, 1 - turn.seat, target=rules.score_of(turn), number=turn.number + 1)
            return step(duel._replace(turn=reply), turn)
        case TableRule() | Deal() if phase == "deal":
            return step(deals.after_move(position, move))
        case Take() | Redraw() if phase == "boon":
            return step(deals.after_move(position, move))
        case Overtime() if phase == "won" and duel and duel.gauntlet:
            return step(duel._replace(gauntlet=duel.gauntlet._replace(overtime=True)))
        case Stop() if phase == "won" and duel:
            return step(duel._replace(winner=SUB))
        case Resign(seat) if phase != "over" and duel:
            return step(conceded(duel, seat))
    raise IllegalMove(_(EXPECTED[phase]))


def steps(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    """Play moves in order."""
    for move in moves:
        step = play(position, move)
        position = step.after
        yield step
