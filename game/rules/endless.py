"""What endless adds to a duel: reliefs and a score."""

from typing import NamedTuple

SUB, DOM = 0, 1
FIRST_RELIEF = 1000
RELIEF_GROWTH = 100
LARGEST_RELIEF = 500


class Endless(NamedTuple):
    """An endless run's own state."""

    reliefs: int = 0
    taken: int = 0  # all damage that the Sub took, relieved or not
    second_wind: bool = False

    @property
    def next_relief(self) -> int:
        """The Thrill that brings the next relief."""
        return relief_mark(self.reliefs + 1)


def relief_mark(number: int) -> int:
    """The Thrill at which relief `number` comes, counting from 1."""
    return FIRST_RELIEF * number + RELIEF_GROWTH * number * (number - 1) // 2


def relief(damage: int) -> int:
    """The damage that one relief removes."""
    return min(damage // 2, LARGEST_RELIEF)
