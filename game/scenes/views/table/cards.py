"""The nine activity cards, in three rows that say what losing costs."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import RIGHT
from game.rules.character import characters
from game.rules.dice import ACTIVITIES, GROUPS, Activity, group_of
from game.rules.endless import DOM, SUB
from game.rules.moves import Choose
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import changed_places, design_of, draw_faces, draw_mark, tones
from game.scenes.views.table.layout import BUTTONS, CENTRE_COLUMN
from game.scenes.views.table.view import Act, Picker, TableView
from game.session.steady import prospect
from game.words.faces import dice_in_words
from game.words.meters import knockout_note, penalty
from game.words.numbers import chance, ordinal
from game.words.seats import Words

HEADING = 28
PORTRAIT = 60
DETAILS = BUTTONS._replace(w=BUTTONS.w - 122)
RISKY = 0.5


def draw_cards(ui: Ui, view: TableView, picker: Picker, act: Act) -> None:
    """All nine, with the chooser's dice. The one in focus has its faces laid out under them."""
    c, words, duel = ui.colours, view.words, view.duel
    cells: dict[str, Box] = {}
    for group, row in zip(GROUPS, CENTRE_COLUMN.rows(len(GROUPS), 6), strict=True):
        names = [name for name in ACTIVITIES if group_of(name) == group]
        boxes = Box(row.x, row.y + HEADING, row.w, row.h - HEADING).columns(len(names), 9)
        cells |= {name: box for name, box in zip(names, boxes, strict=True) if name not in view.hidden}
        if cells.keys() & names:
            (meter, effect), y = penalty(words, duel, group), row.y + HEADING / 2 - 2
            ends = knockout_note(words, duel) * (group == "thrill")
            used = ui.text(ends, row.right - 4, y, 14, c.fail, align=RIGHT, width=250)
            left = row.x + 14 + ui.caps(meter, row.x + 4, y, c.gold, width=170 if ends else 300)
            ui.text(effect, left, y, 14, c.muted, weight="Medium", width=row.right - used - left - 14)
    pack, focus = words.position.pack_of(duel.chooser), picker.focus or picker.lit or next(iter(cells))
    for name, cell in cells.items():
        key, pick = str(ACTIVITIES.index(name) + 1), partial(act, Choose(name)) if view.listening else None
        control = Control(name, cell, pick, key if pick else None, default=name == next(iter(cells)), radius=16)
        ui.tile(control, name == picker.lit)
        focus = name if ui.hovers(control) else focus
    for name, cell in cells.items():
        _card(ui, view, picker, name, cell, name == focus and view.listening)
    if view.listening:
        _details(ui, words, focus, pack[focus])


def _card(ui: Ui, view: TableView, picker: Picker, name: str, box: Box, in_focus: bool) -> None:
    c, words, chooser = ui.colours, view.words, view.duel.chooser
    pack, meters = words.position.pack_of(chooser), view.duel.meters
    ui.text(words.theme.activities[name], box.x + 13, box.y + 21, 18, weight="Black", width=box.w - 52)
    if view.listening:
        ui.key_cap(ui.cap(str(ACTIVITIES.index(name) + 1)), box.right - 21, box.y + 21, c.muted)
    note, colour = characters(pack)[name], c.gold
    if rank := next((rank for rank, option in enumerate(picker.ranked, 1) if option.move == Choose(name)), None):
        value = words.value(picker.ranked[rank - 1].value) + (" expected" if words.endless else " to win")
        note, colour = (f"{ordinal(rank)}: {value}", c.text)
        if picker.ranked[rank - 1].toss_up:
            note, colour = f"Best: {value}" if rank == 1 else "As good: a toss-up", c.good
    ui.text(note, box.x + 13, box.y + 44, 14, colour, weight="Medium", width=box.w - 24)
    design = design_of(ui.theme, name, pack[name])
    if portrait_ready(ui, design, PORTRAIT):
        ui.light(Box.around(box.x + 43, box.y + 102, 92, 92), c.muted, 0.5)
        draw_portrait(ui, design, pack[name].pieces[0], box.x + 43, box.y + 100, PORTRAIT)

    if words.position.dice_of(SUB, name) != words.position.dice_of(DOM, name):
        ui.icon("star", box.x + 18, box.y + 74, 20, c.good)
    turns = [prospect(words.position.dice_of(s, name), meters[s].trance, meters[s].vulnerability) for s in (0, 1)]
    left, right = box.x + 86, box.right - 12
    used = ui.text(f"{turns[chooser].typical:,}", left, box.y + 75, 24, weight="Black", width=64)
    ui.text("typical", left + used + 6, box.y + 78, 13, c.muted, weight="Medium", width=right - left - used - 6)
    ui.text("Risk", left, box.y + 114, 13, c.muted, weight="Medium", width=30)
    for seat, turn in enumerate(turns):
        y = box.y + 104 + 20 * seat
        draw_mark(ui, words, seat, left + 41, y, 12)
        ui.bar(Box(left + 51, y - 4, right - left - 51 - 36 * in_focus, 8), turn.bust, tones(ui, words, seat)[0])
        if in_focus:
            ui.text(chance(turn.bust), right, y, 13, c.fail if turn.bust > RISKY else c.text, align=RIGHT, width=34)


def _details(ui: Ui, words: Words, name: str, dice: Activity) -> None:
    c, box = ui.colours, DETAILS
    ui.panel(box, radius=14)
    ui.text(words.theme.activities[name], box.x + 12, box.cy - 10, 13, c.muted, width=112)
    ui.text(f"{dice.dice} dice", box.x + 12, box.cy + 10, 17, c.gold, weight="Black")
    special = changed_places(words.position.dice_of(DOM, name), dice)
    draw_faces(ui, dice.faces, Box(box.x + 130, box.cy - 17, min(396, 40 * len(dice.faces)), 34), special)
    ui.text("Combo", box.right - 12, box.cy - 10, 13, c.muted, align=RIGHT)
    ui.text(f"+{dice.combo}", box.right - 12, box.cy + 10, 17, c.combo, weight="Black", align=RIGHT)
    tip = "A card’s typical score and its two risks of a bust are for a steady turn, at each side’s present levels."
    ui.add(Control("details", box, tip=f"{dice_in_words(dice)} {tip}"))
