"""A dice pack being edited. Every step leaves it valid."""

from dataclasses import replace
from itertools import cycle, islice

from game.language import _
from game.rules.dice import ACTIVITIES, FAIL, PIECES, STOP, Activity, DicePack, Face
from game.words.faces import face_name

FEWEST_PIECES = 2
SPARE_POINTS = "10"


def resized(faces: tuple[Face, ...], sides: int) -> tuple[Face, ...]:
    """Faces for another solid, with the same pieces and about the same shares of Fails and Stops."""
    if sides == len(faces):
        return faces
    pieces = [face for face in faces if face in PIECES]
    points = sorted((face for face in faces if face.isdigit()), key=int, reverse=True)
    room = sides - len(pieces)
    room -= bool(points) and room > 2  # a die that scored still does
    fails, stops = (max(1, round(faces.count(face) * sides / len(faces))) for face in (FAIL, STOP))
    fails = min(fails, room - 1)
    stops = min(stops, room - fails)
    scoring = islice(cycle(points or [SPARE_POINTS]), sides - len(pieces) - fails - stops)
    return (*[FAIL] * fails, *[STOP] * stops, *pieces, *sorted(scoring, key=int))


def face_refusal(dice: Activity, slot: int, face: Face) -> str | None:
    """Why a face may not go in a slot, or None if it may."""
    old = dice.faces[slot]
    if face == old:
        return None
    if old in (FAIL, STOP) and dice.faces.count(old) == 1:
        if old == FAIL:
            return _("A die needs a Fail. Make another face a Fail first.")
        return _("A die needs a Stop. Make another face a Stop first.")
    if face in dice.pieces:
        return _("{face} is on this die already, and each piece has one face only.", face=face_name(face))
    if old in PIECES and face not in PIECES and len(dice.pieces) == FEWEST_PIECES:
        return _("A combo needs {count} pieces. Make another face a piece first.", count=FEWEST_PIECES)
    return None


class Draft:
    """The pack as it is now, as it was opened and last saved, and the activity in hand."""

    def __init__(self, name: str, pack: DicePack, activity: str = ACTIVITIES[0]) -> None:
        self.name = name
        self.activity = activity
        self.pack = self.saved = self.opened = pack
        self._designed = {name: dice.faces for name, dice in pack.items()}  # so that trying solids loses nothing

    @property
    def dice(self) -> Activity:
        """The dice of the activity in hand."""
        return self.pack[self.activity]

    @property
    def replaced(self) -> Activity:
        """What the activity in hand had when the pack was opened."""
        return self.opened[self.activity]

    @property
    def unsaved(self) -> bool:
        return self.pack != self.saved

    def set_count(self, count: int) -> None:
        self._put(replace(self.dice, dice=count))

    def set_combo(self, combo: int) -> None:
        self._put(replace(self.dice, combo=combo))

    def set_solid(self, sides: int) -> None:
        self._put(replace(self.dice, faces=resized(self._designed[self.activity], sides)))

    def set_face(self, slot: int, face: Face) -> None:
        faces = self.dice.faces
        self.set_dice(replace(self.dice, faces=(*faces[:slot], face, *faces[slot + 1 :])))

    def set_dice(self, dice: Activity) -> None:
        self._designed[self.activity] = dice.faces
        self._put(dice)

    def _put(self, dice: Activity) -> None:
        self.pack = self.pack.changed({self.activity: dice})
