"""Ways for a computer player to pick its boons, so that the arena can weigh each boon against the others."""

from ai.players.view import Player, View
from game.rules.boons import BOON_IDS
from game.rules.moves import Move, Take

BOON_RULES = ("best", "random", "none", *BOON_IDS)


def picking(rule: str, player: Player) -> Player:
    """A player whose boons follow a rule. A boon's id means that one if it is offered, and else any."""

    def move(view: View) -> Move:
        if view.position.phase != "boon" or rule == "best":
            return player(view)
        *offered, none = view.position.choices()
        if rule == "none":
            return none
        return Take(rule) if Take(rule) in offered else view.random("boon", *view.round).choice(offered)

    return move
