import math
import random
from types import SimpleNamespace

import numpy as np
import pytest

from art.dice import Pose, Thrower
from art.dice.bench import DUEL_TRAY, ROLL_OFF_TRAY, bench_throws, faults
from art.dice.material import SIDES
from art.dice.maths import about_x
from art.dice.physics import Simulation
from art.dice.solids import solid


def throw(sides, faces, side=-1, fling=None, seed=1, half=DUEL_TRAY):
    return Thrower(random.Random(seed)).throw(sides, faces, half, side, fling)


def frames(thrown):
    return [thrown.at(time) for time in np.arange(0, thrown.duration + 0.02, 1 / 60)]


def corners(sides, poses):
    return np.array([pose.position + solid(sides).core @ pose.rotation.T for pose in poses])


def test_no_throw_of_a_seeded_run_ends_badly():
    shares = []
    report = bench_throws(288, shares.append)
    assert (report["throws"], report["bad"]) == (288, 0)
    assert 0.8 < report["median_seconds"] < 1.3
    assert shares == sorted(shares) and shares[-1] == 1


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("tilted", lambda pose, other, time: Pose(pose.position, about_x(0.02) @ pose.rotation)),
        ("tilted", lambda pose, other, time: Pose(pose.position + np.array([0, 0, 0.05]), pose.rotation)),
        ("overlapping", lambda pose, other, time: Pose(other.position + np.array([0.5, 0, 0]), pose.rotation)),
        ("outside", lambda pose, other, time: Pose(np.array([0, 2.4, pose.position[2]]), pose.rotation)),
        ("endless", lambda pose, other, time: Pose(pose.position + np.array([9 * time, 0, 0]), pose.rotation)),
        ("wrong_face", lambda pose, other, time: Pose(pose.position, other.rotation)),
    ],
)
def test_the_judge_sees_each_fault(fault, spoil):
    good = throw(10, [3, 4])
    first, second = good.rest
    bad = SimpleNamespace(duration=1.0, at=lambda time: [spoil(first, second, time), second])
    assert not faults(good, 10, [3, 4], DUEL_TRAY)
    assert fault in faults(bad, 10, [3, 4], DUEL_TRAY)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("sides", SIDES)
def test_motion_and_sound_are_the_same_whatever_the_result(sides, side):
    one, other = throw(sides, [0, 1, 2, 3], side), throw(sides, [5, 5, 4, 0], side)
    assert one.impacts and one.impacts == other.impacts
    assert one.duration == other.duration
    for these, those in zip(frames(one), frames(other), strict=True):
        gaps = np.linalg.norm(corners(sides, these)[:, :, None] - corners(sides, those)[:, None], axis=-1)
        assert gaps.min(axis=-1).max() < 1e-6


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("sides", SIDES)
def test_dice_come_from_their_side_and_never_jump_swap_or_sink(sides, side):
    film = frames(throw(sides, [1] * 8, side))
    positions = np.array([[pose.position for pose in poses] for poses in film])
    rotations = np.array([[pose.rotation for pose in poses] for poses in film])
    turned = np.arccos((((rotations[1:] * rotations[:-1]).sum(axis=(2, 3)) - 1) / 2).clip(-1, 1))
    assert (positions[0, :, 0] * side >= DUEL_TRAY[0]).all()
    assert np.linalg.norm(np.diff(positions, axis=0), axis=-1).max() < 0.7
    assert turned.max() < math.radians(45)  # the smallest symmetry of any solid is 72 degrees
    assert np.allclose(np.linalg.det(rotations), 1)  # or glyphs would be mirrored
    assert min(corners(sides, poses)[..., 2].min() for poses in film) > -0.1


@pytest.mark.parametrize("sides", SIDES)
def test_resting_glyphs_are_nearly_upright(sides):
    for face, pose in enumerate(throw(sides, range(6), side=1).rest):
        assert (pose.rotation @ solid(sides).frames[face])[1, 1] > math.cos(0.31)


def test_a_die_that_has_stopped_keeps_one_pose():
    thrown = throw(6, [0] * 8)
    stopped = np.array([[a is b for a, b in zip(poses, thrown.rest, strict=True)] for poses in frames(thrown)])
    assert not stopped[0].any() and stopped[-8].any() and stopped[-1].all()
    assert (stopped[1:] >= stopped[:-1]).all()


def test_impacts_are_in_order_in_range_and_of_every_kind():
    thrown = throw(12, [0] * 8)
    times = [hit.time for hit in thrown.impacts]
    assert times == sorted(times) and times[-1] <= thrown.duration + 1e-9
    assert all(0 < hit.strength <= 1 and -1 <= hit.pan <= 1 for hit in thrown.impacts)
    assert {hit.surface for hit in thrown.impacts} == {"felt", "wall", "die"}
    assert thrown.impacts[0].pan < 0 < throw(12, [0] * 8, side=1).impacts[0].pan


def test_a_prepared_throw_is_used_once_and_needs_no_simulation(monkeypatch):
    thrower = Thrower(random.Random(1))
    assert len(list(thrower.prepare(10, 8, DUEL_TRAY, -1))) > 5
    with monkeypatch.context() as patch:
        patch.delattr(Simulation, "step")
        first = thrower.throw(10, [7] * 8, DUEL_TRAY, -1)
    assert not faults(first, 10, [7] * 8, DUEL_TRAY)
    assert thrower.throw(10, [7] * 8, DUEL_TRAY, -1).impacts != first.impacts


def test_a_fling_sets_power_and_slant():
    def early(fling):
        return throw(6, [0], fling=fling).at(0.25)[0].position

    assert early((80, 0))[0] > early((10, 0))[0]
    assert early((20, 20))[1] > early((20, -20))[1]


@pytest.mark.parametrize("fling", [(0, 0), (1e12, -1e12), (math.inf, 0), (math.nan, 1), (0, 1e-9)])
def test_any_fling_lands_well(fling):
    assert not faults(throw(10, [6, 9], 1, fling, half=ROLL_OFF_TRAY), 10, [6, 9], ROLL_OFF_TRAY)


def test_a_crowded_tray_still_ends_well_laid_out():
    half = (4.6, 2.4)
    for seed in range(5):
        assert not faults(throw(12, range(8), seed=seed, half=half), 12, range(8), half) - {"endless"}


def test_no_dice_is_an_empty_throw():
    thrown = throw(6, [])
    assert (thrown.duration, thrown.at(0), thrown.impacts) == (0, [], ())
