"""The nine activity cards, in three rows that say what losing costs."""

from collections import Counter
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.rules.dice import ACTIVITIES, FAIL, GROUPS, STOP, Activity, group_of
from game.rules.duel import Duel
from game.rules.moves import Choose
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of, face_colour
from game.scenes.views.table.layout import CENTRE_COLUMN
from game.scenes.views.table.view import Act, Picker
from game.words.faces import dice_in_words
from game.words.meters import knockout_note, penalty
from game.words.numbers import ordinal
from game.words.seats import Words
from game.words.traits import traits

HEADING = 28
PORTRAIT = 60


def draw_cards(ui: Ui, words: Words, duel: Duel, picker: Picker, pick: Act | None) -> None:
    """All nine, with the chooser's dice."""
    c, ranked, pack = ui.colours, picker.ranked, words.position.pack_of(duel.chooser)
    for group, row in zip(GROUPS, CENTRE_COLUMN.rows(len(GROUPS), 6), strict=True):
        ends, y = group == "thrill", row.y + HEADING / 2 - 2
        stakes = knockout_note(words, duel) if ends else "No knockout"
        used = ui.text(stakes, row.right - 4, y, 14, c.fail if ends else c.muted, align=RIGHT, width=340)
        left = row.x + 12 + ui.caps("Loser gets", row.x + 4, y)
        ui.text(penalty(words, group), left, y, 15, c.gold, width=row.right - used - left - 18)
        names = [name for name in ACTIVITIES if group_of(name) == group]
        cells = Box(row.x, row.y + HEADING, row.w, row.h - HEADING).columns(len(names), 9)
        for name, cell in zip(names, cells, strict=True):
            key, move = str(ACTIVITIES.index(name) + 1), Choose(name)
            act, tip = partial(pick, move) if pick else None, dice_in_words(pack[name])
            control = Control(name, cell, act, key if pick else None, tip, default=name == ACTIVITIES[0], radius=16)
            ui.tile(control, name == picker.lit)
            _card(ui, words, name, pack[name], cell)
            note, colour = traits(pack, name), c.muted
            if rank := next((rank for rank, option in enumerate(ranked, 1) if option.move == move), None):
                value = words.value(ranked[rank - 1].value) + (" expected" if words.endless else " to win")
                note, colour = (f"Best: {value}", c.good) if rank == 1 else (f"{ordinal(rank)}: {value}", c.text)
            ui.text(note, cell.x + 13, cell.y + 43, 13, colour, width=cell.w - 24)
            if pick:
                ui.key_cap(ui.cap(key), cell.right - 21, cell.y + 21, c.muted)


def _card(ui: Ui, words: Words, name: str, dice: Activity, box: Box) -> None:
    c = ui.colours
    ui.text(words.theme.activities[name], box.x + 13, box.y + 21, 18, weight="Black", width=box.w - 52)
    design = design_of(ui.theme, name, dice)
    if portrait_ready(ui, design, PORTRAIT):
        ui.light(Box.around(box.x + 43, box.y + 88, 92, 92), c.muted, 0.5)
        draw_portrait(ui, design, dice.pieces[0], box.x + 43, box.y + 86, PORTRAIT)
    ui.text(f"{dice.dice} × d{len(dice.faces)}", box.x + 43, box.y + 129, 15, c.gold, align=CENTRE, width=70)

    left, right, tally = box.x + 88, box.right - 10, Counter(dice.faces)
    for number, face in enumerate((FAIL, STOP)):
        ui.icon(face, left + 10 + number * 62, box.y + 70, 22, face_colour(face, c))
        ui.text(f"×{tally[face]}", left + 25 + number * 62, box.y + 70, 16, face_colour(face, c))
    scores = "  ".join(sorted((face for face in dice.faces if face.isdigit()), key=int))
    ui.text(scores or "No points faces", left, box.y + 98, 17, weight="Black", width=right - left)
    for number, piece in enumerate(dice.pieces):
        ui.icon(piece, left + 9 + number * 21, box.y + 126, 20, c.combo)
    after = left + len(dice.pieces) * 21 + 3
    ui.text(f"= {dice.combo}", after, box.y + 126, 17, c.combo, weight="Black", width=right - after)
