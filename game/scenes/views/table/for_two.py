"""What a table for two people adds: whose turn it is, from across a room, and who has help."""

from collections.abc import Collection

from art.colour import WHITE, mix
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from art.kit.plates import Plate
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_mask
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import ASIDES, PANELS, TRAY
from game.words.pair import help_in_use
from game.words.seats import Words


def draw_turn_light(ui: Ui, words: Words, seat: int) -> None:
    """A bar of the player's colour, down the edge of their side of the screen."""
    colour = tones(ui, words, seat)[0]
    bar = Box.around(STAGE.right - 11 if seat else 11, PANELS[seat].cy, 14, PANELS[seat].h)
    ui.plate(bar, Plate(mix(colour, WHITE, 0.3), colour, 7, glow=colour))


def draw_handover(ui: Ui, words: Words, seat: int, goal: str) -> None:
    """The next roller's mask and name on a field of their colour, until they roll."""
    c = ui.colours
    colour = tones(ui, words, seat)[0]
    box = Box.around(TRAY.cx, TRAY.cy + 4, 620, 190)
    ui.plate(box, Plate(mix(colour, WHITE, 0.25), colour, 28, glow=colour, shadow=True))
    side = 1 if seat else -1
    x = box.cx + side * 215
    ui.icon("disc", x, box.cy, 190, c.night)
    draw_mask(ui, words.players, seat, x, box.cy, 56, dom=words.position.dom)
    middle = box.cx - side * 85
    ui.text(words.name(seat), middle, box.cy - 26, 76, c.night, weight="Black", align=CENTRE, width=400)
    ui.text(goal, middle, box.cy + 50, 30, c.night, weight="Black", align=CENTRE, width=400)


def draw_help_in_use(ui: Ui, seat: int, kinds: Collection[str]) -> None:
    """A seat's help, on its panel."""
    if text := help_in_use(kinds):
        box = ASIDES[seat]
        ui.chip(text, box.cx, box.bottom - 12, ui.colours.good, width=box.w, size=14)
