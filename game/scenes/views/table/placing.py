"""Choosing where a boon goes: the nine activities, each with what it would gain."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT
from game.language import _, pgettext
from game.rules.dice import ACTIVITIES, GROUPS, group_of
from game.rules.endless import SUB
from game.rules.moves import Move, Take
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table.cards import draw_placed, draw_row_heading
from game.scenes.views.table.figures import FIGURE_HEIGHT, draw_face_changes, draw_figure, face_changes
from game.scenes.views.table.layout import CENTRE_COLUMN
from game.scenes.views.table.view import Act, Offer, TableView, card_id
from game.scenes.views.tokens import draw_token
from game.session.offers import DiceChange, changes_of, picks_of
from game.words.boons import card_effects
from game.words.estimates import standing
from game.words.numbers import ordinal
from game.words.seats import Words

BOON, PLACES = menus.stack(CENTRE_COLUMN, 50, 2)
HEADING = 28
PORTRAIT = 56


class Rank(NamedTuple):
    """Where a hint puts a pick, and its value."""

    place: str
    value: str
    good: bool


def rank_of(words: Words, offer: Offer, moves: Collection[Move]) -> Rank | None:
    """The best of some moves, if there is a hint."""
    for number, option in enumerate(offer.ranked, 1):
        if option.move in moves:
            return Rank(
                pgettext("move", "Best") if number == 1 else ordinal(number),
                standing(words.position, option),
                not option.lost or option.toss_up,
            )
    return None


def draw_rank(ui: Ui, rank: Rank, x: float, y: float) -> None:
    """A rank on a small plate, centred on a point."""
    colour = ui.colours.good if rank.good else ui.colours.text
    ui.well(Box.around(x, y, 62, 46), colour if rank.good else None, 10)
    ui.text(rank.place, x, y - 10, 17, colour, weight="Black", align=CENTRE, width=56)
    ui.text(rank.value, x, y + 11, 16, colour, align=CENTRE, width=56)


def draw_places(ui: Ui, view: TableView, offer: Offer, act: Act) -> None:
    """The boon that is being placed, over every place for it."""
    words = view.words
    card = words.position.edition.boons[offer.placing]
    picks = picks_of(words.position, offer.placing)
    draw_token(ui, card, BOON.x + 25, BOON.cy, 50)
    used = ui.heading(card.name, BOON.x + 58, BOON.cy, 26, LEFT, 220) + 74
    ui.paragraph(words.fill(card_effects(card)), Box(BOON.x + used, BOON.y, BOON.w - used, BOON.h), 18, middle=True)
    boxes: dict[str, Box] = {}
    for group, row in zip(GROUPS, PLACES.rows(len(GROUPS), 2), strict=True):
        heading, boxes[group] = menus.stack(row, HEADING, 0)
        draw_row_heading(ui, view, group, heading)
        names = [name for name in ACTIVITIES if group_of(name) == group]
        boxes |= dict(zip(names, boxes[group].columns(len(names), 9), strict=True))
    best = offer.ranked[0].move if offer.ranked else None
    for number, place in enumerate(card.places, 1):
        pick = Take(offer.placing, place)
        box = boxes[place]
        if pick not in picks:
            ui.well(box, radius=16)
            ui.text(
                _("It would change nothing here"), *box.centre, 16, ui.colours.muted, align=CENTRE, width=box.w - 12
            )
            continue
        take, key = (partial(act, pick), str(number)) if view.listening else (None, None)
        ui.tile(Control(card_id(pick), box, take, key, default=pick == picks[0], radius=16), pick == best)
        ui.key_cap(ui.cap(key), box.x + 19, box.y + 18, ui.colours.muted)
        rank = rank_of(words, offer, [pick])
        for change in changes_of(words.position, pick):
            _activity(ui, words, boxes[change.activity], change, with_die=not rank)
        if rank:
            draw_rank(ui, rank, box.x + 38, box.cy + 2)


def _activity(ui: Ui, words: Words, box: Box, change: DiceChange, with_die: bool) -> None:
    new = change.dice[1]
    design = design_of(ui.theme, change.activity, change.dice[0])
    if with_die and portrait_ready(ui, design, PORTRAIT):
        draw_portrait(ui, design, new.pieces[0], box.x + 38, box.cy + 2, PORTRAIT)
    draw_placed(ui, words, SUB, change.activity, box.x + 20, box.bottom - 20)
    side = Box(box.x + 72, box.y, box.w - 78, box.h)
    name = words.theme.activities[change.activity]
    ui.text(name, side.cx, side.y + 20, 18, weight="Black", align=CENTRE, width=side.w)
    middle = Box(side.x, side.y + 34, side.w, FIGURE_HEIGHT)
    if face_changes(change.dice):
        draw_face_changes(ui, middle, change.dice)
    else:
        draw_figure(ui, middle, words, [*change.others, change.risk][0])
    draw_figure(ui, Box(side.x, side.bottom - FIGURE_HEIGHT, side.w, FIGURE_HEIGHT), words, change.average)
