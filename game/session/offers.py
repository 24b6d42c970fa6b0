"""What a boon on offer would do, in figures."""

from typing import NamedTuple

from game.rules.boons import Boon
from game.rules.dice import Activity
from game.rules.duel import Duel
from game.rules.endless import SUB
from game.rules.position import Position
from game.session.steady import Prospect, prospect


class DiceChange(NamedTuple):
    """One activity's dice without a boon and with it, and a steady turn with each."""

    activity: str
    dice: tuple[Activity, Activity]
    turns: tuple[Prospect, Prospect]


def dice_changes(position: Position, boon: Boon) -> list[DiceChange]:
    """Each activity that a boon changes, at the player's present levels; the one that gains most comes first."""
    pack, meters = position.pack_of(SUB), (position.duel or Duel()).meters[SUB]
    levels = meters.trance, meters.vulnerability
    changes = [
        DiceChange(name, (pack[name], new), (prospect(pack[name], *levels), prospect(new, *levels)))
        for name, new in boon.changes(pack).items()
    ]
    return sorted(changes, key=lambda change: change.turns[0].mean - change.turns[1].mean)
