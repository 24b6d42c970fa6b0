"""The coach at the table: the hint, the win-chance bar and the tutorial's lessons."""

from collections.abc import Sequence
from functools import partial

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from game.advice import Option
from game.rules.moves import Bank, Move
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import STRIP, WIN_BAR
from game.scenes.views.table.view import Act, Hint, PointOut
from game.words.numbers import ordinal
from game.words.reasons import reason
from game.words.seats import Words

OPTIONS_A_PAGE = 3


def worth_key(move: Move) -> object:
    """What a move's worth depends on: banks that differ only in which pieces they take are alike."""
    return (move.stops, len(move.pieces)) if isinstance(move, Bank) else move


def distinct(options: Sequence[Option]) -> list[Option]:
    """The first option of each kind."""
    kinds: dict[object, Option] = {}
    for option in options:
        kinds.setdefault(worth_key(option.move), option)
    return list(kinds.values())


def draw_hint(ui: Ui, words: Words, asked: Hint, act: Act) -> None:
    """The reason for the best move, over the ranked options."""
    c, (hint, error, page) = ui.colours, asked
    ui.panel(STRIP, c.good, 14)
    if not hint:
        ui.paragraph(f"No hint: {error}" if error else "Thinking…", STRIP.inset(16, 6), 17, align=CENTRE, middle=True)
        return
    why = reason(words.position, hint.options[0].move, hint.facts).full if hint.facts else ""
    ui.paragraph(words.fill(why), Box(STRIP.x + 14, STRIP.y + 3, STRIP.w - 28, 35), 16, align=CENTRE, middle=True)
    ranked = list(enumerate(distinct(hint.options), 1))
    first = page % -(-len(ranked) // OPTIONS_A_PAGE) * OPTIONS_A_PAGE
    row = Box(STRIP.x + 10, STRIP.y + 38, STRIP.w - 20, 26)
    if len(ranked) > OPTIONS_A_PAGE:
        row = row._replace(w=row.w - 30)
        ui.arrow("more options", Box(row.right, row.y, 34, row.h), "right", partial(act, "more options"))
    measure = "Expected final score" if words.endless else "Chance to win"
    for cell, (rank, option) in zip(row.columns(OPTIONS_A_PAGE, 6), ranked[first:], strict=False):
        tip = f"{measure}: {words.value(option.value)}." + (f" It gives up {words.loss(option.lost)}." * (rank > 1))
        ui.tile(Control(f"option:{rank}", cell, partial(act, PointOut(option.move)), tip=tip, radius=10))
        colour = c.good if rank == 1 else c.text
        used = ui.text(words.value(option.value), cell.right - 8, cell.cy, 14, colour, weight="Black", align=RIGHT)
        ui.text(
            f"{ordinal(rank)}: {words.move(option.move)}", cell.x + 8, cell.cy, 14, colour, width=cell.w - used - 24
        )


def draw_lesson(ui: Ui, text: str) -> None:
    """What the tutorial says now."""
    ui.panel(STRIP, ui.colours.gold, 14)
    ui.paragraph(text, STRIP.inset(18, 5), 18, align=CENTRE, middle=True)


def draw_win_bar(ui: Ui, words: Words, value: float) -> None:
    """Seat 0's chance from the left and seat 1's from the right; in endless, the expected final score."""
    c = ui.colours
    if words.endless:
        ui.text(f"Expected final score {words.value(value)}", WIN_BAR.cx, WIN_BAR.cy, 13, c.gold, align=CENTRE)
        return
    bar = WIN_BAR.inset(96, 0)
    left, right = (tones(ui, words, seat)[0] for seat in (0, 1))
    ui.plate(bar, Plate(right, mix(right, c.night, 0.3)))
    ui.plate(bar._replace(w=max(bar.h, round(bar.w * value))), Plate(left, mix(left, c.night, 0.3)))
    ui.icon("diamond", round(bar.x + bar.w * value), bar.cy, 15, c.text)
    ui.text(f"{words.value(value)} to win", WIN_BAR.x, bar.cy, 13, left, width=88)
    ui.text(f"{words.value(1 - value)} to win", WIN_BAR.right, bar.cy, 13, right, align=RIGHT, width=88)
    ui.add(Control("win chance", WIN_BAR.inset(0, -4), tip="Each player's chance to win the duel.", focusable=False))
