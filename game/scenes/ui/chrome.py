"""The frame around every screen: logo, title, tips, toasts and the focus ring."""

from collections.abc import Sequence

from art.colour import mix
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from art.kit.lettering import LINE_SPACING, measure, wrap
from art.kit.plates import Plate
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.widgets import Ui

PAGE = Box(24, 88, 1232, 612)  # the room under the header
TIP_WIDTH = 320
TOAST_WIDTH = 760


def logo(ui: Ui, x: float, y: float, size: float, align: float = 0) -> None:
    """The game's name."""
    c, type_ = ui.colours, ui.type(size, "BlackItalic")
    x -= measure("Upper Hand", type_) * align
    ui.text("Upper", x, y, size, weight="BlackItalic", to=c.gold)
    x += measure("Upper ", type_)
    ui.text("Hand", x, y, size, mix(c.dom, c.text, 0.6), weight="BlackItalic", to=c.dom, glow=c.dom_deep)


def title(ui: Ui, over: str, text: str) -> None:
    """A screen's title between ornaments, with a small line over it."""
    ui.caps(over, STAGE.cx, 19, ui.colours.gold, CENTRE, 600)
    width = ui.heading(text, STAGE.cx, 50, 33, width=480)
    for side in (-1, 1):
        ui.icon("diamond", STAGE.cx + side * (width / 2 + 24), 51, 11, ui.colours.gold)
        ui.rule(STAGE.cx + side * (width / 2 + 88), 51, width=110)


def corner(ui: Ui, links: Sequence[tuple[str, str, Action]]) -> None:
    """The links at the top right: a label, a shortcut and what it does."""
    for number, (label, shortcut, act) in enumerate(reversed(links)):
        box = Box(PAGE.right - 66 * (number + 1), 14, 66, 54)
        colour = ui.colours.text if ui.add(Control(label, box, act, shortcut)) else ui.colours.muted
        ui.text(label, box.cx, box.y + 14, 15, colour, align=CENTRE, width=box.w - 4)
        ui.key_cap(ui.cap(shortcut), box.cx, box.y + 38, colour)


def page(ui: Ui, over: str, text: str, back: Action) -> None:
    """The header of a menu screen. Draw it last, so that the focus starts on the page and not on Back."""
    logo(ui, 26, 40, 27)
    title(ui, over, text)
    corner(ui, [("Back", "back", back)])


def focus_ring(ui: Ui, control: Control) -> None:
    """Show which control the keys and the controller act on."""
    white = ui.colours.text
    ui.plate(control.box.inset(-4), Plate(white, white, control.radius + 4, alpha=0, line=white, line_width=2.5))


def _note_box(ui: Ui, text: str, size: float, most_width: float) -> Box:
    lines, type_ = wrap(text, ui.type(size, "Medium"), most_width, 160)
    width = max(measure(line, type_) for line in lines)
    return Box(0, 0, round(width) + 30, round(len(lines) * type_.size * LINE_SPACING) + 20)


def _note(ui: Ui, text: str, box: Box, size: float) -> None:
    c = ui.colours
    ui.plate(box, Plate(c.night, c.night, 12, line=c.brass, shadow=True))
    ui.paragraph(text, box.inset(14, 9), size, middle=True)


def tip(ui: Ui, control: Control) -> None:
    """A control's explanation, beside it and on the stage."""
    if not (text := control.refusal or control.tip):
        return
    box, near = _note_box(ui, text, 15, TIP_WIDTH), control.box
    x = min(max(near.cx - box.w / 2, 8), STAGE.w - box.w - 8)
    y = near.y - box.h - 10 if near.y > box.h + 90 else near.bottom + 10
    _note(ui, text, box.moved(round(x), round(y)), 15)


def toast(ui: Ui, text: str, top: float) -> float:
    """A passing message; returns where the next one goes."""
    box = _note_box(ui, text, 17, TOAST_WIDTH)
    _note(ui, text, box.moved(round(STAGE.cx - box.w / 2), top), 17)
    return top + box.h + 6
