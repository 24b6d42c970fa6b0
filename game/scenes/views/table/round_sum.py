"""A round's result, on the felt where it was lost: who won, the sum of the damage, and what else changed."""

from collections.abc import Sequence
from functools import partial

from art.colour import WHITE, Rgb, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import LINE_SPACING, SOFA_SIZE, wrap
from art.kit.plates import Plate
from game.language import _, ngettext, numeral
from game.rules.duel import Duel
from game.rules.endless import SUB
from game.rules.gauntlet import Clear
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import size_for, tones
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Act, Sum, TableView
from game.scenes.views.tokens import draw_token
from game.words.numbers import percent, times
from game.words.results import damage_text, equals, multiplier_label, shortfall_label
from game.words.seats import Words

CARD = Box(TRAY.x + 34, TRAY.y + 58, TRAY.w - 68, TRAY.h - 58)  # at its tallest
TERMS = Box(CARD.x + 20, CARD.y + 56, CARD.w - 40, 62).columns(3, 30)
Term = tuple[str, str, str, Rgb]  # the sign before it, its number, its label and its colour


def draw_round_sum(ui: Ui, view: TableView, told: Sum, act: Act) -> None:
    """The terms of the sum that have been told, and the changes."""
    c = ui.colours
    words = view.words
    winner = 1 - told.result.loser
    top = CARD.y + (160 if told.result.damage else 124)
    room = Box(CARD.x + 16, top, CARD.w - 32, CARD.bottom - 10 - top)
    lines, type_ = wrap("\n".join(told.changes), ui.type(SOFA_SIZE, "Medium"), room.w, room.h)
    card = CARD._replace(h=round(top - CARD.y + len(lines) * type_.size * LINE_SPACING) + 12)
    ui.plate(card, Plate(c.panel, c.night, 24, 1, c.gold if told.clear else tones(ui, words, winner)[0], line_width=2))
    title = _("Stage clear") if told.clear else _("{name} wins the round", name=words.name(winner))
    ui.heading(title, card.cx, card.y + 32, 40 if told.clear else 30, width=card.w - 40)
    if told.clear:
        _terms(ui, _pay(ui, view.duel, told.clear)[: told.terms])
    elif told.result.damage:
        _terms(ui, _sum(ui, words, view.duel, told)[: told.terms])
        for cell, cards in zip(TERMS[: told.terms], (told.causes.shortfall, told.causes.multiplier), strict=False):
            for number, held in enumerate(cards):
                draw_token(ui, held.card, cell.right - 6, cell.y + 8 + number * min(26, 52 / len(cards)), 28)
    else:
        ui.text(_("No damage"), *TERMS[1].centre, 36, c.muted, weight="Black", align=CENTRE)
    if told.terms == len(TERMS):
        ui.paragraph("\n".join(told.changes), room, SOFA_SIZE, align=CENTRE)
    if view.listening:
        ui.add(Control("result", TRAY, partial(act, "continue"), harmless=True, focusable=False))


def _sum(ui: Ui, words: Words, duel: Duel, told: Sum) -> list[Term]:
    c = ui.colours
    result = told.result
    loser = result.loser
    sign = equals(result.shortfall, result.multiplier, result.damage)
    scaled_by = multiplier_label(words, loser, [held.card for held in told.causes.multiplier])
    return [
        ("", damage_text(duel, loser, result.shortfall), shortfall_label(result), c.text),
        ("×", times(result.multiplier)[1:], scaled_by, c.gold),
        (sign, damage_text(duel, loser, result.damage), words.term(loser, "damage"), c.fail),
    ]


def _pay(ui: Ui, duel: Duel, clear: Clear) -> list[Term]:
    c = ui.colours
    health = percent(max(0, duel.health(SUB) - duel.meters[SUB].damage))
    return [
        ("", numeral(clear.stage_points), _("For the stage"), c.text),
        ("+", numeral(clear.speed_points), ngettext("In {n} round", "In {n} rounds", clear.rounds), c.gold),
        ("+", numeral(clear.health_points), _("{health} health left", health=health), c.good),
    ]


def _terms(ui: Ui, terms: Sequence[Term]) -> None:
    c = ui.colours
    for cell, (sign, number, label, colour) in zip(TERMS, terms, strict=False):
        ui.text(sign, cell.x - 15, cell.cy, 30, c.muted, align=CENTRE)
        size = size_for(ui, number, 52, cell.w - 36)
        ui.text(number, *cell.centre, size, mix(colour, WHITE, 0.5), weight="Black", align=CENTRE, to=colour)
        ui.text(label, cell.cx, cell.bottom + 14, SOFA_SIZE, c.muted, align=CENTRE, width=cell.w + 20)
