from itertools import pairwise

import numpy as np
import pytest

from ai.solver.flow import follow
from ai.solver.playbook import Playbook
from ai.solver.reach import rough_reach
from ai.solver.sketches import GOALS, UNFOLLOWED, endings_of, sketches, solved_for
from ai.solver.turn import Limits
from game.rules.dice import Activity

FACES = ("fail", "stop", "a", "b", "10", "30")


def direct(dice, grid, limits):
    share = grid.points / rough_reach(dice, 0.5)
    payoffs = np.array([(share > target) + slope * share for target, slope in GOALS])
    return endings_of(follow(solved_for(dice, grid, limits, payoffs), UNFOLLOWED))


@pytest.mark.parametrize("fail_limit", range(1, 6))
def test_one_solve_gives_what_a_solve_for_each_fail_limit_would(fail_limit):
    book, limits = Playbook(Activity(5, FACES, 70)), Limits(2, fail_limit)
    assert sketches(book.dice, book.grid, limits) == pytest.approx(direct(book.dice, book.grid, limits), abs=0.01)


def test_a_sketch_gives_way_often_and_a_question_in_between_changes_nothing():
    book, shares, between = Playbook(Activity(6, FACES, 130)), [], []

    def interrupt(share):
        shares.append(share)
        between.append(sketches(book.dice, book.grid, Limits(1, 3)).copy())

    assert np.array_equal(sketches(book.dice, book.grid, Limits(), interrupt), direct(book.dice, book.grid, Limits()))
    assert max(later - sooner for sooner, later in pairwise([0, *shares, 1])) < 0.1
    assert np.array_equal(between[0], between[-1])
