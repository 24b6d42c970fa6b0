"""A round's sum, on the felt where it was lost: the margin, the multiplier and the damage."""

from art.colour import WHITE, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.plates import Plate
from game.rules.duel import Duel
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Sum
from game.words.numbers import times
from game.words.results import damage_text
from game.words.seats import Words

SUM = Box.around(TRAY.cx, TRAY.cy, 560, 164)
TERMS = Box(SUM.x + 20, SUM.y + 56, SUM.w - 40, 70).columns(3, 30)


def draw_round_sum(ui: Ui, words: Words, duel: Duel, told: Sum) -> None:
    """The terms that have been told."""
    c, result, winner = ui.colours, told.result, 1 - told.result.loser
    ui.plate(SUM, Plate(c.panel, c.night, 24, 0.96, tones(ui, words, winner)[0], line_width=2))
    ui.heading(f"{words.name(winner)} wins the round", SUM.cx, SUM.y + 30, 24, width=SUM.w - 40)
    if not result.target:
        ui.text("No target to miss, so no damage", SUM.cx, SUM.cy + 18, 24, c.muted, align=CENTRE)
        return
    terms = (
        ("", f"{result.target - result.score:,}", "The whole target" if result.busted else "Short by", c.text),
        ("×", times(result.multiplier)[1:], words.term(result.loser, "multiplier"), c.gold),
        ("=", damage_text(duel, result.loser, result.damage), words.term(result.loser, "damage"), c.fail),
    )
    for cell, (sign, number, label, colour) in zip(TERMS, terms[: told.terms], strict=False):
        ui.text(sign, cell.x - 15, cell.cy, 30, c.muted, align=CENTRE)
        ui.text(
            number, *cell.centre, 52, mix(colour, WHITE, 0.5), weight="Black", align=CENTRE, width=cell.w, to=colour
        )
        ui.caps(label, cell.cx, cell.bottom + 12, align=CENTRE, width=cell.w + 16)
