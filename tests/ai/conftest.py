import tomllib
from pathlib import Path

import pytest

from ai.engine import Engine
from game.rules.dice import Activity, stock_dice
from game.rules.fair import seeded_roll
from game.rules.play import play
from game.storage.formats.dice_tables import dice_from


@pytest.fixture(scope="session")
def engine():
    return Engine()


@pytest.fixture(scope="session")
def starter_dice():
    text = (Path(__file__).parents[1] / "data" / "starter-dice.toml").read_text()
    return dice_from(tomllib.loads(text), "", strict=True)


@pytest.fixture(scope="session")
def small_dice():
    """Dice whose turns are short and whose scores are few."""
    return Activity(5, ("fail", "fail", "stop", "a", "b", "10"), 20)


@pytest.fixture(scope="session")
def small_pack(small_dice):
    return stock_dice().changed({"thrill-1": small_dice})


@pytest.fixture(scope="session")
def play_game(engine):
    """Plays two levels against each other, and gives the steps."""

    def played(position, levels, seed, rounds=200):
        steps = []
        while position.phase != "over" and not (position.duel and position.round > rounds):
            if position.choices():
                move = engine.decide(position, levels[position.to_move]).move
            else:
                move = seeded_roll(seed, position)
            steps.append(play(position, move))
            position = steps[-1].after
        return steps

    return played
