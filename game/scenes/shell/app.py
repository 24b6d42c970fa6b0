"""The scene loop."""

import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.advice import Advisor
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
IDLE_WAIT_MS = 40
LONGEST_STEP = 0.1  # animation never jumps further than this, however long a frame took
CHORE_SECONDS, STILL_CHORE_SECONDS = 0.003, 0.005  # chores run until a moving or a still frame has lasted this long


class App:
    """Runs a host's scenes in a window, and owns what must be closed at the end."""

    def __init__(self, window: Window, store: Store, advisor: Advisor, flags: Mapping[str, Any]) -> None:
        self.window, self.store, self.advisor, notes = window, store, advisor, Notes()
        self.host = Host(window, Preferences(store, flags, partial(notes.toast, now=0)), notes)
        self.input = Input(self.host, lambda: self.controls(), self._seat_to_move)
        self.in_background = False
        self.on_drop: Callable[[Path], object] = lambda path: None
        self._saves = SaveWatch(self.host, store)
        self.host.asks_if_unsaved = self._saves.asks_before
        self.held = False  # whether the last frame was put off, to paint more of its sprites
        self.host.preferences.on_change = self._apply_settings
        self._apply_settings()
        self.host.chores.add("sounds", self.host.sounds.prepare())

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
        s = self.host.settings
        self.window.set_fullscreen(s.fullscreen)
        self.host.sounds.set_volumes(s.dice_volume, s.effects_volume, s.music_volume, s.muted)

    def _at_table(self) -> Match | None:
        return self.match if len(self.host.scenes) == 1 else None

    def _seat_to_move(self) -> int | None:
        """Whose move it is, at a table for two people."""
        match = self._at_table()
        return match.position.to_move if match and all(map(match.is_human, (0, 1))) else None

    def compose(self) -> Ui:
        """The scenes as they stand, without tips or toasts."""
        ui, scenes = self.host.canvas(), self.host.scenes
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

    def update(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """Take input and let time pass."""
        self.host.now += seconds
        closing = False
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                closing = True
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
                self.in_background = self.host.sounds.in_background = event.type == pygame.WINDOWFOCUSLOST
                pygame.display.set_allow_screensaver(self.in_background)
            elif event.type == pygame.DROPFILE:
                self.on_drop(Path(event.file))
            self.window.handle(event)
            self.input.handle(event)
        if closing:  # once, though a click on the window's cross sends both events
            self.host.quit()
        self.input.repeat()
        self.window.frame.settle()
        self.advisor.poll()
        self.host.watchers = [watch for watch in self.host.watchers if not watch()]
        if not (self.in_background and self._at_table()):  # nobody should miss the computer's turn
            self.scene.update(0 if self.held else seconds)
        self.host.sounds.update()
        self._saves.update()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Events, update, draw, then chores. False if nothing moved and nothing is left to do."""
        began = time.perf_counter()
        self.update(events, seconds)
        ui = self.compose()
        self._decorate(ui)
        changed = self.window.show(ui.stamps, 0 if self.held else seconds, began)
        self.held = changed is None
        deadline = began + (CHORE_SECONDS if changed else STILL_CHORE_SECONDS)
        overdue = not changed  # or a slow machine, whose frames are never short, would do none
        while self.host.chores and (overdue or time.perf_counter() < deadline):
            overdue = False
            self.host.chores.step()
        return bool(self.held or changed or self.host.chores)

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Play until the window is closed, sleeping while the picture is still."""
        clock, lively_until = pygame.Clock(), 0.0
        while self.host.running and not until():
            woken_by = [] if self.host.now < lively_until else [pygame.event.wait(IDLE_WAIT_MS)]
            seconds = min(clock.tick(0 if self.held else FRAME_RATE) / 1000, LONGEST_STEP)
            if self.frame([*woken_by, *pygame.event.get()], seconds):
                lively_until = self.host.now + LONGEST_STEP
