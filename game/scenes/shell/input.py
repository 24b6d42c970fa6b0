"""Mouse, keyboard and controller events, turned into what the screen on top should do."""

import math
from collections import deque
from collections.abc import Callable

import pygame

from art.kit.box import Point
from game.language import _
from game.scenes.shell.hurry import Hurry
from game.scenes.ui.controls import DIRECTIONS, NOWHERE, Control, control_at, focused, neighbour
from game.scenes.ui.keys import BUTTONS, action_of, is_chord, name_of
from game.scenes.ui.scene import Host, Scene

DOUBLE_CLICK_SECONDS = 0.45
DOUBLE_CLICK_REACH = 12
WARY_SECONDS = 0.7
FLING_SECONDS = 0.12  # a fling's speed is that of the drag's last moments
REPEAT_DELAY = 0.4
REPEAT_PAUSE = 0.06
REPEATING = ("backspace", "up", "down", "left", "right", "page up", "page down")  # none of them makes a move
OPEN_WHILE_WAITING = ("back", "rules", "log", "mute", "fullscreen")
SCROLLS = {"page up": -5, "page down": 5}


class Input:
    """The state of the devices, and the one place where events reach controls."""

    def __init__(self, host: Host, controls: Callable[[], list[Control]], seat: Callable[[], int | None]) -> None:
        self.host = host
        self.controls = controls
        self._seat = seat
        self._dragged: Scene | None = None  # the scene that the drag began on
        self.drag: deque[tuple[float, Point]] = deque(maxlen=256)  # empty unless the button is down on no control
        self._last_click: tuple[float, Point] = (-math.inf, NOWHERE)
        self._pads = host.pads
        self._held: tuple[pygame.Event, Scene, float] | None = None  # a key that repeats: where, and when next
        self._hurry = Hurry()

    def handle(self, event: pygame.Event) -> None:
        """Act on one event."""
        host = self.host
        match event.type:
            case pygame.MOUSEMOTION:
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._point(event.pos)
                self._click()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._point(event.pos)
                self._release()
            case pygame.MOUSEWHEEL if abs(event.y) > abs(event.x):
                host.scene.scroll(-event.y)
            case pygame.WINDOWLEAVE:
                self.host.pointer = NOWHERE
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                host.scene.take_key(event)
            case pygame.KEYDOWN:
                repeats = name_of(event) in REPEATING and hasattr(event, "scancode")
                self._held = (event, host.scene, host.now + REPEAT_DELAY) if repeats else None
                self._key(event)
            case pygame.KEYUP if self._held and self._held[0].key == event.key:
                self._held = None
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN:
                self._pad(event, BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION:
                if direction := self._pads.tilt(getattr(event, "instance_id", 0), event.axis, event.value):
                    self._pad(event, direction)
            case pygame.CONTROLLERDEVICEADDED if self._pads.plug(event.device_index):
                host.toast(_("Controller connected"))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.unplug(event.instance_id)

    @property
    def repeating(self) -> bool:
        """Whether a key that repeats is held down."""
        return self._held is not None

    def repeat(self) -> None:
        """Press a held key again, when it is time."""
        if self._held and self._held[1] is self.host.scene and self.host.now >= self._held[2]:
            self._held = *self._held[:2], self.host.now + REPEAT_PAUSE
            self._key(self._held[0])

    def _key(self, event: pygame.Event) -> None:
        host = self.host
        name = name_of(event)
        mod = getattr(event, "mod", 0)
        if name in ("return", "enter") and mod & pygame.KMOD_ALT:
            self.press("fullscreen")
        elif name == "q" and mod & pygame.KMOD_GUI:
            host.quit()
        elif not (host.scene.take_key(event) or is_chord(event)):
            action = action_of(name, host.settings.keys)
            if self._admits(self._pads.keyboard_may_play(self._seat()), action):
                host.device = "keyboard"
                self.press("previous" if action == "next" and mod & pygame.KMOD_SHIFT else action)

    def _pad(self, event: pygame.Event, action: str | None) -> None:
        if self._admits(self._pads.may_play(getattr(event, "instance_id", 0), self._seat()), action):
            self.host.device = "controller"
            self.press(action)

    def _admits(self, has_the_turn: bool, action: str | None) -> bool:
        """Whether a press counts. The waiting player may only open a menu, and not while dice are in the air."""
        if has_the_turn or self.host.scene.animating:
            return has_the_turn
        if action not in OPEN_WHILE_WAITING:
            self.host.refuse(_("It is the other player’s turn."))
        return action in OPEN_WHILE_WAITING

    def press(self, action: str | None) -> None:
        """Do what a key or button asks. Any that the screen has no use for skips its animation."""
        host = self.host
        scene = self.host.scene
        controls = self.controls()
        focus = focused(controls, scene.focus)
        self._hurry.note(action, host.now)
        if action == "mute":
            host.preferences.change(muted=not host.settings.muted)
            host.toast(_("Sound off") if host.settings.muted else _("Sound on"))
        elif action == "fullscreen":
            host.preferences.change(fullscreen=not host.settings.fullscreen)
        elif action and (bound := next((c for c in controls if c.shortcut == action), None)):
            self._use(bound)
        elif action == "back":
            scene.back()
        elif scene.skip():
            self._hurry.skipped()
        elif action in SCROLLS:
            scene.scroll(SCROLLS[action])
        elif focus and action in ("confirm", "roll"):
            stray = action == "roll" or host.now - scene.opened_at < WARY_SECONDS
            if not (scene.wary and scene.focus is None and stray):
                self._use(focus)
            else:
                self._hurry.skipped()
        elif focus and focus.adjust and action in ("left", "right"):
            host.sounds.cue("focus")
            focus.adjust(DIRECTIONS[action][0])
        elif focus and action and action in (*DIRECTIONS, "next", "previous"):
            host.sounds.cue("focus")
            scene.focus = neighbour(controls, focus, action).id

    def _use(self, control: Control) -> None:
        self.host.notes.used(control, self.host.pointer)
        if control.refusal:
            self.host.refuse(control.refusal)
        elif not control.act:
            self._hurry.skipped()
        elif self._hurry.running and not (control.harmless or control.repeats):
            self.host.notes.refuse(_("Hurrying never decides: pause a moment, then press."), self.host.now)
        else:
            self._hurry.decided()
            if control.cue:
                self.host.sounds.cue(control.cue)
            control.act()

    def _point(self, pixel: Point) -> None:
        if self._pads.keyboard_may_play(self._seat()):
            self.host.device = "mouse"
        self.host.pointer = self.host.display.to_stage(pixel)
        if self.drag:
            self.drag.append((self.host.now, self.host.pointer))

    def _click(self) -> None:
        host = self.host
        control = control_at(self.controls(), self.host.pointer)
        if not self._admits(self._pads.keyboard_may_play(self._seat()), control.shortcut if control else None):
            return
        self._hurry.note(self.host.pointer, host.now)
        then, there = self._last_click
        doubled = host.now - then < DOUBLE_CLICK_SECONDS and math.dist(there, self.host.pointer) < DOUBLE_CLICK_REACH
        if control and control.repeats:
            self._use(control)
        elif not doubled:
            self._last_click = host.now, self.host.pointer
            if control and (control.act or control.refusal):
                self._use(control)
            elif host.scene.skip():
                self._hurry.skipped()
            else:
                self._dragged = host.scene
                self.drag.clear()
                self.drag.append((host.now, self.host.pointer))

    def _release(self) -> None:
        if not self.drag:
            return
        now = self.host.now
        (x, y) = self.host.pointer
        start = self.drag[0][1]
        before = [sample for sample in self.drag if now - sample[0] >= FLING_SECONDS]
        then, (from_x, from_y) = before[-1] if before else self.drag[0]
        seconds = max(now - then, 1 / 60)
        self.drag.clear()
        if self.host.scene is self._dragged:
            self.host.scene.dragged(start, self.host.pointer, ((x - from_x) / seconds, (y - from_y) / seconds))
