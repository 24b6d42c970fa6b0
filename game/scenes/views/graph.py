"""The graph of how a game stood, move by move."""

from collections.abc import Mapping, Sequence

from art.kit import dials
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from game.language import _, numeral, percentage
from game.rules.moves import TableRule
from game.rules.play import Step
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.words.estimates import in_stages
from game.words.seats import Words

MOST_POINTS = 600
AXIS = 78


def plot_of(box: Box) -> Box:
    """The part of a graph that the line runs in."""
    return Box(box.x + AXIS, box.y + 36, box.w - AXIS - 16, box.h - 50)


def draw_graph(
    ui: Ui, words: Words, box: Box, game: Sequence[Step], values: Sequence[float], pins: Mapping[int, str] | None = None
) -> None:
    """Seat 0's chance before each move, or in a run for a score that score. `pins` label some moves, by their index."""
    c, plot, last = ui.colours, plot_of(box), max(1, len(values) - 1)
    name, top = words.name(0), 1.0
    title = _("The chance to clear each stage") if in_stages(words.position) else _("{name}: chance to win", name=name)
    if words.for_score:
        positions = (*(step.before for step in game), words.position)
        values = [position.duel.score if position.duel else 0 for position in positions]
        title, top = _("The score, move by move"), max(values) // 1000 * 1000 + 1000
    ui.well(box)
    ui.caps(title, plot.x, box.y + 13, width=plot.w)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        ui.plate(Box(plot.x, y, plot.w, 1), Plate(c.line, c.line, 0))
        label = numeral(top * share) if words.for_score else percentage(share)
        ui.text(label, plot.x - 16, y, 12, c.muted, align=RIGHT, width=AXIS - 20)  # clear of a pin
    for index, step in enumerate(game):
        if index and isinstance(step.move, TableRule):  # a new stage
            ui.plate(Box(round(plot.x + plot.w * index / last), plot.y, 1, plot.h), Plate(c.line, c.line, 0))
    thinned = [*values[:: 1 + len(values) // MOST_POINTS], values[-1]]
    ui.curve(plot, [max(0.0, value / top) for value in thinned], tones(ui, words, 0)[0], 0 if words.for_score else 0.5)
    for index, label in (pins or {}).items():
        x, y = plot.x + plot.w * index / last, plot.bottom - plot.h * values[index] / top
        ui.stamp(dials.medal, x, y, 12, c.night, c.night, c.gold)
        ui.text(label, x, y, 14, c.gold, weight="Black", align=CENTRE)
