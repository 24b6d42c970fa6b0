"""How a round was lost, and what it cost."""

from art.colour import Rgb
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.themes import Palette
from game.rules.duel import Duel, RoundResult
from game.scenes.ui.effects import ease
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.layout import CENTRE_COLUMN
from game.scenes.views.table.view import Receipt
from game.words.numbers import percent, times
from game.words.results import cause, consequence
from game.words.seats import Words

LABELS = {"turn": "Still in"}
SUM = Box(CENTRE_COLUMN.x + 36, CENTRE_COLUMN.y + 132, CENTRE_COLUMN.w - 72, 108)
LINES = Box(SUM.x, SUM.bottom + 20, SUM.w, 266)


def beat_colour(kind: str, c: Palette) -> Rgb:
    """The colour of one step of a round's end."""
    return {"damage": c.fail, "knockout": c.fail, "penalty": c.stop, "relief": c.good}.get(kind, c.sub)


def draw_receipt(ui: Ui, words: Words, duel: Duel, receipt: Receipt) -> None:
    """The sum behind the damage, then each consequence in the order of the rules."""
    c, result, box = ui.colours, receipt.result, CENTRE_COLUMN
    ui.panel(box)
    ui.heading(f"{words.name(1 - result.loser)} wins the round", box.cx, box.y + 52, 38, width=box.w - 60)
    line = f"{words.name(result.loser)}: {cause(result).lower()}"
    ui.text(line, box.cx, box.y + 96, 18, c.muted, weight="Medium", align=CENTRE, width=box.w - 60)
    _draw_sum(ui, words, result, duel.can_fall(result.loser))
    for (beat, share), row in zip(receipt.told, LINES.rows(max(4, receipt.steps), 8), strict=False):
        with ui.faded(share), ui.shifted(0, 10 * (1 - ease(share))):
            ui.well(row)
            ui.chip(LABELS.get(beat.kind, beat.kind), row.x + 68, row.cy, beat_colour(beat.kind, c), width=120)
            text = consequence(words, beat.kind, result, beat.duel)
            ui.paragraph(text, Box(row.x + 136, row.y + 2, row.w - 148, row.h - 4), 17, middle=True)


def _draw_sum(ui: Ui, words: Words, result: RoundResult, falls: bool) -> None:
    c = ui.colours
    terms = (
        ("Target", f"({result.target:,}", c.sub, "−"),
        ("Bust" if result.busted else "Score", f"{result.score:,})", c.gold, "×"),
        (words.term(result.loser, "multiplier"), times(result.multiplier)[1:], c.text, "="),
        (f"Damage: {percent(result.damage)}" if falls else "Damage", f"{result.damage:,}", c.fail, ""),
    )
    ui.well(SUM)
    if not result.target:
        ui.text("No target to miss, so no damage", *SUM.centre, 30, weight="Black", align=CENTRE, width=SUM.w - 40)
        return
    for cell, (label, number, colour, sign) in zip(SUM.inset(16, 0).columns(4, 26), terms, strict=True):
        ui.text(number, cell.cx, cell.y + 44, 40, colour, weight="Black", align=CENTRE, width=cell.w)
        ui.caps(label, cell.cx, cell.y + 84, align=CENTRE, width=cell.w + 20)
        ui.text(sign, cell.right + 13, cell.y + 44, 30, c.muted, align=CENTRE)
