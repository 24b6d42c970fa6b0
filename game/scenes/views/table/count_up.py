"""A stopped turn on the felt, counting up from the points on its dice through each card that pays."""

from art import badges
from art.colour import WHITE, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.plates import Plate
from game.language import _, numeral
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import size_for
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Count
from game.scenes.views.tokens import draw_token, family_colour
from game.words.boons import step_labels

WIDEST_CELL = 112
NAMED_CELL = 84  # narrower cells have no room for a card's name
MOST_CELLS = 11  # with more steps, the row shows the latest
TOP = TRAY.y + 58
TOTAL = TRAY.cx, TOP + 46


def count_cells(count: Count) -> list[Box]:
    """The places of the dice's points, and of the steps that show."""
    cells = min(len(count.steps) + 1, MOST_CELLS)
    return Box.around(TRAY.cx, TOP + 150, min(WIDEST_CELL * cells, TRAY.w - 64), 120).columns(cells)


def draw_count(ui: Ui, count: Count) -> None:
    """The score so far, over the steps that have been told."""
    c = ui.colours
    first, *cells = count_cells(count)
    told = count.steps[: count.told][-len(cells) :]
    card = Box.around(TRAY.cx, TOP + 110, max(round(first.w * (len(cells) + 1)) + 24, 300), 220)
    ui.plate(card, Plate(c.panel, c.night, 24, 1, c.gold, line_width=2))
    total = numeral(told[-1].score if told else count.points)
    ui.heading(total, *TOTAL, size_for(ui, total, 64, card.w - 40), width=card.w - 30)
    if count.told <= len(cells):
        ui.stamp(badges.badge, first.cx, first.y + 24, "big-turn", 44, c.text)
        ui.text(numeral(count.points), first.cx, first.y + 66, 22, weight="Black", align=CENTRE, width=first.w)
        ui.text(_("Dice"), first.cx, first.y + 94, 15, c.muted, align=CENTRE, width=first.w)
    for cell, step in zip(cells, told, strict=False):
        colour = mix(family_colour(step.held.card.family, c), WHITE, 0.3)
        draw_token(ui, step.held.card, cell.cx, cell.y + 24, 48, step is told[-1])
        gain, *then = step_labels(step.points, step.percent)
        ui.text(gain, cell.cx, cell.y + 66, 22, colour, weight="Black", align=CENTRE, width=cell.w - 2)
        if then:
            ui.text(then[0], cell.cx, cell.y + 94, 22, colour, weight="Black", align=CENTRE, width=cell.w - 2)
        elif cell.w >= NAMED_CELL:
            name = Box(cell.x + 1, cell.y + 84, cell.w - 2, 40)
            ui.paragraph(step.held.card.name, name, 13 if cell.w < WIDEST_CELL else 15, c.muted, align=CENTRE)
