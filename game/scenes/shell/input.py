"""Mouse, keyboard and controller events, turned into what the screen on top should do."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from art.kit.box import Point
from game.scenes.ui.controls import DIRECTIONS, NOWHERE, Control, control_at, focused, neighbour
from game.scenes.ui.keys import BUTTONS, action_of
from game.scenes.ui.scene import Host, Scene

DOUBLE_CLICK_SECONDS = 0.45
DOUBLE_CLICK_REACH = 12
WARY_SECONDS = 0.7
FLING_SECONDS = 0.12  # a fling's speed is that of the drag's last moments
STICK_PUSHED, STICK_RELEASED = 20_000, 10_000
STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
SCROLLS = {"page up": -5, "page down": 5}


class Input:
    """The state of the devices, and the one place where events reach controls."""

    def __init__(self, host: Host, controls: Callable[[], list[Control]]) -> None:
        self.host, self.controls = host, controls
        self._dragged: Scene | None = None  # the scene that the drag began on
        self.drag: deque[tuple[float, Point]] = deque(maxlen=256)  # empty unless the button is down on no control
        self._last_click: tuple[float, Point] = (-math.inf, NOWHERE)
        self._pushed_axes: set[int] = set()
        self._controllers: list[controller.Controller] = []  # SDL sends events only for those kept open

    def handle(self, event: pygame.Event) -> None:
        """Act on one event."""
        host = self.host
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and host.scene.take_key(event):
            return
        match event.type:
            case pygame.MOUSEMOTION:
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._point(event.pos)
                self._click()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._point(event.pos)
                self._release()
            case pygame.MOUSEWHEEL:
                host.scene.scroll(-event.y)
            case pygame.WINDOWLEAVE:
                self.host.pointer = NOWHERE
            case pygame.KEYDOWN:
                self.host.device = "keyboard"
                action = action_of(pygame.key.name(event.key), host.settings.keys)
                shift = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
                self.press("previous" if action == "next" and shift else action)
            case pygame.CONTROLLERBUTTONDOWN:
                self.host.device = "controller"
                self.press(BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                self._tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug(event.device_index)

    def press(self, action: str | None) -> None:
        """Do what a key or button asks. Any that the screen has no use for skips its animation."""
        host, scene, controls = self.host, self.host.scene, self.controls()
        focus = focused(controls, scene.focus)
        if action == "mute":
            host.preferences.change(muted=not host.settings.muted)
            host.toast("Sound off" if host.settings.muted else "Sound on")
        elif action == "fullscreen":
            host.preferences.change(fullscreen=not host.settings.fullscreen)
        elif action and (bound := next((c for c in controls if c.shortcut == action), None)):
            self._use(bound)
        elif action == "back":
            scene.back()
        elif scene.skip():
            pass
        elif action in SCROLLS:
            scene.scroll(SCROLLS[action])
        elif focus and action in ("confirm", "roll"):
            stray = action == "roll" or host.now - scene.opened_at < WARY_SECONDS
            if not (scene.wary and scene.focus is None and stray):
                self._use(focus)
        elif focus and focus.adjust and action in ("left", "right"):
            host.sounds.cue("focus")
            focus.adjust(DIRECTIONS[action][0])
        elif focus and action and action in (*DIRECTIONS, "next", "previous"):
            host.sounds.cue("focus")
            scene.focus = neighbour(controls, focus, action).id

    def _use(self, control: Control) -> None:
        self.host.notes.used(control)
        if control.refusal:
            self.host.refuse(control.refusal)
        elif control.act:
            if control.cue:
                self.host.sounds.cue(control.cue)
            control.act()

    def _point(self, pixel: Point) -> None:
        self.host.device = "mouse"
        self.host.pointer = self.host.display.view.to_stage(pixel)
        if self.drag:
            self.drag.append((self.host.now, self.host.pointer))

    def _click(self) -> None:
        host = self.host
        control = control_at(self.controls(), self.host.pointer)
        then, there = self._last_click
        doubled = host.now - then < DOUBLE_CLICK_SECONDS and math.dist(there, self.host.pointer) < DOUBLE_CLICK_REACH
        if control and control.repeats:
            self._use(control)
        elif not doubled:
            self._last_click = host.now, self.host.pointer
            if control and (control.act or control.refusal):
                self._use(control)
            elif not host.scene.skip():
                self._dragged = host.scene
                self.drag.clear()
                self.drag.append((host.now, self.host.pointer))

    def _release(self) -> None:
        if not self.drag:
            return
        now, (x, y), start = self.host.now, self.host.pointer, self.drag[0][1]
        before = [sample for sample in self.drag if now - sample[0] >= FLING_SECONDS]
        then, (from_x, from_y) = before[-1] if before else self.drag[0]
        seconds = max(now - then, 1 / 60)
        self.drag.clear()
        if self.host.scene is self._dragged:
            self.host.scene.dragged(start, self.host.pointer, ((x - from_x) / seconds, (y - from_y) / seconds))

    def _tilt(self, axis: int, value: int) -> None:
        if abs(value) < STICK_RELEASED:
            self._pushed_axes.discard(axis)
        elif abs(value) > STICK_PUSHED and axis not in self._pushed_axes:
            self._pushed_axes.add(axis)
            self.host.device = "controller"
            self.press(STICK[axis][value > 0])

    def _plug(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            self._controllers = [
                *filter(controller.Controller.attached, self._controllers),
                controller.Controller(index),
            ]
            self.host.toast("Controller connected")
