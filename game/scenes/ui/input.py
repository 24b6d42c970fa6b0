"""Mouse, keyboard and controller events, turned into what the screen on top should do."""

import math
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

import pygame
from pygame._sdl2 import controller

from art.kit.box import Point
from game.scenes.ui.controls import DIRECTIONS, Control, control_at, focused, neighbour
from game.scenes.ui.keys import BUTTONS, action_of

if TYPE_CHECKING:
    from game.scenes.app import App

DOUBLE_CLICK_SECONDS = 0.45
DOUBLE_CLICK_REACH = 12
WARY_SECONDS = 0.7
FLING_SECONDS = 0.12  # a fling's speed is that of the drag's last moments
STICK_PUSHED, STICK_RELEASED = 20_000, 10_000
STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
SCROLLS = {"page up": -5, "page down": 5}
NOWHERE = (-1e6, -1e6)


class Input:
    """The state of the devices, and the one place where events reach controls."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.device: Literal["mouse", "keyboard", "controller"] = "mouse"
        self.pointer: Point = NOWHERE
        self.drag: deque[tuple[float, Point]] = deque(maxlen=256)  # empty unless the button is down on no control
        self._last_click: tuple[float, Point] = (-math.inf, NOWHERE)
        self._pushed_axes: set[int] = set()
        self._controllers: list[controller.Controller] = []  # SDL sends events only for those kept open

    def handle(self, event: pygame.Event) -> None:
        """Act on one event."""
        app = self.app
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and app.scene.take_key(event):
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
                app.scene.scroll(-event.y)
            case pygame.WINDOWLEAVE:
                self.pointer = NOWHERE
            case pygame.KEYDOWN:
                self.device = "keyboard"
                action = action_of(pygame.key.name(event.key), app.settings.keys)
                shift = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
                self.press("previous" if action == "next" and shift else action)
            case pygame.CONTROLLERBUTTONDOWN:
                self.device = "controller"
                self.press(BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                self._tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug(event.device_index)

    def press(self, action: str | None) -> None:
        """Do what a key or button asks. Any that the screen has no use for skips its animation."""
        app, scene, controls = self.app, self.app.scene, self.app.controls()
        focus = focused(controls, scene.focus)
        if action == "mute":
            app.change_settings(muted=not app.settings.muted)
            app.toast("Sound off" if app.settings.muted else "Sound on")
        elif action == "fullscreen":
            app.change_settings(fullscreen=not app.settings.fullscreen)
        elif action and (bound := next((c for c in controls if c.shortcut == action), None)):
            self._use(bound)
        elif action == "back":
            scene.back()
        elif scene.skip():
            pass
        elif action in SCROLLS:
            scene.scroll(SCROLLS[action])
        elif focus and action in ("confirm", "roll"):
            stray = action == "roll" or app.now - scene.opened_at < WARY_SECONDS
            if not (scene.wary and scene.focus is None and stray):
                self._use(focus)
        elif focus and focus.adjust and action in ("left", "right"):
            app.sounds.cue("focus")
            focus.adjust(DIRECTIONS[action][0])
        elif focus and action and action in (*DIRECTIONS, "next", "previous"):
            app.sounds.cue("focus")
            scene.focus = neighbour(controls, focus, action).id

    def _use(self, control: Control) -> None:
        self.app.notes.used(control)
        if control.refusal:
            self.app.refuse(control.refusal)
        elif control.act:
            if control.cue:
                self.app.sounds.cue(control.cue)
            control.act()

    def _point(self, pixel: Point) -> None:
        self.device = "mouse"
        self.pointer = self.app.window.view.to_stage(pixel)
        if self.drag:
            self.drag.append((self.app.now, self.pointer))

    def _click(self) -> None:
        app = self.app
        control = control_at(app.controls(), self.pointer)
        then, there = self._last_click
        doubled = app.now - then < DOUBLE_CLICK_SECONDS and math.dist(there, self.pointer) < DOUBLE_CLICK_REACH
        if control and control.repeats:
            self._use(control)
        elif not doubled:
            self._last_click = app.now, self.pointer
            if control and (control.act or control.refusal):
                self._use(control)
            elif not app.scene.skip():
                self.drag.clear()
                self.drag.append((app.now, self.pointer))

    def _release(self) -> None:
        if not self.drag:
            return
        now, (x, y), start = self.app.now, self.pointer, self.drag[0][1]
        before = [sample for sample in self.drag if now - sample[0] >= FLING_SECONDS]
        then, (from_x, from_y) = before[-1] if before else self.drag[0]
        seconds = max(now - then, 1 / 60)
        self.drag.clear()
        self.app.scene.dragged(start, self.pointer, ((x - from_x) / seconds, (y - from_y) / seconds))

    def _tilt(self, axis: int, value: int) -> None:
        if abs(value) < STICK_RELEASED:
            self._pushed_axes.discard(axis)
        elif abs(value) > STICK_PUSHED and axis not in self._pushed_axes:
            self._pushed_axes.add(axis)
            self.device = "controller"
            self.press(STICK[axis][value > 0])

    def _plug(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            self._controllers = [
                *filter(controller.Controller.attached, self._controllers),
                controller.Controller(index),
            ]
            self.app.toast("Controller connected")
