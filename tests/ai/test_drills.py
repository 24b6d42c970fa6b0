import json

import pytest

from ai.coach.lessons import lesson_of
from ai.search.analysis import analyse
from game.commands.program import run
from game.rules.moves import Bank, Stop, parse_move
from game.rules.play import steps
from game.rules.position import new_game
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


@pytest.mark.parametrize(
    ("best", "played", "habit"),
    [
        (Bank(), Stop(), "Stops too early"),
        (Stop(), Bank(), "Pushes luck too far"),
        (Bank(1), Bank(1, ("a",)), "Chases combos"),
        (Bank(1), Bank(), "Rolls Stops away"),
    ],
)
def test_a_mistake_is_named_by_its_habit(starter_dice, best, played, habit):
    *_, step = steps(new_game("duel", starter_dice), map(parse_move, ("choose trance-1", "roll stop a fail 30 30")))
    assert LESSONS[lesson_of(step.after, best, played)].habit == habit
