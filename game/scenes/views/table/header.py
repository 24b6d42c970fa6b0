"""The words over the table: the round, its activity, and the news that outranks them."""

from art.colour import mix
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from art.kit.lettering import SOFA_SIZE
from art.kit.plates import Plate
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.layout import CENTRE_COLUMN, STRIP
from game.scenes.views.table.view import Heading

BANNER = Box(CENTRE_COLUMN.x, 33, CENTRE_COLUMN.w, 48)


def draw_heading(ui: Ui, heading: Heading) -> None:
    """A title under a smaller line. An alarm is a red banner."""
    c = ui.colours
    ui.text(heading.over, STAGE.cx, 17, SOFA_SIZE, c.gold, align=CENTRE, width=STRIP.w - 40)
    if heading.alarm:
        ui.plate(BANNER, Plate(mix(c.fail, c.text, 0.2), c.fail, 16, glow=c.fail))
        width = ui.text(heading.title, *BANNER.centre, 32, c.night, weight="Black", align=CENTRE, width=BANNER.w - 90)
    else:
        width = ui.heading(heading.title, *BANNER.centre, 36, width=480)
    for side in (-1, 1):
        x = STAGE.cx + side * (width / 2 + 24)
        if heading.alarm:
            ui.icon("bolt", x, BANNER.cy, 28, c.night)
        else:
            ui.icon("diamond", x, BANNER.cy, 11, c.gold)
            ui.rule(x + side * 64, BANNER.cy, width=110)
