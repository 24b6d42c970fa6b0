"""The chance to win a roll-off, by working back from the round at which any lead wins.

Scores have no floor, so a table covers a window of them that reaches far to either side of the position asked about.
"""

from functools import lru_cache

import numpy as np

from ai.arrays import Floats
from game.rules.roll_off import FIRST_FORCED_EXTRA_ROUND, GOAL, RollOff

SIDES = 10
SWING = SIDES - 1  # the most that one roll moves a score
GAINS = {gain: (SIDES - abs(gain)) / SIDES**2 for gain in range(-SWING, SWING + 1)}
MARGIN = 220  # of the window; what lies beyond changes no chance by 0.001
TILE = 160  # positions within one tile share a window
KEPT_EVERY = 50  # rounds; the others are worked out again from the next one kept


def win_chance(roll_off: RollOff, mercy: bool = False) -> float:
    """Seat 0's chance to win."""
    if roll_off.winner is not None:
        return float(roll_off.winner == 0)
    first, second = roll_off.scores
    if roll_off.extra and roll_off.to_move == 0 and first == second:
        return 0.5
    if roll_off.extra or roll_off.to_move == 1:
        return sum(chance * win_chance(roll_off.after(gain, mercy), mercy) for gain, chance in GAINS.items())
    window = _window(_tile(first), _tile(second), mercy)
    return float(window.chances(roll_off.round)[first - window.rows[0], second - window.columns[0]])


def _tile(score: int) -> int:
    return max((GOAL - 1 - score) // TILE, 0)


class _Window:
    """Seat 0's chance at the start of each round, by [its score, the other's]."""

    def __init__(self, first_tile: int, second_tile: int, mercy: bool) -> None:
        self.rows, self.columns = (
            np.arange(GOAL - (tile + 1) * TILE - MARGIN, min(GOAL - tile * TILE + MARGIN, GOAL + SWING))
            for tile in (first_tile, second_tile)
        )
        first, second = self.rows[:, None], self.columns
        low, high = np.minimum(first, second), np.maximum(first, second)
        self._lead = ((np.sign(first - second) + 1) / 2).astype(np.float32)
        self._submitted = (low <= -GOAL) & (high >= 1)
        self._decided = self._submitted | (high >= GOAL) | (mercy & (high <= -GOAL) & (low != high))
        self._kept = {FIRST_FORCED_EXTRA_ROUND: self._round_before(self._lead)}
        self._last = (FIRST_FORCED_EXTRA_ROUND, self._kept[FIRST_FORCED_EXTRA_ROUND])

    def chances(self, round_: int) -> Floats:
        """The table at the start of a round."""
        if self._last[0] != round_:
            known = min(kept for kept in self._kept if kept >= round_)
            table = self._kept[known]
            for earlier in reversed(range(round_, known)):
                table = self._round_before(table)
                if earlier % KEPT_EVERY == 0:
                    self._kept[earlier] = table
            self._last = (round_, table)
        return self._last[1]

    def _round_before(self, table: Floats) -> Floats:
        midway = _before_roll(np.where(self._decided, self._lead, table).T).T
        return _before_roll(np.where(self._submitted, self._lead, midway))


@lru_cache(maxsize=2)
def _window(first_tile: int, second_tile: int, mercy: bool) -> _Window:
    return _Window(first_tile, second_tile, mercy)


def _before_roll(table: Floats) -> Floats:
    """The mean over a roll that moves the first axis: one d10 up and one down, each a running sum of ten."""
    sums = np.pad(table, ((SWING, SWING), (0, 0)), mode="edge")
    for _ in range(2):
        twos = sums[1:] + sums[:-1]
        fours = twos[2:] + twos[:-2]
        sums = fours[4:-2] + fours[:-6] + twos[8:]
    return sums / SIDES**2
