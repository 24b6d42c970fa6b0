"""A long list of rows, one of which is chosen."""

from collections.abc import Callable
from functools import partial

from art.kit.box import Box
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.scene import Scene
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui


class Listing(Scroller):
    """The choice follows the focus and the list scrolls to keep up, so keys and controllers never need the bar."""

    def __init__(
        self, scene: Scene, name: str, count: int, rows: int, chosen: int = 0, changed: Action | None = None
    ) -> None:
        self.chosen = max(0, min(chosen, count - 1))
        super().__init__(count, rows, self.chosen - rows // 2)
        self._scene = scene
        self._prefix = f"{name}:"
        self._changed = changed
        self._last_focus = scene.focus

    def tiles(
        self, ui: Ui, box: Box, act: Callable[[int], object] | None = None, *, default: bool = True, lit: bool = True
    ) -> list[tuple[int, Box]]:
        """Draw the rows' grounds, and give each row's index and place. Pressing a row chooses it, then acts."""
        rows = self.layout(ui, box, 6, f"scroll {self._prefix[:-1]}")
        for index, row in rows:
            chosen = index == self.chosen
            control = Control(self._id(index), row, partial(self._press, index, act), default=default and chosen)
            control.column = box
            ui.tile(control, chosen and lit)
        return rows

    def update(self) -> None:
        """Call once a frame."""
        focus = self._scene.focus
        if focus and focus != self._last_focus and self._is_row(focus):
            returning = self._last_focus is not None and not self._is_row(self._last_focus)
            showing = self.first <= self.chosen < self.first + self.rows
            self._go_to(self.chosen if returning and showing else int(focus.removeprefix(self._prefix)))
        self._last_focus = self._scene.focus

    def scroll(self, rows: int) -> None:
        """Answer the wheel and the page keys."""
        if self._scene.host.device == "mouse":
            self.move(rows)
        elif self.count:
            self._go_to(self.chosen + rows)

    def _go_to(self, index: int) -> None:
        self._choose(max(0, min(index, self.count - 1)))
        self.first = min(max(self.first, self.chosen + 2 - self.rows), self.chosen - 1)  # a row to spare each way
        self.move(0)

    def _press(self, index: int, act: Callable[[int], object] | None) -> None:
        self._choose(index)
        if act:
            act(index)

    def _choose(self, index: int) -> None:
        before = self.chosen
        self.chosen = index
        self._scene.focus = self._last_focus = self._id(index)
        if self._changed and index != before:
            self._changed()

    def _id(self, index: int) -> str:
        return f"{self._prefix}{index}"

    def _is_row(self, name: str | None) -> bool:
        return name is not None and name.startswith(self._prefix)
