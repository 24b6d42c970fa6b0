"""Plans for any seat's rules, found without a solve for those rules.

A turn is solved once in each of a few styles, and each is kept as the chance of stopping with so many Fails, Stops and
points. Any way of scoring then makes those into plans, at the cost of one matrix product.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.plans import Pairing
from ai.solver.reach import growing_grid, rough_reach
from ai.solver.round import Loss, Seats, limits_of
from ai.solver.turn import Limits, Payoffs, Turns, solve_turns
from game.rules.dice import Activity
from game.rules.meters import TOP_LEVEL
from game.rules.seat import Cost, SeatRules

POINT_CELLS, SCORE_CELLS = 30, 64
OVERRUN = 0.03  # how often the boldest play may pass the top of the grid of points
TOLERANCE = 6e-3
UNFOLLOWED = 2e-3
NEGLIGIBLE = 1e-4  # an ending that no style reaches more often than this is dropped
# Each style's targets, as shares of what a bold turn makes. None plays for the mean score.
PLAIN = (None, 0.0, 0.2, 0.42, 0.65, 0.9, 1.2, 1.6)
FOR_STOPS = (None, 0.7, 1.5, 2.6)
FOR_SPARE_FAILS = (None, 0.5, 1.4)
FOR_THE_LAST_FAIL = (None,)


class Endings(NamedTuple):
    """The ways that a turn can stop, and each style's chance of each. The rest of its chance is a bust."""

    fails: Ints
    stops: Ints
    points: Ints
    chances: Floats  # [ending, style]


@lru_cache(maxsize=32)
def _solved(dice: Activity, limits: Limits) -> Turns:
    grid = growing_grid(POINT_CELLS, int(rough_reach(dice, OVERRUN, limits.fail_limit)), 0.005)
    share = grid.points / rough_reach(dice, 0.5, limits.fail_limit)
    spare, stops = np.arange(limits.fail_limit)[::-1, None, None], np.arange(dice.dice + 1)[:, None]
    styles = (
        (PLAIN, share),
        (FOR_STOPS, (share + 0.12 * stops) * (1 + 0.2 * stops)),
        (FOR_SPARE_FAILS, (share + 0.1 * spare) * (1 + 0.5 * spare)),
        (FOR_THE_LAST_FAIL, share * (1 + (spare == 0))),
    )
    payoffs = [
        worth if target is None else (worth > target) + 0.3 * worth for goals, worth in styles for target in goals
    ]
    stop = np.array(np.broadcast_arrays(*payoffs))
    return solve_turns(dice, grid, limits, Payoffs(stop, np.zeros(len(stop))), TOLERANCE)


@lru_cache(maxsize=3000)
def endings_of(dice: Activity, limits: Limits) -> Endings:
    """How each style ends. Styles count the Fails that are left, so one solve serves the usual limits."""
    highest = max(limits.fail_limit, TOP_LEVEL)
    turns = _solved(dice, limits._replace(fail_limit=highest)).after(highest - limits.fail_limit)
    flow = follow(turns, UNFOLLOWED)
    chances = np.moveaxis(flow.endings, 0, -1) / (flow.stops.sum(axis=1) + flow.busts)
    fails, stops, cells = kept = np.nonzero(chances.max(axis=-1) > NEGLIGIBLE)
    return Endings(fails, stops, turns.grid.points.astype(np.int64)[cells], chances[kept].astype(np.float32))


def scored_plans(rules: SeatRules, grid: Grid) -> Floats:
    """A seat's plans: [score, plan]."""
    return _scored_plans(rules._replace(margin=0, cost=Cost()), grid)


@lru_cache(maxsize=1024)
def _scored_plans(rules: SeatRules, grid: Grid) -> Floats:
    fails, stops, points, chances = endings_of(rules.dice, limits_of(rules))
    # A score between two cells is shared by them, keeping its mean.
    place = np.interp(rules.score(points, fails, stops), grid.points, np.arange(grid.cells))
    below, endings = np.minimum(place.astype(np.int64), grid.cells - 2), np.arange(len(place))
    shares = np.zeros((grid.cells, len(place)), np.float32)
    shares[below, endings], shares[below + 1, endings] = below + 1 - place, place - below
    plans: Floats = shares @ chances
    plans[0] += 1 - plans.sum(axis=0)
    return plans


def score_grid(top: int) -> Grid:
    """The grid for plans whose scores matter up to here."""
    return growing_grid(SCORE_CELLS, top, 0.025)


def styled_pairing(rules: Seats, grid: Grid, loss: Loss) -> Pairing:
    """A round of any rules, in which each seat follows these plans."""
    return Pairing(rules, grid, np.array([scored_plans(each, grid) for each in rules]), loss)
