"""Shapes in a square that runs from -1 to 1, left to right and top to bottom, and a bold way to paint them."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np

from art.colour import Rgb
from art.kit.box import Point
from art.kit.sheet import Field, Sheet, blend

OUTLINE = 0.035


class Pen:
    """A sheet whose shapes are distances: `np.minimum` joins two, and `np.maximum` keeps what they share."""

    def __init__(self, scale: float, radius: float, ink: Rgb) -> None:
        self.sheet = Sheet(scale * radius, 2.1, 2.1)
        self.x, self.y = self.sheet.x, self.sheet.y
        self.ink = ink

    def disc(self, x: float, y: float, radius: float) -> Field:
        """A circle."""
        return self.oval(x, y, radius, radius)

    def oval(self, x: float, y: float, across: float, down: float) -> Field:
        """An ellipse, by its two radii."""
        out: Field = np.sqrt(((self.x - x) / across) ** 2 + ((self.y - y) / down) ** 2)
        return (out - 1) * min(across, down)

    def line(self, points: Sequence[Point], width: float, end_width: float | None = None) -> Field:
        """A stroke with round ends, which may taper."""
        widths = np.linspace(width, width if end_width is None else end_width, len(points), dtype=np.float32) / 2
        nearest = np.full((self.y.size, self.x.size), np.inf, np.float32)
        for (start, end), (first, last) in zip(pairwise(points), pairwise(widths), strict=True):
            distance, along = self._segment(start, end)
            np.minimum(nearest, distance - first - (last - first) * along, out=nearest)
        return nearest

    def polygon(self, *points: Point) -> Field:
        """Any simple polygon."""
        inside = np.zeros((self.y.size, self.x.size), bool)
        for (x0, y0), (x1, y1) in pairwise((*points, points[0])):
            if y0 != y1:
                inside ^= ((self.y < y0) != (self.y < y1)) & (self.x < x0 + (self.y - y0) * (x1 - x0) / (y1 - y0))
        return np.where(inside, np.float32(-1), np.float32(1)) * self.line((*points, points[0]), 0)

    def leaf(self, start: Point, end: Point, width: float) -> Field:
        """A shape with a point at each end."""
        x0, y0 = start
        x1, y1 = end
        length = math.dist(start, end)
        radius = (length**2 + width**2) / (4 * width)
        shift = (radius - width / 2) / length
        x = (x0 + x1) / 2
        y = (y0 + y1) / 2
        dx = (y1 - y0) * shift
        dy = (x0 - x1) * shift
        return np.maximum(self.disc(x + dx, y + dy, radius), self.disc(x - dx, y - dy, radius))

    def sparkle(self, x: float, y: float, radius: float) -> Field:
        """A star with four points."""
        return self.polygon(*star(x, y, radius, radius * 0.3, 4))

    def fill(self, shape: Field, top: Rgb, bottom: Rgb | None = None, alpha: float = 1) -> None:
        """Paint a shape, shaded from top to bottom."""
        colour = top if bottom is None else blend(top, bottom, np.clip(self.y / 1.6 + 0.5, 0, 1))
        self.sheet.paint(colour, self.sheet.cover(shape) * alpha)

    def solid(self, shape: Field, top: Rgb, bottom: Rgb | None = None, outline: float = OUTLINE) -> None:
        """Paint a shape inside a dark outline."""
        self.fill(shape - outline, self.ink)
        self.fill(shape, top, bottom)

    def _segment(self, start: Point, end: Point) -> tuple[Field, Field]:
        x = self.x - start[0]
        y = self.y - start[1]
        dx = end[0] - start[0]
        dy = end[1] - start[1]
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
        return np.sqrt((x - dx * along) ** 2 + (y - dy * along) ** 2), along


def bend(start: Point, toward: Point, end: Point, pieces: int = 6) -> list[Point]:
    """The points of a curve that leans toward a third."""

    def at(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * toward[axis] + t**2 * end[axis]

    return [(at(0, n / pieces), at(1, n / pieces)) for n in range(pieces + 1)]


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = 0) -> list[Point]:
    """The corners of a star."""
    angles = ((n + turn) * math.pi / points for n in range(2 * points))
    return [(x + math.sin(a) * r, y - math.cos(a) * r) for a, r in zip(angles, (outer, inner) * points, strict=True)]


def mirrored(*half: Point) -> list[Point]:
    """A whole outline, from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def joined(*shapes: Field) -> Field:
    """Some shapes as one."""
    return reduce(np.minimum, shapes)


def cut(shape: Field, *holes: Field) -> Field:
    """A shape with holes in it."""
    return np.maximum(shape, -joined(*holes))


def melt(one: Field, other: Field, reach: float) -> Field:
    """Two shapes joined with no crease."""
    near = np.maximum(reach - abs(one - other), 0)
    melted: Field = np.minimum(one, other) - near * near / (4 * reach)
    return melted
