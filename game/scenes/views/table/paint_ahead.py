"""The table's largest sprites, which are worth painting before a game begins."""

from collections.abc import Iterator

from art.kit import dials
from game.scenes.ui.scene import Host
from game.scenes.views.table.layout import CENTRE_COLUMN, PANELS, TRAY


def paint_ahead(host: Host) -> Iterator[None]:
    """Paint them one at a time. In a large window each takes a frame or two, which a still screen does not show."""
    ui = host.canvas()
    ui.tray(TRAY)
    ui.panel(CENTRE_COLUMN)
    for lit in (None, ui.colours.dom, ui.colours.sub):
        ui.panel(PANELS[0], lit)
    ui.stamp(dials.dial_face, 0, 0, ui.colours)
    for stamp in ui.stamps:
        host.display.bake(stamp)
        yield
