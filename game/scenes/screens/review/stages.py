"""A gauntlet's review, stage by stage: each row adds up from the coach's forecast to the result."""

from collections.abc import Sequence

from art.kit.box import Box
from art.kit.canvas import RIGHT
from game.advice import StageReview
from game.language import N_, _, percentage
from game.rivals import RIVALS
from game.rules.position import Position
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui
from game.words.review import amount

ROWS = 8
NAME_WIDTH = 130
HEADINGS = (
    N_("Forecast"),
    N_("Luck"),
    N_("Your errors"),
    # Translators: the rival's errors, in a narrow column.
    N_("Theirs"),
    # Translators: how far the coach changed its own estimate.
    N_("Drift"),
    N_("Result"),
)
TIP = N_(
    "Each row adds up, in points of the chance to clear that stage. Luck is your dice less theirs. "
    "Drift is how far the coach changed its own estimate between rounds."
)


def draw_stages(ui: Ui, box: Box, end: Position, stages: Sequence[StageReview], scroller: Scroller) -> None:
    """A row for each stage that was begun."""
    run = end.gauntlet
    assert run
    c, inner = ui.colours, box.inset(18, 10)
    ui.panel(box)
    rows = scroller.layout(ui, Box(inner.x, inner.y + 30, inner.w, inner.h - 30), 2, "scroll stages")
    heading = Box(inner.x, inner.y, rows[0][1].w if rows else inner.w, 28)
    ui.caps(_("Stage"), heading.x + 10, heading.cy, width=NAME_WIDTH)
    for cell, label in zip(_cells(heading), HEADINGS, strict=True):
        ui.text(_(label), cell.right, cell.cy, 14, c.muted, align=RIGHT, width=cell.w)
    ui.explain("stages", heading, _(TIP))
    for index, row in rows:
        stage = stages[index]
        ui.well(row, radius=8)
        rival = RIVALS[run._replace(stage=stage.stage).rival].name
        ui.text(f"{stage.stage}. {rival}", row.x + 10, row.cy, 16, width=NAME_WIDTH - 10)
        parts = (stage.luck, -stage.errors, stage.rival_errors, stage.drift)
        figures = (percentage(stage.forecast, 1), *(amount(end, part) for part in parts), percentage(stage.result, 1))
        colours = (c.text, c.good if stage.luck >= 0 else c.fail, c.text, c.text, c.muted, c.gold)
        for cell, figure, colour in zip(_cells(row), figures, colours, strict=True):
            ui.text(figure, cell.right, cell.cy, 16, colour, align=RIGHT, width=cell.w)


def _cells(row: Box) -> list[Box]:
    return Box(row.x + NAME_WIDTH, row.y, row.w - NAME_WIDTH - 10, row.h).columns(len(HEADINGS), 4)
