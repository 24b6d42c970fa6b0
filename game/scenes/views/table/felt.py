"""What lies on the felt besides the dice: their marks and controls, and the caption on the rail."""

from functools import partial

from art.colour import BLACK, WHITE, Rgb, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import MOST_SHRINK, SOFA_SIZE, fit, measure
from art.kit.plates import Plate, ring
from game.language import _, pgettext
from game.rules.dice import FAIL
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of, draw_faces, face_colour, improved_places, is_big
from game.scenes.views.table.count_up import draw_count
from game.scenes.views.table.for_two import draw_handover
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.round_sum import draw_round_sum
from game.scenes.views.table.view import Act, Felt, TableView, Toggle
from game.words.faces import dice_in_words, shown_face_tip
from game.words.seats import Words

FREED_DIE = 74


def draw_under_dice(ui: Ui, felt: Felt) -> None:
    """The tray, a glow under each Fail and big face, and a ring around each picked die, once they rest."""
    ui.tray(TRAY)
    if felt.decisive:
        ui.plate(TRAY, Plate(BLACK, BLACK, 46, 0, ui.colours.good if felt.clears else ui.colours.fail, line_width=4))
    for index, (face, spot) in enumerate(zip(felt.selection.turn.showing, felt.spots * felt.resting, strict=False)):
        if face == FAIL:
            ui.light(spot.inset(-44), ui.colours.fail, 1)
        if index in felt.changed:
            ui.light(spot.inset(-54), ui.colours.good, 1)
            ui.icon("star", *spot.centre, spot.w * 1.9, ui.colours.good)
        elif is_big(face):
            ui.light(spot.inset(-54), ui.colours.gold, 1)
            ui.icon("rays", *spot.centre, spot.w * 1.6, mix(ui.colours.gold, WHITE, 0.3))
        if index in felt.selection.picked:
            ui.stamp(ring, *spot.centre, spot.w * 0.62, 3.5, face_colour(face, ui.colours))


def draw_over_dice(ui: Ui, view: TableView, felt: Felt, act: Act) -> None:
    """The dice's controls, signs on those that are picked or advised, and the caption."""
    spots = felt.spots
    turn, dice, _picked = felt.selection
    faces = Box.around(TRAY.cx, TRAY.y + 13, len(dice.faces) * 33, 26)
    ui.plate(faces.inset(-6, -4), Plate(ui.colours.panel, ui.colours.night, 11, line=ui.colours.brass))
    draw_faces(ui, dice.faces, faces, improved_places(view.words.position, turn.seat, turn.activity))
    ui.explain("faces", faces, dice_in_words(dice))
    for face, (x, y) in felt.freed:
        draw_portrait(ui, design_of(ui.theme, turn.activity, dice), face, x, y, FREED_DIE)
        # Translators: on a die that a combo has given back.
        ui.chip(_("Freed"), x, y + FREED_DIE / 2, ui.colours.combo)
    if felt.in_reach and not (felt.sum or felt.counted):
        _add_controls(ui, felt, act)
    for index in felt.selection.picked if spots else ():
        ui.icon("disc", spots[index].cx, spots[index].bottom + 8, 34, ui.colours.gold)
        ui.icon("down", spots[index].cx, spots[index].bottom + 9, 17, ui.colours.night)
    for index in felt.selection.making(felt.advised).picked if spots else ():
        ui.chip(pgettext("move", "Best"), spots[index].cx, spots[index].y - 4, ui.colours.good, solid=True)
    if view.listening and not felt.selection.turn.rolls:
        _invite(ui, view.words, turn.seat, felt.rules.line(turn.target), felt.real_dice)
    if felt.sum and felt.sum.terms:
        draw_round_sum(ui, view, felt.sum, act)
    if felt.counted:
        draw_count(ui, felt.counted)
    if felt.decisive and not felt.caption and felt.clears:
        draw_caption(ui, TRAY, _("A bust here clears the stage"), ui.colours.good)
    elif felt.decisive and not felt.caption:
        warning = _("This roll can end the run") if view.words.endless else _("This roll can end the duel")
        draw_caption(ui, TRAY, warning, ui.colours.fail)
    else:
        draw_caption(ui, TRAY, felt.caption)


def _add_controls(ui: Ui, felt: Felt, act: Act) -> None:
    """Each die explains itself. Those that can be picked get digits, left to right."""
    keys = iter("12345678")
    selection = felt.selection
    for spot, index in sorted((spot, index) for index, spot in enumerate(felt.spots)):
        toggle = partial(act, Toggle(index)) if felt.pickable else None
        control = Control(f"die:{index}", spot, toggle, repeats=True, area=TRAY, radius=spot.w / 2, cue=None)
        if felt.resting:
            control.tip = shown_face_tip(selection.turn.showing[index], selection.turn, selection.dice)
            if not selection.bankable(index):
                control.act = None  # so that a fling can start on it
                control.repeats = False
            elif toggle:
                control.shortcut = next(keys)
                ui.key_cap(ui.cap(control.shortcut), spot.right - 4, spot.y + 6, ui.colours.text)
        ui.add(control)


def _invite(ui: Ui, words: Words, seat: int, to_beat: int, real: bool) -> None:
    if words.two_people:
        draw_handover(ui, words, seat, _("Beat {score}", score=to_beat) if to_beat else _("Set a target"))
        return
    box = Box.around(TRAY.cx, TRAY.cy + 4, 480, 100)
    ui.well(box, ui.colours.night, 22)
    name = words.name(seat)
    goal = _("{name}, beat {score}", name=name, score=to_beat) if to_beat else _("{name}, set a target", name=name)
    ui.text(goal, box.cx, box.cy - 14, 28, weight="Black", align=CENTRE, width=box.w - 30)
    how = _("Roll your dice, then enter them") if real else _("Roll, or drag across the felt to fling the dice")
    ui.text(how, box.cx, box.cy + 24, 18, ui.colours.muted, weight="Medium", align=CENTRE, width=box.w - 30)


def draw_caption(ui: Ui, tray: Box, text: str, alarm: Rgb | None = None) -> None:
    """A line on the tray's near rail, which glows with an `alarm`."""
    if not text:
        return
    c = ui.colours
    room = tray.w - 50
    size = SOFA_SIZE if measure(text, ui.type(SOFA_SIZE)) * MOST_SHRINK < room else 16
    width = measure(*fit(text, ui.type(size), room))
    box = Box.around(tray.cx, tray.bottom - 11, round(width) + 36, 36)
    ui.plate(box, Plate(mix(c.panel, c.night, 0.4), c.night, 16, line=alarm or c.brass, glow=alarm, shadow=True))
    ui.text(text, box.cx, box.cy, size, align=CENTRE, width=room)
