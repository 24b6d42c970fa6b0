"""A window onto a list that is longer than the screen."""

from functools import partial

from art.kit.box import Box
from art.kit.plates import Plate
from game.scenes.ui.widgets import Ui

BAR_WIDTH = 34


class Scroller:
    """Which `rows` of `count` items are showing."""

    def __init__(self, count: int, rows: int, first: int = 0) -> None:
        self.count = count
        self.rows = rows
        self.first = first
        self.move(0)

    def move(self, rows: int) -> None:
        """Scroll, staying within the list."""
        self.first = max(0, min(self.first + rows, self.count - self.rows))

    def layout(self, ui: Ui, box: Box, gap: float = 4, name: str = "scroll") -> list[tuple[int, Box]]:
        """Draw the scroll bar, if one is needed, and give each showing item's index and place."""
        if self.count > self.rows:
            box = box._replace(w=box.w - BAR_WIDTH - 6)
            bar = Box(box.right + 6, box.y, BAR_WIDTH, box.h)
            ui.arrow(f"{name}:up", bar._replace(h=BAR_WIDTH), "up", partial(self.move, 1 - self.rows))
            down = bar._replace(y=bar.bottom - BAR_WIDTH, h=BAR_WIDTH)
            ui.arrow(f"{name}:down", down, "down", partial(self.move, self.rows - 1))
            track = bar.inset(BAR_WIDTH / 2 - 4, BAR_WIDTH)
            ui.well(track)
            length = round(max(20, track.h * self.rows / self.count))
            top = track.y + (track.h - length) * self.first / (self.count - self.rows)
            ui.plate(track._replace(y=top, h=length), Plate(ui.colours.brass, ui.colours.brass))
        return list(zip(range(self.first, self.count), box.rows(self.rows, gap), strict=False))
