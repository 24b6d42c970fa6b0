"""A series: the best of several games between two people."""

import re
from typing import NamedTuple

LENGTHS = (1, 3, 5, 7)


class Series(NamedTuple):
    """How a series stands before one of its games."""

    best_of: int
    wins: tuple[int, int] = (0, 0)  # by seat

    def __str__(self) -> str:
        return f"{self.wins[0]}-{self.wins[1]} of {self.best_of}"

    @property
    def needed(self) -> int:
        """The wins that take the series."""
        return self.best_of // 2 + 1

    @property
    def winner(self) -> int | None:
        """The seat that has taken the series."""
        return next((seat for seat in (0, 1) if self.wins[seat] >= self.needed), None)

    def after(self, winner: int) -> "Series":
        """The series once a seat has won the game in hand."""
        return self._replace(wins=(self.wins[0] + (winner == 0), self.wins[1] + (winner == 1)))


def parse_series(text: str | None) -> Series | None:
    """The series that `str` wrote."""
    found = re.fullmatch(r"([0-4])-([0-4]) of ([1357])", text or "")
    return Series(int(found[3]), (int(found[1]), int(found[2]))) if found else None
