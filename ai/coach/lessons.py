"""Which lesson a mistake teaches. `game.words.lessons` has each one's words."""

from game.rules.moves import Bank, Choose, Move, Stop
from game.rules.position import Position

WITHIN_A_BLOW = 400  # points of margin that knock out


def lesson_of(position: Position, best: Move, played: Move) -> str:
    """What playing one move in place of the best gets wrong."""
    if isinstance(best, Choose):
        assert isinstance(played, Choose)
        other = 1 - (position.to_move or 0)
        there, here = (position.rules_of(other, move.activity).cost.fatal_target for move in (best, played))
        passed_up = there is not None and there <= WITHIN_A_BLOW and here is None
        return "go-for-the-knockout" if passed_up else "play-the-meters"
    ahead = position.turn is not None and position.turn_rules.is_ahead(position.turn)
    if isinstance(best, Stop):
        return "stop-in-time" if ahead else "cut-losses"
    if not (isinstance(best, Bank) and isinstance(played, Bank)):
        return "press-on" if ahead else "keep-fighting"
    if len(best.pieces) != len(played.pieces):
        return "build-the-combo" if len(best.pieces) > len(played.pieces) else "skip-the-combo"
    return "bank-stops" if best.stops > played.stops else "free-the-dice"
