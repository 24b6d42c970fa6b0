import json

import pytest

from ai.search.analysis import analyse
from game.commands.program import run
from game.rules.dice import arcade_dice
from game.rules.duel import Duel
from game.rules.meters import Meters
from game.rules.moves import Stop, parse_move
from game.rules.position import Position, new_game
from game.rules.turn import Turn
from game.storage.formats.record import game_from
from game.words.lessons import LESSONS
from main import command, play


def test_fresh_drills_differ_and_stand_up_to_a_full_solve(tmp_path, capsys):
    words = ["drills", "--count", "4", "--seed", "1", "--json", "--data-dir", str(tmp_path)]
    assert run(words, play, command) == 0
    drills = json.loads(capsys.readouterr().out)["drills"]
    positions = [game_from(drill["record"])[1] for drill in drills]
    assert len(set(positions)) == 4 and len({drill["lesson"] for drill in drills} & set(LESSONS)) >= 4
    for drill, position in zip(drills, positions, strict=True):
        if position.turn:
            best, second, *_ = analyse(position)["options"]
            assert best["move"] == drill["best"]
            assert best["value"] - second["value"] == pytest.approx(drill["gap"]) and drill["gap"] >= 0.02


def test_a_mistake_makes_a_drill_only_if_one_choice_stands_out(engine, starter_dice):
    start = new_game("duel", starter_dice)
    roll = "roll stop 40 40 40 40 fail fail a"
    moves = [parse_move(text) for text in ("choose thrill-3", roll, "bank", roll, "bank")]
    (puzzle,) = engine.mistakes(start, moves, [1, 5])
    assert (puzzle.moves, puzzle.best, puzzle.lesson) == (tuple(moves[:4]), Stop(), "stop-in-time")


def test_a_mistake_made_twice_in_a_turn_is_one_moment_and_one_drill(engine, starter_dice):
    start = new_game("duel", starter_dice)
    roll = "roll stop 40 40 40 40 fail fail a"
    again = "roll stop 40 40 40 40 10 10 10"
    moves = [parse_move(text) for text in ("choose thrill-3", roll, "bank", roll, "bank", again, "bank")]
    review = engine.review(start, moves)
    assert [each.lesson for each in review.decisions if each.move in (5, 7)] == ["stop-in-time"] * 2
    assert len([each for each in review.mistakes([0]) if each.move > 1]) == 1
    assert [len(engine.mistakes(start, moves, numbers)) for numbers in ([5], [7], [5, 7])] == [1, 1, 1]


def turn(activity, target, score, fails, showing):
    return Turn(activity, 0, target, score, fails, showing=tuple(showing.split()))


def meters(damage=0, trance=1, vulnerability=1):
    return Meters(trance, vulnerability, 100, damage, 4, 4)


@pytest.mark.parametrize(
    ("own", "other", "now", "played", "lesson"),
    [
        (meters(900), meters(700), turn("thrill-1", 0, 140, 2, "stop fail 40 30 20 20"), "stop", "open-boldly"),
        (meters(900), meters(700), turn("thrill-1", 130, 140, 2, "stop fail 40 30 20 20"), "stop", "press-on"),
        (meters(700), meters(700), turn("thrill-1", 340, 260, 4, "stop fail 40 30 20 20"), "bank", "cut-losses"),
        (meters(600, 3), meters(600), turn("thrill-1", 60, 60, 1, "stop stop fail 20 20 20"), "bank", "bank-stops"),
        (meters(), meters(), turn("vulnerability-1", 150, 10, 1, "stop a b c fail 10"), "bank stop", "build-the-combo"),
        (meters(700), meters(950), None, "choose trance-2", "go-for-the-knockout"),
        (meters(980), meters(600), None, "choose thrill-1", "stay-out-of-reach"),
        (meters(), meters(), None, "choose thrill-1", "raise-a-level"),
        (meters(800, 3), meters(900), None, "choose thrill-3", "play-the-meters"),
    ],
)
def test_a_lesson_names_the_reason_that_decides(engine, own, other, now, played, lesson):
    position = Position("duel", arcade_dice(), duel=Duel(round=5, meters=(own, other), turn=now))
    assert engine.lessons(position)[parse_move(played)] == lesson
