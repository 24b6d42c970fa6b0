"""Random input from every device. UPPER_HAND_EVENTS=100000 makes it the long run."""

import os
import random
from collections import Counter

import pygame

from art.kit.box import STAGE
from game.language import _
from game.scenes.screens.title import Title

EVENTS = int(os.environ.get("UPPER_HAND_EVENTS", "1500"))
KEYS = "space return escape tab up down left right s h l a k r m f1 1 2 3 7 backspace home end x".split()  # noqa: SIM905
TEXTS = ("a", " ", "é", "名", "🎲", "\x00", "\u202e", "W" * 250)
KINDS = {"aim": 6, "go on": 6, "key": 4, "pad": 2, "mouse": 2, "drag": 1, "wheel": 1, "stick": 1, "text": 1}
WAYS_OUT = ("Save and leave", "Leave the tutorial", "Discard")
LEAVE_EVERY = 300


def random_events(game, rng):
    anywhere = rng.uniform(-20, STAGE.w + 20), rng.uniform(-20, STAGE.h + 20)
    controls = [control for control in game.app.controls() if control.act]
    preferred = [control for control in controls if control.default or control.id == "stop"]
    kind = rng.choices(list(KINDS), list(KINDS.values()))[0]
    if kind in ("aim", "go on") and controls:
        game.app.host.now += rng.choice((0, 1, 1))
        spot = rng.choice(preferred if preferred and kind == "go on" else controls).box.centre
        return [game.mouse(event, spot) for event in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    if kind == "drag":
        game.app.host.now += 1
        return [
            game.mouse(pygame.MOUSEBUTTONDOWN, (rng.uniform(300, 1000), 400)),
            game.mouse(pygame.MOUSEBUTTONUP, anywhere),
        ]
    if kind == "key":
        return [pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(rng.choice(KEYS)), mod=rng.choice((0, 1)))]
    if kind == "pad":
        return [pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=rng.randrange(16), instance_id=0)]
    if kind == "wheel":
        return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.randint(-3, 3))]
    if kind == "stick":
        return [pygame.Event(pygame.CONTROLLERAXISMOTION, axis=rng.randrange(6), value=rng.randint(-32768, 32767))]
    if kind == "text":
        return [pygame.Event(pygame.TEXTINPUT, text=rng.choice(TEXTS))]
    return [game.mouse(rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)), anywhere)]


def leave(game):
    """Get to the title with Esc, taking any way out that it offers."""
    for _press in range(30):
        if isinstance(game.app.scene, Title):
            return
        if way := next(filter(game.control, map(_, WAYS_OUT)), None):
            game.click(way)
        else:
            game.key("escape")
    raise AssertionError(f"cannot leave {game.app.host.scenes}")


def test_random_input_breaks_nothing_and_traps_nobody(opened):
    rng, seen = random.Random(int(os.environ.get("UPPER_HAND_SEED", "1"))), Counter()
    game = opened(size=(480, 270) if EVENTS > 10_000 else None, settings=None, seed=1)
    for number in range(1, EVENTS + 1):
        game.frame(*random_events(game, rng))
        seen[type(game.app.scene).__name__] += 1
        if number % LEAVE_EVERY == 0:
            leave(game)
            game.app.change_settings(real_dice=(False, False))  # or entering dice would take most of the run
    print(seen)
    assert len(seen) >= 10
