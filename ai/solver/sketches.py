"""Sketches: the best plans for a few plain payoffs, which take a moment to find."""

import numpy as np

from ai.arrays import Floats
from ai.lru_cache import LruCache
from ai.progress import Progress, nth, silent
from ai.solver.flow import Flow, follow_from
from ai.solver.odds import Grid
from ai.solver.reach import rough_reach
from ai.solver.turn import Limits, Turns, by_points, solve_turns
from game.rules.dice import ACTIVITIES, Activity
from game.rules.meters import TOP_LEVEL

SKETCHES = 12
TOLERANCE = 2e-3
UNFOLLOWED = 5e-4  # the chance at which play is followed no further; what is dropped is the turns that score most
# A sketch's target, as a share of what a bold turn makes, and the worth of such a turn's points beside passing it.
GOALS = ((0.0, 1.0), (0.0, 20.0), *((target, 0.3) for target in np.linspace(0.15, 1.6, SKETCHES - 2)))

_solves: LruCache[tuple[Activity, Grid, int], Turns] = LruCache(len(ACTIVITIES))
_flows: LruCache[tuple[Activity, Grid, int, bool], list[Flow]] = LruCache(32)


def sketches(dice: Activity, grid: Grid, limits: Limits, progress: Progress = silent) -> Floats:
    """Plans that pass a target, and like points on either side of it: [score, plan].

    One solve serves every Fail limit. The highest is followed apart from the others, since a first move waits for it.
    """
    stops, highest = limits.stops_needed, limits.fail_limit == TOP_LEVEL

    def solve() -> Turns:
        share = grid.points / rough_reach(dice, 0.5)
        payoffs = np.array([(share > target) + slope * share for target, slope in GOALS], np.float64)
        return solved_for(dice, grid, Limits(stops, TOP_LEVEL), payoffs, nth(progress, 0, 2))

    def follow() -> list[Flow]:
        turns = _solves.get((dice, grid, stops), solve)
        turns, starts = (turns, 1) if highest else (turns.after(1), TOP_LEVEL - 1)
        return follow_from(turns, starts, UNFOLLOWED, progress=nth(progress, 1, 2))

    return endings_of(_flows.get((dice, grid, stops, highest), follow)[0 if highest else -limits.fail_limit])


def solved_for(dice: Activity, grid: Grid, limits: Limits, payoffs: Floats, progress: Progress = silent) -> Turns:
    """Turns in which a bust is worth what a score of 0 is."""
    return solve_turns(dice, grid, limits, by_points(payoffs, payoffs[:, 0]), TOLERANCE, progress=progress)


def endings_of(flow: Flow) -> Floats:
    """The plan of each turn: [score, plan]. Play that was too unlikely to follow ends as the rest does."""
    ends = flow.stops.T.copy()
    ends[0] += flow.busts
    return np.asarray(ends / ends.sum(axis=0), np.float32)
