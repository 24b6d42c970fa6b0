import random
from collections import deque
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from art.kit.box import STAGE
from game.rules.dice import ACTIVITIES
from game.rules.fair import fingerprint, seeded_roll
from game.rules.moves import Choose, Stop
from game.rules.play import play
from game.rules.position import new_game
from game.scenes.demo.driver import Driver
from game.scenes.ui.controls import focused
from game.storage.record import Player, Record

PAD = {
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
BUTTONS = {"a": pygame.CONTROLLER_BUTTON_A, "b": pygame.CONTROLLER_BUTTON_B}


def played(record, moves=None):
    """A record played on, sensibly, to its end or to a number of moves; and where it stands."""
    position, made, rng = record.start, [], random.Random(record.seed)
    while position.phase != "over" and len(made) != moves:
        choices = position.choices()
        if position.phase == "choose":
            move = Choose(rng.choice(ACTIVITIES + ACTIVITIES[6:] * 3))
        elif Stop() in choices and position.turn.score > position.turn.target:
            move = Stop()
        else:
            move = choices[-1] if choices else seeded_roll(record.seed, position)
        position = play(position, move).after
        made.append(move)
    return replace(record, moves=tuple(made)), position


def stored_game(store, mode="duel", name="Morgan", rival="casual", seed=1, moves=None, start=None, **details):
    """Play a game into a store. A rival in lower case is a computer level."""
    players = Player(name), Player("Computer", rival) if rival.isascii() and rival.islower() else Player(rival)
    seed = f"seed-{seed}"
    record = Record(start or new_game(mode), players, seed=seed, fingerprint=fingerprint(seed), **details)
    record, position = played(record, moves)
    store.save(record, position)
    return record


def reachable(driver):
    """The ids that a controller's pad can bring the focus to, on a screen that stays as it is."""
    app, scene = driver.app, driver.app.scene
    controls, before = app.controls(), scene.focus
    by_id = {control.id: control for control in controls}
    seen = {focused(controls, before).id}
    queue = deque(seen)
    app.controls = lambda: controls
    while queue:
        start = queue.popleft()
        for direction in ("up", "down") if by_id[start].adjust else PAD:
            scene.focus = start
            app.input.handle(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=PAD[direction], instance_id=0))
            if scene.focus not in seen:
                seen.add(scene.focus)
                queue.append(scene.focus)
    del app.controls
    scene.focus = before
    return seen


def check_layout(driver):
    """Ids are unique, the pad reaches every control, and no text leaves the stage or runs into other text."""
    ui = driver.app.compose()
    ids = [control.id for control in ui.controls]
    assert len(ids) == len(set(ids))
    assert reachable(driver) == {control.id for control in ui.controls if control.focusable}
    for text, box in ui.labels:
        assert STAGE.holds((box.x, box.y)) and STAGE.holds((box.right, box.bottom)), text
    for (first, a), (second, b) in combinations(ui.labels, 2):
        assert min(a.right, b.right) <= max(a.x, b.x) or min(a.bottom, b.bottom) <= max(a.y, b.y), (first, second)


@pytest.fixture(name="stored_game")
def stored_game_fixture():
    return stored_game


@pytest.fixture(name="check_layout")
def check_layout_fixture():
    return check_layout


class Menus(Driver):
    """A driver with a few more ways to work the menus."""

    def open(self, screen, *args):
        self.app.push(screen(self.app, *args))
        self.frame()
        return self.app.scene

    def keys(self, *names):
        for name in names:
            self.key(name)

    def pad(self, *names):
        for name in names:
            self.button((PAD | BUTTONS)[name])

    def type(self, text):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))
        self.key("return")

    def says(self, words):
        return words in " ".join([*self.text().split(), *self.app.toasts])


@pytest.fixture
def menus(opened, monkeypatch):
    """The game on its title screen. It paints nothing, since these tests read words and controls."""
    app = opened().app
    monkeypatch.setattr(app.window, "show", lambda stamps, seconds: [])
    monkeypatch.setattr(app, "chore", lambda name, steps: None)
    return Menus(app)
