"""The four solids. Each is a sharp core swept by a small sphere, for the physics and the picture alike."""

import itertools
import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.dice.maths import Floats, about_z, unit

GOLDEN = (1 + math.sqrt(5)) / 2
KITE_PITCH = math.radians(41)  # of a d10's face normals above its equator
EPSILON = 1e-6


@dataclass(frozen=True)
class _Shape:
    normals: list[tuple[float, float, float]]  # of the first half of the faces; the rest lie opposite
    inradius: float
    bevel: float
    turns: int  # ways in which a face fits onto itself
    glyph_share: float  # of the largest circle on a face


def _kite(place: int, pole: int) -> tuple[float, float, float]:
    around = place * math.pi / 5
    level = math.cos(KITE_PITCH)
    return math.cos(around) * level, math.sin(around) * level, pole * math.sin(KITE_PITCH)


_SHAPES = {
    6: _Shape([(1, 0, 0), (0, 1, 0), (0, 0, 1)], 0.72, 0.17, 4, 0.80),
    8: _Shape([(1, 1, 1), (-1, -1, 1), (1, -1, -1), (-1, 1, -1)], 0.69, 0.10, 3, 0.97),
    # As on a real d10, the even faces meet at one pole and the odd faces at the other.
    10: _Shape([_kite(0, 1), _kite(9, -1), _kite(6, 1), _kite(3, -1), _kite(2, 1)], 0.75, 0.11, 1, 0.94),
    12: _Shape(
        [(0, 1, GOLDEN), (0, 1, -GOLDEN), (1, -GOLDEN, 0), (-1, -GOLDEN, 0), (GOLDEN, 0, 1), (-GOLDEN, 0, 1)],
        0.85,
        0.15,
        5,
        0.93,
    ),
}


class Solid:
    """A rounded die about one unit in radius."""

    def __init__(self, sides: int) -> None:
        shape = _SHAPES[sides]
        self.sides = sides
        self.inradius = shape.inradius
        self.bevel = shape.bevel
        self.turns = shape.turns
        half = unit(shape.normals)
        self.normals: Floats = np.concatenate([half, -half[::-1]])
        corners = _corners(self.normals)
        touches = corners @ self.normals.T > 1 - EPSILON  # [corner, face]
        self.core: Floats = corners * (self.inradius - self.bevel)
        self.radius = float(np.linalg.norm(self.core, axis=1).max()) + self.bevel
        shared_faces = touches.astype(int) @ touches.T
        start, end = np.nonzero(np.triu(shared_faces == 2))
        self.edge_directions = without_opposites(unit(corners[start] - corners[end]))
        # A face's frame has three columns: its glyph's right, its glyph's up and its normal.
        self.frames: Floats = np.array([self._frame(face, corners[touches[:, face]]) for face in range(sides)])
        flat = (corners[touches[:, 0]] @ self.frames[0])[:, :2] * self.inradius
        self.outline: Floats = flat[np.argsort(np.arctan2(flat[:, 1], flat[:, 0]))]  # of a sharp face, anticlockwise
        self.glyph_height, room = _largest_circle(self.outline)
        self.glyph_radius = room * shape.glyph_share

    def _frame(self, face: int, corners: Floats) -> Floats:
        normal = self.normals[face]
        spokes = corners - normal
        up = unit(spokes[np.linalg.norm(spokes, axis=1).argmax()])
        frame = np.stack([np.cross(up, normal), up, normal], axis=1)
        return frame @ about_z(math.pi / 4) if self.sides == 6 else frame  # a square stands on a side


def without_opposites(vectors: Floats) -> Floats:
    """The first vector of each set that lie along one line."""
    directions = unit(vectors)
    repeats = np.triu(abs(directions @ directions.T) > 1 - EPSILON, 1).any(axis=0)
    kept: Floats = vectors[~repeats]
    return kept


def _corners(normals: Floats) -> Floats:
    """The corners of the solid whose faces all lie at distance one."""
    triples = normals[list(itertools.combinations(range(len(normals)), 3))]
    triples = triples[abs(np.linalg.det(triples)) > EPSILON]
    points = np.linalg.solve(triples, np.ones((len(triples), 3, 1)))[..., 0]
    points = points[(points @ normals.T).max(axis=1) < 1 + EPSILON]
    repeats = np.triu(abs(points[:, None] - points).max(axis=-1) < EPSILON, 1).any(axis=0)
    corners: Floats = points[~repeats]
    return corners


def _largest_circle(outline: Floats) -> tuple[float, float]:
    """The height of the centre and the radius of the largest circle in a face."""
    along = unit(np.roll(outline, -1, axis=0) - outline)
    outward = np.stack([along[:, 1], -along[:, 0]], axis=1)
    heights = np.linspace(-0.4, 0.4, 161)
    room = ((outward * outline).sum(axis=1) - heights[:, None] * outward[:, 1]).min(axis=1)
    return float(heights[room.argmax()]), float(room.max())


@cache
def solid(sides: int) -> Solid:
    """The solid with 6, 8, 10 or 12 faces."""
    return Solid(sides)
