"""The roll-off: two d10s decide who is the Dom."""

from typing import NamedTuple

GOAL = 20  # Dominance wins at +GOAL, Submission loses at -GOAL
FIRST_FORCED_EXTRA_ROUND = 1000


class RollOff(NamedTuple):
    """A roll-off position."""

    scores: tuple[int, int] = (0, 0)
    round: int = 1
    to_move: int = 0
    tied: bool = False  # a tie at the goal has started the extra rounds
    winner: int | None = None

    @property
    def extra(self) -> bool:
        """Whether any lead at the end of this round wins."""
        return self.tied or self.round >= FIRST_FORCED_EXTRA_ROUND

    def after(self, gain: int, mercy: bool = False) -> "RollOff":
        """The position once the player to move has added `gain` to their score."""
        first, second = self.scores
        scores = (first + gain, second) if self.to_move == 0 else (first, second + gain)
        low, high = sorted(scores)
        won = self._replace(scores=scores, winner=scores.index(high))
        if low <= -GOAL and high >= 1:
            return won
        if self.to_move == 0:
            return self._replace(scores=scores, to_move=1)
        if low != high and (self.extra or high >= GOAL or (mercy and high <= -GOAL)):
            return won
        return RollOff(scores, self.round + 1, 0, self.tied or high >= GOAL)
