"""Simple players that the levels are measured against."""

from dataclasses import dataclass

from ai.players.view import Player, View
from game.rules.dice import group_of
from game.rules.moves import Bank, Choose, Move, Stop
from game.rules.turn import bust_chance

NEAR_KNOCKOUT = 900  # points of damage


def any_move(view: View) -> Move:
    """Any legal move."""
    return view.random("any", view.duel).choice(view.position.choices())


def for_damage(view: View) -> Move:
    """The best move for this round's damage, with a thrill round once the opponent is near a knockout."""
    moves = [choice.move for choice in view.judges.damage.choices(view.position)]
    other = 1 - view.duel.chooser
    if view.duel.turn is None and view.duel.can_fall(other) and view.duel.meters[other].damage >= NEAR_KNOCKOUT:
        return next(move for move in moves if isinstance(move, Choose) and group_of(move.activity) == "thrill")
    return moves[0]


@dataclass(frozen=True)
class Threshold:
    """Banks greedily and stops by a fixed rule. It picks activities as `for_damage` does."""

    enough: float = 30.0  # when ahead, it stops once its score x the chance to bust reaches this
    hopeless: float = 12.0  # when behind, it gives up once its score x the chance to bust is this x the points missing
    every_stop: bool = False  # whether it banks more Stops than it needs

    def __call__(self, view: View) -> Move:
        turn = view.duel.turn
        if turn is None:
            return for_damage(view)
        dice, meters = view.position.dice[turn.activity], view.duel.meters[turn.seat]
        wanted = dice.dice if self.every_stop else max(meters.stops_needed - turn.stops, 0)
        bank: Bank = max(turn.banks(dice), key=lambda bank: (min(bank.stops, wanted), len(bank.pieces), -bank.stops))
        at_risk = turn.score * bust_chance(dice, turn.loose(dice) - len(bank.faces), meters.fail_limit - turn.fails)
        limit = self.enough if turn.score > turn.target else self.hopeless * (turn.target - turn.score + 10)
        return Stop() if turn.stops_held >= meters.stops_needed and at_risk >= limit else bank


BASELINES: dict[str, Player] = {"random": any_move, "threshold": Threshold(), "damage": for_damage}
