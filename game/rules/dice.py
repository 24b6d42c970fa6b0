"""Faces, the nine activities and the pack that holds their dice."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import gcd
from pathlib import Path
from typing import Any

from game.language import _
from game.rules.errors import BadValue

Face = str  # "fail", "stop", a combo piece or points in digits
FAIL = "fail"
STOP = "stop"
PIECES = ("a", "b", "c", "d")
STEP = 10  # every score is a multiple of this

GROUPS = ("trance", "vulnerability", "thrill")
ACTIVITIES = tuple(f"{group}-{number}" for group in GROUPS for number in (1, 2, 3))

SOLIDS = (6, 8, 10, 12)
DICE_COUNTS = range(5, 9)
FACE_POINTS = range(10, 101, STEP)
COMBO_POINTS = range(10, 501, STEP)
ALL_FACES = (FAIL, STOP, *PIECES, *map(str, FACE_POINTS))
STOCK_FILE = Path(__file__).with_name("stock-dice.toml")


def group_of(activity: str) -> str:
    """The group that an activity's id belongs to."""
    return activity.partition("-")[0]


def points(faces: Iterable[Face]) -> int:
    """The points that these faces show."""
    return sum(int(face) for face in faces if face.isdigit())


@dataclass(frozen=True)
class Activity:
    """One activity's dice: how many, their faces and what the combo pays."""

    dice: int
    faces: tuple[Face, ...]
    combo: int

    def __post_init__(self) -> None:
        if self.dice not in DICE_COUNTS:
            raise BadValue("dice", _("an activity has 5 to 8 dice, not {dice}", dice=self.dice))
        if len(self.faces) not in SOLIDS:
            raise BadValue("faces", _("a die has 6, 8, 10 or 12 faces, not {count}", count=len(self.faces)))
        for face in self.faces:
            if face not in ALL_FACES:
                raise BadValue(
                    "faces", _("{face} is no face: use fail, stop, a to d, or 10 to 100 in tens", face=repr(face[:20]))
                )
            if face in PIECES and self.faces.count(face) > 1:
                raise BadValue("faces", _("combo piece {face} may be on one face only", face=repr(face)))
        for needed in (FAIL, STOP):
            if needed not in self.faces:
                raise BadValue("faces", _("a die needs at least one {needed} face", needed=repr(needed)))
        if len(self.pieces) < 2:
            raise BadValue("faces", _("a die needs 2 to 4 different combo pieces (a to d)"))
        if self.combo not in COMBO_POINTS:
            raise BadValue("combo", _("a combo is worth 10 to 500 points, in tens, not {combo}", combo=self.combo))

    @cached_property
    def pieces(self) -> tuple[Face, ...]:
        """The pieces that make the combo, in order."""
        return tuple(piece for piece in PIECES if piece in self.faces)

    @cached_property
    def unit(self) -> int:
        """The largest number of points that divides every score."""
        return gcd(self.combo, *(int(face) for face in self.faces if face.isdigit()))

    @property
    def fails_a_roll(self) -> float:
        """The mean number of Fails when every die is rolled."""
        return self.dice * self.faces.count(FAIL) / len(self.faces)


class DicePack(Mapping[str, Activity]):
    """The dice of all nine activities, by id."""

    def __init__(self, activities: Mapping[str, Activity]) -> None:
        self._activities = {name: activities[name] for name in ACTIVITIES}
        self._hash = hash(tuple(self._activities.values()))

    def __getitem__(self, name: str) -> Activity:
        return self._activities[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._activities)

    def __len__(self) -> int:
        return len(self._activities)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DicePack) and self._activities == other._activities

    def __repr__(self) -> str:
        return f"DicePack({self._activities!r})"

    def __reduce__(self) -> tuple[type["DicePack"], tuple[dict[str, Activity]]]:
        # Text hashes differ between processes, so the hash must not travel.
        return DicePack, (self._activities,)

    def changed(self, activities: Mapping[str, Activity]) -> "DicePack":
        """This pack with some activities replaced."""
        return DicePack({**self._activities, **activities})


def activity_from(table: Mapping[str, Any]) -> Activity:
    """The dice in a table of one of the game's own files."""
    return Activity(table["dice"], tuple(map(str, table["faces"])), table["combo"])


@cache
def stock_dice() -> DicePack:
    """The classic dice, which are meant wherever no dice are named."""
    return _built_in(STOCK_FILE)


@cache
def arcade_dice() -> DicePack:
    """The dice of a new player's games."""
    return _built_in(STOCK_FILE.with_name("arcade-dice.toml"))


def _built_in(path: Path) -> DicePack:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return DicePack({name: activity_from(table) for name, table in tables.items()})


BUILT_IN = {"stock": stock_dice, "arcade": arcade_dice}


def nearest_built_in(dice: DicePack) -> str:
    """The built-in pack that plays most like this one. How fast Fails come decides what the meters are worth."""

    def distance(name: str) -> float:
        pairs = zip(dice.values(), BUILT_IN[name]().values(), strict=True)
        return sum((own != other) + abs(own.fails_a_roll - other.fails_a_roll) for own, other in pairs)

    return min(BUILT_IN, key=distance)
