"""Plans: a few good ways to play a turn, each kept only as the chance of ending on each score.

Picking the best plan for a payoff is one matrix product, and comes very near to solving the turn. So plans stand in
for a full solve wherever only the value of a turn's start is needed. A bust is kept as ending on 0.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ai.arrays import Floats, Ints
from ai.solver.odds import Grid
from ai.solver.round import Loss, Round
from ai.solver.turn import Limits
from game.rules.dice import Activity


@dataclass(frozen=True)
class PlannedRound(Round):
    """A round whose opening values come from plans."""

    endings: Floats  # [seat, target, score]: how the best plan against each target ends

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


def plan_values(endings: Floats, losses: Floats) -> Floats:
    """Solve rounds in which every turn follows a plan, giving each plan's value: [seat, ..., target, plan].

    `endings` is [seat, ..., score, plan] and `losses` is [seat, ..., margin], on the same grid.
    """
    values: Floats = falling_short(losses) @ endings
    passing = np.zeros_like(values[..., 0, :])
    for target in reversed(range(losses.shape[-1])):
        values[..., target, :] += passing
        replies = values[::-1, ..., target, :].max(axis=-1, keepdims=True)
        passing -= endings[..., target, :] * replies
    return values


def falling_short(losses: Floats) -> Floats:
    """From losses by margin to payoffs by [target, score], with 0 where the score beats the target."""
    padded = np.concatenate([-losses[..., ::-1], np.zeros_like(losses[..., 1:])], axis=-1).astype(np.float32)
    return np.ascontiguousarray(sliding_window_view(padded, losses.shape[-1], axis=-1)[..., ::-1, :])


def planned_round(
    dice: Activity, grid: Grid, endings: Floats, limits: tuple[Limits, Limits], loss: Loss
) -> PlannedRound:
    """Solve one round from both seats' plans, given as [seat, score, plan]."""
    values = plan_values(endings, np.array([loss(seat, grid.points) for seat in (0, 1)]))
    return PlannedRound(
        dice,
        grid,
        limits,
        loss,
        openings=values.max(axis=-1).astype(np.float64),
        opener=lambda seat, payoffs: (payoffs.stop @ endings[seat]).max(axis=1),
        endings=np.array([endings[seat].T[values[seat].argmax(axis=-1)] for seat in (0, 1)]),
    )


def play_plans(endings: Floats, best: Ints, opener: int, random: np.random.Generator) -> tuple[Ints, Ints]:
    """Play one round in each lane, giving its loser and margin in cells. `best` is a plan by [seat, lane, target]."""
    lanes = np.arange(best.shape[1])
    target, loser, margin = np.zeros_like(lanes), np.full_like(lanes, -1), np.zeros_like(lanes)
    seat = opener
    while (playing := loser < 0).any():
        chances = endings[seat, lanes, :, best[seat, lanes, target]]
        score = (chances.cumsum(axis=1)[:, :-1] <= random.random((len(lanes), 1))).sum(axis=1)
        lost = playing & (score <= target)
        loser[lost], margin[lost] = seat, (target - score)[lost]
        target, seat = score, 1 - seat
    return loser, margin
