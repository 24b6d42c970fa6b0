"""The outline of a rounded solid, as the half-planes that bound it."""

import numpy as np
from numpy.typing import NDArray

from art.dice.maths import Floats
from art.dice.solids import Solid

# Every solid is symmetric about its centre, so directions over half a turn bound it on both sides.
_ANGLES = (np.arange(16) + 0.5) * np.pi / 16
FAN: Floats = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_QUARTER_TURN = np.array([[0.0, 1.0], [-1.0, 0.0]])
_NEARLY_ZERO = 1e-5


def reach(shape: Solid, projection: Floats, directions: Floats) -> Floats:
    """How far the solid extends from its centre in each of some directions, under a 2 x 3 projection."""
    extents: Floats = (directions @ projection @ shape.core.T).max(axis=1) + shape.bevel
    return extents


def opacity(shape: Solid, projection: Floats, ppu: float, xs: Floats, ys: Floats) -> NDArray[np.uint8]:
    """The antialiased outline [y, x], for pixel centres measured from the die's centre."""
    across = shape.edge_directions @ (projection.T @ _QUARTER_TURN)
    across /= np.hypot(across[:, :1], across[:, 1:]) + _NEARLY_ZERO**2
    directions = np.concatenate([FAN, across])
    directions[abs(directions) < _NEARLY_ZERO] = _NEARLY_ZERO
    limits = reach(shape, projection, directions) * ppu
    in_row = _depth_inside(directions[:, 0], directions[:, 1], limits, xs, ys)
    in_column = _depth_inside(directions[:, 1], directions[:, 0], limits, ys, xs)
    np.minimum(in_row, in_column.T, out=in_row)
    return in_row.clip(np.float32(0), np.float32(255), out=in_row).astype(np.uint8)


def _depth_inside(along: Floats, aside: Floats, limits: Floats, places: Floats, lines: Floats) -> Floats:
    """How far each place on each line [line, place] lies within the line's two ends, in 255ths of a pixel."""
    room = (limits / abs(along))[:, None]
    shift = (aside / along)[:, None] * lines
    before, after = (room + shift).min(axis=0), (room - shift).min(axis=0)
    middle = ((after - before) * 127.5).astype(np.float32)[:, None]
    half_length = ((after + before + 1) * 127.5).astype(np.float32)[:, None]
    depth: Floats = (places * 255).astype(np.float32) - middle
    np.abs(depth, out=depth)
    np.subtract(half_length, depth, out=depth)
    return depth
