"""Playing out over time, written as a generator."""

import math
import time
from collections.abc import Generator, Iterator

from game.scenes.ui.effects import Effects

Script = Generator[None, None, None]
WORK_SECONDS = 0.004


class Timeline:
    """A script that is resumed once a frame. Skipping runs it up to its next bare `yield`."""

    def __init__(self) -> None:
        self.effects = Effects()
        self._script = self.script()
        self._unspent = 0.0  # seconds of this frame that no animation has used
        self.animating = False
        self._working = False

    @property
    def busy(self) -> bool:
        """Whether it needs every frame, even if the picture is still."""
        return self.animating or self._working or bool(self.effects)

    def script(self) -> Script:
        """What happens on this screen."""
        yield

    def resume(self, seconds: float = 0) -> None:
        """Run the script now, so that input takes effect in the frame that it came in."""
        self._unspent = seconds
        next(self._script, None)

    def skip(self) -> bool:
        """Cut the running animation short; False if there is none."""
        animating = self.animating
        if animating:
            self.resume(math.inf)
        self.effects.update(math.inf)
        return animating

    def during(self, seconds: float) -> Iterator[float]:
        """The time so far, for each frame of an animation but the last. The script yields after each."""
        elapsed = self._unspent
        self.animating = True
        while elapsed < seconds:
            yield elapsed
            elapsed += self._unspent
        self._unspent = elapsed - seconds
        self.animating = False

    def pause(self, seconds: float) -> Script:
        """Give the player time to look."""
        for _ in self.during(seconds):
            yield

    def work(self, steps: Iterator[object]) -> Script:
        """Do something long without holding up a frame."""
        deadline = time.perf_counter() + WORK_SECONDS
        for _ in steps:
            if time.perf_counter() > deadline:
                self._working = True
                yield
                self._working = False
                deadline = time.perf_counter() + WORK_SECONDS
