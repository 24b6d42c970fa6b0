"""Plans: a few good ways to play a turn, each kept only as the chance of ending on each score.

Picking the best plan for a payoff is one matrix product, and comes very near to solving the turn. So plans replace
a full solve wherever only the value of a turn's start is needed. A bust is kept as ending on 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import gcd
from typing import NamedTuple

import numpy as np

from ai.arrays import Flags, Floats, Ints
from ai.solver.odds import Grid
from ai.solver.round import Loss, Round, Seats
from game.rules.dice import STEP
from game.rules.seat import Cost, SeatRules


class Pairing(NamedTuple):
    """A round that is yet to be solved."""

    rules: Seats
    grid: Grid
    plans: Floats  # [seat, score, plan]
    loss: Loss


@dataclass(frozen=True)
class PlannedRound(Round):
    """A round whose opening values come from plans."""

    plans: Floats  # [seat, score, plan]
    best: Ints  # the plan against each [seat, target]

    @cached_property
    def endings(self) -> Floats:
        """How the best plan against each target ends: [seat, target, score]."""
        return np.array([self.plans[seat].T[self.best[seat]] for seat in (0, 1)])

    @cached_property
    def passes(self) -> Flags:
        """Whether each score passes each target: [seat, target, score]."""
        points = self.grid.points
        return np.array([points > rules.line(points)[:, None] for rules in self.rules])

    def opening(self, seat: int, targets: Floats) -> Floats:
        """The value of starting a turn against each target, which need not lie on the grid."""
        points, step = self.grid.points, gcd(*(STEP if each.scoring else each.dice.unit for each in self.rules))
        short = self.rules[seat].line(targets)[:, None] - points
        # A wide cell stands for several scores, of which some may pass a target that the others miss.
        passing = np.clip(0.5 - (short + step / 2) / np.maximum(np.gradient(points), step), 0, 1) * (points > 0)
        stop = -passing * self.openings[1 - seat] - (1 - passing) * self.cost(seat, points, targets[:, None])
        return np.asarray((stop @ self.plans[seat]).max(axis=1))

    def chance_to_beat(self, seat: int, target: float) -> float:
        """How often a seat's turn passes a target."""
        return float(np.interp(target, self.grid.points, (self.endings[seat] * self.passes[seat]).sum(axis=1)))

    def stakes(self) -> tuple[float, float]:
        """What losing by a typical margin, the mean score of an opening turn, costs each seat."""
        margin = np.array([self.endings[:, 0].mean(axis=0) @ self.grid.points])
        return float(self.loss(0, margin)[0]), float(self.loss(1, margin)[0])

    def losses(self, opener: int) -> Floats:
        """The chance of each way that the round ends: [loser, target, score]."""
        going_on, met = self.endings * self.passes, np.zeros((2, self.grid.cells))
        seat, targets = opener, np.eye(1, self.grid.cells)[0]
        while targets.sum() > 1e-7:
            met[seat] += targets
            seat, targets = 1 - seat, targets @ going_on[seat]
        return np.asarray(met[:, :, None] * (self.endings - going_on))

    def chance_to_win(self, opener: int) -> float:
        """How often the seat that opens wins the round."""
        return float(self.losses(opener)[1 - opener].sum())


def planned_rounds(pairings: Sequence[Pairing]) -> list[PlannedRound]:
    """Solve rounds whose grids have as many cells, side by side, which is several times quicker than one by one."""
    plans = np.stack([each.plans for each in pairings], axis=1)
    missing = np.array([[_missing(each, seat) for each in pairings] for seat in (0, 1)]) @ plans
    first_passing = None
    if any(rules.margin for each in pairings for rules in each.rules):
        first_passing = np.array([[_first_passing(each.grid, each.rules[s]) for each in pairings] for s in (0, 1)])
    values = passed_on(missing, plans, first_passing)
    openings, best = values.max(axis=-1).astype(np.float64), values.argmax(axis=-1)
    return [
        PlannedRound(each.rules, each.grid, each.loss, openings[:, lane], each.plans, best[:, lane])
        for lane, each in enumerate(pairings)
    ]


