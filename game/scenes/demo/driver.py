"""Working the game through real pygame events, with no person and no clock."""

import time
from collections.abc import Callable
from itertools import chain

import pygame

from art.kit.box import Point
from game.scenes.shell.app import FRAME_RATE, App
from game.scenes.shell.events import take_events
from game.scenes.shell.input import DOUBLE_CLICK_SECONDS
from game.scenes.ui.controls import Control


class Driver:
    """Posts events to pygame's queue and runs frames of a sixtieth of a second. `watch` sees each one's cost."""

    def __init__(self, app: App, watch: Callable[[float], object] = lambda seconds: None) -> None:
        self.app = app
        self.watch = watch
        self.lively = True

    def stop_painting(self) -> None:
        """Save the time, where only the text and the controls matter."""
        self.app.window.show = lambda *frame, **named: []  # type: ignore[method-assign]

    def frame(self, *events: pygame.Event) -> None:
        """Run one frame."""
        for event in events:
            pygame.event.post(event)
        began = time.perf_counter()
        self.lively = self.app.frame(take_events(), 1 / FRAME_RATE)
        self.watch(time.perf_counter() - began)

    def wait(self, seconds: float) -> None:
        """Let game time pass."""
        for _ in range(round(seconds * FRAME_RATE)):
            self.frame()

    def until(self, done: Callable[[], object], patience: float = 60) -> None:
        """Run frames until something holds."""
        deadline = time.monotonic() + patience
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"stuck on {type(self.app.scene).__name__}")
            self.frame()

    def settle(self) -> None:
        """Run frames until the picture is still and no chore is left."""
        self.frame()
        self.until(lambda: not self.lively)

    def control(self, name: str) -> Control | None:
        """The control with this id, in any letter case, or else with this label, if the screen has it now."""
        controls = self.app.controls()
        by_id = (control for control in controls if control.id.lower() == name.lower())
        return next(chain(by_id, (control for control in controls if control.label == name)), None)

    def key(self, name: str) -> None:
        """Press a key, by pygame's name for it."""
        self.frame(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0))

    def button(self, button: int) -> None:
        """Press a controller's button."""
        self.frame(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0))

    def mouse(self, kind: int, point: Point) -> pygame.Event:
        """A mouse event at a point of the stage."""
        return pygame.Event(kind, pos=self.app.window.from_stage(point), button=pygame.BUTTON_LEFT)

    def click(self, name: str) -> None:
        """Click a control, long enough after the last click not to double it."""
        if not (control := self.control(name)):
            raise LookupError(f"no {name!r} among {[control.id for control in self.app.controls()]}")
        self.app.host.now += DOUBLE_CLICK_SECONDS
        self.frame(*(self.mouse(kind, control.box.centre) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))

    def text(self) -> str:
        """All that the screen says."""
        return "\n".join(text for text, _ in self.app.compose().labels)
