"""The one way from a position to the next."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules.duel import Duel, RoundResult, after_taking, end_round
from game.rules.errors import IllegalMove
from game.rules.moves import D10, Bank, Choose, Deal, Move, Resign, Roll, Stop, Take
from game.rules.position import Position
from game.rules.turn import Turn

EXPECTED = {
    "roll-off": "the roll-off needs a d10 move here",
    "choose": "an activity must be chosen here",
    "roll": "the dice must be rolled here",
    "decide": "the player must bank or stop here",
    "deal": "boons must be dealt here",
    "boon": "the player must take a boon, or none, here",
    "over": "the game is already over",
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

    def lose(duel: Duel, lost: Turn) -> Step:
        after, result = end_round(duel, lost)
        return step(after, lost, result)

    match move:
        case D10() if phase == "roll-off" and position.roll_off:
            roll_off = position.roll_off.after(move.gain, "mercy" in position.house_rules)
            if roll_off.winner is not None and position.mode == "full":
                duel = Duel(dom=roll_off.winner, chooser=roll_off.winner)
            return Step(position, move, position._replace(roll_off=roll_off, duel=duel))
        case Choose(activity) if phase == "choose" and duel:
            turn = Turn(activity, duel.chooser)
            return step(duel._replace(turn=turn), turn)
        case Roll(faces) if phase == "roll" and duel and turn:
            turn = turn.rolled(faces, position.turn_dice, duel.meters[turn.seat].fail_limit)
            return lose(duel, turn) if turn.busted else step(duel._replace(turn=turn), turn)
        case Bank() if phase == "decide" and duel and turn:
            turn = turn.banked(move, position.turn_dice)
            return step(duel._replace(turn=turn), turn)
        case Stop() if phase == "decide" and duel and turn:
            if turn.stops_held < (needed := duel.meters[turn.seat].stops_needed):
                raise IllegalMove(f"too few Stops to stop: {turn.stops_held} held, {needed} needed")
            if turn.score <= turn.target:
                return lose(duel, turn)
            reply = Turn(turn.activity, 1 - turn.seat, target=turn.score, number=turn.number + 1)
            return step(duel._replace(turn=reply), turn)
        case Deal(boons) if phase == "deal" and duel and duel.gauntlet:
            return step(duel.with_gauntlet(duel.gauntlet.offered(boons, position.useful_boons())))
        case Take(id_) if phase == "boon" and duel and duel.gauntlet:
            return step(after_taking(duel, id_))
        case Resign(seat) if phase != "over" and duel:
            return step(duel._replace(turn=None, winner=1 - seat))
    raise IllegalMove(EXPECTED[phase])


def steps(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    """Play moves in order."""
    for move in moves:
        step = play(position, move)
        position = step.after
        yield step
