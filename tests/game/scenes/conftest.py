import re
from collections import deque
from dataclasses import replace
from functools import cached_property
from inspect import signature
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from ai.worker.local import LocalAdvisor
from art.colour import contrast
from art.kit.box import STAGE
from art.kit.compositor import Compositor
from art.kit.lettering import lettering
from game.advice import Pending
from game.commands.options import Launch
from game.rules.gauntlet import Setup
from game.rules.moves import Bank, Choose, Resign, Stop, Take, parse_move
from game.rules.position import new_game
from game.scenes.demo.driver import Driver
from game.scenes.launch import close_game, open_game
from game.scenes.ui.chores import Chores
from game.scenes.ui.controls import focused
from game.session.records import new_record
from game.storage.formats.packs import read_pack
from game.storage.formats.record import Player
from game.storage.formats.settings import Settings
from game.storage.store import Store

PAD = {
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
BUTTONS = {"a": pygame.CONTROLLER_BUTTON_A, "b": pygame.CONTROLLER_BUTTON_B}
LEAST_CONTRAST = 4.5
LEAST_CAPITAL = 9  # pixels at 1280x800, where a stage unit is one
OVER_LONG = re.compile("W{12}|名前|wide words", re.IGNORECASE)  # the tests' own names, which may be cut
STARTER_DICE = Path(__file__).parents[2] / "data" / "starter-dice.toml"


class Tester(Driver):
    """A driver with a few more ways to work and to check the screens."""

    def open(self, screen, *args):
        needs = [getattr(self.app, name) for name in ("store", "advisor") if name in signature(screen).parameters]
        self.app.host.push(screen(self.app.host, *needs, *args))
        self.frame()
        return self.app.scene

    def clicks(self, *names):
        for name in names:
            self.click(name)

    def finish(self, winner):
        match = self.app.match
        match.play(Resign(1 - winner))
        self.app.host.go_to(match)
        self.frame()

    def keys(self, *names):
        for name in names:
            self.key(name)

    def pad(self, *names):
        for name in names:
            self.button((PAD | BUTTONS)[name])

    def type(self, text):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))
        self.key("return")

    def drag(self, start, end):
        self.app.host.now += 1
        self.frame(self.mouse(pygame.MOUSEBUTTONDOWN, start))
        self.frame(self.mouse(pygame.MOUSEMOTION, end), self.mouse(pygame.MOUSEBUTTONUP, end))

    def decide(self, move):
        """Answer an exercise."""
        match move:
            case Choose(name):
                self.click(name)
            case Take(boon):
                self.click(f"boon:{boon}")
            case Stop():
                self.key("s")
            case Bank():
                self.app.scene.selection = self.app.scene.selection.making(move)
                self.key("space")
        self.frame()

    def says(self, words):
        notes = self.app.host.notes
        return words in " ".join([*self.text().split(), *notes.toasts, *(notes.refusal or ())[:1]])

    @cached_property
    def _painter(self):
        return Compositor(self.app.window.view), pygame.Surface(self.app.window.view)

    def routes(self):
        """The presses of the pad that bring the focus to each control, on a screen that stays as it is."""
        app, scene = self.app, self.app.scene
        app.host.device = "controller"
        controls, before = app.controls(), scene.focus
        by_id = {control.id: control for control in controls}
        routes = {focused(controls, before).id: ()}
        queue = deque(routes)
        app.controls, scene.skip = lambda: controls, lambda: False
        while queue:
            start = queue.popleft()
            for direction in ("up", "down") if by_id[start].adjust else PAD:
                scene.focus = start
                app.input.handle(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=PAD[direction], instance_id=0))
                if scene.focus not in routes:
                    routes[scene.focus] = (*routes[start], direction)
                    queue.append(scene.focus)
        del app.controls, scene.skip
        scene.focus = before
        return routes

    def check_layout(self):
        """Ids are unique, the pad reaches every control, and all text is legible, whole, on the stage and apart."""
        ui = self.app.compose()
        ids = [control.id for control in ui.controls]
        assert len(ids) == len(set(ids)) and not set(ids) & {control.label for control in ui.controls}
        assert set(self.routes()) == {control.id for control in ui.controls if control.focusable}
        assert list(self.text_faults(ui)) == []

    def text_faults(self, ui):
        """Each text that is cut, too small or off the stage, and each pair that overlaps."""
        yield from (("cut", (text,)) for text in ui.cuts if not OVER_LONG.search(text))
        for text, box in ui.labels:
            if box.h < LEAST_CAPITAL:
                yield "too small", (text,)
            if not (STAGE.holds((box.x, box.y)) and STAGE.holds((box.right, box.bottom))):
                yield "off the stage", (text,)
        for (first, a), (second, b) in combinations(ui.labels, 2):
            if a.y < b.bottom and b.y < a.bottom and a.x < b.right and b.x < a.right:
                yield "overlap", (first, second)

    def check_contrast(self):
        """Each line's ink against the pixel that lies under it."""
        ui, (compositor, ground) = self.app.compose(), self._painter
        compositor.draw(ground, [stamp for stamp in ui.stamps if stamp.paint is not lettering])
        lines = [stamp for stamp in ui.stamps if stamp.paint is lettering][-len(ui.labels) :]
        for stamp, (text, box) in zip(lines, ui.labels, strict=True):
            _, _, top, bottom, _ = stamp.arguments
            under = ground.get_at([round(place * ui.view.scale) for place in box.centre])
            for ink in (top, bottom or top):
                assert contrast(ink, tuple(under)[:3]) >= LEAST_CONTRAST, text


