"""Throws by the thousand, judged only by the poses that a screen would be given."""

import itertools
import math
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from art.dice.launch import Pair
from art.dice.material import SIDES
from art.dice.solids import solid
from art.dice.throw import Throw, Thrower

DUEL_TRAY = (6.9, 2.75)
ROLL_OFF_TRAY = (4.4, 1.8)
HANDFULS = [(DUEL_TRAY, count) for count in range(1, 9)] + [(ROLL_OFF_TRAY, 2)]
FAULTS = ("tilted", "overlapping", "outside", "endless", "wrong_face")
LARGEST_TILT = math.radians(0.5)
LARGEST_HOVER = 0.01  # units
LONGEST = 2.0  # seconds
FRAME = 1 / 60
LARGEST_LAST_MOVE = 0.04  # units in the last frame, about two pixels at 1280x720: more is a throw cut short
FASTEST_FLING = 150.0
_ANGLES = np.radians(np.arange(0, 360, 2))
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)


def faults(throw: Throw, sides: int, faces: Sequence[int], half: Pair) -> set[str]:
    """Which of `FAULTS` a throw ends with, measured on the dice's true outlines."""
    shape = solid(sides)
    poses = throw.at(throw.duration)
    corners = np.array([pose.position + shape.core @ pose.rotation.T for pose in poses])
    uprightness = np.array([shape.normals @ pose.rotation[2] for pose in poses])
    hover = abs(corners[..., 2].min(axis=1) - shape.bevel).max()
    shadows = corners[..., :2] @ _DIRECTIONS.T
    starts = shadows.min(axis=1) - shape.bevel
    ends = shadows.max(axis=1) + shape.bevel
    earlier = np.array([pose.position + shape.core @ pose.rotation.T for pose in throw.at(throw.duration - FRAME)])
    found = {
        "tilted": uprightness.max(axis=1).min() < math.cos(LARGEST_TILT) or not hover < LARGEST_HOVER,
        "overlapping": any((starts[a] < ends[b]).all() for a, b in itertools.combinations(range(len(poses)), 2)),
        "outside": (abs(corners[..., :2]) + shape.bevel > half).any(),
        "endless": throw.duration > LONGEST or np.linalg.norm(corners - earlier, axis=-1).max() > LARGEST_LAST_MOVE,
        "wrong_face": uprightness.argmax(axis=1).tolist() != list(faces),
    }
    return {fault for fault in FAULTS if found[fault]}


def bench_throws(count: int = 10_000, progress: Callable[[float], None] | None = None) -> dict[str, float]:
    """Throw every solid, handful and side in turn, half of them flung. `progress` is told the share that is done."""
    rng = random.Random(1)
    thrower = Thrower(random.Random(2))
    cases = itertools.cycle(itertools.product((-1, 1), HANDFULS, SIDES))
    tally: Counter[str] = Counter()
    durations = []
    costs = []
    for done, (side, (half, dice), sides) in enumerate(itertools.islice(cases, count), start=1):
        faces = [rng.randrange(sides) for _ in range(dice)]
        speed = FASTEST_FLING * rng.random() ** 2
        angle = rng.uniform(0, math.tau)
        fling = (speed * math.cos(angle), speed * math.sin(angle)) if rng.random() < 0.5 else None
        started = time.perf_counter()
        throw = thrower.throw(sides, faces, half, side, fling)
        costs.append(1000 * (time.perf_counter() - started))
        durations.append(throw.duration)
        found = faults(throw, sides, faces, half)
        tally.update([*found, "bad"] if found else [])
        if progress:
            progress(done / count)
    return {
        "throws": len(durations),
        **{name: tally[name] for name in ("bad", *FAULTS)},
        "median_seconds": float(np.median(durations or [0])),
        "longest_seconds": max(durations, default=0.0),
        "median_simulation_ms": float(np.median(costs or [0])),
        "p99_simulation_ms": float(np.percentile(costs or [0], 99)),
    }
