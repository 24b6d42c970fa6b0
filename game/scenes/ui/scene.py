"""What the loop expects of a screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import pygame

from art.kit.box import Point
from game.scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.app import App


class Scene(ABC):
    """One screen. Only the one on top of the stack gets time and input."""

    overlay = False  # drawn over the dimmed scene below it
    wary = False  # of keys that were meant to skip the screen before: its default control ignores them

    def __init__(self, app: "App") -> None:
        self.app = app
        self.opened_at = app.now
        self.focus: str | None = None  # a control's id, once the player has moved the focus

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Describe the screen and its controls. It may be called several times a frame, so it changes nothing."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Let time pass."""

    def reveal(self) -> None:  # noqa: B027
        """Catch up, now that the scene over this one has closed."""

    def back(self) -> None:
        """Answer Esc."""
        self.app.pop()

    def quit(self) -> None:
        """Answer the window's close button."""
        self.app.running = False

    def skip(self) -> bool:
        """Cut the running animation short; False if there is none."""
        return False

    def scroll(self, rows: int) -> None:  # noqa: B027
        """Answer the wheel and the page keys; down is positive."""

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:  # noqa: B027
        """Answer a drag that began on no button."""

    def take_key(self, event: pygame.Event) -> bool:
        """Claim a raw KEYDOWN or TEXTINPUT event before it becomes an action."""
        return False
