"""Luck averages zero: the value before a roll is the mean of the values after it."""

import random
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from ai.coach.review import Reviewer
from game.rules.dice import FAIL, PIECES, STOP, Activity, arcade_dice
from game.rules.duel import Duel
from game.rules.fair import seeded_roll
from game.rules.meters import Meters
from game.rules.moves import Bank, Roll
from game.rules.play import play
from game.rules.position import new_game
from game.rules.turn import Turn
from game.storage.formats.record import read_game


def different_rolls(dice, count):
    """One roll for each way that a roll can matter, with the chance of all those like it."""
    chances, examples = {(0, 0, 0, frozenset()): 1.0}, {(0, 0, 0, frozenset()): ()}
    for _ in range(count):
        following, shown = defaultdict(float), {}
        for key, chance in chances.items():
            fails, stops, points, pieces = key
            for face, ways in Counter(dice.faces).items():
                more = points + (int(face) if face.isdigit() else 0), pieces | ({face} & set(PIECES))
                after = (fails + (face == FAIL), stops + (face == STOP), *more)
                following[after] += chance * ways / len(dice.faces)
                shown[after] = (*examples[key], face)
        chances, examples = following, shown
    return [(Roll(examples[key]), chance) for key, chance in chances.items()]


def mean_luck(engine, position):
    reviewer, dice = Reviewer(engine.judges(position).match), position.turn_dice
    before, rolls = reviewer.value(position), different_rolls(dice, position.turn.loose(dice))
    return sum(chance * reviewer.entry(play(position, roll), before).luck for roll, chance in rolls)


def any_dice(chance):
    sides, pieces = chance.choice((6, 8, 10, 12)), PIECES[: chance.randint(2, 4)]
    others = (FAIL, STOP, "10", "10", "20", str(10 * chance.randint(1, 10)))
    faces = (FAIL, STOP, *pieces, *chance.choices(others, k=sides - 2 - len(pieces)))
    return Activity(chance.randint(5, 8), faces, 10 * chance.randint(1, 50))


def test_small_faces_beside_a_big_combo(engine):
    _, position = read_game(Path(__file__).parents[1] / "data" / "lucky-on-average.json")
    assert engine.assess(position).value == pytest.approx(0.454, abs=0.005)
    assert abs(mean_luck(engine, position)) < 0.0002


@pytest.mark.parametrize("seed", range(12))
def test_luck_averages_zero_with_any_dice(engine, seed):
    chance = random.Random(seed)
    dice, name = any_dice(chance), chance.choice(("trance-1", "vulnerability-1", "thrill-1"))
    meters = tuple(Meters(chance.randint(1, 3), chance.randint(1, 3), 120, chance.randint(0, 1000), 4, 4) for _ in "ab")
    target = chance.choice((0, 10, 30, dice.combo, 10 * chance.randint(1, 90)))
    # Four dice to roll keep the sum short; the score lies anywhere, so that it can pass from one table to the next.
    turn = Turn(name, 0, target, score=dice.unit * chance.randint(0, (target + 600) // dice.unit), stops=dice.dice - 4)
    position = new_game("duel", arcade_dice().changed({name: dice}))._replace(duel=Duel(0, 0, 5, meters, turn))
    for _ in range(2):
        assert abs(mean_luck(engine, position)) < 0.001
        if (position := play(position, seeded_roll(seed, position)).after).phase != "decide":
            break
        position = play(position, Bank()).after
