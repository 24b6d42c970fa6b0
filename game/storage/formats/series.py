"""A series: the best of several games between two people."""

import re
from typing import NamedTuple

LENGTHS = (1, 3, 5, 7)


class Series(NamedTuple):
    """How a series stands before one of its games."""

    best_of: int
    wins: tuple[int, int] = (0, 0)  # by seat
    boons: bool = False  # whether each game's loser takes one
    picker: int | None = None  # the seat that has a boon to take before this game

    def __str__(self) -> str:
        boons = ", with boons" if self.boons else ""
        picker = "" if self.picker is None else f", {self.picker} to pick"
        return f"{self.wins[0]}-{self.wins[1]} of {self.best_of}{boons}{picker}"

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
        wins = self.wins[0] + (winner == 0), self.wins[1] + (winner == 1)
        return self._replace(wins=wins, picker=1 - winner if self.boons else None)


def parse_series(text: str | None) -> Series | None:
    """The series that `str` wrote."""
    found = re.fullmatch(r"([0-4])-([0-4]) of ([1357])(, with boons)?(?:, ([01]) to pick)?", text or "")
    if not found:
        return None
    return Series(int(found[3]), (int(found[1]), int(found[2])), bool(found[4]), int(found[5]) if found[5] else None)
