"""Entering the faces of real dice."""

from collections.abc import Callable, Sequence
from functools import partial

from art.dice import Design
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.language import _
from game.rules.dice import ALL_FACES, Face
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import face_colour


class DiceEntry(Scene):
    """Asks for one face of each design, in order, and hands them to `done`."""

    overlay = True
    asks_the_mover = True

    def __init__(self, host: Host, title: str, dice: Sequence[Design], done: Callable[[list[Face]], object]) -> None:
        super().__init__(host)
        self.title = title
        self.dice = dice
        self.done = done
        self.faces: list[Face] = []

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        box = Box.around(*STAGE.centre, 860, 400)
        left = len(self.dice) - len(self.faces)
        ui.panel(box)
        ui.heading(self.title, box.cx, box.y + 44, 28, width=box.w - 60)
        for index, cell in enumerate(_row(box, 122, len(self.dice), 68)):
            ui.well(cell, c.gold if index == len(self.faces) else None)
            if index < len(self.faces):
                ui.icon(self.faces[index], *cell.centre, 46, face_colour(self.faces[index], c))
        prompt = (
            _("Pick the face of die {number} of {total}", number=len(self.faces) + 1, total=len(self.dice))
            if left
            else _("That is all of them")
        )
        ui.text(prompt, box.cx, box.y + 182, 16, c.muted, weight="Medium", align=CENTRE)

        keys = self._keys()
        for number, (cell, (face, key)) in enumerate(zip(_row(box, 242, len(keys), 60), keys.items(), strict=True)):
            add = partial(self._add, face)
            first = bool(left) and not number and self.host.device == "controller"  # a controller has no digit keys
            ui.tile(Control(f"face:{number}", cell, add, key, default=first, repeats=True, cue="select"))
            ui.icon(face, *cell.centre, 40, face_colour(face, c))
            ui.key_cap(ui.cap(key), cell.cx, cell.bottom + 16, c.muted)
        later, undo, done = Box.around(box.cx, box.bottom - 48, 620, 48).columns(3, 14)
        ui.button("later", later, _("Later"), self.back, shortcut="back")
        ui.button("undo", undo, _("Undo"), self._undo, shortcut="backspace", repeats=True)
        ui.button(
            "done",
            done,
            _("Done"),
            self._finish,
            primary=True,
            refusal=_("{count} more to enter.", count=left) if left else None,
        )

    def _keys(self) -> dict[Face, str | None]:
        """The next die's faces, each with its digit key."""
        faces = set(self.dice[min(len(self.faces), len(self.dice) - 1)].faces)
        if all(face.isdigit() for face in faces):
            return {face: face[0] for face in sorted(faces)}
        digits = [*"1234567890", None, None]
        return dict(zip(sorted(faces, key=ALL_FACES.index), digits, strict=False))

    def _add(self, face: Face) -> None:
        self.faces = [*self.faces, face][: len(self.dice)]
        if len(self.faces) == len(self.dice):
            self.focus = None

    def _undo(self) -> None:
        self.faces = self.faces[:-1]

    def _finish(self) -> None:
        self.host.pop()
        self.done(self.faces)


def _row(panel: Box, down: float, count: int, size: float) -> list[Box]:
    return Box.around(panel.cx, panel.y + down, count * (size + 8) - 8, size).columns(count, 8)
