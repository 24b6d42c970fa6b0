import random
from dataclasses import replace

import pytest

from game.rules.dice import ACTIVITIES
from game.rules.fair import fingerprint, seeded_roll
from game.rules.moves import Choose, Stop
from game.rules.play import play
from game.rules.position import new_game
from game.storage.formats.record import Player, Record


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
    record, _ = played(record, moves)
    store.save(record)
    return record


@pytest.fixture(name="stored_game")
def stored_game_fixture():
    return stored_game


@pytest.fixture
def menus(opened):
    """The game on its title screen."""
    return opened()
