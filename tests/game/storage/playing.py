"""Games for the storage tests, on dice that do not change with the stock ones."""

import random
from dataclasses import replace
from pathlib import Path

from game.rules.fair import fingerprint, seeded_roll
from game.rules.gauntlet import Setup
from game.rules.moves import Stop, parse_move
from game.rules.play import play
from game.rules.position import new_game
from game.storage.formats.packs import read_pack
from game.storage.formats.record import Player, Record, final_position
from game.storage.formats.start import set_up

DATA = Path(__file__).parents[2] / "data"
SAMPLES = DATA / "samples"
STARTER = read_pack(DATA / "starter-dice.toml")
ADA, BO, MASTER = Player("Ada"), Player("Bo"), Player("Computer", "master")


def fresh(mode="endless", players=(ADA, MASTER), seed=1, rules=(), dice=STARTER, start=None, setup=None, **details):
    """A gauntlet is of edition 1, unless `setup` says otherwise."""
    setup = setup or (Setup(edition=1) if "gauntlet" in rules else Setup())
    position = set_up(new_game(mode, dice, rules, setup=setup), start or {})
    return Record(position, players, seed=seed, fingerprint=fingerprint(seed), **details)


def next_move(seed, position):
    """The seed's roll, or a choice that depends only on the position."""
    if not (choices := position.choices()):
        return seeded_roll(seed, position)
    if Stop() in choices and (not position.turn or position.turn_rules.is_ahead(position.turn)):
        return Stop()
    return random.Random(f"{seed!r} {position.round} {position.turn}").choice(choices)


def moves_of(record):
    """The record and its position after each further move, to the end of the game."""
    position = final_position(record)
    while position.phase != "over":
        move = next_move(record.seed, position)
        position = play(position, move).after
        record = replace(record, moves=(*record.moves, move))
        yield record, position


def played(record, moves=None):
    """The record after some more moves, or at its end."""
    for count, (further, _) in enumerate(moves_of(record), 1):
        record = further
        if count == moves:
            break
    return record


def scripted(record, *moves):
    return replace(record, moves=(*record.moves, *map(parse_move, moves)))


def saved(store, record):
    store.save(record)
    return record


def run_scoring(score, **details):
    """A finished run: the Dom gives up one round by `score` points, a multiple of 30 up to 120; the Sub retires."""
    thirties = score // 30
    high = " ".join(["roll stop", *["30"] * thirties, *["a"] * (4 - thirties)])
    nothing = "roll stop a a a a"
    moves = ["choose trance-1", nothing, "stop", "choose trance-1", high, "stop", "roll stop stop a a a", "stop"]
    return scripted(fresh(**details), *moves, "resign 0")


def knockout(winner, players=(ADA, MASTER), **details):
    """A duel from the brink, in which `winner` lands the last blow."""
    meters = [{"damage": 1010}, {}] if winner else [{}, {"damage": 1010}]
    record = fresh("duel", players, start={"round": 20, "chooser": 1 - winner, "meters": meters}, **details)
    return scripted(record, "choose thrill-1", "roll fail fail fail fail fail")
