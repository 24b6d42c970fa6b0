"""Plans: a few good ways to play a turn, each kept only as the chance of ending on each score.

Picking the best plan for a payoff is one matrix product, and comes very near to solving the turn. So plans stand in
for a full solve wherever only the value of a turn's start is needed. A bust is kept as ending on 0.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import gcd

import numpy as np

from ai.arrays import Floats, Ints
from ai.solver.odds import Grid
from ai.solver.round import Loss, Round
from ai.solver.turn import Limits, Payoffs
from game.rules.dice import Activity


@dataclass(frozen=True)
class PlannedRound(Round):
    """A round whose opening values come from plans."""

    endings: Floats  # [seat, target, score]: how the best plan against each target ends

    def opening(self, seat: int, targets: Floats) -> Floats:
        """The value of starting a turn against each target, which need not lie on the grid."""
        points, step = self.grid.points, gcd(self.dice_of(0).unit, self.dice_of(1).unit)
        short = targets[:, None] - points
        # A wide cell stands for several scores, of which some may pass a target that the others miss.
        passing = np.clip(0.5 - (short + step / 2) / np.maximum(np.gradient(points), step), 0, 1) * (points > 0)
        stop = -passing * self.openings[1 - seat] - (1 - passing) * self.loss(seat, np.maximum(short, 0))
        return self.opener(seat, Payoffs(stop, stop[:, 0]))

    def chance_to_beat(self, seat: int, target: float) -> float:
        """How often a seat's turn passes a target."""
        return float(np.interp(target, self.grid.points, np.triu(self.endings[seat], 1).sum(axis=1)))

    def stakes(self) -> tuple[float, float]:
        """What losing by a typical margin, the mean score of an opening turn, costs each seat."""
        margin = np.array([self.endings[:, 0].mean(axis=0) @ self.grid.points])
        return float(self.loss(0, margin)[0]), float(self.loss(1, margin)[0])

    def chance_to_win(self, opener: int) -> float:
        """How often the seat that opens wins the round."""
        wins = np.zeros((2, self.grid.cells))
        for target in reversed(range(self.grid.cells)):
            wins[:, target] = (self.endings[:, target] * (1 - wins[::-1]))[:, target + 1 :].sum(axis=1)
        return float(wins[opener, 0])


def plan_values(endings: Floats, losses: Floats, grid: Grid | None = None) -> Floats:
    """Solve rounds in which every turn follows a plan, giving each plan's value: [seat, ..., target, plan].

    `endings` is [seat, ..., score, plan] and `losses` is [seat, ..., margin], for every margin in the grid's units.
    """
    return passed_on(falling_short(losses, grid) @ endings, endings)


def passed_on(missing: Floats, endings: Floats) -> Floats:
    """Each plan's value, from what missing each target costs it. All are [seat, ..., score, plan]."""
    *rounds, cells, plans = missing.shape
    # With the rounds on the last axis, numpy works on long rows.
    values, ends = (
        each.reshape(-1, cells * plans).T.copy().reshape(cells, plans, 2, -1) for each in (missing, endings)
    )
    passing = np.zeros_like(values[0])
    for against, ending_there in zip(values[::-1], ends[::-1], strict=True):
        against += passing
        passing -= ending_there * np.maximum.reduce(against)[::-1]
    return np.moveaxis(values.reshape(cells, plans, *rounds), (0, 1), (-2, -1))


def falling_short(losses: Floats, grid: Grid | None = None) -> Floats:
    """From losses by margin to payoffs by [target, score], with 0 where the score beats the target."""
    padded = np.concatenate([np.zeros_like(losses[..., :1]), -losses], axis=-1, dtype=np.float32)
    return padded.take(_margins(grid or Grid(losses.shape[-1])), axis=-1)


@lru_cache(maxsize=32)
def _margins(grid: Grid) -> Ints:
    """One more than the margin in units by which each score misses each target, and 0 where it passes."""
    return np.maximum(grid.steps[:, None] - grid.steps + 1, 0)


def planned_round(
    dice: Activity,
    grid: Grid,
    endings: Floats,
    limits: tuple[Limits, Limits],
    loss: Loss,
    second_dice: Activity | None = None,
) -> PlannedRound:
    """Solve one round from both seats' plans, given as [seat, score, plan]."""
    margins = Grid(int(grid.steps[-1]) + 1, grid.unit).points
    values = plan_values(endings, np.array([loss(seat, margins) for seat in (0, 1)]), grid)
    return PlannedRound(
        dice,
        grid,
        limits,
        loss,
        openings=values.max(axis=-1).astype(np.float64),
        opener=lambda seat, payoffs: (payoffs.stop @ endings[seat]).max(axis=1),
        endings=np.array([endings[seat].T[values[seat].argmax(axis=-1)] for seat in (0, 1)]),
        second_dice=second_dice,
    )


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
