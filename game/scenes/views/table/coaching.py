"""The coach at the table: the hint, the win-chance bar and the tutorial's lessons."""

from dataclasses import replace
from functools import partial

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from game.advice import Option
from game.language import NP_, _, percentage, pgettext
from game.rules.moves import Bank, Move
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_face, tones
from game.scenes.views.table.layout import STRIP, WIN_BAR
from game.scenes.views.table.view import Act, Felt, Hint, PointOut, TableView, card_id
from game.words import estimates, hints
from game.words.numbers import chance
from game.words.seats import Words

REASON = Box(STRIP.x + 14, STRIP.y + 3, 420, STRIP.h - 6)
ROWS = Box(STRIP.x + 442, STRIP.y + 18, 380, 48)
COLUMNS = (186, 246, 308, 372)  # their right edges, from a row's left
HEADINGS = (
    # Translators: a hint's columns have room for about 9 letters. This is the chance to win the round.
    NP_("narrow column", "Round"),
    # Translators: the damage dealt.
    NP_("narrow column", "Deals"),
    # Translators: the damage taken.
    NP_("narrow column", "Takes"),
)


def draw_hint(ui: Ui, view: TableView, asked: Hint, act: Act) -> None:
    """Why the best move is best, beside its figures and those of the move that is picked, or else is most tempting."""
    c = ui.colours
    words = view.words
    hint = asked.assessment
    ui.panel(STRIP, c.good, 14)
    if not (hint and hint.options):
        said = _("No hint: {error}", error=asked.error) if asked.error else _("Thinking…")
        said = hints.plan(words.position, hint.stop_lines) if hint else said
        ui.paragraph(said, STRIP.inset(16, 6), 18, align=CENTRE, middle=True)
        return
    best = hint.options[0]
    others = hints.alternatives(words.position, hint.options, asked.tried or _picked(ui, view))
    other = others[asked.page % len(others)] if others else None
    why = words.fill(hints.comparison(words.position, best, other))
    if not best.prospect:  # a boon, which belongs to no round
        ui.paragraph(why, STRIP.inset(16, 6), 18, align=CENTRE, middle=True)
        return
    ui.paragraph(why, REASON, 16, middle=True)
    for label, right in zip((*map(_, HEADINGS), estimates.column(words.position)[0]), COLUMNS, strict=True):
        ui.text(label, ROWS.x + right, STRIP.y + 10, 11, c.muted, align=RIGHT, width=56)
    for rank, (row, option) in enumerate(zip(ROWS.rows(2, 2), filter(None, (best, other)), strict=False), 1):
        _option(ui, words, row, option, rank, act)
    if len(others) > 1:
        ui.arrow("more options", Box(ROWS.right, ROWS.cy, 28, 24), "down", partial(act, "more options"))


def _picked(ui: Ui, view: TableView) -> Move | None:
    if isinstance(view.centre, Felt):
        return view.centre.selection.bank
    cards = {card_id(move): move for move in view.words.position.choices()}
    pointed_at = (control.id for control in ui.controls if control.id in cards and ui.hovers(control))
    return cards.get(next(pointed_at, view.centre.focus or ""))


def _option(ui: Ui, words: Words, row: Box, option: Option, rank: int, act: Act) -> None:
    seen = option.prospect
    colour = ui.colours.good if option.toss_up else ui.colours.text
    assert seen
    position, seat = words.position, words.position.to_move or 0
    tip = _("With best play after it: the chance to win this round, and the mean damage dealt and taken.")
    tip += f" {estimates.column(position)[1]}"
    ui.tile(Control(f"option:{rank}", row, partial(act, PointOut(option.move)), tip=tip, radius=9))
    if option.toss_up:
        ui.icon("check", row.x + 12, row.cy, 11, colour)
    faces = option.move.faces if isinstance(option.move, Bank) else ()
    # Translators: a short verb, followed by pictures of dice.
    label = pgettext("keep dice", "Bank") if faces else words.move(option.move)
    used = ui.text(label, row.x + 22, row.cy, 14, colour, width=52 if faces else 128)
    for place, face in enumerate(faces):
        draw_face(ui, face, row.x + used + 35 + place * min(18, (108 - used) / len(faces)), row.cy, 15)
    # A toss-up shows one figure for both, so that a tenth of a point does not look like a reason.
    level = replace(option, value=option.value + option.lost, cost=0.0) if option.toss_up else option
    dealt, taken = hints.damage_figure(position, 1 - seat, seen.dealt), hints.damage_figure(position, seat, seen.taken)
    figures = chance(min(seen.wins, 1)), dealt, taken, estimates.standing(position, level)
    for text, right in zip(figures, COLUMNS, strict=True):
        ui.text(text, row.x + right, row.cy, 14, colour, weight="Black", align=RIGHT, width=58)


def draw_lesson(ui: Ui, text: str) -> None:
    """What the tutorial says now."""
    ui.panel(STRIP, ui.colours.gold, 14)
    ui.paragraph(text, STRIP.inset(18, 5), 20, align=CENTRE, middle=True)


def draw_win_bar(ui: Ui, words: Words, value: float) -> None:
    """Seat 0's chance from the left and seat 1's from the right, to win the duel or the stage."""
    c = ui.colours
    bar = WIN_BAR.inset(120, 0)
    left, right = (tones(ui, words, seat)[0] for seat in (0, 1))
    ui.plate(bar, Plate(right, mix(right, c.night, 0.3)))
    ui.plate(bar._replace(w=max(bar.h, round(bar.w * value))), Plate(left, mix(left, c.night, 0.3)))
    ui.icon("diamond", round(bar.x + bar.w * value), bar.cy, 15, c.text)
    own, other = percentage(value, 1), percentage(1 - value, 1)
    if estimates.in_stages(words.position):
        # Translators: the two ends of the win-chance bar, of about 20 letters: to clear the stage, or to lose it.
        ends = _("{chance} to clear", chance=own), _("{chance} to fall", chance=other)
        tip = _("Your chance to clear this stage, against this rival.")
    else:
        ends = _("{chance} to win", chance=own), _("{chance} to win", chance=other)
        tip = _("Each player’s chance to win the duel.")
    ui.text(ends[0], WIN_BAR.x, bar.cy, 13, left, width=116)
    ui.text(ends[1], WIN_BAR.right, bar.cy, 13, right, align=RIGHT, width=116)
    ui.add(Control("win chance", WIN_BAR.inset(0, -4), tip=tip, focusable=False))
