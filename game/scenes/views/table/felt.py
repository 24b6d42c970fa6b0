"""What lies on the felt besides the dice: their marks and controls, and the caption on the rail."""

from functools import partial

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import fit, measure
from art.kit.plates import Plate, ring
from game.rules.dice import FAIL
from game.rules.turn import Turn
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import face_colour
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Act, Felt, TableView, Toggle
from game.words.faces import shown_face_tip
from game.words.seats import Words


def draw_under_dice(ui: Ui, felt: Felt) -> None:
    """The tray, a glow under each Fail and a ring around each picked die, once they rest."""
    ui.tray(TRAY)
    for index, (face, spot) in enumerate(zip(felt.selection.turn.showing, felt.spots * felt.resting, strict=False)):
        if face == FAIL:
            ui.light(spot.inset(-44), ui.colours.fail, 1)
        if index in felt.selection.picked:
            ui.stamp(ring, *spot.centre, spot.w * 0.62, 3.5, face_colour(face, ui.colours))


def draw_over_dice(ui: Ui, view: TableView, felt: Felt, act: Act) -> None:
    """The dice's controls, words on those that are picked or advised, and the caption."""
    spots = felt.spots
    if felt.in_reach:
        _add_controls(ui, felt, act)
    for index in felt.selection.picked:
        ui.chip("Bank", spots[index].cx, spots[index].bottom + 4, ui.colours.gold, solid=True)
    for index in felt.selection.making(felt.advised).picked:
        ui.chip(felt.advice, spots[index].cx, spots[index].y - 4, ui.colours.good, solid=True)
    if view.listening and not felt.selection.turn.rolls:
        _invite(ui, view.words, felt.selection.turn, felt.real_dice)
    draw_caption(ui, TRAY, felt.caption)


def _add_controls(ui: Ui, felt: Felt, act: Act) -> None:
    """Each die explains itself. Those that can be picked get digits, left to right."""
    keys, selection = iter("12345678"), felt.selection
    for spot, index in sorted((spot, index) for index, spot in enumerate(felt.spots)):
        toggle = partial(act, Toggle(index)) if felt.pickable else None
        control = Control(f"die:{index}", spot, toggle, repeats=True, area=TRAY, radius=spot.w / 2, cue=None)
        if felt.resting:
            control.tip = shown_face_tip(selection.turn.showing[index], selection.turn, selection.dice)
            if not selection.bankable(index):
                control.act, control.repeats = None, False  # so that a fling can start on it
            elif toggle:
                control.shortcut = next(keys)
                ui.key_cap(ui.cap(control.shortcut), spot.right - 4, spot.y + 6, ui.colours.text)
        ui.add(control)


def _invite(ui: Ui, words: Words, turn: Turn, real: bool) -> None:
    box = Box.around(TRAY.cx, TRAY.cy + 4, 430, 96)
    ui.well(box, ui.colours.night, 22)
    goal = f"beat {turn.target}" if turn.target else "set the score to beat"
    ui.text(f"{words.name(turn.seat)}, {goal}", box.cx, box.cy - 14, 28, weight="Black", align=CENTRE, width=box.w - 30)
    how = "Roll your dice, then enter them" if real else "Roll, or drag across the felt to fling the dice"
    ui.text(how, box.cx, box.cy + 22, 16, ui.colours.muted, weight="Medium", align=CENTRE, width=box.w - 30)


def draw_caption(ui: Ui, tray: Box, text: str) -> None:
    """A line on the tray's near rail."""
    if not text:
        return
    c, room = ui.colours, tray.w - 50
    width = measure(*fit(text, ui.type(16), room))
    box = Box.around(tray.cx, tray.bottom - 11, round(width) + 36, 32)
    ui.plate(box, Plate(mix(c.panel, c.night, 0.4), c.night, 16, line=c.brass, shadow=True))
    ui.text(text, box.cx, box.cy, 16, align=CENTRE, width=room)
