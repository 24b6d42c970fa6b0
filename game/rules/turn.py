"""One turn: rolling, banking and the odds of a bust."""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from game.language import _
from game.rules.dice import FAIL, STOP, Activity, Face, points
from game.rules.errors import IllegalMove
from game.rules.moves import Bank


class Turn(NamedTuple):
    """A turn under way. `stops` and `pieces` are what is banked."""

    activity: str
    seat: int
    target: int = 0
    score: int = 0
    fails: int = 0
    stops: int = 0
    pieces: tuple[Face, ...] = ()
    showing: tuple[Face, ...] = ()  # the roll that awaits a decision; empty before a roll
    combo: bool = False  # whether that roll made the combo
    busted: bool = False
    number: int = 1  # of this turn in its round
    rolls: int = 0  # made so far in this turn

    @property
    def stops_held(self) -> int:
        """Banked and showing Stops together."""
        return self.stops + self.showing.count(STOP)

    def loose(self, dice: Activity) -> int:
        """How many dice are not banked."""
        return dice.dice - self.stops - len(self.pieces)

    def new_pieces(self, dice: Activity) -> tuple[Face, ...]:
        """The showing pieces that may be banked."""
        return () if self.combo else tuple(p for p in dice.pieces if p in self.showing and p not in self.pieces)

    def rolled(self, faces: tuple[Face, ...], dice: Activity, fail_limit: int) -> "Turn":
        """The turn after a roll."""
        if len(faces) != self.loose(dice):
            raise IllegalMove(
                _("{loose} dice are unbanked, but the roll shows {count}", loose=self.loose(dice), count=len(faces))
            )
        for face in faces:
            if face not in dice.faces:
                raise IllegalMove(
                    _("the dice of {activity} have no face {face}", activity=self.activity, face=repr(face))
                )
        turn = self._replace(showing=faces, fails=self.fails + faces.count(FAIL), rolls=self.rolls + 1)
        if turn.fails >= fail_limit:
            return turn._replace(score=0, busted=True)
        score = self.score + points(faces)
        if all(piece in faces or piece in self.pieces for piece in dice.pieces):
            return turn._replace(score=score + dice.combo, pieces=(), combo=True)
        return turn._replace(score=score)

    def banked(self, bank: Bank, dice: Activity) -> "Turn":
        """The turn after banking, ready for the next roll."""
        if refusal := self.bank_refusal(bank, dice):
            raise IllegalMove(refusal)
        pieces = tuple(sorted(self.pieces + bank.pieces))
        return self._replace(stops=self.stops + bank.stops, pieces=pieces, showing=(), combo=False)

    def bank_refusal(self, bank: Bank, dice: Activity) -> str | None:
        """Why a bank is not allowed, or None if it is."""
        if bank.stops > self.showing.count(STOP):
            return _(
                "the roll shows {count} Stops, so {stops} cannot be banked",
                count=self.showing.count(STOP),
                stops=bank.stops,
            )
        for piece in bank.pieces:
            if piece not in self.showing:
                return _("the roll does not show piece {piece}", piece=repr(piece))
            if self.combo:
                return _("no piece can be banked from a roll that made the combo")
            if piece in self.pieces or bank.pieces.count(piece) > 1:
                return _("the bank holds only one of each piece")
        if len(bank.faces) >= self.loose(dice):
            return _("at least one die must be left to roll")
        return None

    def banks(self, dice: Activity) -> Iterator[Bank]:
        """Every legal bank."""
        new = self.new_pieces(dice)
        for stops in range(self.showing.count(STOP) + 1):
            for count in range(min(len(new), self.loose(dice) - stops - 1) + 1):
                yield from (Bank(stops, pieces) for pieces in combinations(new, count))

    def combo_in_reach(self, dice: Activity) -> bool:
        """Whether the unbanked dice are enough to show every missing piece."""
        return self.loose(dice) >= len(dice.pieces) - len(self.pieces)


def bust_chance(dice: Activity, rolled: int, fails_left: int) -> float:
    """The exact chance that `rolled` dice show `fails_left` Fails or more."""
    sides, fails = len(dice.faces), dice.faces.count(FAIL)
    ways: int = sum(comb(rolled, n) * fails**n * (sides - fails) ** (rolled - n) for n in range(fails_left, rolled + 1))
    return ways / int(sides**rolled)


def combo_chance(turn: Turn, dice: Activity, fails_left: int) -> float:
    """The chance that the next roll shows every missing piece and does not bust, by inclusion and exclusion."""
    rolled, missing = turn.loose(dice), len(dice.pieces) - len(turn.pieces)
    sides, fail_faces = len(dice.faces), dice.faces.count(FAIL)
    ways = sum(
        (-1) ** absent * comb(missing, absent) * comb(rolled, fails) * fail_faces**fails * others ** (rolled - fails)
        for absent in range(missing + 1)
        for others in [sides - fail_faces - absent]
        for fails in range(min(fails_left, rolled + 1))
    )
    return float(ways / sides**rolled)
