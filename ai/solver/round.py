"""A whole round: the opening value of a turn against every target, for both seats.

Values are for the seat named, and the round is zero-sum. The objective enters only as a `Loss`.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, silent
from ai.solver.odds import Grid
from ai.solver.reach import chance_to_gain
from ai.solver.turn import Limits, Payoffs, Turns, solve_turns
from game.rules.seat import SeatRules

Seats = tuple[SeatRules, SeatRules]
Loss = Callable[[int, Floats], Floats]  # what it costs a seat to lose by so many points, and what the winner gains

TOLERANCE = 1e-5
ROUGH_TOLERANCE = 3e-3
BLOCK = 12  # targets solved together: enough to keep numpy busy, few enough to stay in the processor's cache


def limits_of(rules: SeatRules) -> Limits:
    """What the turn's solver needs of a seat's rules, beside its dice and payoffs."""
    return Limits(rules.stops_needed, rules.fail_limit)


def stop_scores(rules: SeatRules, points: Floats) -> Floats:
    """What stopping scores, laid out as one turn's payoffs are."""
    fails, stops = np.arange(rules.fail_limit)[:, None, None], np.arange(rules.dice.dice + 1)[:, None]
    return rules.score(points[None, None], fails, stops)


def round_loss(seat: int, short: Floats) -> Floats:
    """Only winning the round counts. Add a half to a value for the chance to win."""
    return np.full(np.shape(short), 0.5)


def damage_loss(rules: Seats) -> Loss:
    """Only this round's damage counts."""
    return lambda seat, short: short * (rules[seat].cost.multiplier / 100)


@dataclass(frozen=True)
class Round:
    """A round's opening values, and what follows from them."""

    rules: Seats
    grid: Grid  # of targets
    loss: Loss
    openings: Floats  # [seat, target]

    def opening(self, seat: int, targets: Floats) -> Floats:
        """The value of starting a turn against each target."""
        raise NotImplementedError

    def cost(self, seat: int, scores: Floats | int, targets: Floats) -> Floats:
        """What it costs a seat to end on each score without passing each target."""
        return self.loss(seat, self.rules[seat].cost.shortfall(scores, targets))

    def payoffs(self, seat: int, targets: Floats, points: Floats) -> Payoffs:
        """What stopping on so many points, or busting, is worth against each target."""
        scored = stop_scores(self.rules[seat], points)
        scores, places = np.unique(scored, return_inverse=True)
        lines = self.rules[seat].line(targets)[:, None]
        passed = np.zeros(len(scores))
        if (beating := scores > lines.min()).any():
            passed[beating] = -self.opening(1 - seat, scores[beating])
        stop = np.where(scores > lines, passed, -self.cost(seat, scores, targets[:, None]))
        return Payoffs(stop[:, places.reshape(scored.shape)], -self.cost(seat, 0, targets))


@dataclass(frozen=True)
class SolvedRound(Round):
    """A round in which every turn has been solved."""

    turn_grids: tuple[Grid, Grid]  # of each seat's points

    def opening(self, seat: int, targets: Floats) -> Floats:
        values: Floats = np.interp(targets, self.grid.points, self.openings[seat])
        if (unbeatable := targets > self.grid.points[-1]).any():
            scores, beyond = stop_scores(self.rules[seat], self.turn_grids[seat].points), targets[unbeatable]
            payoffs = Payoffs(-self.cost(seat, scores, beyond[:, None, None, None]), -self.cost(seat, 0, beyond))
            values[unbeatable] = self.turns(seat, payoffs, TOLERANCE).opening
        return values

    def turns(self, seat: int, payoffs: Payoffs, tolerance: float, guess: Turns | None = None) -> Turns:
        """A seat's turns, solved for some payoffs."""
        rules = self.rules[seat]
        return solve_turns(rules.dice, self.turn_grids[seat], limits_of(rules), payoffs, tolerance, guess)


def solve_round(
    rules: Seats,
    grid: Grid,
    loss: Loss,
    floor: int = 0,
    progress: Progress = silent,
    turn_grids: tuple[Grid, Grid] | None = None,
) -> SolvedRound:
    """Solve a round for play from a score of `floor`; targets below it are left unsolved.

    A turn depends only on the openings against higher targets, so blocks of targets are solved from the top down. A
    target that is seldom reached from `floor` is solved less finely, in proportion. Seats whose scores are more than
    their points need `turn_grids` of their own.
    """
    solved = SolvedRound(rules, grid, loss, np.zeros((2, grid.cells)), turn_grids or (grid, grid))
    lowest = int(np.searchsorted(grid.points, floor, side="right")) - 1
    lowest = grid.cells if floor >= grid.points[-1] + grid.unit else lowest
    for top in range(grid.cells, lowest, -BLOCK):
        block = slice(max(top - BLOCK, lowest), top)
        chance = _chance_to_gain(rules, grid.points[block.start] - floor)
        _solve_block(solved, block, TOLERANCE / max(chance, TOLERANCE / ROUGH_TOLERANCE))
        progress((grid.cells - block.start) / (grid.cells - lowest))
    return solved


def _chance_to_gain(rules: Seats, points: float) -> float:
    """At most the chance that a turn scores so much. The survey knows only plain rules."""
    if any(each.scoring or each.stops_needed < 1 or each.fail_limit > Limits().fail_limit for each in rules):
        return 1.0
    return max(float(chance_to_gain(each.dice, points)) for each in rules)


def _solve_block(solved: SolvedRound, block: slice, tolerance: float) -> None:
    """Solve the two seats in turn against a block of targets, until neither's answer can move the other's.

    Seats with the same rules and losses are twins, and one solve serves both.
    """
    points, openings, (first, second) = solved.grid.points, solved.openings, solved.rules
    targets = points[block]
    beaten = _chance_to_gain(solved.rules, targets[0])
    if block.stop < len(points):
        # First guess: against the next target up, less the difference in what a bust costs.
        for seat in (0, 1):
            cost = solved.cost(seat, 0, points[block.start : block.stop + 1])
            openings[seat, block] = openings[seat, block.stop] + cost[-1] - cost[:-1]
    alike = first._replace(cost=first.cost.counting) == second._replace(cost=second.cost.counting)
    twins = alike and np.array_equal(solved.loss(0, points), solved.loss(1, points))
    turns: list[Turns | None] = [None, None]
    error = 1.0
    for attempt in range(2 * BLOCK + 2):
        seat = 0 if twins else attempt % 2
        payoffs = solved.payoffs(seat, targets, solved.turn_grids[seat].points)
        # There is no use in solving finely against replies that are still rough.
        fineness = max(tolerance, min(error * beaten / 100, ROUGH_TOLERANCE))
        turns[seat] = turn = solved.turns(seat, payoffs, fineness, turns[seat])
        error = float(np.max(np.abs(turn.opening - openings[seat, block]) / turn.scale))
        openings[slice(None) if twins else seat, block] = turn.opening
        if (attempt or twins) and error * beaten <= tolerance and fineness == tolerance:
            return
