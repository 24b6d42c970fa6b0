"""The graph of how a game stood, move by move."""

from collections.abc import Mapping, Sequence

from art.kit import dials
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.words.estimates import caveat
from game.words.seats import Words

MOST_POINTS = 600
AXIS = 78


def plot_of(box: Box) -> Box:
    """The part of a graph that the line runs in."""
    return Box(box.x + AXIS, box.y + 26, box.w - AXIS - 16, box.h - 38)


def draw_graph(ui: Ui, words: Words, box: Box, values: Sequence[float], pins: Mapping[int, str] | None = None) -> None:
    """Seat 0's value before each move. `pins` label some moves, by their index."""
    c = ui.colours
    plot = plot_of(box)
    last = max(1, len(values) - 1)
    top = max(1000.0, max(values) // 1000 * 1000 + 1000) if words.for_score else 1.0
    ui.well(box)
    title = f"Expected final score{caveat(words.position)}" if words.for_score else f"{words.name(0)}’s chance to win"
    ui.caps(title, plot.x, box.y + 13, width=plot.w)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        ui.plate(Box(plot.x, y, plot.w, 1), Plate(c.line, c.line, 0))
        label = f"{top * share:,.0f}" if words.for_score else f"{share:.0%}"
        ui.text(label, plot.x - 8, y, 12, c.muted, align=RIGHT, width=AXIS - 12)
    thinned = [*values[:: 1 + len(values) // MOST_POINTS], values[-1]]
    ui.curve(plot, [max(0.0, value / top) for value in thinned], tones(ui, words, 0)[0], 0 if words.for_score else 0.5)
    for index, label in (pins or {}).items():
        x, y = plot.x + plot.w * index / last, plot.bottom - plot.h * values[index] / top
        ui.stamp(dials.medal, x, y, 12, c.night, c.night, c.gold)
        ui.text(label, x, y, 14, c.gold, weight="Black", align=CENTRE)