def _missing(pairing: Pairing, seat: int) -> Floats:
    """A seat's payoffs by [target, score], with 0 where the score passes."""
    rules = pairing.rules[seat]
    distinct, places = shortfalls(pairing.grid, rules.cost.counting, rules.margin)
    return np.append(-pairing.loss(seat, distinct), 0).astype(np.float32).take(places)


@lru_cache(maxsize=64)
def shortfalls(grid: Grid, cost: Cost, margin: int) -> tuple[Floats, Ints]:
    """What a round can be lost by, and the place in that list of each [target, score]; -1 where the score passes."""
    targets = grid.points[:, None]
    distinct, places = np.unique(cost.shortfall(grid.points, targets), return_inverse=True)
    passing = grid.points > targets + margin * (targets > 0)
    return distinct, np.where(passing, -1, places.reshape(passing.shape))


def _first_passing(grid: Grid, rules: SeatRules) -> Ints:
    return np.searchsorted(grid.points, rules.line(grid.points), side="right")


def plan_values(endings: Floats, losses: Floats, grid: Grid | None = None) -> Floats:
    """Solve rounds in which every turn follows a plan, giving each plan's value: [seat, ..., target, plan].

    `endings` is [seat, ..., score, plan] and `losses` is [seat, ..., margin], for every margin in the grid's units.
    """
    return passed_on(falling_short(losses, grid) @ endings, endings)


def passed_on(missing: Floats, endings: Floats, first_passing: Ints | None = None) -> Floats:
    """Each plan's value, from what missing each target costs it. All are [seat, ..., score, plan].

    `first_passing` is the lowest cell that passes each [seat, ..., target], where that is not simply the next.
    """
    *rounds, cells, plans = missing.shape
    # With the rounds on the last axis, numpy works on long rows.
    values, ends = (
        each.reshape(-1, cells * plans).T.copy().reshape(cells, plans, 2, -1) for each in (missing, endings)
    )
    if first_passing is None:
        passing = np.zeros_like(values[0])
        for against, ending_there in zip(values[::-1], ends[::-1], strict=True):
            against += passing
            passing -= ending_there * np.maximum.reduce(against)[::-1]
    else:
        from_cell = np.zeros((cells + 1, *values.shape[1:]), values.dtype)
        seats, lanes = np.indices(values.shape[2:])
        for cell in reversed(range(cells)):
            values[cell] += np.moveaxis(from_cell[first_passing[..., cell], :, seats, lanes], -1, 0)
            from_cell[cell] = from_cell[cell + 1] - ends[cell] * np.maximum.reduce(values[cell])[::-1]
    return np.moveaxis(values.reshape(cells, plans, *rounds), (0, 1), (-2, -1))


def falling_short(losses: Floats, grid: Grid | None = None) -> Floats:
    """From losses by margin to payoffs by [target, score], with 0 where the score beats the target."""
    padded = np.concatenate([np.zeros_like(losses[..., :1]), -losses], axis=-1, dtype=np.float32)
    return padded.take(_margins(grid or Grid(losses.shape[-1])), axis=-1)


@lru_cache(maxsize=32)
def _margins(grid: Grid) -> Ints:
    """One more than the margin in units by which each score misses each target, and 0 where it passes."""
    return np.maximum(grid.steps[:, None] - grid.steps + 1, 0)


def play_plans(
    endings: Floats, best: Ints, opener: int, random: np.random.Generator, scores: Ints | None = None
) -> tuple[Ints, Ints]:
    """Play one round in each lane, giving its loser and margin. `best` is a plan by [seat, lane, target].

    The margin is in cells, or in the `scores` given for each [lane, cell].
    """
    lanes = np.arange(best.shape[1])
    target, loser, margin = np.zeros_like(lanes), np.full_like(lanes, -1), np.zeros_like(lanes)
    seat = opener
    while (playing := loser < 0).any():
        chances = endings[seat, lanes, :, best[seat, lanes, target]]
        score = (chances.cumsum(axis=1)[:, :-1] <= random.random((len(lanes), 1))).sum(axis=1)
        lost = playing & (score <= target)
        short = target - score if scores is None else scores[lanes, target] - scores[lanes, score]
        loser[lost], margin[lost] = seat, short[lost]
        target, seat = score, 1 - seat
    return loser, margin
