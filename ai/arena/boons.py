"""Ways for a computer player to pick its boons, so that the arena can weigh boons and families against each other."""

from collections.abc import Callable

from ai.players.view import Player, View
from game.rules.editions import edition
from game.rules.moves import Move, Redraw, Take

BOON_RULES = ("best", "random", "none", *edition().families, *edition().boons)


def picking(rule: str, player: Player) -> Player:
    """A player whose boons follow a rule.

    A boon's id means that one if it is offered, and else any. A family means the best of that family; where none is
    offered, a redraw; and with no redraw left, the best of the rest.
    """

    def move(view: View) -> Move:
        if view.position.phase != "boon" or rule == "best":
            return player(view)
        if rule == "none":
            return Take()
        cards = view.position.edition.boons
        picks = [pick for pick in view.position.choices() if isinstance(pick, Take) and pick.boon]
        if wanted := [pick for pick in picks if pick.boon and rule in (pick.boon, cards[pick.boon].family)]:
            return _best(view, wanted.__contains__)
        if rule in edition().families:
            return Redraw() if Redraw() in view.position.choices() else player(view)
        random = view.random("boon", *view.round, *picks)
        boon = random.choice(sorted({pick.boon or "" for pick in picks}))
        return random.choice([pick for pick in picks if pick.boon == boon])

    return move


def _best(view: View, allowed: Callable[[Move], bool]) -> Move:
    return next(choice.move for choice in view.judges.match.choices(view.position) if allowed(choice.move))
