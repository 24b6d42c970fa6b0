"""The pattern of each finish. Patterns fill the solid, so a vein runs on from one face to the next."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.dice.maths import Floats, smoothstep, unit

WAVES = 28


@dataclass(frozen=True, eq=False)
class Slice:
    """A grid of points on a plane through the die: the sum of one row's and one column's vector."""

    rows: Floats
    columns: Floats

    def along(self, direction: tuple[float, float, float]) -> Floats:
        """How far each point lies in a direction."""
        distances: Floats = (self.rows @ direction).astype(np.float32)[:, None]
        return distances + (self.columns @ direction).astype(np.float32)

    def noise(self, seed: int, low: float, high: float, grain: tuple[float, float, float] = (1, 1, 1)) -> Floats:
        """Smooth noise of unit variance, from waves of `low` to `high` radians a unit."""
        vectors, phases, heights = _waves(seed, low, high)
        vectors = vectors * grain
        down = (self.rows @ vectors.T + phases).astype(np.float32)
        across = (vectors @ self.columns.T).astype(np.float32)
        # sin(a + b) = sin a cos b + cos a sin b, which turns the sum of all the waves into two matrix products.
        total: Floats = (np.sin(down) * heights) @ np.cos(across) + (np.cos(down) * heights) @ np.sin(across)
        return total


@cache
def _waves(seed: int, low: float, high: float) -> tuple[Floats, Floats, Floats]:
    rng = random.Random(seed)
    frequencies = np.geomspace(low, high, WAVES)
    vectors = unit([[rng.gauss(0, 1) for _ in range(3)] for _ in range(WAVES)]) * frequencies[:, None]
    phases = np.array([rng.uniform(0, math.tau) for _ in range(WAVES)])
    return vectors, phases, (unit(1 / frequencies) * math.sqrt(2)).astype(np.float32)


def _plain(where: Slice) -> Floats:
    return np.zeros((len(where.rows), len(where.columns)), np.float32)


def _marble(where: Slice) -> Floats:
    distance = abs(np.sin(where.along((3.6, 2.3, 2.9)) + 1.25 * where.noise(1, 2.2, 40)))
    boldness = smoothstep(-2.2, 0.6, where.noise(2, 2, 7))
    return (0.75 * smoothstep(0.2, 0.03, distance) + 0.25 * smoothstep(0.8, 0.0, distance)) * boldness


def _swirl(where: Slice) -> Floats:
    folds = np.sin(where.along((1.5, 3.0, 2.0)) + 2.6 * where.noise(3, 1.6, 9))
    return 0.62 * smoothstep(-0.1, 1.25, folds)


def _pearl(where: Slice) -> Floats:
    layers = np.sin(where.along((5.0, 7.0, 4.0)) + 2.4 * where.noise(4, 2, 14))
    return smoothstep(-0.7, 2.0, layers + 0.25 * where.noise(5, 10, 40))


def _speckle(where: Slice) -> Floats:
    flecks = smoothstep(1.85, 2.25, where.noise(6, 38, 75))
    clouds = smoothstep(0.0, 2.0, where.noise(7, 4, 24))
    mixed: Floats = 0.93 * flecks + 0.07 * clouds
    return mixed


def _wood(where: Slice) -> Floats:
    radius = np.hypot(where.along((0.9, 0.1, 0.4)) + 1.3, where.along((-0.2, 0.95, 0.2)) + 0.5)
    rings = np.sin(36 * radius + 2.2 * where.noise(8, 1.5, 7))
    fibres = where.noise(9, 70, 150, grain=(1, 1, 0.06))
    return 0.06 + 0.5 * smoothstep(-0.9, 1.5, rings + 0.3 * fibres)


def _brushed(where: Slice) -> Floats:
    scratches = where.noise(10, 70, 160, grain=(0.04, 0.06, 1))
    mixed: Floats = 0.25 + 0.08 * scratches + 0.14 * where.noise(11, 2, 5)
    return mixed


# Each gives the share of the vein colour at every point.
PATTERNS: dict[str, Callable[[Slice], Floats]] = {
    "plain": _plain,
    "marble": _marble,
    "swirl": _swirl,
    "pearl": _pearl,
    "speckle": _speckle,
    "wood": _wood,
    "metal": _brushed,
}
