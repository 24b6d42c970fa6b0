"""Best play within one turn, for many payoffs at once.

Banked Stops only rise and the Fails left only fall, so the states are solved in that order. Rolls with no Fail stay
among the states being solved, for all scores at once; those are iterated until they settle.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, silent
from ai.solver.odds import Gains, Grid, RollOdds, gains, roll_odds
from ai.solver.slides import Slides, slides
from game.rules.dice import Activity

NEVER = -np.inf  # the value of a choice that the rules do not allow


class Limits(NamedTuple):
    """The Stops that a turn needs, and the Fails that bust it."""

    stops_needed: int = 1
    fail_limit: int = 5


class Payoffs(NamedTuple):
    """What each way to end a turn is worth, for several turns."""

    stop: Floats  # [turn, Fails made, Stops held, points]; an axis that makes no difference has a length of 1
    bust: Floats  # [turn]


def by_points(stop: Floats, bust: Floats) -> Payoffs:
    """Payoffs in which only the points count, from `stop` by [turn, points]."""
    return Payoffs(stop[:, None, None], bust)


def at_fails(stop: Floats, fails: int) -> Floats:
    """The payoffs for stopping, as a turn sees them that has made so many Fails and counts from there."""
    return stop[:, min(fails, stop.shape[1] - 1) :]


class Turns(NamedTuple):
    """Solved turns. Values are scaled so that a bust is 0 and the widest payoff is 1 from it."""

    dice: Activity
    grid: Grid
    limits: Limits
    bust: Floats
    scale: Floats
    stop: Floats  # as in `Payoffs`
    roll: Floats  # [turn, Fails made, Stops banked, pieces banked, score]

    def before_roll(self, fails: int = 0, stops: int = 0, pieces: int = 0) -> Floats:
        """The value of rolling, by turn and score, in the payoffs' own units."""
        return self.bust[:, None] + self.scale[:, None] * self.roll[:, fails, stops, pieces]

    @property
    def opening(self) -> Floats:
        """The value of each turn before its first roll."""
        return self.before_roll()[:, 0]

    def after(self, fails: int) -> "Turns":
        """The same turns for a Fail limit that is lower by so many."""
        limits = self.limits._replace(fail_limit=self.limits.fail_limit - fails)
        return self._replace(limits=limits, stop=at_fails(self.stop, fails), roll=self.roll[:, fails:])


def solve_turns(
    dice: Activity,
    grid: Grid,
    limits: Limits,
    payoffs: Payoffs,
    tolerance: float,
    guess: Turns | None = None,
    progress: Progress = silent,
) -> Turns:
    """Solve turns to a tolerance, as a share of their payoffs. The solve of similar payoffs makes a good `guess`."""
    stop = payoffs.stop - payoffs.bust[:, None, None, None]
    scale = np.abs(stop).max(axis=(1, 2, 3))
    scale[scale == 0] = 1
    stop = (stop / scale[:, None, None, None]).astype(np.float32)
    count, limit = len(stop), limits.fail_limit
    sliding = count == 1 and grid == Grid(grid.cells, dice.unit)
    moves = slides(dice, grid) if sliding else gains(dice, grid)
    roll = np.full((count, limit, dice.dice, len(dice.pieces), grid.cells), NEVER, np.float32)

    for stops in reversed(range(dice.dice)):
        odds = roll_odds(dice, stops)
        leaving = best_leaving(roll, stop, stops, odds, limits)
        offers = np.zeros((count, limit, odds.spans + 1, odds.loose + 1, grid.cells), np.float32)
        values: Floats = np.zeros((count, odds.holdings, grid.cells), np.float32)
        for fails in reversed(range(limit)):
            # 1. Rolls with a Fail lead to offers that are already known, or to a bust, which is worth 0.
            known = _expect(odds.with_fails(1, limit - 1 - fails), offers[:, fails + 1 :], odds, moves)
            if guess:
                values = guess.roll[:, fails, stops, : odds.holdings]
            elif odds.loose > 1:
                values = values + _worth_of_a_fail(roll[:, fails : fails + 2, stops + 1], odds)
            # 2. Rolls with no Fail lead back here, or to a fuller bank.
            values = _settle(values, known, leaving[:, fails], offers[:, fails], odds, moves, tolerance)
            roll[:, fails, stops, : odds.holdings] = values
        progress(1 - stops / dice.dice)
    return Turns(dice, grid, limits, payoffs.bust, scale, stop, roll)


def _worth_of_a_fail(fuller: Floats, odds: RollOdds) -> Floats:
    """A first guess at what one more Fail to spare adds: what it does with one more Stop banked."""
    fuller = fuller[:, :, np.minimum(np.arange(odds.holdings), odds.loose - 2)]
    return np.asarray(fuller[:, 0] - fuller[:, 1:].sum(axis=1))


def best_leaving(roll: Floats, stop: Floats, stops: int, odds: RollOdds, limits: Limits) -> Floats:
    """The best of stopping and of banking more Stops: [turn, Fails made, span, Stops shown, score]."""
    count, limit, dice, _, cells = roll.shape
    best = np.full((count, limit, odds.holdings, odds.loose + 1, cells), NEVER, roll.dtype)
    for shown in range(1, odds.loose + 1):
        banked = roll[:, :, stops + shown, : odds.holdings] if stops + shown < dice else NEVER
        np.maximum(best[:, :, :, shown - 1], banked, out=best[:, :, :, shown])
    wanting = max(limits.stops_needed - stops, 0)
    can_stop = best[:, :, :, wanting:]
    by_shown = stop[:, :, stops + wanting :] if stop.shape[2] > 1 else stop
    np.maximum(can_stop, by_shown[:, :, None], out=can_stop)
    return best_of_spans(best.reshape(count * limit, odds.holdings, -1)).reshape(count, limit, odds.spans, -1, cells)


def best_of_spans(values: Floats) -> Floats:
    """From values by pieces banked, on the second axis, to the best value within each span."""
    widths = [values]
    for width in range(1, values.shape[1]):
        widths.append(np.maximum(widths[-1][:, :-1], values[:, width:]))
    return np.concatenate(widths, axis=1) if len(widths) > 1 else values


def _expect(chances: Floats, offers: Floats, odds: RollOdds, moves: Gains | Slides) -> Floats:
    """The mean value of the offers that rolls lead to: [turn, pieces banked, score]."""
    count, cells = len(offers), offers.shape[-1]
    by_scoring_dice = chances @ offers.reshape(count, chances.shape[1], cells)
    return moves.before_points(by_scoring_dice.reshape(count * odds.holdings, -1, cells)).reshape(count, -1, cells)


def _settle(
    values: Floats,
    known: Floats,
    leaving: Floats,
    offers: Floats,
    odds: RollOdds,
    moves: Gains | Slides,
    tolerance: float,
) -> Floats:
    """Iterate the rolls with no Fail to their fixed point, and leave the value of each offer in `offers`."""
    chances = odds.with_fails(0, 0)
    plain, empty_handed, after_combo = offers[:, :-1], offers[:, 0], offers[:, -1]
    change = np.inf
    while True:
        np.maximum(leaving, best_of_spans(values)[:, :, None], out=plain)
        if odds.can_combo:
            after_combo[:] = moves.before_combo(empty_handed)
        if not change > tolerance:
            return values
        before, values = values, known + _expect(chances, offers, odds, moves)
        change = np.abs(values - before).max()
