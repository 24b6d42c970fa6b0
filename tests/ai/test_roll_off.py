from functools import cache

import pytest

from ai.search.analysis import analyse
from ai.solver.roll_off import DEEPEST, GAINS, is_exact, win_chance
from game.rules.position import new_game
from game.rules.roll_off import RollOff


@cache
def plain(roll_off, mercy):
    if roll_off.winner is not None:
        return 1 - roll_off.winner
    if roll_off.extra and roll_off.to_move == 0 and len(set(roll_off.scores)) == 1:
        return 0.5
    return sum(chance * plain(roll_off.after(gain, mercy), mercy) for gain, chance in GAINS.items())


@pytest.mark.parametrize(
    ("scores", "mercy"), [((12, 15), False), ((-15, -3), False), ((-18, -21), True), ((-90, -85), False)]
)
def test_late_rounds_match_a_plain_search(scores, mercy):
    position = RollOff(scores, round=999)
    assert win_chance(position, mercy) == pytest.approx(plain(position, mercy), abs=1e-6)


@pytest.mark.parametrize(
    "position",
    [RollOff(), RollOff((-19, 0), 7), RollOff((19, 19), 40), RollOff((-60, -30), 81), RollOff((22, 22), 9, 0, True)],
)
def test_a_chance_is_the_mean_of_those_a_roll_later(position):
    later = sum(chance * win_chance(position.after(gain)) for gain, chance in GAINS.items())
    assert win_chance(position) == pytest.approx(later, abs=1e-5)


def test_analysis_gives_both_chances():
    report = analyse(new_game("full"))
    assert report["options"] == []
    assert report["win_chance"] == pytest.approx([0.5, 0.5], abs=0.005)


@pytest.mark.parametrize(("other", "round_"), [(-100, 30), (-60, 200), (-10, 500), (-90, 980)])
def test_the_estimate_far_below_zero_joins_the_table(other, round_):
    last, beyond = RollOff((DEEPEST, other), round_), RollOff((DEEPEST - 1, other), round_)
    assert is_exact(last)
    assert not is_exact(beyond)
    step = win_chance(RollOff((DEEPEST + 1, other), round_)) - win_chance(last)
    assert win_chance(beyond) == pytest.approx(win_chance(last) - step, abs=0.002)


def test_any_depth_has_a_chance():
    assert win_chance(RollOff((-8000, -7995), 999)) == pytest.approx(
        plain(RollOff((-8000, -7995), 999), False), abs=0.01
    )
    assert win_chance(RollOff((-10, -8000), 900, 1)) == pytest.approx(1)
    assert win_chance(RollOff((-500, -10), 90), mercy=True) == 0
