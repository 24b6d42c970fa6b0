"""Widgets that only the menus need."""

from collections.abc import Callable, Sequence
from functools import partial

from art.colour import Rgb, mix
from art.kit import dials
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from game.language import percentage
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui

GAP = 16
SLIDER_STEPS = 10


def split(box: Box, width: float) -> tuple[Box, Box]:
    """A box of this width on the left, and the rest."""
    return box._replace(w=width), Box(box.x + width + GAP, box.y, box.w - width - GAP, box.h)


def stack(box: Box, height: float, gap: float = GAP) -> tuple[Box, Box]:
    """A box of this height on top, and the rest."""
    return box._replace(h=height), Box(box.x, box.y + height + gap, box.w, box.h - height - gap)


def card(ui: Ui, box: Box, title: str, note: str = "") -> Box:
    """A titled panel; returns the room inside it."""
    ui.panel(box)
    used = ui.text(note, box.right - 20, box.y + 26, 14, ui.colours.muted, align=RIGHT, width=box.w / 2)
    ui.caps(title, box.x + 20, box.y + 26, ui.colours.gold, width=box.w - used - 52, size=13)
    return Box(box.x + 16, box.y + 48, box.w - 32, box.h - 64)


def felt(ui: Ui, box: Box) -> None:
    """A small felt mat for dice to stand on."""
    c = ui.colours
    ground = Plate(mix(c.felt_deep, c.felt, 0.3), c.felt_deep, 14, line=mix(c.brass, c.night, 0.35), sunken=True)
    ui.plate(box, ground)
    ui.light(box.inset(8), c.felt, 0.55)


def note(ui: Ui, text: str, box: Box, size: float = 15, align: float = CENTRE) -> None:
    """Quiet words in the middle of a box."""
    ui.paragraph(text, box, size, ui.colours.muted, align=align, middle=True)


def empty(ui: Ui, box: Box, title: str, text: str) -> Box:
    """Say why a list is empty and what would fill it; returns a place for a button."""
    medal(ui, box.cx, box.cy - 104, 34, None)
    ui.icon("a", box.cx, box.cy - 104, 38, ui.colours.brass)
    ui.heading(title, box.cx, box.cy - 36, 28, width=box.w - 60)
    note(ui, text, Box.around(box.cx, box.cy + 22, min(540, box.w - 60), 76), 17)
    return Box.around(box.cx, box.cy + 100, 250, 50)


def medal(ui: Ui, x: float, y: float, radius: float, colour: Rgb | None) -> None:
    """A brass-rimmed disc: bright in a colour, or dark."""
    c = ui.colours
    top, bottom = (mix(colour, c.text, 0.45), colour) if colour else (c.panel, c.night)
    ui.stamp(dials.medal, x, y, radius, top, bottom, c.brass)


def pips(ui: Ui, box: Box, lit: int, count: int, colour: Rgb, gap: float = 4) -> None:
    """A row of lamps, lit from the left."""
    for number, cell in enumerate(box.columns(count, gap)):
        if number < lit:
            ui.plate(cell, Plate(mix(colour, ui.colours.text, 0.35), colour))
        else:
            ui.well(cell, ui.colours.line)


def two_lines(ui: Ui, box: Box, first: str, second: str, colour: Rgb | None = None, size: float = 17) -> None:
    """A name with a quieter line under it."""
    ui.text(first, box.x, box.cy - 10, size, colour, width=box.w)
    ui.text(second, box.x, box.cy + 12, 13, ui.colours.muted, weight="Medium", width=box.w)


def big_figure(ui: Ui, box: Box, label: str, value: str) -> None:
    """A large number under its label."""
    ui.caps(label, box.cx, box.cy - 19, align=CENTRE, width=box.w - 16)
    ui.heading(value, box.cx, box.cy + 11, 30, width=box.w - 16)


def tabs(ui: Ui, box: Box, labels: Sequence[str], current: int, pick: Callable[[int], object]) -> None:
    """A row of pages, with the open one underlined."""
    c = ui.colours
    for number, (cell, label) in enumerate(zip(box.columns(len(labels), 8), labels, strict=True)):
        is_open = number == current
        ui.tile(Control(f"tab:{number}", cell, partial(pick, number)), is_open)
        width = ui.text(label, cell.cx, cell.cy - 1, 17, c.gold if is_open else c.text, align=CENTRE, width=cell.w - 20)
        if is_open:
            ui.plate(Box.around(cell.cx, cell.bottom - 8, round(width), 3), Plate(c.gold, c.gold))


def slider(ui: Ui, name: str, box: Box, label: str, share: float, put: Callable[[float], object]) -> None:
    """A share from 0 to 1 in tenths, set by its arrows, by left and right, or by a click on a pip."""
    lit = round(share * SLIDER_STEPS)

    def step(by: int) -> None:
        put(max(0, min(lit + by, SLIDER_STEPS)) / SLIDER_STEPS)

    ui.tile(Control(name, box, adjust=step))
    ui.text(label, box.x + 14, box.cy, 16, width=70)
    ui.text(percentage(share), box.right - 12, box.cy, 15, ui.colours.gold, align=RIGHT, width=44)
    track = Box(box.x + 114, box.y, box.w - 200, box.h)
    pips(ui, track.inset(0, box.h / 2 - 9), lit, SLIDER_STEPS, ui.colours.stop)
    for number, cell in enumerate(track.columns(SLIDER_STEPS), 1):
        ui.add(Control(f"{name}:{number}", cell, partial(step, number - lit), repeats=True, focusable=False))
    for sign, by, x in (("left", -1, track.x - 30), ("right", 1, track.right)):
        ui.arrow(f"{name}:{sign}", Box(x, box.y, 30, box.h), sign, partial(step, by), focusable=False)
