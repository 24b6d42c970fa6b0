"""Simple players that the levels are measured against."""

from ai.players.view import Player, View
from game.rules.dice import group_of, nearest_built_in
from game.rules.moves import Choose, Move, Stop
from game.rules.thumb import by_thumb

NEAR_KNOCKOUT = 900  # points of damage
# Tuned for each built-in pack: the score x the chance that the next roll busts, and what to bank if not all can be.
ENOUGH_AT_RISK = {"stock": 25, "arcade": 2}
PIECES_FIRST = {"stock": False, "arcade": True}


def any_move(view: View) -> Move:
    """Any legal move."""
    return view.random("any", *view.round, *view.turn).choice(view.position.choices())


def for_damage(view: View) -> Move:
    """The best move for this round's damage, with a thrill round once the opponent is near a knockout."""
    if view.position.phase in ("boon", "won"):
        return view.judges.match.choices(view.position)[0].move
    moves = [choice.move for choice in view.judges.damage.choices(view.position)]
    other = 1 - view.duel.chooser
    if view.duel.turn is None and not view.duel.in_points(other) and view.duel.meters[other].damage >= NEAR_KNOCKOUT:
        return next(move for move in moves if isinstance(move, Choose) and group_of(move.activity) == "thrill")
    return moves[0]


def by_threshold(view: View) -> Move:
    """Bank all that can be banked, and stop once ahead with enough at risk. Activities are picked for damage."""
    turn = view.duel.turn
    if turn is None:
        return for_damage(view)
    rules = view.position.turn_rules
    dice = rules.dice
    pack = nearest_built_in(view.position.dice)
    bank = max(turn.banks(dice), key=lambda bank: (PIECES_FIRST[pack] * len(bank.pieces), bank.stops, len(bank.pieces)))
    at_risk = turn.score * rules.risk(turn.banked(bank, dice))
    may_stop = rules.may_stop(turn) and rules.is_ahead(turn)
    return Stop() if may_stop and at_risk >= ENOUGH_AT_RISK[pack] else bank


def pupil(view: View) -> Move:
    """The lessons' rules of thumb, and nothing else."""
    return by_thumb(view.position)


BASELINES: dict[str, Player] = {"random": any_move, "threshold": by_threshold, "damage": for_damage, "pupil": pupil}