@pytest.fixture(scope="session")
def advisor():
    return LocalAdvisor()


@pytest.fixture
def opened(tmp_path, advisor, monkeypatch):
    """Opens the game with some flags, closing any that is open. `settings=None` leaves the data folder as it is.

    It paints only if given a size, since most tests read words and controls.
    """
    monkeypatch.setattr(advisor, "close", lambda: None)
    monkeypatch.setattr(advisor, "ponder", lambda *_: Pending())  # or it would play four whole runs at once
    monkeypatch.setattr(advisor, "mistakes", lambda *_: Pending([]))  # or each finished game would take full solves
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr(pygame.system, "get_pref_locales", list)  # English, whatever the system speaks
    apps = []

    def open_(size=None, settings=(), **flags):
        while apps:
            close_game(apps.pop())
        if settings is not None:
            store = Store(tmp_path)
            store.save_settings(Settings(**{"theme": "lounge", "speed": "instant", "pack": "stock", **dict(settings)}))
            store.close()
        apps.append(app := open_game(Launch(tmp_path, **flags), advisor, size or (640, 360)))
        app.host.rng.seed(1)
        if not size:
            app.window.show = lambda *frame: []
            app.host.chores = Chores()  # without those of the first screen
            app.host.chores.add = lambda name, steps: None
        pygame.event.clear()
        tester = Tester(app)
        tester.frame()
        return tester

    yield open_
    while apps:
        close_game(apps.pop())


@pytest.fixture
def at(opened):
    """Opens a game on the starter dice after some moves, and waits until it wants input."""

    def at_(*moves, mode="duel", level=None, names=("Ada", "Bo"), meters=None, seed="seed", rules=(), **how):
        setup = how.pop("setup", Setup(edition=1) if "gauntlet" in rules else Setup())
        start = new_game(mode, read_pack(STARTER_DICE), rules, setup=setup)
        if meters:
            start = start._replace(duel=start.duel._replace(meters=meters))
        record = new_record(start, (Player(names[0]), Player(names[1], level)), seed=seed)
        game = opened(record=replace(record, moves=tuple(map(parse_move, moves)), marks=frozenset()), **how)
        game.until(lambda: game.control("Menu") or game.control("Title"))
        game.until(lambda: getattr(game.app.scene, "listening", True) or level)
        return game

    return at_


@pytest.fixture
def wordy_theme(tmp_path):
    """A theme called "wordy", whose names are all very long."""
    words = f'"{"Wide words " * 5}"'
    keys = ("role", "roll_off", "trance", "vulnerability", "damage", "multiplier")
    tables = [f"[{role}]\n" + "".join(f"{key} = {words}\n" for key in keys) for role in ("sub", "dom")]
    (tmp_path / "wordy.toml").write_text(f"name = {words}\n{''.join(tables)}[activities]\nthrill-1 = {words}\n")
