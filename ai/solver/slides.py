"""Gains on a long, exact grid, where a matrix of every score by every score would be nearly all zeros."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import as_strided

from ai.arrays import Floats
from ai.solver.odds import Grid, gain_chances
from game.rules.dice import STEP, Activity


class Slides:
    """Does what `Gains` does, for one turn, by sliding values along the scores. Its time grows only with the cells."""

    def __init__(self, dice: Activity, grid: Grid) -> None:
        by_cells = gain_chances(dice)[:, :: int(grid.unit) // STEP].astype(np.float32)
        longest = (by_cells.shape[1] - 1) // dice.dice
        # By the most scoring dice: [gain, scoring dice]
        self._chances = [by_cells[: most + 1, : most * longest + 1].T.copy() for most in range(dice.dice + 1)]
        self._after_combo = np.minimum(np.arange(grid.cells) + int(dice.combo // grid.unit), grid.cells - 1)
        self._room: dict[tuple[int, ...], tuple[Floats, Floats]] = {}

    def before_points(self, values: Floats) -> Floats:
        """From values by [row, scoring dice, score after] to values by [row, score before]."""
        chances, cells = self._chances[values.shape[1] - 1], values.shape[2]
        if values.shape not in self._room:
            by_gain = np.empty((len(values), len(chances), cells + len(chances)), np.float32)
            row, gain, cell = by_gain.strides
            slid = as_strided(by_gain, (len(values), len(chances), cells), (row, gain + cell, cell))
            self._room[values.shape] = by_gain, slid
        by_gain, slid = self._room[values.shape]
        np.matmul(chances, values, out=by_gain[..., :cells])
        by_gain[..., cells:] = by_gain[..., cells - 1, None]
        return np.asarray(np.add.reduce(slid, axis=1))

    def before_combo(self, values: Floats) -> Floats:
        """From values by the score after the combo to values by the score before it."""
        return values.take(self._after_combo, axis=-1)


@lru_cache(maxsize=2)
def slides(dice: Activity, grid: Grid) -> Slides:
    """The slides for a grid whose unit divides every gain."""
    return Slides(dice, grid)
