"""The game's own screens with the longest names and largest numbers: nothing overlaps, and text stands out."""

import pytest

from game.rules.meters import Meters
from game.scenes.demo.player import Autoplayer

NAMES = "W" * 200, ("名前 🎲 مرحبا Ωé " * 20)[:199]
WORN = Meters(5, 2, 1_000_000, 999_999_990), Meters(4, 3, 250, 1234)
TURN = ("choose thrill-3", "roll stop stop stop stop stop a b 40", "bank stop stop stop stop a", "roll stop b 40")


def check(game):
    game.wait(0.1)
    game.check_layout()
    game.check_contrast()


@pytest.fixture(
    params=[
        {"theme": "lounge", "win_bar": True},
        {"theme": "neutral", "names": ("Maximiliana", "Bartholomew"), "figures": True},
        {"theme": "wordy", "large_text": True, "high_contrast": True, "win_bar": True},
    ],
    ids=lambda settings: settings["theme"],
)
def settings(request, wordy_theme):
    return {"names": NAMES, **request.param}


def test_the_title_and_the_set_up(opened, settings):
    game = opened(settings=settings)
    for name in (
        "Learn",
        "close",
        "Play",
        "opponent:human",
        "name:1",
        "Cancel",
        "best-of:3",
        "handicap:left",
        "handicap:left",
        "mode:full",
        "corner:back",
        "mode:endless",
        "mode:duel",
        "Start",
        "1",
    ):
        game.key(name) if name.isdigit() else game.click(name)
        check(game)
    for name in ("Menu", "Resign", "Play on", "Save and leave", "Daily run"):
        game.click(name)
        check(game)


@pytest.mark.parametrize("mode", ["duel", "endless"])
def test_the_duel(at, settings, mode):
    game = at(*TURN, mode=mode, names=settings["names"], meters=WORN, settings=settings)
    for key in ("1", "f", "h", "h", "f", "l", "l", "s"):
        game.key(key)
        check(game)
    player = Autoplayer(game)
    player.play(lambda: check(game))
    for name in (None, "Review", "every-decision", "list:True", "decision:0", "Move:right", "Round:left"):
        if name:
            game.click(name)
        check(game)


def test_the_roll_off(at, settings):
    game = at(
        *["d10 9 0", "d10 9 0", "d10 0 9", "d10 0 9"] * 6, mode="roll-off", names=settings["names"], settings=settings
    )
    check(game)
    for key in ("space", "k", "space"):
        game.key(key)
        Autoplayer(game).await_turn()
        check(game)
