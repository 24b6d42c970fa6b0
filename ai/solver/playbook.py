"""An activity's plans for every pair of limits, and how they are found.

Many payoffs like those of real turns are drawn. Some are solved as they are, for new ideas. Others are grouped by the
plan that serves them best and each group's mean is solved, which is the best single plan for that group.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.plans import PlannedRound, falling_short, plan_values, planned_round
from ai.solver.reach import fitting_grid
from ai.solver.round import Loss
from ai.solver.turn import Limits, Payoffs, solve_turns
from game.rules.dice import Activity
from game.rules.meters import TOP_LEVEL

CELLS = 56
PLANS = 40
OVERRUN = 0.03  # how often the boldest play may pass the top of the grid
TOLERANCE = 2e-3
GRAIN = 1 << 12  # chances are kept as whole numbers out of this
ROUNDS, TARGETS = 96, 8  # payoffs are drawn from so many made-up rounds, at so many targets in each
OPENING_TARGETS = 3  # of those are 0
REPLIERS = (Limits(1, 5), Limits(2, 4), Limits(2, 2))
SKETCHES = 8
ALL_LIMITS = tuple(Limits(*pair) for pair in product(range(1, TOP_LEVEL + 1), repeat=2))


class Playbook:
    """One activity's plans. Any that are missing are found, roughly, when they are first needed."""

    def __init__(self, dice: Activity, grid: Grid | None = None, endings: Floats | None = None) -> None:
        self.dice = dice
        self.grid = grid or fitting_grid(dice, CELLS, OVERRUN)
        # [Stops needed - 1, Fail limit - 1, score, plan]
        self.endings = np.zeros((TOP_LEVEL, TOP_LEVEL, CELLS, PLANS), np.float32) if endings is None else endings

    def plans(self, limits: Limits, passes: int = 1) -> Floats:
        """The plans of a player with these limits: [score, plan]."""
        plans: Floats = self.endings[limits.stops_needed - 1, limits.fail_limit - 1]
        if not plans.any():
            plans[:] = _find_plans(self.dice, self.grid, limits, passes)
        return plans

    def complete(self, passes: int, progress: Progress) -> None:
        """Find every plan that is missing; more passes find better ones."""
        for done, limits in enumerate(ALL_LIMITS, 1):
            self.plans(limits, passes)
            progress(done / len(ALL_LIMITS))

    def round(self, limits: tuple[Limits, Limits], loss: Loss) -> PlannedRound:
        """Solve a round in which every turn follows a plan."""
        return planned_round(self.dice, self.grid, np.array([self.plans(each) for each in limits]), limits, loss)


def _find_plans(dice: Activity, grid: Grid, limits: Limits, passes: int) -> Floats:
    random = np.random.default_rng(limits)
    repliers = [_sketches(dice, grid, each) for each in REPLIERS]
    plans = _sketches(dice, grid, limits)
    for number in range(passes):
        payoffs = _draw_payoffs(plans, [*repliers, plans], random)
        served = (payoffs @ plans).argmax(axis=1)
        means = [payoffs[served == plan].mean(axis=0) for plan in np.unique(served)]
        ideas = random.permutation(payoffs)
        wanted = np.array([*means, *ideas][:PLANS]) if number % 2 else ideas[:PLANS]
        plans = _most_useful(np.hstack([plans, _solved(dice, grid, limits, wanted)]), payoffs)
    whole = np.diff(np.round(plans.cumsum(axis=0) * GRAIN), axis=0, prepend=0)
    whole[0] += GRAIN - whole.sum(axis=0)
    return np.asarray(whole / GRAIN)


def _solved(dice: Activity, grid: Grid, limits: Limits, payoffs: Floats) -> Floats:
    """The best plan for each payoff: [score, plan]."""
    flow = follow(solve_turns(dice, grid, limits, Payoffs(payoffs, payoffs[:, 0]), TOLERANCE), TOLERANCE / 4)
    flow.stops[:, 0] += 1 - flow.stops.sum(axis=1)
    return flow.stops.T.astype(np.float32)


@lru_cache(maxsize=32)
def _sketches(dice: Activity, grid: Grid, limits: Limits) -> Floats:
    """Crude plans to start from: pass a target, and like points on either side of it. Repeated to the usual count."""
    cells = np.arange(CELLS)
    targets = np.linspace(0, 0.8, SKETCHES)[:, None] ** 1.5 * CELLS
    payoffs = (cells > targets) + 4 * cells / CELLS
    return np.tile(_solved(dice, grid, limits, payoffs), PLANS // SKETCHES)


def _draw_payoffs(plans: Floats, repliers: list[Floats], random: np.random.Generator) -> Floats:
    """What stopping on each score is worth in made-up rounds, above a bust: [turn, score]."""
    cells = np.arange(CELLS)
    others = np.array(repliers)[random.integers(len(repliers), size=ROUNDS)]
    typical = max(float(cells @ repliers[0].mean(axis=1)), 1)
    # A loss costs a penalty, the damage (nothing, once past 100%) and sometimes a knockout past some margin.
    shape = (2, ROUNDS, 1)
    penalty = typical * np.exp(random.uniform(-3, 2, (ROUNDS, 1)) + random.normal(0, 0.4, shape))
    damage = cells * np.exp(random.normal(0, 0.4, shape)) * (random.random(shape) > 0.1)
    knockout = (cells > typical * random.uniform(-0.5, 2.5, shape)) * (random.random(shape) < 0.15) * 6 * typical
    losses = penalty + damage + knockout
    replies = plan_values(np.array([np.broadcast_to(plans, others.shape), others]), losses)[1].max(axis=-1)
    by_target = falling_short(losses[0]) - replies[:, None] * (cells > cells[:, None])
    # Targets are where some turn stopped, and so is the target of 0 that opens a round.
    stopped = (repliers[0] + repliers[1]).mean(axis=1, dtype=np.float64)[1:] + 1e-4
    targets = 1 + random.choice(CELLS - 1, (ROUNDS, TARGETS), p=stopped / stopped.sum())
    targets[:, :OPENING_TARGETS] = 0
    payoffs = by_target[np.arange(ROUNDS)[:, None], targets] / losses[..., int(typical)].sum(axis=0)[:, None, None]
    return np.asarray((payoffs - payoffs[..., :1]).reshape(-1, CELLS), np.float32)


def _most_useful(plans: Floats, payoffs: Floats) -> Floats:
    """Pick plans one by one, each time the one that adds most to the best value found for every payoff."""
    values = (payoffs @ plans).T
    best, picked = values.min(axis=0), []
    for _ in range(PLANS):
        picked.append(int(np.maximum(values, best).sum(axis=1).argmax()))
        best = np.maximum(best, values[picked[-1]])
    return plans[:, picked]
