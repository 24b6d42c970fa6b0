"""An activity's plans for every pair of limits, and how they are found.

They begin as sketches, and each pass after that makes them better.
Many payoffs like those of real turns are drawn. Some are solved as they are, for new ideas. Others are grouped by the
plan that serves them best and each group's mean is solved, which is the best single plan for that group.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, nth, silent
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.plans import Pairing, falling_short, plan_values
from ai.solver.reach import fitting_grid
from ai.solver.round import Loss, Seats, limits_of
from ai.solver.sketches import SKETCHES, UNFOLLOWED, endings_of, sketches, solved_for
from ai.solver.turn import Limits
from game.rules.dice import Activity
from game.rules.meters import TOP_LEVEL

CELLS = 56
PLANS = 40
OVERRUN = 0.03  # how often the boldest play may pass the top of the grid
GRAIN = 1 << 12  # chances are kept as whole numbers out of this
ROUNDS, TARGETS = 96, 8  # payoffs are drawn from so many made-up rounds, at so many targets in each
OPENING_TARGETS = 3  # of those are 0
REPLIERS = (Limits(1, 5), Limits(2, 4), Limits(2, 2))
ALL_LIMITS = tuple(Limits(*pair) for pair in product(range(1, TOP_LEVEL + 1), repeat=2))


class Playbook:
    """One activity's plans. Any that are missing are sketched when they are first needed."""

    def __init__(self, dice: Activity, grid: Grid | None = None, endings: Floats | None = None) -> None:
        self.dice = dice
        self.grid = grid or fitting_grid(dice, CELLS, OVERRUN)
        # [Stops needed - 1, Fail limit - 1, score, plan]
        self.endings = np.zeros((TOP_LEVEL, TOP_LEVEL, CELLS, PLANS), np.float32) if endings is None else endings

    def plans(self, limits: Limits, passes: int = 0, progress: Progress = silent) -> Floats:
        """The plans of a player with these limits: [score, plan]."""
        plans: Floats = self.endings[limits.stops_needed - 1, limits.fail_limit - 1]
        if not plans.any():
            found = _sketches(self.dice, self.grid, limits, progress)
            found = _improved(self.dice, self.grid, limits, found, passes) if passes else found
            whole = np.diff(np.round(found.cumsum(axis=0) * GRAIN), axis=0, prepend=0)
            whole[0] += GRAIN - whole.sum(axis=0)
            plans[:] = whole / GRAIN
        return plans

    def complete(self, passes: int, progress: Progress) -> None:
        """Find every plan that is missing; more passes find better ones."""
        for number, limits in enumerate(ALL_LIMITS):
            self.plans(limits, passes, step := nth(progress, number, len(ALL_LIMITS)))
            step(1.0)

    def moved_to(self, grid: Grid, endings: Floats) -> Floats:
        """Some of these plans, [..., score, plan], on another grid."""
        return endings if grid == self.grid else grid.shares(self.grid.points) @ endings


def pairing_of(books: tuple[Playbook, Playbook], rules: Seats, loss: Loss) -> Pairing:
    """A round of plain rules, in which each seat follows the plans in its playbook."""
    grid = max((book.grid for book in books), key=lambda grid: grid.points[-1])
    plans = [book.moved_to(grid, book.plans(limits_of(each))) for book, each in zip(books, rules, strict=True)]
    return Pairing(rules, grid, np.array(plans), loss)


@lru_cache(maxsize=64)
def sketchbook(dice: Activity) -> Playbook:
    """The playbook of dice that no fit has met. Its plans depend on the dice alone, so games with them repeat."""
    return Playbook(dice)


def _sketches(dice: Activity, grid: Grid, limits: Limits, progress: Progress = silent) -> Floats:
    """Repeated to the usual count of plans."""
    return sketches(dice, grid, limits, progress)[:, np.arange(PLANS) % SKETCHES]


def _improved(dice: Activity, grid: Grid, limits: Limits, plans: Floats, passes: int) -> Floats:
    random = np.random.default_rng(limits)
    repliers = [_sketches(dice, grid, each) for each in REPLIERS]
    for number in range(passes):
        payoffs = _draw_payoffs(grid, plans, [*repliers, plans], random)
        served = (payoffs @ plans).argmax(axis=1)
        means = [payoffs[served == plan].mean(axis=0) for plan in np.unique(served)]
        ideas = random.permutation(payoffs)
        wanted = np.array([*means, *ideas][:PLANS]) if number % 2 else ideas[:PLANS]
        found = endings_of(follow(solved_for(dice, grid, limits, wanted), UNFOLLOWED))
        plans = _most_useful(np.hstack([plans, found]), payoffs)
    return plans


def _draw_payoffs(grid: Grid, plans: Floats, repliers: list[Floats], random: np.random.Generator) -> Floats:
    """What stopping on each score is worth in made-up rounds, above a bust: [turn, score]."""
    cells, margins = np.arange(CELLS), np.arange(grid.steps[-1] + 1)
    others = np.array(repliers)[random.integers(len(repliers), size=ROUNDS)]
    typical = max(float(grid.steps @ repliers[0].mean(axis=1)), 1)
    # A loss costs a penalty, the damage (nothing, once past 100%) and sometimes a knockout past some margin.
    shape = (2, ROUNDS, 1)
    penalty = typical * np.exp(random.uniform(-3, 2, (ROUNDS, 1)) + random.normal(0, 0.4, shape))
    damage = margins * np.exp(random.normal(0, 0.4, shape)) * (random.random(shape) > 0.1)
    knockout = (margins > typical * random.uniform(-0.5, 2.5, shape)) * (random.random(shape) < 0.15) * 6 * typical
    losses = penalty + damage + knockout
    replies = plan_values(np.array([np.broadcast_to(plans, others.shape), others]), losses, grid)[1].max(axis=-1)
    by_target = falling_short(losses[0], grid) - replies[:, None] * (cells > cells[:, None])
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
