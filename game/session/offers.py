"""What a boon on offer would do, in figures."""

from typing import NamedTuple

from game.rules.builds import dice_changes as changed_by
from game.rules.dice import Activity
from game.rules.endless import SUB
from game.rules.moves import Boon
from game.rules.position import Position
from game.session.steady import Prospect, prospect


class DiceChange(NamedTuple):
    """One activity's dice without a boon and with it, and a steady turn with each."""

    activity: str
    dice: tuple[Activity, Activity]
    turns: tuple[Prospect, Prospect]


def dice_changes(position: Position, boon: Boon) -> list[DiceChange]:
    """Each activity that a boon changes, at the player's present levels; the one that gains most comes first."""
    changes = []
    for name, new in changed_by(position.edition.boons[boon.id], boon.place, position.pack_of(SUB)).items():
        rules = position.rules_of(SUB, name)
        changes.append(DiceChange(name, (rules.dice, new), (prospect(rules), prospect(rules._replace(dice=new)))))
    return sorted(changes, key=lambda change: change.turns[0].mean - change.turns[1].mean)
