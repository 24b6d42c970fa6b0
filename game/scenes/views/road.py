"""A gauntlet's stages in a row: who has been beaten, who is next, and what each fight paid."""

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.plates import Plate, ring
from game.language import ngettext, numeral
from game.rivals import RIVALS
from game.rules.gauntlet import Gauntlet
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_rival
from game.words.runs import stage_tip

FIGURES = 42  # the height of what stands under a face
AHEAD = 0.55  # how much shows of a rival who is yet to come


def lap_of(run: Gauntlet) -> range:
    """The numbers of the stages that the road shows: the run's own, or overtime's once that has begun."""
    count = len(run.edition.stages)
    first = 1 + count * (run.stage > count)
    return range(first, first + count)


def draw_road(
    ui: Ui, box: Box, run: Gauntlet, paid: bool = False, fallen: bool = False, told: int | None = None
) -> None:
    """With `paid`, each cleared stage shows its pay. `fallen` marks where the run ended; only `told` stages show."""
    c = ui.colours
    lap = lap_of(run)
    faces = box._replace(h=box.h - FIGURES * paid)
    radius = min(faces.h * 0.42, box.w / len(lap) * 0.36)
    cells = faces.columns(len(lap))
    for number, cell in zip(lap[1:], cells[1:], strict=True):
        colour = c.gold if number <= run.stage else c.line
        ui.plate(Box.around(cell.x, cell.cy, round(cell.w - 2.5 * radius), 3), Plate(colour, colour, 1))
    for number, cell in zip(lap[:told], cells, strict=False):
        rival = run.edition.stage(number).rival
        clear = run.cleared[number - 1] if number <= len(run.cleared) else None
        here = number == run.stage and not clear
        if here:
            colour = c.fail if fallen else c.gold
            ui.light(Box.around(*cell.centre, radius * 4, radius * 4), colour, 0.7)
            ui.stamp(ring, *cell.centre, radius * 1.18, 2.5, colour)
        with ui.faded(1 if here or clear else AHEAD):
            draw_rival(ui, rival, *cell.centre, radius, "beaten" if clear else "gloat" if here and fallen else "idle")
        if clear:
            spot = cell.cx + radius * 0.85, cell.cy + radius * 0.7
            ui.icon("disc", *spot, 26, c.good)
            ui.icon("check", *spot, 13, c.night)
        if paid:
            top = numeral(clear.points) if clear else RIVALS[rival].name
            ink = c.gold if clear else c.fail if here and fallen else mix(c.muted, c.text, 0.1)
            ui.text(top, cell.cx, cell.bottom + 13, 18, ink, weight="Black", align=CENTRE, width=cell.w - 4)
        if paid and clear:
            rounds = ngettext("{n} round", "{n} rounds", clear.rounds)
            ui.text(rounds, cell.cx, cell.bottom + 33, 14, c.muted, weight="Medium", align=CENTRE, width=cell.w - 4)
        ui.add(Control(f"road:{number}", cell, tip=stage_tip(run, number), area=faces))
