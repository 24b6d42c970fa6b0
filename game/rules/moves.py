"""Moves, and the short text that each one round-trips through."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.language import _
from game.rules.dice import ACTIVITIES, ALL_FACES, DICE_COUNTS, GROUPS, PIECES, STOP, Face
from game.rules.errors import MalformedMove

DIGITS = tuple("0123456789")
MOST_WORDS = DICE_COUNTS[-1] + 1
ID = re.compile("[a-z-]{1,30}")  # of a boon or a table rule


class Boon(NamedTuple):
    """A boon as it is dealt or held."""

    id: str
    place: str = ""  # the activity or group that it is on

    def __str__(self) -> str:
        return f"{self.id}:{self.place}" if self.place else self.id


@dataclass(frozen=True, slots=True)
class D10:
    """A roll-off roll."""

    player: int
    opponent: int

    def __str__(self) -> str:
        return f"d10 {self.player} {self.opponent}"

    @property
    def gain(self) -> int:
        """What the roll adds to the roller's score."""
        return self.player - self.opponent


@dataclass(frozen=True, slots=True)
class Choose:
    """The chooser picks the round's activity."""

    activity: str

    def __str__(self) -> str:
        return f"choose {self.activity}"


@dataclass(frozen=True, slots=True)
class Roll:
    """One face for each unbanked die."""

    faces: tuple[Face, ...]

    def __str__(self) -> str:
        return " ".join(("roll", *self.faces))


@dataclass(frozen=True, slots=True)
class Bank:
    """Bank some of the last roll's Stops and pieces, to roll the rest again."""

    stops: int = 0
    pieces: tuple[Face, ...] = ()  # sorted

    def __str__(self) -> str:
        return " ".join(("bank", *self.faces))

    @property
    def faces(self) -> tuple[Face, ...]:
        """The banked faces: Stops, then pieces."""
        return (STOP,) * self.stops + self.pieces


@dataclass(frozen=True, slots=True)
class Stop:
    """End the turn."""

    def __str__(self) -> str:
        return "stop"


@dataclass(frozen=True, slots=True)
class Resign:
    """A seat gives up the duel."""

    seat: int

    def __str__(self) -> str:
        return f"resign {self.seat}"


@dataclass(frozen=True, slots=True)
class Deal:
    """The boons that chance offers after a stage of the gauntlet."""

    boons: tuple[Boon, ...]

    def __str__(self) -> str:
        return " ".join(("deal", *map(str, self.boons)))


@dataclass(frozen=True, slots=True)
class Take:
    """Take a boon on offer, by its id, or none."""

    boon: str | None = None
    place: str = ""  # where the player puts it, if it needs a place and was dealt without one

    def __str__(self) -> str:
        return f"boon {self.boon or 'none'} {self.place}".rstrip()


@dataclass(frozen=True, slots=True)
class TableRule:
    """The rule that chance draws for the next stage of the gauntlet."""

    rule: str

    def __str__(self) -> str:
        return f"rule {self.rule}"


@dataclass(frozen=True, slots=True)
class Redraw:
    """Give back the boons on offer, for a new deal."""

    def __str__(self) -> str:
        return "redraw"


@dataclass(frozen=True, slots=True)
class Overtime:
    """Play on after winning the gauntlet. To end the run there, the move is `stop`."""

    def __str__(self) -> str:
        return "overtime"


Chance = D10 | Roll | Deal | TableRule  # the moves that the seed makes
Move = Chance | Choose | Bank | Stop | Resign | Take | Redraw | Overtime


def parse_boon(text: str) -> Boon:
    """A boon, with its place if one is given. Whether there is such a boon is for a run's edition to say."""
    id_, _colon, place = text.partition(":")
    if not ID.fullmatch(id_) or place not in ("", *ACTIVITIES, *GROUPS):
        raise MalformedMove(
            _("{text} is no boon: write one as polish:thrill, jackpot:trance-2 or provoke", text=repr(text[:40]))
        )
    return Boon(id_, place)


def bank_of(faces: list[Face]) -> Bank:
    """The move that banks these faces."""
    for face in faces:
        if face != STOP and face not in PIECES:
            raise MalformedMove(_("only Stops and combo pieces can be banked, not {face}", face=repr(face[:20])))
    return Bank(faces.count(STOP), tuple(sorted(face for face in faces if face != STOP)))


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read a move, whatever its letter case and spacing."""
    words = text.lower().split(maxsplit=MOST_WORDS)
    if len(words) > MOST_WORDS:
        raise MalformedMove(_("a move names {most} dice at most", most=DICE_COUNTS[-1]))
    match words:
        case ["d10", player, opponent] if player in DIGITS and opponent in DIGITS:
            return D10(int(player), int(opponent))
        case ["d10", *_]:
            raise MalformedMove(_("d10 takes two digits from 0 to 9: the player die, then the opponent die"))
        case ["choose", activity] if activity in ACTIVITIES:
            return Choose(activity)
        case ["choose", *_]:
            raise MalformedMove(_("unknown activity: choose one of {activities}", activities=", ".join(ACTIVITIES)))
        case ["roll", *faces]:
            for face in faces:
                if face not in ALL_FACES:
                    raise MalformedMove(_("no die has a face {face}", face=repr(face[:20])))
            return Roll(tuple(faces))
        case ["bank", *faces]:
            return bank_of(faces)
        case ["stop"]:
            return Stop()
        case ["stop", *_]:
            raise MalformedMove(_("nothing may follow stop"))
        case ["resign", "0" | "1" as seat]:
            return Resign(int(seat))
        case ["resign", *_]:
            raise MalformedMove(_("resign takes a seat, 0 or 1"))
        case ["deal", *boons]:
            return Deal(tuple(map(parse_boon, boons)))
        case ["boon", "none"]:
            return Take()
        case ["boon", *named] if 0 < len(named) <= 2:
            return Take(*parse_boon(":".join(named)))
        case ["boon", *_]:
            raise MalformedMove(_("boon takes a boon's id, then its place if it needs one; or none"))
        case ["rule", rule] if ID.fullmatch(rule):
            return TableRule(rule)
        case ["redraw"]:
            return Redraw()
        case ["overtime"]:
            return Overtime()
    raise MalformedMove(
        _(
            "a move starts with d10, choose, roll, bank, stop or resign, or in a gauntlet rule, deal, "
            "boon, redraw or overtime"
        )
    )
