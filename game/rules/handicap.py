"""Head starts for the weaker of two players, and what each is worth."""

from game.rules.dice import DicePack, nearest_built_in
from game.rules.meters import Meters

# By steps of head start: the meters that the other seat starts with. Stored games replay through these.
HANDICAPS = (
    Meters(),
    Meters(multiplier=150),
    Meters(multiplier=150, damage=400),
    Meters(multiplier=200, damage=500),
    Meters(multiplier=250, damage=600),
    Meters(multiplier=300, damage=750),
)
# The evaluator's chances, averaged over who chooses first. A test holds them to it.
_CHANCES = {"arcade": (0.5, 0.57, 0.64, 0.69, 0.74, 0.8), "stock": (0.5, 0.55, 0.62, 0.71, 0.79, 0.85)}


def stated_chance(steps: int, dice: DicePack) -> float:
    """The chance to win with so many steps of head start, against an equal."""
    return _CHANCES[nearest_built_in(dice)][steps]
