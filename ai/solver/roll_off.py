"""The chance to win a roll-off, by working back from the round at which any lead wins.

Scores have no floor but the table has. Far below zero the two scores are taken as Brownian motions instead.
"""

from functools import cache
from math import erf, sqrt

import numpy as np

from ai.arrays import Floats
from game.rules.roll_off import FIRST_FORCED_EXTRA_ROUND, GOAL, RollOff

SIDES = 10
SWING = SIDES - 1  # the most that one roll moves a score
GAINS = {gain: (SIDES - abs(gain)) / SIDES**2 for gain in range(-SWING, SWING + 1)}
SPREAD = sqrt(sum(chance * gain**2 for gain, chance in GAINS.items()))
DEEPEST = -100  # the lowest score that is read from the table
FLOOR = -360  # of the table: so far under that, that it changes no chance by 0.0001
STRETCH = 50  # rounds; one table is kept for each stretch, and the others are worked out again from it
FINISH = 0.5 + 0.5826 * SPREAD  # where a score that passes zero stands on average (Siegmund's correction)
SLICES = 200  # of each integral


def win_chance(roll_off: RollOff, mercy: bool = False) -> float:
    """Seat 0's chance to win."""
    if roll_off.winner is not None:
        return float(roll_off.winner == 0)
    first, second = roll_off.scores
    if roll_off.to_move == 0 and first == second and (roll_off.extra or first < DEEPEST):
        return 0.5
    if roll_off.extra or roll_off.to_move == 1:
        return sum(chance * win_chance(roll_off.after(gain, mercy), mercy) for gain, chance in GAINS.items())
    if min(first, second) >= DEEPEST:
        return float(_tables(mercy).at(roll_off.round)[first - DEEPEST, second - DEEPEST])
    if mercy:  # the leader wins by rising to 1, and just as well by sinking to -20
        return float(first > second)
    return _far_below(FINISH - first, FINISH - second, FIRST_FORCED_EXTRA_ROUND + 1 - roll_off.round)


def is_exact(roll_off: RollOff) -> bool:
    """Whether a position's chance comes from the table alone."""
    return roll_off.extra or min(roll_off.scores) - SWING * roll_off.to_move >= DEEPEST


def _far_below(own: float, other: float, rounds: int) -> float:
    """The chance to climb a distance before the other player climbs theirs, or else to lead when the rounds run out."""
    times = SPREAD * np.sqrt(rounds) * np.linspace(1e-6, 1, SLICES)
    first = -np.diff(_within(own / times)) @ _middles(_within(other / times))
    # By reflection: the chance to be still climbing, and further from the finish than each distance.
    reach = 5 * times[-1]
    distances = np.linspace(max(own - reach, 0), own + reach, SLICES)
    mine, theirs = (
        (_within((distances + d) / times[-1]) - _within((distances - d) / times[-1])) / 2 for d in (own, other)
    )
    return min(max(float(first - np.diff(mine) @ _middles(theirs)), 0.0), 1.0)


def _within(deviations: Floats) -> Floats:
    """The chance that a normal variable lies within so many deviations of its mean."""
    return np.array([erf(each) for each in deviations / sqrt(2)])


def _middles(values: Floats) -> Floats:
    return (values[1:] + values[:-1]) / 2


class _Tables:
    """Seat 0's chance at the start of each round, by [its score, the other's]."""

    def __init__(self, mercy: bool) -> None:
        second = np.arange(FLOOR, GOAL + SWING)
        first = second[:, None]
        low, high = np.minimum(first, second), np.maximum(first, second)
        self._lead = ((np.sign(first - second) + 1) / 2).astype(np.float32)
        self._submitted = (low <= -GOAL) & (high >= 1)
        self._decided = self._submitted | (high >= GOAL) | (mercy & (high <= -GOAL) & (low != high))
        self._kept = {FIRST_FORCED_EXTRA_ROUND: self._round_before(self._lead)}
        self._stretch: dict[int, Floats] = {}

    def at(self, round_: int) -> Floats:
        """The table of a round, from `DEEPEST` up."""
        if round_ not in self._stretch:
            known = min(kept for kept in self._kept if kept > round_)
            table, start = self._kept[known], round_ - round_ % STRETCH
            self._stretch = {}
            for earlier in reversed(range(start, known)):
                table = self._round_before(table)
                if earlier % STRETCH == 0:
                    self._kept[earlier] = table
                if earlier < start + STRETCH:
                    self._stretch[earlier] = table[DEEPEST - FLOOR :, DEEPEST - FLOOR :].copy()
        return self._stretch[round_]

    def _round_before(self, table: Floats) -> Floats:
        midway = _before_roll(np.where(self._decided, self._lead, table).T).T
        return _before_roll(np.where(self._submitted, self._lead, midway))


@cache
def _tables(mercy: bool) -> _Tables:
    return _Tables(mercy)


def _before_roll(table: Floats) -> Floats:
    """The mean over a roll that moves the first axis: one d10 up and one down, each a running sum of ten."""
    sums = np.pad(table, ((SWING, SWING), (0, 0)), mode="edge")
    for _ in range(2):
        twos = sums[1:] + sums[:-1]
        fours = twos[2:] + twos[:-2]
        sums = fours[4:-2] + fours[:-6] + twos[8:]
    return sums / SIDES**2
