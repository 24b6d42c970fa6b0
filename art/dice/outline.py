"""The outline of a rounded solid, as the half-planes that bound it."""

import math

import numpy as np
from numpy.typing import NDArray

from art.dice.maths import Floats, outer_sum
from art.dice.solids import Solid

# Every solid is symmetric about its centre, so directions over half a turn bound it on both sides.
_ANGLES = (np.arange(16) + 0.5) * np.pi / 16
FAN: Floats = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_QUARTER_TURN = np.array([[0.0, 1.0], [-1.0, 0.0]])
_NUDGE = np.array([math.pi, math.e]) * 1e-7  # keeps a level or upright edge from dividing by zero
OPAQUE = 255  # lengths are in 255ths of a pixel, so that depth inside the outline is opacity


def reach(shape: Solid, projection: Floats, directions: Floats) -> Floats:
    """How far the solid extends from its centre in each of some directions, under a 2 x 3 projection."""
    extents: Floats = (shape.core @ projection.T @ directions.T).max(axis=0) + shape.bevel
    return extents


def opacity(shape: Solid, projection: Floats, ppu: float, xs: Floats, ys: Floats) -> NDArray[np.uint8]:
    """The antialiased outline [y, x], for pixel centres measured from the die's centre.

    A pixel is as opaque as it is far inside the nearest end of its row and of its column.
    """
    across = shape.edge_directions @ (projection.T @ _QUARTER_TURN) + _NUDGE
    directions = np.concatenate([FAN, across / np.hypot(across[:, :1], across[:, 1:])])
    rooms = reach(shape, projection, directions)[:, None] * (ppu * OPAQUE) / abs(directions) + OPAQUE / 2
    slopes = directions[:, ::-1] / directions
    xs = xs * OPAQUE
    ys = ys * OPAQUE
    left, right = _ends(rooms[:, 0], slopes[:, 0], ys)
    upper, lower = _ends(rooms[:, 1], slopes[:, 1], xs)
    by_row = np.array([left, right, ys, -ys], np.float32)
    by_column = np.array([xs, -xs, upper, lower], np.float32)
    depth = outer_sum(by_row, by_column).min(axis=0)
    alpha: NDArray[np.uint8] = depth.clip(np.float32(0), np.float32(OPAQUE), out=depth).astype(np.uint8)
    return alpha


def _ends(rooms: Floats, slopes: Floats, lines: Floats) -> tuple[Floats, Floats]:
    """How far each line stays inside the outline, backward and forward from its middle."""
    shifts = np.dot(slopes[:, None], lines[None])
    return (rooms[:, None] + shifts).min(axis=0), (rooms[:, None] - shifts).min(axis=0)
