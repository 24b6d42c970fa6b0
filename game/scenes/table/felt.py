"""What lies on the felt besides the dice: their marks and controls, and the caption on the rail."""

from collections.abc import Callable
from functools import partial

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import fit, measure
from art.kit.plates import Plate, ring
from game.rules.dice import FAIL
from game.scenes.table.selection import Selection
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import Tray
from game.scenes.ui.widgets import Ui
from game.scenes.words import face_colour, face_tip

NEARLY_STILL = 0.6  # of a throw: from here on a click on a die counts


def draw_under_dice(ui: Ui, tray: Tray, picked: set[int]) -> None:
    """A glow under each Fail and a ring around each picked die, once they rest."""
    for index, (design, face) in enumerate(tray.dice if tray.progress == 1 else ()):
        spot = tray.spot(index)
        if design.faces[face] == FAIL:
            ui.light(spot.inset(-44), ui.colours.fail, 1)
        if index in picked:
            ui.stamp(ring, *spot.centre, spot.w * 0.62, 3.5, face_colour(design.faces[face], ui.colours))


def add_dice_controls(ui: Ui, tray: Tray, selection: Selection, toggle: Callable[[int], object] | None) -> None:
    """Each die explains itself. With `toggle` it can be picked, and those worth picking get digits, left to right."""
    keys = iter("12345678")
    for spot, index in sorted((tray.spot(index), index) for index in range(len(tray.dice))):
        act = partial(toggle, index) if toggle else None
        control = Control(f"die:{index}", spot, act, repeats=True, area=tray.box, radius=spot.w / 2, cue=None)
        if tray.progress == 1:
            control.tip = face_tip(selection.turn.showing[index], selection.dice)
            if not selection.bankable(index):
                control.act, control.repeats = None, False  # so that a fling can start on it
                control.tip = selection.spent_piece(index) or control.tip
            elif toggle:
                control.shortcut = next(keys)
                ui.key_cap(ui.cap(control.shortcut), spot.right - 4, spot.y + 6, ui.colours.text)
        if tray.progress > NEARLY_STILL:
            ui.add(control)


def draw_tags(ui: Ui, tray: Tray, picked: set[int], advised: set[int], word: str = "Best") -> None:
    """Words on the dice that are picked, and on those that a hint or lesson would bank."""
    for index in picked:
        ui.chip("Bank", tray.spot(index).cx, tray.spot(index).bottom + 4, ui.colours.gold, solid=True)
    for index in advised:
        ui.chip(word, tray.spot(index).cx, tray.spot(index).y - 4, ui.colours.good, solid=True)


def draw_caption(ui: Ui, tray: Box, text: str) -> None:
    """A line on the tray's near rail."""
    if not text:
        return
    c, room = ui.colours, tray.w - 50
    width = measure(*fit(text, ui.type(16), room))
    box = Box.around(tray.cx, tray.bottom - 11, round(width) + 36, 32)
    ui.plate(box, Plate(mix(c.panel, c.night, 0.4), c.night, 16, line=c.brass, shadow=True))
    ui.text(text, box.cx, box.cy, 16, align=CENTRE, width=room)
