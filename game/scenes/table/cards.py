"""The nine activity cards, in three rows that say what losing costs."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Option
from game.rules.dice import ACTIVITIES, FAIL, GROUPS, STOP, Activity, group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Choose
from game.scenes.table.layout import CENTRE_COLUMN
from game.scenes.table.traits import traits
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.words import Words, face_colour, face_name, ordinal, percent, raised_meter
from game.storage.daily import counted

HEADING = 28
PORTRAIT = 60


def penalty(words: Words, group: str) -> str:
    """What the loser of a group's round gets, in both roles' words."""
    meter = raised_meter(group)
    names = " / ".join(dict.fromkeys(side[meter] for side in (words.theme.sub, words.theme.dom)))
    effect = {"trance": "+1 (one more Stop to stop)", "vulnerability": "+1 (one Fail fewer to bust)"}
    return f"{names} {effect.get(group, '+0.1 for good')}"


def knockout(words: Words, duel: Duel) -> str:
    """How near a knockout is."""
    seat = max((seat for seat in (0, 1) if duel.can_fall(seat)), key=lambda seat: duel.meters[seat].damage)
    room = FULL_DAMAGE - duel.meters[seat].damage
    if room < 0:
        both = duel.can_fall(1 - seat) and duel.meters[1 - seat].damage > FULL_DAMAGE
        return "Knockout for whoever loses" if both else f"Knockout if {words.name(seat)} loses"
    return "Knockout over 100%" + (f": {words.name(seat)} has {percent(room)} left" if room < FULL_DAMAGE / 2 else "")


def draw_cards(
    ui: Ui,
    words: Words,
    duel: Duel,
    pick: Callable[[Choose], object] | None,
    chosen: str | None = None,
    ranked: Sequence[Option] = (),
) -> None:
    """All nine. With `ranked`, each shows its value."""
    c = ui.colours
    for group, row in zip(GROUPS, CENTRE_COLUMN.rows(len(GROUPS), 6), strict=True):
        ends, y = group == "thrill", row.y + HEADING / 2 - 2
        stakes = knockout(words, duel) if ends else "No knockout"
        used = ui.text(stakes, row.right - 4, y, 14, c.fail if ends else c.muted, align=RIGHT, width=340)
        left = row.x + 12 + ui.caps("Loser gets", row.x + 4, y)
        ui.text(penalty(words, group), left, y, 15, c.gold, width=row.right - used - left - 18)
        names = [name for name in ACTIVITIES if group_of(name) == group]
        cells = Box(row.x, row.y + HEADING, row.w, row.h - HEADING).columns(len(names), 9)
        for name, cell in zip(names, cells, strict=True):
            key, move = str(ACTIVITIES.index(name) + 1), Choose(name)
            act, tip = partial(pick, move) if pick else None, _in_words(words.position.dice[name])
            control = Control(name, cell, act, key if pick else None, tip, default=name == ACTIVITIES[0], radius=16)
            ui.tile(control, name == chosen)
            _card(ui, words, name, cell)
            note, colour = traits(words.position.dice, name), c.muted
            if rank := next((rank for rank, option in enumerate(ranked, 1) if option.move == move), None):
                value = words.value(ranked[rank - 1].value) + (" expected" if words.endless else " to win")
                note, colour = (f"Best: {value}", c.good) if rank == 1 else (f"{ordinal(rank)}: {value}", c.text)
            ui.text(note, cell.x + 13, cell.y + 43, 13, colour, width=cell.w - 24)
            if pick:
                ui.key_cap(ui.cap(key), cell.right - 21, cell.y + 21, c.muted)


def _in_words(dice: Activity) -> str:
    fails, stops = (counted(dice.faces.count(face), face_name(face)) for face in (FAIL, STOP))
    rest = ", ".join(face_name(face) for face in dice.faces if face not in (FAIL, STOP))
    return f"{dice.dice} dice, each with {fails}, {stops}, {rest}. All the pieces together score {dice.combo}."


def _card(ui: Ui, words: Words, name: str, box: Box) -> None:
    c, dice = ui.colours, words.position.dice[name]
    ui.text(words.theme.activities[name], box.x + 13, box.y + 21, 18, weight="Black", width=box.w - 52)
    design = ui.app.design(name, dice)
    if portrait_ready(ui.app, design, PORTRAIT):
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
