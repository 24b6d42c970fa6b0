"""The scene loop."""

import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.advice import Advisor
from game.scenes.shell.events import take_events
from game.scenes.shell.input import Input
from game.scenes.shell.saving import SaveWatch
from game.scenes.shell.window import Window
from game.scenes.ui import chrome
from game.scenes.ui.controls import Control, control_at, focused
from game.scenes.ui.notes import Notes
from game.scenes.ui.preferences import Preferences
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.session.match import Match
from game.storage.store import Store

FRAME_RATE = 60
IDLE_RATES = 10, 60  # frames and looks at the input, each second, while the picture is still
DOZING_RATES = 2, 30
STILL_FRAMES = 2  # in a row, before the loop goes idle
LONGEST_STEP = 0.125  # animation never jumps further than this, however long a frame took
CHORE_SECONDS = 0.003  # chores run until a frame has lasted this long
STILL_CHORE_SECONDS = 0.005  # the same, for a frame in which nothing moved


class App:
    """Runs a host's scenes in a window, and owns what must be closed at the end."""

    def __init__(self, window: Window, store: Store, advisor: Advisor, flags: Mapping[str, Any]) -> None:
        self.window = window
        self.store = store
        self.advisor = advisor
        notes = Notes()
        self.host = Host(window, Preferences(store, flags, partial(notes.toast, now=0)), notes)
        self.input = Input(self.host, lambda: self.controls(), self._seat_to_move)
        self.in_background = False
        self.on_drop: Callable[[Path], object] = lambda path: None
        self._saves = SaveWatch(self.host, store)
        self.host.close_if_saved = self._saves.close_if_saved
        self.held = False  # whether the last frame was put off, to paint more of its sprites
        self.host.preferences.on_change = self._apply_settings
        self._apply_settings()

    @property
    def scene(self) -> Scene:
        """The scene on top."""
        return self.host.scene

    @property
    def match(self) -> Match | None:
        """The game on the table."""
        return getattr(self.host.scenes[0], "match", None)

    def change_settings(self, **changes: Any) -> None:
        """Apply and remember new settings."""
        self.host.preferences.change(**changes)

    def _apply_settings(self) -> None:
        settings = self.host.settings
        self.window.set_fullscreen(settings.fullscreen)
        self.host.sounds.set_volumes(
            settings.dice_volume, settings.effects_volume, settings.music_volume, settings.muted
        )

    def _at_table(self) -> Match | None:
        return self.match if len(self.host.scenes) == 1 else None

    @property
    def _paused(self) -> bool:
        """Whether the scene gets no time: nobody can see it, or the player would miss the computer's turn."""
        return self.window.frame.hidden or (self.in_background and self._at_table() is not None)

    def _seat_to_move(self) -> int | None:
        """Whose presses count, at a table for two people. A menu over it is open to both."""
        table, *over = self.host.scenes
        return table.seat if all(scene.asks_the_mover for scene in over) else None

    def compose(self) -> Ui:
        """The scenes as they stand, without tips or toasts."""
        ui = self.host.canvas()
        scenes = self.host.scenes
        ui.wall()
        bottom = max(index for index, scene in enumerate(scenes) if index == 0 or not scene.overlay)
        for scene in scenes[bottom:]:
            ui.live = scene is self.scene
            if scene.overlay:
                ui.veil(0.62)
                ui.labels.clear()
            scene.draw(ui)
        self._saves.draw(ui)
        return ui

    def controls(self) -> list[Control]:
        """The controls as they are now, so that input never reaches one that the last event removed."""
        return self.compose().controls

    def _decorate(self, ui: Ui) -> None:
        if self.host.device == "mouse":
            subject = control_at(ui.controls, self.host.pointer)
        else:
            subject = focused(ui.controls, self.scene.focus)
            if subject:
                chrome.focus_ring(ui, subject)
            subject = subject if subject and subject.id == self.scene.focus else None
        self.host.notes.draw(ui, subject, self.host.pointer, self.host.now)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.host.quit()
            if self.host.running and self.window.frame.hidden:
                self.window.frame.native.restore()  # so that the question can be seen
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.in_background = self.host.sounds.in_background = event.type == pygame.WINDOWFOCUSLOST
            pygame.display.set_allow_screensaver(self.in_background)
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.host.sounds.close()  # the idle loop will look for another device
        self.window.handle(event)
        self.input.handle(event)

    def update(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """Take input and let time pass."""
        self.host.now += seconds
        for event in events:
            self.host.active_at = self.host.now
            self._handle(event)
        self.input.repeat()
        self.window.frame.settle()
        self.advisor.poll()
        self.host.watchers = [watch for watch in self.host.watchers if not watch()]
        if not self._paused:
            self.scene.update(0 if self.held else seconds)
        self.host.sounds.update()
        self._saves.update()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Events, update, draw, then chores. False if nothing moved and nothing is left to do."""
        began = time.perf_counter()
        self.update(events, seconds)
        if self.window.frame.hidden:
            self.held = False
            return False
        ui = self.compose()
        self._decorate(ui)
        changed = self.window.show(ui.stamps, 0 if self.held else seconds, began)
        self.held = changed is None
        had_chores = bool(self.host.chores)  # the next frame may show what the last of them made
        self._do_chores(began + (CHORE_SECONDS if changed else STILL_CHORE_SECONDS), at_least_one=not changed)
        return bool(self.held or changed or had_chores or self.host.chores)

    def _do_chores(self, deadline: float, at_least_one: bool) -> None:
        """Do chores until a deadline. A slow machine is always past it, so a still frame does at least one step."""
        chores = self.host.chores
        sounds = self.host.sounds
        if not chores and sounds.unprepared:
            chores.add("sounds", sounds.prepare())
        while chores and (at_least_one or time.perf_counter() < deadline):
            at_least_one = False
            chores.step()

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Play until the window is closed, sleeping while the picture is still."""
        clock = pygame.Clock()
        still_frames = 0
        while self.host.running and not until():
            idle = still_frames >= STILL_FRAMES
            woken = idle and self._sleep()
            elapsed = clock.tick(0 if self.held else FRAME_RATE) / 1000
            step = min(elapsed, 1 / FRAME_RATE if woken else LONGEST_STEP)  # a new animation starts at its start
            if idle:
                self.host.now += elapsed - step
            moved = self.frame(take_events(), step)
            busy = woken or self.input.repeating or (self.scene.busy and not self._paused)
            still_frames = 0 if moved or busy else still_frames + 1
            if busy:
                self.host.active_at = self.host.now

    def _sleep(self) -> bool:
        """Wait for the next idle frame; True if input or an answer came first.

        `pygame.event.wait` would wake a thousand times a second.
        """
        frame_rate, input_rate = DOZING_RATES if self.host.dozing else IDLE_RATES
        for _ in range(input_rate // frame_rate):
            time.sleep(1 / input_rate)
            if pygame.event.peek() or self.advisor.poll():
                return True
        self.host.sounds.look_for_device()  # only now, as a failed try blocks for several frames
        return False
