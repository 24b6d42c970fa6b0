import math

from art.kit.compositor import Stamp
from art.kit.frame_budget import FEWEST_RENEWED, FrameBudget

LATE, EARLY = -math.inf, math.inf
THINGS = 4 * FEWEST_RENEWED


def frame(moment):
    """A floor, then a shadow for each thing, then the things."""
    moving = [Stamp(paint, (moment,), moment, 0, subject=thing) for paint in (min, max) for thing in range(THINGS)]
    return [Stamp(print, (), 0, 0), *moving]


def test_with_time_to_spare_every_picture_is_new():
    budget = FrameBudget(lambda stamp: None)
    for moment in range(3):
        assert budget.fill(frame(moment), EARLY) == frame(moment)
        assert budget.renewed == 1


def test_in_late_frames_all_move_and_each_takes_its_turn_to_be_painted():
    painted = []
    budget = FrameBudget(painted.append)
    budget.fill(frame(0), EARLY)
    painted.clear()
    for moment in range(1, 5):
        shown = budget.fill(frame(moment), LATE)
        assert [stamp[2:] for stamp in shown] == [stamp[2:] for stamp in frame(moment)]
        assert budget.renewed == 1 / 4
    assert [stamp.subject for stamp in painted] == sorted(2 * [*range(THINGS)])
    assert [stamp.arguments for stamp in shown[1:]] == 2 * [(1 + thing // FEWEST_RENEWED,) for thing in range(THINGS)]


def test_newcomers_that_find_no_time_come_first_in_the_next_frames():
    budget = FrameBudget(lambda stamp: None)
    counts = [len(budget.fill(frame(moment), LATE)) - 1 for moment in range(4)]
    assert counts == [2 * FEWEST_RENEWED * frames for frames in range(1, 5)]


def test_what_has_come_to_rest_never_shows_an_old_picture():
    budget = FrameBudget(lambda stamp: None)
    budget.fill(frame(0), EARLY)
    resting = [stamp._replace(subject=None) for stamp in frame(1)]
    assert budget.fill(resting, LATE) == resting
