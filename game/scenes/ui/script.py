"""Screens that play out over time, written as generators."""

import math
import time
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

from game.scenes.ui.effects import Effects
from game.scenes.ui.scene import Scene

if TYPE_CHECKING:
    from game.scenes.app import App

Script = Generator[None, None, None]
WORK_SECONDS = 0.004


class Scripted(Scene):
    """A scene whose script is resumed once a frame. Skipping runs it up to its next bare `yield`."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.effects = Effects()
        self._script = self.script()
        self._unspent = 0.0  # seconds of this frame that no animation has used
        self._animating = False

    def script(self) -> Script:
        """What happens on this screen."""
        yield

    def update(self, seconds: float) -> None:
        self.effects.update(seconds * self.app.pace)
        self.resume(seconds * self.app.pace)

    def resume(self, seconds: float = 0) -> None:
        """Run the script now, so that input takes effect in the frame that it came in."""
        self._unspent = seconds
        next(self._script, None)

    def skip(self) -> bool:
        animating = self._animating
        if animating:
            self.resume(math.inf)
        self.effects.update(math.inf)
        return animating

    def during(self, seconds: float) -> Iterator[float]:
        """The time so far, for each frame of an animation but the last. The script yields after each."""
        elapsed, self._animating = self._unspent, True
        while elapsed < seconds:
            yield elapsed
            elapsed += self._unspent
        self._unspent, self._animating = elapsed - seconds, False

    def pause(self, seconds: float) -> Script:
        """Give the player time to look."""
        for _ in self.during(seconds):
            yield

    def work(self, steps: Iterator[object]) -> Script:
        """Do something long without holding up a frame."""
        deadline = time.perf_counter() + WORK_SECONDS
        for _ in steps:
            if time.perf_counter() > deadline:
                yield
                deadline = time.perf_counter() + WORK_SECONDS
