"""The table's largest sprites, which are worth painting before a game begins."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from art.kit import dials
from game.scenes.table.layout import CENTRE_COLUMN, PANELS, TRAY
from game.scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.app import App


def paint_ahead(app: "App") -> Iterator[None]:
    """Paint them one at a time. In a large window each takes a frame or two, which a still screen does not show."""
    ui = Ui(app)
    ui.tray(TRAY)
    ui.panel(CENTRE_COLUMN)
    for lit in (None, ui.colours.dom, ui.colours.sub):
        ui.panel(PANELS[0], lit)
    ui.stamp(dials.dial_face, 0, 0, ui.colours)
    for stamp in ui.stamps:
        app.window.bake(stamp)
        yield
