"""Every screen, empty and full, with the longest names: nothing overlaps, all is in reach, and text stands out."""

import pytest

from game.storage.formats.packs import save_pack
from game.storage.formats.record import MARKS
from tests.game.scenes import tour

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
    app = menus.app
    app.change_settings(**settings)
    run, match = fill(app.store, stored_game) if full else (None, None)
    for _stop in tour.menus(menus, run, match):
        menus.check_layout()
        menus.check_contrast()
