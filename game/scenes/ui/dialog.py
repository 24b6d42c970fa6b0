"""A question over the screen, with a few answers."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Scene
from game.scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.app import App


class Answer(NamedTuple):
    """A button of a dialog. With no `act` it only closes the dialog, as Esc does."""

    label: str
    act: Action | None = None
    shortcut: str | None = None


class Dialog(Scene):
    """The first answer is the default, so it should be the harmless one."""

    overlay = True

    def __init__(self, app: "App", title: str, text: str, answers: Sequence[Answer] = (Answer("OK"),)) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 660, 280)
        ui.panel(box)
        ui.heading(self.title, box.cx, box.y + 46, 30, width=box.w - 60)
        ui.paragraph(self.text, Box(box.x + 40, box.y + 76, box.w - 80, 116), 18, align=CENTRE, middle=True)
        row = Box.around(box.cx, box.bottom - 52, min(box.w - 60, 220 * len(self.answers)), 48)
        for cell, answer in zip(row.columns(len(self.answers), 12), self.answers, strict=True):
            first = answer is self.answers[0]
            ui.button(cell, answer.label, partial(self._answer, answer), shortcut=answer.shortcut, primary=first)

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.act:
            answer.act()
