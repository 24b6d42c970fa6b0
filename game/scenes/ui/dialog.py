"""A question over the screen, with a few answers."""

import os
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.language import _
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui


class Answer(NamedTuple):
    """A button of a dialog. With no `act` it only closes the dialog, as Esc does."""

    label: str
    act: Action | None = None
    shortcut: str | None = None


class Dialog(Scene):
    """The first answer is the default, so it should be the harmless one."""

    overlay = True
    asks_the_mover = True

    def __init__(self, host: Host, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(host)
        self.title = title
        self.text = text
        self.answers = answers or [Answer(_("OK"))]

    @classmethod
    def of_error(cls, host: Host, title: str, error: Exception) -> "Dialog":
        """Tell of bad input. A file in the data folder goes by its short name, so that the cause always has room."""
        return cls(host, title, str(error).replace(f"{host.preferences.folder}{os.sep}", ""))

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 660, 280)
        ui.panel(box)
        ui.heading(self.title, box.cx, box.y + 46, 30, width=box.w - 60)
        ui.paragraph(self.text, Box(box.x + 40, box.y + 76, box.w - 80, 116), 18, align=CENTRE, middle=True)
        row = Box.around(box.cx, box.bottom - 52, min(box.w - 60, 220 * len(self.answers)), 48)
        for place, (cell, answer) in enumerate(zip(row.columns(len(self.answers), 12), self.answers, strict=True)):
            act = partial(self._answer, answer)
            ui.button(f"answer:{place}", cell, answer.label, act, shortcut=answer.shortcut, primary=not place)

    def _answer(self, answer: Answer) -> None:
        self.host.pop()
        if answer.act:
            answer.act()
