"""Every screen, empty and full, with the longest names: nothing overlaps, all is in reach, and text stands out."""

from functools import partial

import pytest

from game.scenes.screens.fairness import FairDice
from game.scenes.screens.games import PastGames
from game.scenes.screens.players import Players
from game.scenes.screens.rules import Rules
from game.scenes.screens.scores import HighScores
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.welcome import ThemeChoice
from game.scenes.screens.workshop import Workshop
from game.storage.formats.packs import save_pack
from game.storage.formats.record import MARKS

WIDE, MIXED = "W" * 200, ("名前 🎲 مرحبا Ωé " * 20)[:199]


def fill(store, stored_game):
    for seed in range(10):
        run = stored_game(store, "endless", (WIDE, MIXED)[seed % 2], "master", seed, pack=WIDE)
        store.save_ratings(run.id, (seed * 11, 50))
        stored_game(store, "roll-off", WIDE, f"{seed}{MIXED}", seed)
    stored_game(store, "duel", WIDE, MIXED, moves=9)
    save_pack(store.folder, WIDE, run.start.dice)
    return run, stored_game(store, "full", WIDE, MIXED, marks=frozenset(MARKS) - {"real-dice"})


@pytest.mark.parametrize(
    ("settings", "full"),
    [
        ({"theme": "lounge"}, True),
        ({"theme": "neutral"}, True),
        ({"theme": "neutral", "large_text": True}, False),
        ({"theme": "wordy", "large_text": True, "high_contrast": True}, True),
    ],
)
def test_every_screen_holds(menus, stored_game, wordy_theme, settings, full):
    app, home = menus.app, menus.app.scene
    app.change_settings(**settings)
    run, match = fill(app.store, stored_game) if full else (None, None)
    screens = {
        partial(ThemeChoice, done=lambda: None): [],
        SettingsScreen: ["bind:roll"],
        partial(HighScores, highlight=run and run.id): ["table:0", "table:1"],
        Players: ["tab:1", "Delete"] if full else [],
        PastGames: ["tab:1", "Delete all history"],
        partial(FairDice, record=match): ["tab:1"] if full else [],
        Workshop: ["activity:6", "face:0", "Cancel", "Open"],
        Rules: [f"tab:{number}" for number in range(1, 7)],
    }
    for screen, clicks in screens.items():
        menus.open(screen)
        for click in [None, *clicks]:
            if click:
                menus.click(click)
            menus.check_layout()
            menus.check_contrast()
        for _ in app.host.scenes[1:]:
            menus.pad("b")
        assert app.host.scenes == [home]
