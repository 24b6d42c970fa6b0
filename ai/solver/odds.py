"""The odds of a roll, as matrices.

A roll is summed in two steps. The first counts its Fails, Stops, new pieces and scoring dice. The second spreads the
points of those scoring dice over the grid of scores.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from game.rules.dice import FAIL, STEP, STOP, Activity
from game.rules.seat import MOST_FAILS

FINE_CELLS = 28  # of a stretched grid


class Grid(NamedTuple):
    """The scores that a solve tells apart: `cells` of them, `unit` points apart. Higher scores count as the last.

    With a `stretch` the later cells lie ever further apart, so a few cells tell small scores apart and reach big ones.
    With a `growth` each gap is that share wider than the one before, which reaches further still.
    """

    cells: int
    unit: float = STEP
    stretch: float = 0.0
    growth: float = 0.0

    @property
    def steps(self) -> Ints:
        """The score at each cell, in units."""
        return _steps(self.cells, self.stretch, self.growth)

    @property
    def points(self) -> Floats:
        """The score at each cell."""
        return self.steps * np.float64(self.unit)

    def shares(self, scores: Floats) -> Floats:
        """How scores fall on the cells: [cell, score]. One between two cells is shared by them, keeping its mean."""
        cells = np.arange(self.cells)
        return np.asarray(np.maximum(1 - np.abs(np.interp(scores, self.points, cells) - cells[:, None]), 0), np.float32)


@lru_cache(maxsize=64)
def _steps(cells: int, stretch: float, growth: float) -> Ints:
    even = np.arange(cells)
    if growth:
        return np.asarray(np.round(((1 + growth) ** even - 1) / growth), np.int64)
    return np.asarray(even + np.round(stretch * np.maximum(even - FINE_CELLS, 0) ** 2), np.int64)


class RollOdds(NamedTuple):
    """The rolls that can follow a bank with a given number of Stops.

    A roll leaves an offer: the Stops that it shows, and the span of piece counts that the bank may then hold. Spans
    are listed by width, then by their low end; the offer after a combo comes last.
    """

    holdings: int  # the bank can hold from 0 to this many pieces, exclusive
    spans: int
    loose: int  # dice that are not banked Stops
    chances: Floats  # [pieces held x scoring dice, Fails x span x Stops shown]
    can_combo: bool

    @property
    def offers(self) -> int:
        """How many different offers there are."""
        return (self.spans + 1) * (self.loose + 1)

    def with_fails(self, fewest: int, most: int) -> Floats:
        """The chances of the rolls that show `fewest` to `most` Fails."""
        return self.chances[:, fewest * self.offers : (most + 1) * self.offers]


class Gains(NamedTuple):
    """Matrices that take values by the score after a gain to values by the score before it."""

    points: Floats  # [scoring dice x score after, score before]
    combo: Floats  # [score after, score before]

    def before_points(self, values: Floats) -> Floats:
        """From values by [row, scoring dice, score after] to values by [row, score before]."""
        flat = values.reshape(len(values), -1)
        return flat @ self.points[: flat.shape[1]]

    def before_combo(self, values: Floats) -> Floats:
        """From values by the score after the combo to values by the score before it."""
        return values @ self.combo


@lru_cache(maxsize=128)
def roll_odds(dice: Activity, stops: int) -> RollOdds:
    """The odds of every roll with `stops` Stops banked."""
    pieces, loose = len(dice.pieces), dice.dice - stops
    holdings = min(pieces, loose)
    spans = [(low, low + width) for width in range(holdings) for low in range(holdings - width)]
    chances = np.zeros((holdings, loose + 1, MOST_FAILS, len(spans) + 1, loose + 1))
    for held in range(holdings):
        for fails, shown, piece_dice, scoring, chance in _kinds(dice, loose - held):
            for new in range(min(piece_dice, pieces - held) + 1):
                span = len(spans) if held + new == pieces else spans.index((held, min(held + new, holdings - 1)))
                chances[held, scoring, fails, span, shown] += chance * _new_pieces(pieces, held, piece_dice, new)
    flat = chances.reshape(holdings * (loose + 1), -1).astype(np.float32)
    return RollOdds(holdings, len(spans), loose, flat, can_combo=loose >= pieces)


def _kinds(dice: Activity, rolled: int) -> Iterator[tuple[int, int, int, int, float]]:
    """Each count of Fails, Stops, pieces and scoring dice that some player survives, with its chance."""
    sides = len(dice.faces)
    faces = [dice.faces.count(FAIL), dice.faces.count(STOP), len(dice.pieces)]
    faces.append(sides - sum(faces))
    for fails, stops, pieces in product(range(MOST_FAILS), range(rolled + 1), range(rolled + 1)):
        counts = (fails, stops, pieces, rolled - fails - stops - pieces)
        if counts[-1] >= 0:
            orders = factorial(rolled) / prod(map(factorial, counts))
            yield *counts, orders * prod((n / sides) ** count for n, count in zip(faces, counts, strict=True))


@cache
def _new_pieces(pieces: int, held: int, rolled: int, new: int) -> float:
    """The chance that `rolled` piece faces show exactly `new` pieces besides those held, by inclusion and exclusion."""
    ways = sum((-1) ** out * comb(new, out) * (held + new - out) ** rolled for out in range(new + 1))
    return float(comb(pieces - held, new) * ways / pieces**rolled)


def gain_chances(dice: Activity) -> Floats:
    """The chance of each gain, in steps of points, by the number of scoring dice: [scoring dice, gain]."""
    steps = [int(face) // STEP for face in dice.faces if face.isdigit()] or [0]
    one_die, total = np.bincount(steps) / len(steps), np.ones(1)
    chances = np.zeros((dice.dice + 1, dice.dice * max(steps) + 1))
    for row in chances:
        row[: len(total)] = total
        total = np.convolve(total, one_die)
    return chances


@lru_cache(maxsize=12)
def gains(dice: Activity, grid: Grid) -> Gains:
    """How scoring dice and the combo move a score along a grid."""
    chances = gain_chances(dice).astype(np.float32)
    possible = np.flatnonzero(chances.any(axis=0))
    moves = np.array([chances[:, possible] @ grid.shares(score + STEP * possible).T for score in grid.points])
    return Gains(moves.reshape(grid.cells, -1).T.copy(), grid.shares(grid.points + dice.combo))
