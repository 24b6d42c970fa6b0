"""Vectors, rotations and easing. World axes: x right, y away from the viewer, z up."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]


def unit(vectors: ArrayLike) -> Floats:
    """Vectors along the last axis, scaled to length one."""
    array = np.asarray(vectors, float)
    scaled: Floats = array / np.linalg.norm(array, axis=-1, keepdims=True)
    return scaled


def smoothstep(start: float, end: float, values: Floats) -> Floats:
    """Ease from 0 at `start` to 1 at `end`."""
    share = np.minimum(np.maximum((values - start) * (1 / (end - start)), 0), 1)
    eased: Floats = share * share * (3 - 2 * share)
    return eased


def outer_sum(rows: Floats, columns: Floats) -> Floats:
    """Every sum [..., row, column]. A matrix product makes them in half the time that broadcasting takes."""
    left = np.ones((*rows.shape, 2), rows.dtype)
    right = np.ones((*columns.shape[:-1], 2, columns.shape[-1]), columns.dtype)
    left[..., 0], right[..., 1, :] = rows, columns
    return left @ right


def about_x(angle: float) -> Floats:
    """The matrix of a turn about the x axis."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]])


def about_z(angle: float) -> Floats:
    """The matrix of a turn about the z axis."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def quaternions(turns: Floats) -> Floats:
    """Quaternions (w, x, y, z) of turns given as axis times angle."""
    angle = np.linalg.norm(turns, axis=-1, keepdims=True)
    return np.concatenate([np.cos(angle / 2), turns * np.sinc(angle / math.tau) / 2], axis=-1)


def compose(second: Floats, first: Floats) -> Floats:
    """The quaternions that turn by `first` and then by `second`."""
    a, u, b, v = second[..., :1], second[..., 1:], first[..., :1], first[..., 1:]
    return np.concatenate([a * b - (u * v).sum(-1, keepdims=True), a * v + b * u + np.cross(u, v)], axis=-1)


def matrices(turns: Floats) -> Floats:
    """Rotation matrices, one for each row of quaternions."""
    w, x, y, z = unit(turns).T
    rows = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)],
        [2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)],
        [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)],
    ]
    return np.array(rows).transpose(2, 0, 1)
