"""A round's result, on the felt where it was lost: who won, the sum of the damage, and what else changed."""

from functools import partial

from art.colour import WHITE, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import LINE_SPACING, SOFA_SIZE, wrap
from art.kit.plates import Plate
from game.rules.duel import Duel, RoundResult
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Act, Sum, TableView
from game.words.numbers import times
from game.words.results import damage_text, equals
from game.words.seats import Words

CARD = Box(TRAY.x + 34, TRAY.y + 58, TRAY.w - 68, TRAY.h - 58)  # at its tallest
TERMS = Box(CARD.x + 20, CARD.y + 56, CARD.w - 40, 62).columns(3, 30)


def draw_round_sum(ui: Ui, view: TableView, told: Sum, act: Act) -> None:
    """The terms of the sum that have been told, and the changes."""
    c = ui.colours
    words = view.words
    winner = 1 - told.result.loser
    top = CARD.y + (160 if told.result.damage else 124)
    room = Box(CARD.x + 16, top, CARD.w - 32, CARD.bottom - 10 - top)
    lines, type_ = wrap("\n".join(told.changes), ui.type(SOFA_SIZE, "Medium"), room.w, room.h)
    card = CARD._replace(h=round(top - CARD.y + len(lines) * type_.size * LINE_SPACING) + 12)
    ui.plate(card, Plate(c.panel, c.night, 24, 1, tones(ui, words, winner)[0], line_width=2))
    ui.heading(f"{words.name(winner)} wins the round", card.cx, card.y + 32, 30, width=card.w - 40)
    if told.result.damage:
        _sum(ui, words, view.duel, told.result, told.terms)
    else:
        ui.text("No damage", *TERMS[1].centre, 36, c.muted, weight="Black", align=CENTRE)
    if told.terms == len(TERMS):
        ui.paragraph("\n".join(told.changes), room, SOFA_SIZE, align=CENTRE)
    if view.listening:
        ui.add(Control("result", TRAY, partial(act, "continue"), harmless=True, focusable=False))


def _sum(ui: Ui, words: Words, duel: Duel, result: RoundResult, told: int) -> None:
    c = ui.colours
    loser = result.loser
    margin = result.shortfall
    sign = equals(margin, result.multiplier, result.damage)
    gap = result.target - result.score  # an effect may count it as more, or less
    about = f"{gap:,} points short" if margin == gap else f"For {gap:,} short"
    terms = (
        ("", damage_text(duel, loser, margin), about, c.text),
        ("×", times(result.multiplier)[1:], words.term(loser, "multiplier"), c.gold),
        (sign, damage_text(duel, loser, result.damage), words.term(loser, "damage"), c.fail),
    )
    for cell, (sign, number, label, colour) in zip(TERMS, terms[:told], strict=False):
        ui.text(sign, cell.x - 15, cell.cy, 30, c.muted, align=CENTRE)
        top = mix(colour, WHITE, 0.5)
        ui.text(number, *cell.centre, 52, top, weight="Black", align=CENTRE, width=cell.w, to=colour)
        ui.text(label, cell.cx, cell.bottom + 14, SOFA_SIZE, c.muted, align=CENTRE, width=cell.w + 20)
