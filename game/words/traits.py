"""What sets an activity's dice apart from the other two of its group."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.rules.dice import ACTIVITIES, FAIL, STOP, Activity, DicePack, group_of, points


class Trait(NamedTuple):
    """A measure of dice, and what to call the highest and the lowest of a group."""

    measure: Callable[[Activity], float]
    highest: str
    lowest: str


def _a_roll(dice: Activity, total: float) -> float:
    return dice.dice * total / len(dice.faces)


TRAITS = (
    Trait(lambda dice: _a_roll(dice, dice.faces.count(FAIL)), "Most Fails", "Fewest Fails"),
    Trait(lambda dice: _a_roll(dice, dice.faces.count(STOP)), "Most Stops", "Scarcest Stops"),
    Trait(lambda dice: _a_roll(dice, points(dice.faces)), "Richest rolls", "Leanest rolls"),
    Trait(lambda dice: dice.combo, "Biggest combo", "Smallest combo"),
)
NOTICEABLE = 1.1  # a smaller ratio to the nearest rival is not worth a name


@lru_cache(maxsize=64)
def traits(pack: DicePack, activity: str) -> str:
    """The two ways in which an activity differs most, such as "Fewest Fails · Biggest combo"."""
    rivals = [pack[other] for other in ACTIVITIES if other != activity and group_of(other) == group_of(activity)]
    margins: dict[str, float] = {}
    for measure, highest, lowest in TRAITS:
        own, others = measure(pack[activity]) + 1e-9, [measure(rival) + 1e-9 for rival in rivals]
        margins |= {highest: own / max(others), lowest: min(others) / own}
    names = sorted((name for name in margins if margins[name] >= NOTICEABLE), key=lambda name: -margins[name])
    return " · ".join(names[:2]) or "The middle way"
