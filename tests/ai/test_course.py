"""The lessons under Learn, and the pupil who follows them."""

import pytest

from ai.arena.series import arena
from ai.players.baselines import pupil
from ai.players.view import View
from game.rules.dice import arcade_dice
from game.session.course import CHAPTERS
from game.words.lessons import LESSONS, dearest_chapter

EXERCISES = {f"{id_}-{n}": each for id_, chapter in CHAPTERS.items() for n, each in enumerate(chapter.exercises(), 1)}


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_the_rule_of_thumb_solves_each_exercise_and_the_solver_agrees(engine, exercise):
    position = exercise.position
    options = {option.move: option for option in engine.assess(position).options}
    best, by_rule = next(iter(options.values())), options[pupil(View(position, position.duel, judges=None))]
    assert exercise.accepts(by_rule, best)
    assert not exercise.accepts(options[exercise.tempting], best) and options[exercise.tempting].grade


def test_the_pupil_beats_threshold():
    assert arena("pupil", "threshold", 30, dice=arcade_dice(), seed=5)["adjusted"]["interval"][0] > 0.5


def test_the_dearest_chapter_adds_up_its_lessons():
    assert {lesson.chapter for lesson in LESSONS.values()} == {*CHAPTERS, ""}
    costs = [("press-on", 0.02), ("cut-losses", 0.02), ("raise-a-level", 0.03), ("weigh-it-all", 0.5), (None, 1)]
    assert dearest_chapter(costs) == "stopping"
    assert dearest_chapter([("press-on", 0.001)]) is None
