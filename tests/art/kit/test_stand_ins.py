import math

from art.kit.compositor import Stamp
from art.kit.stand_ins import FEWEST_RENEWED, StandIns

LATE, EARLY = -math.inf, math.inf
THINGS = 4 * FEWEST_RENEWED


def frame(moment):
    """A floor, then a shadow for each thing, then the things."""
    moving = [Stamp(paint, (moment,), moment, 0, subject=thing) for paint in (min, max) for thing in range(THINGS)]
    return [Stamp(print, (), 0, 0), *moving]


def test_with_time_to_spare_every_picture_is_new():
    stand_ins = StandIns(lambda stamp: None)
    for moment in range(3):
        assert stand_ins.fill(frame(moment), EARLY) == frame(moment)
        assert stand_ins.renewed == 1


def test_in_late_frames_all_move_and_each_takes_its_turn_to_be_painted():
    painted = []
    stand_ins = StandIns(painted.append)
    stand_ins.fill(frame(0), EARLY)
    painted.clear()
    for moment in range(1, 5):
        shown = stand_ins.fill(frame(moment), LATE)
        assert [stamp[2:] for stamp in shown] == [stamp[2:] for stamp in frame(moment)]
        assert stand_ins.renewed == 1 / 4
    assert [stamp.subject for stamp in painted] == sorted(2 * [*range(THINGS)])
    assert [stamp.arguments for stamp in shown[1:]] == 2 * [(1 + thing // FEWEST_RENEWED,) for thing in range(THINGS)]


def test_newcomers_that_find_no_time_come_first_in_the_next_frames():
    stand_ins = StandIns(lambda stamp: None)
    counts = [len(stand_ins.fill(frame(moment), LATE)) - 1 for moment in range(4)]
    assert counts == [2 * FEWEST_RENEWED * frames for frames in range(1, 5)]


def test_what_has_come_to_rest_never_shows_an_old_picture():
    stand_ins = StandIns(lambda stamp: None)
    stand_ins.fill(frame(0), EARLY)
    resting = [stamp._replace(subject=None) for stamp in frame(1)]
    assert stand_ins.fill(resting, LATE) == resting
