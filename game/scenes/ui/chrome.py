"""The frame around every screen: logo, title, corner links and the focus ring."""

from collections.abc import Sequence

from art.colour import mix
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from art.kit.lettering import measure
from art.kit.plates import Plate
from game.language import _
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.widgets import Ui

PAGE = Box(24, 88, 1232, 612)  # the room under the header


def logo(ui: Ui, x: float, y: float, size: float, align: float = 0) -> None:
    """The game's name."""
    c = ui.colours
    type_ = ui.type(size, "BlackItalic")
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
        hovered = ui.add(Control(f"corner:{shortcut}", box, act, shortcut, label=label))
        colour = ui.colours.text if hovered else ui.colours.muted
        ui.text(label, box.cx, box.y + 14, 15, colour, align=CENTRE, width=box.w - 4)
        ui.key_cap(ui.cap(shortcut), box.cx, box.y + 38, colour)


def page(ui: Ui, over: str, text: str, back: Action) -> None:
    """The header of a menu screen. Draw it last, so that the focus starts on the page and not on Back."""
    logo(ui, 26, 40, 27)
    title(ui, over, text)
    corner(ui, [(_("Back"), "back", back)])


def focus_ring(ui: Ui, control: Control) -> None:
    """Show which control the keys and the controller act on."""
    white = ui.colours.text
    ui.plate(control.box.inset(-4), Plate(white, white, control.radius + 4, alpha=0, line=white, line_width=2.5))
