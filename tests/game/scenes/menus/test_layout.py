"""Every screen, empty and full, with the longest names: nothing overlaps, all is in reach, and text stands out."""

from functools import partial

import pygame
import pytest

from art.kit.compositor import Compositor
from art.kit.lettering import lettering
from game.scenes.menus.fairness import FairDice
from game.scenes.menus.games import PastGames
from game.scenes.menus.players import Players
from game.scenes.menus.rules import Rules
from game.scenes.menus.scores import HighScores
from game.scenes.menus.settings import SettingsScreen
from game.scenes.menus.welcome import ThemeChoice
from game.scenes.menus.workshop import Workshop
from game.storage.packs import save_pack
from game.storage.record import MARKS

WIDE, MIXED = "W" * 200, ("名前 🎲 مرحبا Ωé " * 20)[:199]
LEAST_CONTRAST = 4.5


def luminance(colour):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour[:3])]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def check_contrast(ui, compositor, ground):
    """Each line's ink against the pixels that lie under it."""
    compositor.draw(ground, [stamp for stamp in ui.stamps if stamp.paint is not lettering])
    lines = [stamp for stamp in ui.stamps if stamp.paint is lettering][-len(ui.labels) :]
    for stamp, (text, box) in zip(lines, ui.labels, strict=True):
        _, _, top, bottom, _ = stamp.arguments
        under = ground.get_at([round(place * ui.view.scale) for place in box.centre])
        for ink in (top, bottom or top):
            dark, light = sorted((luminance(ink), luminance(under)))
            assert (light + 0.05) / (dark + 0.05) >= LEAST_CONTRAST, text


def fill(store, stored_game):
    for seed in range(10):
        run = stored_game(store, "endless", (WIDE, MIXED)[seed % 2], "master", seed, pack=WIDE)
        store.save_ratings(run.id, (seed * 11, 50))
        stored_game(store, "roll-off", WIDE, f"{seed}{MIXED}", seed)
    stored_game(store, "duel", WIDE, MIXED, moves=9)
    save_pack(store.folder, WIDE, run.start.dice)
    return run, stored_game(store, "full", WIDE, MIXED, marks=frozenset(MARKS) - {"real-dice"})


def write_wordy_theme(folder):
    words = f'"{"Wide words " * 5}"'
    keys = ("role", "roll_off", "trance", "vulnerability", "damage", "multiplier")
    tables = [f"[{role}]\n" + "".join(f"{key} = {words}\n" for key in keys) for role in ("sub", "dom")]
    (folder / "wordy.toml").write_text(f"name = {words}\n{''.join(tables)}[activities]\nthrill-1 = {words}\n")


@pytest.mark.parametrize(
    ("settings", "full"),
    [
        ({"theme": "lounge"}, True),
        ({"theme": "neutral"}, True),
        ({"theme": "neutral", "large_text": True}, False),
        ({"theme": "wordy", "large_text": True, "high_contrast": True}, True),
    ],
)
def test_every_screen_holds(menus, stored_game, check_layout, tmp_path, settings, full):
    app, home = menus.app, menus.app.scene
    write_wordy_theme(tmp_path)
    app.change_settings(**settings)
    run, match = fill(app.store, stored_game) if full else (None, None)
    paint = Compositor(app.window.view), pygame.Surface(app.window.view)
    screens = {
        partial(ThemeChoice, done=lambda: None): [],
        SettingsScreen: ["bind:roll"],
        partial(HighScores, highlight=run and run.id): ["table:0", "table:1"],
        Players: ["tab:1", "Delete"] if full else [],
        PastGames: ["tab:1", "Delete all history"],
        partial(FairDice, record=match): ["tab:1"] if full else [],
        Workshop: ["activity:6", "face:0", "Cancel", "Open"],
        Rules: [f"tab:{number}" for number in range(1, 6)],
    }
    for screen, clicks in screens.items():
        menus.open(screen)
        for click in [None, *clicks]:
            if click:
                menus.click(click)
            check_layout(menus)
            check_contrast(app.compose(), *paint)
        for _ in app.scenes[1:]:
            menus.pad("b")
        assert app.scenes == [home]
