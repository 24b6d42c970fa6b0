"""A whole round: the opening value of a turn against every target, for both seats.

Values are for the seat named, and the round is zero-sum. The objective enters only as a `Loss`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, silent
from ai.solver.odds import Grid
from ai.solver.reach import chance_to_gain
from ai.solver.turn import Limits, Payoffs, Turns, solve_turns
from game.rules.dice import Activity
from game.rules.meters import Meters

Loss = Callable[[int, Floats], Floats]  # what it costs a seat to lose by so many points, and what the winner gains
Opener = Callable[[int, Payoffs], Floats]  # a seat's opening values for some payoffs

TOLERANCE = 1e-5
ROUGH_TOLERANCE = 3e-3
BLOCK = 12  # targets solved together: enough to keep numpy busy, few enough to stay in the processor's cache


def limits_of(meters: Meters) -> Limits:
    """What these meters mean for a turn."""
    return Limits(meters.stops_needed, meters.fail_limit)


def round_loss(seat: int, short: Floats) -> Floats:
    """Only winning the round counts. Add a half to a value for the chance to win."""
    return np.full(np.shape(short), 0.5)


def damage_loss(meters: tuple[Meters, Meters]) -> Loss:
    """Only this round's damage counts."""
    return lambda seat, short: short * (meters[seat].multiplier / 100)


@dataclass(frozen=True)
class Round:
    """A round's opening values, and what follows from them."""

    dice: Activity
    grid: Grid
    limits: tuple[Limits, Limits]
    loss: Loss
    openings: Floats  # [seat, target]
    opener: Opener  # for targets beyond the grid
    second_dice: Activity | None = field(default=None, kw_only=True)  # seat 1's, where they are not `dice`

    def dice_of(self, seat: int) -> Activity:
        """The dice that a seat rolls."""
        return self.second_dice if seat and self.second_dice else self.dice

    def opening(self, seat: int, targets: Floats) -> Floats:
        """The value of starting a turn against each target."""
        points = self.grid.points
        values: Floats = np.interp(targets, points, self.openings[seat])
        if (unbeatable := targets > points[-1]).any():
            short = targets[unbeatable, None] - points
            values[unbeatable] = self.opener(seat, Payoffs(-self.loss(seat, short), -self.loss(seat, short[:, 0])))
        return values

    def payoffs(self, seat: int, targets: Floats, scores: Floats) -> Payoffs:
        """What stopping on each score, or busting, is worth against each target."""
        short = targets[:, None] - scores
        passed = np.zeros(len(scores))
        beating = scores > targets.min()
        passed[beating] = -self.opening(1 - seat, scores[beating])
        stop = np.where(short < 0, passed, -self.loss(seat, np.maximum(short, 0)))
        return Payoffs(stop, -self.loss(seat, targets))


def solve_round(
    dice: Activity,
    grid: Grid,
    limits: tuple[Limits, Limits],
    loss: Loss,
    floor: int = 0,
    progress: Progress = silent,
    second_dice: Activity | None = None,
) -> Round:
    """Solve a round for play from a score of `floor`; targets below it are left unsolved.

    A turn depends only on the openings against higher targets, so blocks of targets are solved from the top down. A
    target that is seldom reached from `floor` is solved less finely, in proportion.
    """

    def opener(seat: int, payoffs: Payoffs) -> Floats:
        return solve_turns(solved.dice_of(seat), grid, limits[seat], payoffs, TOLERANCE).opening

    solved = Round(dice, grid, limits, loss, np.zeros((2, grid.cells)), opener, second_dice=second_dice)
    lowest = int(floor // grid.unit)
    for top in range(grid.cells, lowest, -BLOCK):
        block = slice(max(top - BLOCK, lowest), top)
        chance = _chance_to_gain(solved, grid.points[block.start] - floor)
        _solve_block(solved, block, TOLERANCE / max(chance, TOLERANCE / ROUGH_TOLERANCE))
        progress((grid.cells - block.start) / (grid.cells - lowest))
    return solved


def _chance_to_gain(solved: Round, points: float) -> float:
    return max(float(chance_to_gain(solved.dice_of(seat), points)) for seat in (0, 1))


def _solve_block(solved: Round, block: slice, tolerance: float) -> None:
    """Solve the two seats in turn against a block of targets, until neither's answer can move the other's.

    Seats with the same dice, limits and losses are twins, and one solve serves both.
    """
    points, openings = solved.grid.points, solved.openings
    targets = points[block]
    beaten = _chance_to_gain(solved, targets[0])
    if block.stop < len(points):
        # First guess: against the next target up, less the difference in what a bust costs.
        for seat in (0, 1):
            cost = solved.loss(seat, points[block.start : block.stop + 1])
            openings[seat, block] = openings[seat, block.stop] + cost[-1] - cost[:-1]
    alike = solved.dice_of(0) == solved.dice_of(1) and solved.limits[0] == solved.limits[1]
    twins = alike and np.array_equal(solved.loss(0, points), solved.loss(1, points))
    turns: list[Turns | None] = [None, None]
    error = 1.0
    for attempt in range(2 * BLOCK + 2):
        seat = 0 if twins else attempt % 2
        payoffs = solved.payoffs(seat, targets, points)
        # There is no use in solving finely against replies that are still rough.
        fineness = max(tolerance, min(error * beaten / 100, ROUGH_TOLERANCE))
        dice = solved.dice_of(seat)
        turns[seat] = turn = solve_turns(dice, solved.grid, solved.limits[seat], payoffs, fineness, turns[seat])
        error = float(np.max(np.abs(turn.opening - openings[seat, block]) / turn.scale))
        openings[slice(None) if twins else seat, block] = turn.opening
        if (attempt or twins) and error * beaten <= tolerance and fineness == tolerance:
            return
