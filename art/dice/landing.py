"""Makes a simulated throw end perfectly: every die flat, apart and nearly upright, whichever face it is to show.

Each correction is spread over the throw in step with the die's own motion, so a die that lies still stays still.
"""

import math
from dataclasses import dataclass

import numpy as np

from art.dice.launch import Pair
from art.dice.maths import Floats, about_z, compose, matrices, quaternions
from art.dice.physics import Impact, Simulation
from art.dice.solids import Solid

LARGEST_SLANT = 0.3  # radians from upright for a resting glyph
SPACING = 2.02  # radii between resting centres
RELAXING_PASSES = 40
UNSEEN = 1e-3  # a move too small to show, in units or in parts of a quaternion


@dataclass(frozen=True, eq=False)
class Flight:
    """A throw of blank dice from the left: positions and quaternions [step, die], and each die's upper face's frame."""

    positions: Floats
    turns: Floats
    top_frames: Floats
    stops: list[int]  # the step from which each die lies still
    impacts: tuple[Impact, ...]


def land(simulation: Simulation, shape: Solid) -> Flight:
    """The finished flight of a simulation."""
    track = np.array(simulation.track)
    positions = track[..., :3]
    turns = track[..., 3:]
    ends = [_upright(shape, rotation) for rotation in matrices(turns[-1])]
    top_frames, tips, yaws = (np.array(part) for part in zip(*ends, strict=True))
    turned = _progress(turns)
    turns = compose(quaternions(yaws * turned), compose(quaternions(tips * turned), turns))
    places = _spread(positions[-1, :, :2], simulation.room, SPACING * shape.radius)
    targets = np.column_stack([places, np.full(len(places), shape.inradius)])
    positions = positions + (targets - positions[-1]) * _progress(positions)
    stops = (abs(track - track[-1]).max(axis=-1) > UNSEEN).sum(axis=0).tolist()
    return Flight(positions, turns, top_frames, stops, tuple(simulation.impacts))


def _progress(track: Floats) -> Floats:
    """The share [step, die, 1] of its whole motion that each die has made."""
    moved = np.linalg.norm(np.diff(track, axis=0, prepend=track[:1]), axis=-1, keepdims=True) + 1e-12
    so_far: Floats = moved.cumsum(axis=0)
    share: Floats = so_far / so_far[-1]
    return share


def _upright(shape: Solid, rotation: Floats) -> tuple[Floats, Floats, Floats]:
    """The upper face's most upright frame, the turn that lays it flat, and the turn that then straightens it."""
    face = int((shape.normals @ rotation[2]).argmax())
    x, y, z = rotation @ shape.normals[face]
    tip = np.array([y, -x, 0.0]) * math.atan2(math.hypot(x, y), z) / (math.hypot(x, y) + 1e-12)
    up_x, up_y, _ = matrices(quaternions(tip[None]))[0] @ rotation @ shape.frames[face][:, 1]
    yaw = math.atan2(-up_x, up_y)
    least_yaw = math.remainder(yaw, math.tau / shape.turns)
    frame = shape.frames[face] @ about_z(least_yaw - yaw)
    return frame, tip, np.array([0.0, 0.0, LARGEST_SLANT * math.tanh(least_yaw) - least_yaw])


def _spread(places: Floats, room: Pair, spacing: float) -> Floats:
    """Nearby places inside the tray, no two closer than `spacing`."""
    limits = np.array(room)
    for _ in range(RELAXING_PASSES):
        places = places.clip(-limits, limits)
        offsets = places[:, None] - places
        distances = np.linalg.norm(offsets, axis=-1, keepdims=True) + np.eye(len(places))[..., None] * 2 * spacing
        if distances.min() >= spacing:
            return places
        places = places + (offsets * np.maximum(0, 1.02 * spacing / (distances + 1e-9) - 1)).sum(axis=1) * 0.6
    return _in_rows(places, room, spacing)


def _in_rows(places: Floats, room: Pair, spacing: float) -> Floats:
    """For dice too jammed to be eased apart: even rows, in the order in which they lie."""
    rows = min(len(places), int(2 * room[1] / spacing) + 1)
    columns = math.ceil(len(places) / rows)
    xs = np.linspace(-room[0], room[0], columns) if columns > 1 else np.zeros(1)
    ys = np.linspace(-room[1], room[1], rows) if rows > 1 else np.zeros(1)
    from_left = np.argsort(places[:, 0])
    slots = np.empty_like(places)
    for column, x in enumerate(xs):
        dice = from_left[column * rows : (column + 1) * rows]
        for die, y in zip(dice[np.argsort(places[dice, 1])], ys, strict=False):
            slots[die] = x, y
    return slots
