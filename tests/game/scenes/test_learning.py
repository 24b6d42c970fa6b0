"""Nobody waits while the computer learns new dice, unless the game must repeat."""

import pytest

from game.advice import Pending
from game.rules.dice import Activity, arcade_dice

NEW_DICE = arcade_dice().changed({"thrill-1": Activity(5, ("fail", "fail", "stop", "a", "b", "10"), 20)})


@pytest.fixture
def learning(advisor, monkeypatch):
    """The fits asked for. None ends by itself."""
    asked = []
    monkeypatch.setattr(advisor, "prepare", lambda position: asked.append(Pending(progress=0.25)) or asked[-1])
    return asked


def test_the_computer_plays_new_dice_while_it_learns_them(opened, learning):
    game = opened(mode="endless", opponent="master", dice=NEW_DICE, dice_name="new")
    game.until(lambda: len(game.app.scene.match.record.moves) > 2)
    assert len(learning) == 1


def test_a_chosen_seed_waits_with_an_estimate(opened, learning):
    game = opened(mode="endless", opponent="master", dice=NEW_DICE, dice_name="new", seed=7)
    game.app.host.now += 2
    game.frame()
    assert game.says("s to go") and not game.app.scene.match.record.moves
    learning[0].answer = True
    game.until(lambda: game.app.scene.match.record.moves)
