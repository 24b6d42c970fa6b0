"""How strong the player's dice are in a gauntlet of edition 1, as a few numbers that need no solve."""

from functools import lru_cache
from math import log

import numpy as np

from ai.arrays import Floats
from ai.solver.reach import rough_reach
from game.rules.dice import GROUPS, STOP, Activity, DicePack

STRENGTHS = 5 * len(GROUPS)


@lru_cache(maxsize=256)
def strength(base: DicePack, own: DicePack) -> Floats:
    """For each group: its activities' edges in points, in order, and the most gained in safety and in Stops."""
    edges = np.array([np.subtract(_measures(own[name]), _measures(base[name])) for name in base]).reshape(
        len(GROUPS), -1, 3
    )
    by_group = np.hstack([np.sort(edges[..., 0]), edges[..., 1:].max(axis=1)])
    return np.asarray(np.tanh(by_group / 2) * 2, np.float32).ravel()


def _measures(dice: Activity) -> tuple[float, float, float]:
    return log(rough_reach(dice, 0.5)), -log(dice.fails_a_roll), log(dice.faces.count(STOP) / len(dice.faces))
