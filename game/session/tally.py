"""What the dice showed, beside what fair dice are expected to show."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from game.rules.dice import PIECES, Face
from game.rules.moves import D10, DIGITS, Roll
from game.rules.play import steps
from game.storage.formats.record import Record

KINDS = ("fail", "stop", "piece", "points")


@dataclass(frozen=True)
class Count:
    """How often something showed. Fair dice land within two deviations of `expected` about 19 times in 20."""

    seen: int
    expected: float
    deviation: float  # the standard deviation of `seen`

    @property
    def surprise(self) -> float:
        """How far `seen` is above `expected`, in deviations."""
        return (self.seen - self.expected) / self.deviation if self.deviation else 0.0


@dataclass(frozen=True)
class SeatTally:
    """One seat's dice."""

    faces: dict[str, Count]  # the duel's, by kind
    digits: dict[str, Count]  # the roll-off's, "0" to "9"

    @property
    def dice(self) -> int:
        """How many duel dice were rolled."""
        return sum(count.seen for count in self.faces.values())

    @property
    def d10s(self) -> int:
        """How many roll-off dice were rolled."""
        return sum(count.seen for count in self.digits.values())


def kind_of(face: Face) -> str:
    """Which of the four kinds a face is."""
    return "piece" if face in PIECES else "points" if face.isdigit() else face


def face_tally(record: Record) -> tuple[SeatTally, SeatTally]:
    """Each seat's faces over a whole game."""
    seen: Counter[tuple[int | None, str]] = Counter()
    rolled: Counter[tuple[int | None, tuple[Face, ...]]] = Counter()  # dice, by seat and design
    for before, move, *_ in steps(record.start, record.moves):
        if isinstance(move, D10):
            seen.update((before.to_move, str(digit)) for digit in (move.player, move.opponent))
        elif isinstance(move, Roll) and (turn := before.turn):
            seen.update((turn.seat, kind_of(face)) for face in move.faces)
            rolled[turn.seat, before.turn_dice.faces] += len(move.faces)

    def tally(seat: int) -> SeatTally:
        designs = [(dice, list(map(kind_of, faces))) for (roller, faces), dice in rolled.items() if roller == seat]
        d10s = sum(seen[seat, digit] for digit in DIGITS)
        return SeatTally(
            {k: _count(seen[seat, k], [(n, kinds.count(k) / len(kinds)) for n, kinds in designs]) for k in KINDS},
            {digit: _count(seen[seat, digit], [(d10s, 1 / len(DIGITS))]) for digit in DIGITS},
        )

    return tally(0), tally(1)


def _count(seen: int, trials: Iterable[tuple[int, float]]) -> Count:
    expected = variance = 0.0
    for dice, chance in trials:
        expected += dice * chance
        variance += dice * chance * (1 - chance)
    return Count(seen, expected, sqrt(variance))
