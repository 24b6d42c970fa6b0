"""The gauntlet's boons: what each does to the player's dice or to the meters. Stored runs replay through these."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.rules.dice import (
    ACTIVITIES,
    COMBO_POINTS,
    DICE_COUNTS,
    FACE_POINTS,
    FAIL,
    GROUPS,
    SOLIDS,
    STEP,
    STOP,
    Activity,
    DicePack,
    Face,
    group_of,
)
from game.rules.meters import Meters

Pair = tuple[Meters, Meters]  # the Sub's, then the Dom's
TOP_FACE = FACE_POINTS[-1]
LOWEST_MULTIPLIER = 50


class Boon(NamedTuple):
    """A boon as it is dealt."""

    id: str
    place: str = ""  # the activity or group whose dice it changes; none if it acts on the meters

    def __str__(self) -> str:
        return f"{self.id}:{self.place}" if self.place else self.id

    def changes(self, pack: DicePack) -> dict[str, Activity]:
        """The new dice of each activity that it changes."""
        names = [name for name in ACTIVITIES if self.place in (name, group_of(name))]
        changed = {name: DICE_BOONS[self.id].change(pack[name]) for name in names}
        return {name: dice for name, dice in changed.items() if dice != pack[name]}

    def meters_after(self, meters: Pair, round_: int) -> Pair:
        """Both sides' meters once it is taken, before this round."""
        return meters if self.place else METER_BOONS[self.id](*meters, round_)


class _DiceBoon(NamedTuple):
    places: tuple[str, ...]
    change: Callable[[Activity], Activity]  # it leaves alone dice that it cannot change


def _swapped(dice: Activity, old: Face, new: Face) -> Activity:
    at = len(dice.faces) - 1 - dice.faces[::-1].index(old)
    return replace(dice, faces=(*dice.faces[:at], new, *dice.faces[at + 1 :]))


def _paid(dice: Activity, pay: Callable[[int], int]) -> Activity:
    return replace(dice, faces=tuple(str(min(pay(int(f)), TOP_FACE)) if f.isdigit() else f for f in dice.faces))


def _combo(dice: Activity, combo: int) -> Activity:
    return replace(dice, combo=min(combo, COMBO_POINTS[-1]))


def _low_faces(dice: Activity) -> list[int]:
    return sorted(int(face) for face in dice.faces if face.isdigit() and int(face) < TOP_FACE)


def _sure_footing(dice: Activity) -> Activity:
    halved = _combo(dice, max(dice.combo // (2 * STEP) * STEP, STEP))
    return _swapped(halved, FAIL, STOP) if dice.faces.count(FAIL) > 1 else dice


def _jackpot(dice: Activity) -> Activity:
    return _swapped(dice, str(low[0]), str(TOP_FACE)) if (low := _low_faces(dice)) else dice


def _shortcut(dice: Activity) -> Activity:
    return _swapped(dice, dice.pieces[-1], "60") if len(dice.pieces) > 2 else dice


def _extra_die(dice: Activity) -> Activity:
    return replace(_combo(dice, dice.combo + 150), dice=dice.dice + 1) if dice.dice + 1 in DICE_COUNTS else dice


def _new_faces(dice: Activity) -> Activity:
    return replace(dice, faces=(*dice.faces, STOP, "20")) if len(dice.faces) + 2 in SOLIDS else dice


DICE_BOONS = {
    "sure-footing": _DiceBoon(ACTIVITIES, _sure_footing),
    "jackpot": _DiceBoon(ACTIVITIES, _jackpot),
    "overhaul": _DiceBoon(ACTIVITIES, lambda dice: _combo(_paid(dice, lambda face: 3 * face), 3 * dice.combo)),
    "double-up": _DiceBoon(GROUPS, lambda dice: _paid(dice, lambda face: 2 * face)),
    "polish": _DiceBoon(GROUPS, lambda dice: _paid(dice, lambda face: face + 30)),
    "encore": _DiceBoon(GROUPS, lambda dice: _combo(dice, 2 * dice.combo)),
    "shortcut": _DiceBoon(GROUPS, _shortcut),
    "extra-die": _DiceBoon(GROUPS, _extra_die),
    "new-faces": _DiceBoon(GROUPS, _new_faces),
}


def _breather(sub: Meters, dom: Meters, round_: int) -> Pair:
    return sub._replace(damage=0, trance=1, vulnerability=1), dom


def _thick_skin(sub: Meters, dom: Meters, round_: int) -> Pair:
    return sub._replace(multiplier=max(sub.multiplier - 70, LOWEST_MULTIPLIER)), dom


def _provoke(sub: Meters, dom: Meters, round_: int) -> Pair:
    return sub, dom._replace(multiplier=dom.multiplier + 100)


def _unsettle(sub: Meters, dom: Meters, round_: int) -> Pair:
    return sub, dom.penalised("trance", round_ - 1).penalised("vulnerability", round_ - 1)


METER_BOONS = {"breather": _breather, "thick-skin": _thick_skin, "provoke": _provoke, "unsettle": _unsettle}
BOON_IDS = (*DICE_BOONS, *METER_BOONS)
ALL_BOONS = (*(Boon(id_, place) for id_, each in DICE_BOONS.items() for place in each.places), *map(Boon, METER_BOONS))


@lru_cache(maxsize=256)
def built(pack: DicePack, boons: tuple[Boon, ...]) -> DicePack:
    """A pack with these boons taken, in order."""
    for boon in boons:
        pack = pack.changed(boon.changes(pack))
    return pack
