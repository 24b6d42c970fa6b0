"""How far scores can run with some dice, and so which grid a solve needs."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import ceil, gcd, log, sqrt
from statistics import NormalDist

import numpy as np

from ai.arrays import Floats
from ai.solver.odds import FINE_CELLS, Grid
from ai.solver.turn import Limits, by_points, solve_turns
from game.rules.dice import FAIL, STEP, Activity, points
from game.rules.meters import TOP_LEVEL

SURVEY_CELLS = 128
NEGLIGIBLE = 1e-4  # scores that even the boldest play reaches this seldom share the grid's last cell
HEADROOM = 0.25  # a score already made brings the top of the grid nearer, so the grid grows by up to this share
FEWEST_CELLS = 24
CELLS_A_ROLL = 12  # where the faces of one roll gain more cells than this, a coarser unit loses little


@lru_cache(maxsize=64)
def survey(dice: Activity, limits: Limits) -> tuple[Floats, Floats]:
    """Gains from 0 up, and the best chance of each, on a grid that runs until that chance is negligible."""
    grid = Grid(SURVEY_CELLS, dice.unit)
    while True:
        goal = np.zeros((1, grid.cells))
        goal[0, -1] = 1
        turn = solve_turns(dice, grid, limits, by_points(goal, np.zeros(1)), tolerance=NEGLIGIBLE / 100)
        chances = turn.before_roll()[0, ::-1]
        if chances[-1] < NEGLIGIBLE:
            return grid.points, np.minimum.accumulate(chances)
        grid = grid._replace(unit=grid.unit * 2)


def chance_to_gain(dice: Activity, points: Floats | float, limits: Limits | None = None) -> Floats:
    """The chance to end a turn with at least these points, when playing for nothing else."""
    return np.asarray(np.interp(points, *survey(dice, limits or Limits())))


def reach(dice: Activity, chance: float = NEGLIGIBLE, limits: Limits | None = None) -> float:
    """The points that a turn can gain with no more than this chance."""
    points, chances = survey(dice, limits or Limits())
    return float(points[np.argmax(chances < chance)])


@lru_cache(maxsize=256)
def rough_reach(dice: Activity, chance: float, fails: int = TOP_LEVEL) -> float:
    """A little more than `reach`, with no solve: the points made before so many Fails, taken as a gamma variable."""
    combos = 1 / sum(1 / missing for missing in range(1, len(dice.pieces) + 1))  # for each time that a face shows
    faces, fail_faces = [int(face) for face in dice.faces if face.isdigit()], dice.faces.count(FAIL)
    a_fail = (sum(faces) + combos * dice.combo) / fail_faces
    variance = a_fail**2 + (sum(face**2 for face in faces) + combos**2 * dice.combo**2) / fail_faces
    spread = variance / (9 * fails * a_fail**2)  # Wilson and Hilferty's cube
    return fails * a_fail * (1 - spread + NormalDist().inv_cdf(1 - chance) * sqrt(spread)) ** 3


def fitting_grid(dice: Activity, cells: int, chance: float) -> Grid:
    """A grid of so many cells that tells small scores apart, and that scores overrun with no more than this chance."""
    a_roll = dice.dice * points(dice.faces) / len(dice.faces)
    unit = STEP * max(ceil(a_roll / CELLS_A_ROLL / STEP), 1)
    lacking = max(rough_reach(dice, chance) / unit - (cells - 1), 0)
    return Grid(cells, unit, round(lacking / max(cells - 1 - FINE_CELLS, 1) ** 2, 3))


@lru_cache(maxsize=256)
def growing_grid(cells: int, top: int, growth_step: float) -> Grid:
    """The finest grid of so many cells that reaches a score. A coarse `growth_step` makes more callers share one."""
    grids = (Grid(cells, growth=growth_step * steps) for steps in count())
    return next(grid for grid in grids if grid.points[-1] >= top)


def exact_grid(dice: Activity, seconds: float, floor: int = 0, overrun: float = NEGLIGIBLE) -> Grid:
    """The grid for an exact solve from a score of `floor`, or a coarser one if that would take about `seconds`."""
    unit, top = dice.unit, reach(dice, overrun)
    top += min(floor, top * HEADROOM)
    cells = exact = round(top / unit) + 1
    while cells > FEWEST_CELLS and _seconds(dice, cells) > seconds:
        cells -= 1
    return Grid(cells, unit if cells == exact else top / (cells - 1))


def shared_grids(activities: Sequence[Activity], seconds: float) -> list[Grid]:
    """Grids for several solves that share the time: what the quick ones do not need goes to the slow ones."""
    grids = {}
    by_cost = sorted(activities, key=lambda dice: _seconds(dice, round(reach(dice) / dice.unit)))
    for done, dice in enumerate(by_cost):
        grids[dice] = exact_grid(dice, seconds / (len(by_cost) - done))
        seconds -= _seconds(dice, grids[dice].cells)
    return [grids[dice] for dice in activities]


def grid_for_both(first: Grid, second: Grid, *dice: Activity) -> Grid:
    """One grid for two seats whose dice each have their own: exact for both, if that takes few enough cells."""
    if first == second and dice[0] == dice[1]:
        return first
    top, unit = max(first.points[-1], second.points[-1]), gcd(*(each.unit for each in dice))
    cells = min(round(top / unit) + 1, first.cells + second.cells)
    return Grid(cells, max(unit, top / (cells - 1)))


def is_exact(dice: Activity, grid: Grid) -> bool:
    """Whether a grid tells every score apart."""
    return dice.unit % grid.unit == 0


def forecast(dice: Activity, floor: int = 0) -> float:
    """About how many seconds an exact solve from a score of `floor` takes."""
    top = reach(dice) + min(floor, reach(dice) * HEADROOM)
    return _seconds(dice, round(top / dice.unit)) * max(1 - floor / top, 0)


def _seconds(dice: Activity, cells: int) -> float:
    """A rough forecast of a full solve's time. It is a formula, not a clock, so that results repeat."""
    settling = -1 / log(1 - dice.faces.count(FAIL) / len(dice.faces))
    return 9e-10 * settling * dice.dice**2 * len(dice.pieces) * cells**2 * (cells + 100)
