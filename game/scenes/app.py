"""The scene loop, and what all screens share."""

import random
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import pygame

from art.dice import Design, Thrower
from art.kit.dials import emblem
from art.themes import Theme
from game.advice import Advisor, Pending
from game.commands.options import Launch
from game.rules.dice import Activity
from game.rules.errors import BadInput
from game.scenes.match import Match
from game.scenes.ui import chrome
from game.scenes.ui.controls import Control, control_at, focused
from game.scenes.ui.input import Input
from game.scenes.ui.notes import Notes
from game.scenes.ui.scene import Scene
from game.scenes.ui.widgets import Drawing, Ui
from game.scenes.window import Window
from game.storage.store import Store
from game.storage.themes import DEFAULT as DEFAULT_THEME
from game.storage.themes import read_theme
from sounds import Sounds

FRAME_RATE = 60
IDLE_WAIT_MS = 40
LONGEST_STEP = 0.1  # animation never jumps further than this, however long a frame took
CHORE_SECONDS, STILL_CHORE_SECONDS = 0.003, 0.005  # chores run until a moving or a still frame has lasted this long
PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "instant": 1e4}
Answer = TypeVar("Answer")


class App:
    """A stack of scenes, and the services that they use."""

    def __init__(
        self,
        launch: Launch,
        window: Window,
        store: Store,
        advisor: Advisor,
        home: Callable[["App"], Scene],
        scene_for: Callable[["App", Match], Scene],
    ) -> None:
        self.launch, self.window, self.store, self.advisor = launch, window, store, advisor
        self._home, self._scene_for = home, scene_for
        self.settings = store.settings
        self.sounds = Sounds()
        self.input = Input(self)
        self.rng = random.Random()  # for looks alone: results come from the match's dice source
        self.thrower = Thrower(self.rng)
        self.scenes: list[Scene] = []
        self.match: Match | None = None  # the game on the table
        self.running = True
        self.now = 0.0
        self.notes = Notes()
        self.drawings: dict[Hashable, Drawing] = {}  # for `Ui.reuse`
        self._chores: dict[Hashable, Iterator[None]] = {}
        self._awaited: list[tuple[Pending[Any], Callable[[Any], object]]] = []
        self.held = False  # whether the last frame was put off, to paint more of its sprites
        self._load_theme()
        self._set_volumes()
        self.chore("sounds", self.sounds.prepare())

    @property
    def scene(self) -> Scene:
        """The scene on top."""
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        """How many seconds of animation pass in a real one."""
        return PACES[self.settings.speed]

    def go(self, scene: Scene) -> None:
        """Replace every scene."""
        self._restack([scene])

    def push(self, scene: Scene) -> None:
        """Open a scene over this one."""
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        """Go back to the scene below, or to the title."""
        self._restack(self.scenes[:-1] or [self._home(self)])
        self.scene.reveal()

    def go_home(self) -> None:
        """Leave for the title screen."""
        self.sounds.set_tension(0)
        self.match = None
        self.go(self._home(self))

    def play(self, match: Match) -> None:
        """Open the screen for the position that a match is in."""
        self.match = match
        self.go(self._scene_for(self, match))

    def _restack(self, scenes: list[Scene]) -> None:
        self.scenes = scenes
        self.input.drag.clear()
        if self.settings.speed != "instant":
            self.window.cross_fade()

    def toast(self, text: str) -> None:
        """Show a message for as long as it takes to read."""
        self.notes.toast(text, self.now)

    def refuse(self, why: str) -> None:
        """Say why what the player has just tried cannot be done."""
        self.sounds.cue("deny")
        self.notes.refuse(why, self.now)

    def copy(self, text: str) -> None:
        """Put text on the clipboard, and show it."""
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            text = f"Copied: {text}"
        self.toast(text)

    def chore(self, name: Hashable, steps: Iterator[None]) -> None:
        """Do some work in spare time, a step at a time, newest first."""
        self._chores[name] = self._chores.pop(name, steps)

    def when_answered(self, question: Pending[Answer], act: Callable[[Answer], object]) -> None:
        """Act on an answer whenever it comes, whichever screen is showing by then."""
        self._awaited.append((question, act))

    def _collect_answers(self) -> None:
        self.advisor.poll()
        awaited, self._awaited = self._awaited, []
        for question, act in awaited:
            if question.answer is not None:
                act(question.answer)
            elif not question.error:
                self._awaited.append((question, act))

    def design(self, activity: str, dice: Activity) -> Design:
        """How an activity's dice look in this theme."""
        return Design(dice.faces, self.theme.dice[activity])

    def change_settings(self, **changes: Any) -> None:
        """Apply and remember new settings."""
        self.store.save_settings(replace(self.store.settings, **changes))
        self.override_settings(**changes)

    def override_settings(self, **changes: Any) -> None:
        """Apply settings for this launch only."""
        self.settings = replace(self.settings, **changes)
        if changes.keys() & {"theme", "high_contrast"}:
            self._load_theme()
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        self._set_volumes()

    def _load_theme(self) -> None:
        try:
            tables = read_theme(self.settings.theme or DEFAULT_THEME, self.store.folder)
        except BadInput as error:
            self.toast(str(error))
            tables = read_theme(DEFAULT_THEME, self.store.folder)
        self.theme = Theme.from_tables(tables)
        self.colours = self.theme.colours.high_contrast() if self.settings.high_contrast else self.theme.colours
        pygame.display.set_icon(emblem(1, 24, 1, self.colours.dom, self.colours).surface)

    def _set_volumes(self) -> None:
        s = self.settings
        self.sounds.set_volumes(s.dice_volume, s.effects_volume, s.music_volume, s.muted)

    def compose(self) -> Ui:
        """The scenes as they stand, without tips or toasts."""
        ui = Ui(self)
        ui.wall()
        bottom = max(index for index, scene in enumerate(self.scenes) if index == 0 or not scene.overlay)
        for scene in self.scenes[bottom:]:
            ui.live = scene is self.scene
            if scene.overlay:
                ui.veil(0.62)
                ui.labels.clear()
            scene.draw(ui)
        return ui

    def controls(self) -> list[Control]:
        """The controls as they are now, so that input never reaches one that the last event removed."""
        return self.compose().controls

    def _decorate(self, ui: Ui) -> None:
        if self.input.device == "mouse":
            subject = control_at(ui.controls, self.input.pointer)
        else:
            subject = focused(ui.controls, self.scene.focus)
            if subject:
                chrome.focus_ring(ui, subject)
            subject = subject if subject and subject.id == self.scene.focus else None
        self.notes.draw(ui, subject, self.now)

    def update(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """Take input and let time pass."""
        self.now += seconds
        for event in events:
            if event.type == pygame.QUIT:
                self.scene.quit()
            elif event.type == pygame.WINDOWSIZECHANGED:
                self.window.refresh()
            elif event.type == pygame.WINDOWEXPOSED:
                pygame.display.flip()
            else:
                self.input.handle(event)
        self._collect_answers()
        self.scene.update(0 if self.held else seconds)
        self.sounds.update()
        for notice in self.store.notices():
            self.toast(notice)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Events, update, draw, then chores. False if nothing moved and nothing is left to do."""
        began = time.perf_counter()
        self.update(events, seconds)
        ui = self.compose()
        self._decorate(ui)
        changed = self.window.show(ui.stamps, 0 if self.held else seconds)
        self.held = changed is None
        deadline = began + (CHORE_SECONDS if changed else STILL_CHORE_SECONDS)
        overdue = not changed  # or a slow machine, whose frames are never short, would do none
        while self._chores and (overdue or time.perf_counter() < deadline):
            overdue = False
            name = next(reversed(self._chores))
            if next(self._chores[name], StopIteration) is StopIteration:
                del self._chores[name]
        return bool(self.held or changed or self._chores)

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Play until the window is closed, sleeping while the picture is still."""
        clock, lively_until = pygame.Clock(), 0.0
        while self.running and not until():
            woken_by = [] if self.now < lively_until else [pygame.event.wait(IDLE_WAIT_MS)]
            seconds = min(clock.tick(0 if self.held else FRAME_RATE) / 1000, LONGEST_STEP)
            if self.frame([*woken_by, *pygame.event.get()], seconds):
                lively_until = self.now + LONGEST_STEP
