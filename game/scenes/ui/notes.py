"""What floats over every screen: tips, refusals and passing messages."""

import math
from typing import NamedTuple

from art.kit.box import STAGE, Box, Point
from art.kit.lettering import LINE_SPACING, measure, wrap
from art.kit.plates import Plate
from game.scenes.ui.controls import NOWHERE, Control
from game.scenes.ui.widgets import Ui

TIP_DELAY = 0.5
TIP_SIZE = 15
TIP_WIDTH = 320
TIP_HEIGHT = 220  # of a toast too
TREMOR = 12  # after a click, no tip shows until the pointer has moved this far
TOAST_WIDTH = 760
MOST_TOASTS = 3
READING_SECONDS = 1.6
READING_SECONDS_A_LETTER = 0.045


class _Refusal(NamedTuple):
    text: str
    near: Box
    until: float


class Notes:
    """Times are on the caller's clock."""

    def __init__(self) -> None:
        self.toasts: dict[str, float] = {}  # each message, and when it goes
        self.refusal: _Refusal | None = None
        self._used = Box.around(*STAGE.centre, 0, 0)
        self._clicked = NOWHERE  # where the pointer lay when a control was last used
        self._attention: tuple[str | None, float] = (None, 0.0)  # the control pointed at, and since when

    def toast(self, text: str, now: float) -> None:
        """Show a message for as long as it takes to read."""
        self.toasts.pop(text, None)
        self.toasts[text] = _read_by(text, now)

    def refuse(self, text: str, now: float) -> None:
        """Say, beside the control just used, why that did nothing."""
        self.refusal = _Refusal(text, self._used, _read_by(text, now))

    def used(self, control: Control, pointer: Point) -> None:
        """Drop the last refusal, and show no tip until the player turns to another control."""
        self._clicked = pointer
        self._used = control.box
        self.refusal = None
        self._attention = (control.id, math.inf)

    def draw(self, ui: Ui, subject: Control | None, pointer: Point, now: float) -> None:
        """`subject` is the control that the player points at or has moved the focus to."""
        if (name := subject.id if subject else None) != self._attention[0]:
            left_lying = ui.device == "mouse" and math.dist(pointer, self._clicked) < TREMOR
            self._attention = name, math.inf if left_lying else now
        if self.refusal and now < self.refusal.until:
            _beside(ui, self.refusal.text, self.refusal.near)
        elif subject and now - self._attention[1] > TIP_DELAY and (text := subject.refusal or subject.tip):
            _beside(ui, text, subject.box)
        self.toasts = {text: end for text, end in self.toasts.items() if end > now}
        top = 12.0
        for text in list(self.toasts)[-MOST_TOASTS:]:
            box = _box_for(ui, text, 17, TOAST_WIDTH)
            _note(ui, text, box.moved(round(STAGE.cx - box.w / 2), top), 17)
            top += box.h + 6


def _read_by(text: str, now: float) -> float:
    return now + READING_SECONDS + READING_SECONDS_A_LETTER * len(text)


def _box_for(ui: Ui, text: str, size: float, most_width: float) -> Box:
    lines, type_ = wrap(text, ui.type(size, "Medium"), most_width, TIP_HEIGHT)
    width = max(measure(line, type_) for line in lines)
    return Box(0, 0, round(width) + 30, round(len(lines) * type_.size * LINE_SPACING) + 20)


def _note(ui: Ui, text: str, box: Box, size: float) -> None:
    c = ui.colours
    ui.plate(box, Plate(c.night, c.night, 12, line=c.brass, shadow=True))
    ui.paragraph(text, box.inset(14, 9), size, middle=True)


def _beside(ui: Ui, text: str, near: Box) -> None:
    box = _box_for(ui, text, TIP_SIZE, TIP_WIDTH)
    x = min(max(near.cx - box.w / 2, 8), STAGE.w - box.w - 8)
    y = near.y - box.h - 10 if near.y > box.h + 90 else near.bottom + 10
    _note(ui, text, box.moved(round(x), round(y)), TIP_SIZE)
