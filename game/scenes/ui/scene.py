"""A screen, and the host that it is shown in."""

import random
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

import pygame

from art.dice import Thrower
from art.kit.box import Box, Point, View
from art.kit.compositor import Stamp
from art.themes import Palette, Theme
from game.language import _
from game.scenes.ui.chores import Chores
from game.scenes.ui.controls import NOWHERE, Action, Device
from game.scenes.ui.notes import Notes
from game.scenes.ui.pads import Pads
from game.scenes.ui.preferences import Preferences
from game.scenes.ui.timeline import Timeline
from game.scenes.ui.widgets import Drawing, Look, Ui
from game.storage.formats.settings import Settings
from sounds import Sounds

PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "instant": 1e4}
DOZE_SECONDS = 5
HOME = "home"  # where the player lands when the last screen closes


class Display(Protocol):
    """What the screens need of the window."""

    @property
    def view(self) -> View: ...

    def bake(self, stamp: Stamp) -> None: ...

    def cross_fade(self) -> None: ...

    def to_stage(self, point: Point) -> Point: ...

    def type_at(self, box: Box) -> None: ...


class OpenQuestion(Protocol):
    """What the host needs of a question to the advisor."""

    @property
    def cancel(self) -> Callable[[], None]: ...

    @property
    def done(self) -> bool: ...


Asked = TypeVar("Asked", bound=OpenQuestion)


class Host:
    """What every screen needs: the stack, the clock, the look and the speakers. It holds no game, store or advisor."""

    def __init__(self, display: Display, preferences: Preferences, notes: Notes) -> None:
        self.display = display
        self.preferences = preferences
        self.notes = notes
        self.route: Callable[[object], Scene]  # finds the screen for a place; set by whoever knows the screens
        self.scenes: list[Scene] = []
        self.running = True
        self.unsaved = False  # whether some move is not on the disk
        self.close_if_saved: Action = self.close  # set by whoever knows the store
        self.now = 0.0
        self.active_at = 0.0  # when there was last input, an answer or an animation
        self.device: Device = "mouse"
        self.pointer: Point = NOWHERE
        self.pads = Pads()
        self.sounds = Sounds()
        self.chores = Chores()
        self.rng = random.Random()  # for looks alone: results come from the match's dice source
        self.thrower = Thrower(self.rng)
        self.watchers: list[Callable[[], bool]] = []  # each is called once a frame, on any screen, until it gives True
        self._drawings: dict[Hashable, Drawing] = {}

    @property
    def scene(self) -> "Scene":
        """The scene on top."""
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def theme(self) -> Theme:
        return self.preferences.theme

    @property
    def colours(self) -> Palette:
        return self.preferences.colours

    @property
    def dozing(self) -> bool:
        """Whether nothing has happened for a while. Frames are then rare, so idle animations should rest."""
        return self.now - self.active_at > DOZE_SECONDS

    def canvas(self) -> Ui:
        """A blank frame."""
        settings = self.scene.settings if self.scenes else self.settings
        look = Look(self.display.view, self.theme, self.colours, settings, self.device, self.dozing)
        return Ui(look, self.pointer, self.chores, self._drawings)

    def go(self, scene: "Scene") -> None:
        """Replace every scene, asking first about any unsaved work."""
        self.leave(lambda: self._restack([scene]))

    def push(self, scene: "Scene") -> None:
        """Open a scene over this one."""
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        """Go back to the scene below, or home."""
        self._restack(self.scenes[:-1] or [self.route(HOME)])
        self.scene.reveal()

    def go_to(self, place: object = HOME) -> None:
        """Leave every scene for a place, asking first about any unsaved work."""
        self.leave(lambda: self._restack([self.route(place)]))

    def visit(self, place: object) -> None:
        """Open a place over this scene."""
        self.push(self.route(place))

    def _restack(self, scenes: list["Scene"]) -> None:
        self.scenes = scenes
        if self.settings.speed != "instant":
            self.display.cross_fade()

    def close_above(self, scene: "Scene") -> None:
        """Back out of whatever is open over a scene."""
        while self.scene is not scene:
            self.scene.back()

    def leave(self, then: Action) -> None:
        """Do something that closes every scene, once none of them has unsaved work to ask about."""
        if not any(scene.asks_before(partial(self.leave, then)) for scene in self.scenes[::-1]):
            then()

    def quit(self) -> None:
        """Close the game, asking first about any unsaved work. Quitting again is never an answer."""
        self.leave(self.close_if_saved)

    def shows(self, asker: object) -> bool:
        """Whether a scene is open, or a match is on the table."""
        return any(asker is scene or asker is getattr(scene, "match", None) for scene in self.scenes)

    def ask_for(self, asker: object, question: Asked) -> Asked:
        """Have a question cancelled as soon as the scene or match that wants its answer has gone."""

        def watch() -> bool:
            if self.shows(asker):
                return question.done
            question.cancel()
            return True

        self.watchers.append(watch)
        return question

    def close(self) -> None:
        """Close the game at once."""
        self.running = False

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
            text = _("Copied: {text}", text=text)
        self.toast(text)


class Scene(Timeline):
    """One screen. Only the one on top of the stack gets time and input."""

    overlay = False  # drawn over the dimmed scene below it
    asks_the_mover = False  # over a table for two, only the player whose turn it is may answer
    wary = False  # if set, the default control ignores a key that was pressed to skip the previous screen

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.opened_at = host.now
        self.focus: str | None = None  # a control's id, once the player has moved the focus

    @property
    def seat(self) -> int | None:
        """The one of two people whose presses count here; None if anyone's do."""
        return None

    @property
    def settings(self) -> Settings:
        """The settings that it is drawn with."""
        return self.host.settings

    def draw(self, ui: Ui) -> None:
        """Describe the screen and its controls. It may be called several times a frame, so it changes nothing."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass, at the pace that the player has set."""
        seconds *= PACES[self.host.settings.speed]
        self.effects.update(seconds)
        self.resume(seconds)

    def reveal(self) -> None:
        """Catch up, now that the scene over this one has closed."""

    def back(self) -> None:
        """Answer Esc."""
        if not self.asks_before(self.host.pop):
            self.host.pop()

    def asks_before(self, leaving: Action) -> bool:
        """Called before this scene is closed. One with unsaved work asks, gives True, and may call `leaving` later."""
        return False

    def scroll(self, rows: int) -> None:
        """Answer the wheel and the page keys; down is positive."""

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        """Answer a drag that began on no button."""

    def take_key(self, event: pygame.Event) -> bool:
        """Claim a raw KEYDOWN, TEXTINPUT or TEXTEDITING event before it becomes an action."""
        return False
