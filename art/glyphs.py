"""The marks on dice faces as coverage masks, shared by the dice and the interface."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from art.fonts import font

Point = tuple[float, float]
INK = (255, 255, 255)
CLEAR = (0, 0, 0)
OVERSAMPLING = 4
LARGEST_CANVAS = 400
FONT_SIZE = 272  # for every number, since opening the font at a new size is slow
SMALL_POINTS = {"10": 0.76, "20": 0.84, "30": 0.92}  # drawn smaller, so that a big face looks big
MARKED_DIGITS = ("6", "9")  # underlined, since each is the other upside down


class _Canvas:
    """A square to draw on, from -1 to 1 with y downward."""

    def __init__(self, size: int) -> None:
        self.surface = pygame.Surface((size, size), depth=32)
        self.scale = size / 2

    def place(self, point: Point) -> pygame.Vector2:
        return pygame.Vector2(point[0] + 1, point[1] + 1) * self.scale

    def disc(self, centre: Point, radius: float, colour: tuple[int, int, int] = INK) -> None:
        pygame.draw.circle(self.surface, colour, self.place(centre), radius * self.scale)

    def shape(self, points: list[Point], rounding: float, colour: tuple[int, int, int] = INK) -> None:
        """Fill a polygon, or a line of two points, grown all round by `rounding`."""
        corners = [self.place(point) for point in points]
        if len(corners) > 2:
            pygame.draw.polygon(self.surface, colour, corners)
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            out = (end - start).normalize().rotate(90) * rounding * self.scale
            pygame.draw.polygon(self.surface, colour, [start + out, end + out, end - out, start - out])
            pygame.draw.circle(self.surface, colour, start, rounding * self.scale)


def _ring(count: int, radius: float, turn: float = 0.0, drop: float = 0.0) -> list[Point]:
    angles = [turn + math.tau * k / count for k in range(count)]
    return [(radius * math.sin(angle), drop - radius * math.cos(angle)) for angle in angles]


def _cross(canvas: _Canvas) -> None:
    canvas.shape([(-0.47, -0.47), (0.47, 0.47)], 0.19)
    canvas.shape([(-0.47, 0.47), (0.47, -0.47)], 0.19)


def _stop_sign(canvas: _Canvas) -> None:
    canvas.shape(_ring(8, 0.82, math.pi / 8), 0.07)
    canvas.shape([(-0.44, -0.09), (0.44, -0.09), (0.44, 0.09), (-0.44, 0.09)], 0.05, CLEAR)


def _spark(canvas: _Canvas) -> None:
    canvas.shape([(0.86 * x**3, 0.86 * y**3) for x, y in _ring(40, 1.0)], 0.06)


def _moon(canvas: _Canvas) -> None:
    canvas.disc((0.02, 0.0), 0.78)
    canvas.disc((0.40, -0.26), 0.60, CLEAR)


def _trio(canvas: _Canvas) -> None:
    for centre in _ring(3, 0.47, drop=0.07):
        canvas.disc(centre, 0.36)


def _peak(canvas: _Canvas) -> None:
    canvas.shape(_ring(3, 0.76, drop=0.08), 0.10)
    canvas.shape(_ring(3, 0.28, drop=0.08), 0.02, CLEAR)


def _digits(canvas: _Canvas, text: str) -> None:
    size = canvas.scale * SMALL_POINTS.get(text, 1) * {1: 2.0, 2: 1.38}.get(len(text), 3.0 / len(text))
    marked = text in MARKED_DIGITS
    image = font("Black", FONT_SIZE).render(text, True, INK)
    image = image.subsurface(image.get_bounding_rect())
    image = pygame.transform.smoothscale_by(image, size * (0.9 if marked else 1) / FONT_SIZE)
    canvas.surface.blit(image, image.get_rect(center=canvas.place((0, -0.15 if marked else 0))))
    if marked:
        canvas.shape([(-0.32, 0.70), (0.32, 0.70)], 0.085)


SYMBOLS: dict[str, Callable[[_Canvas], None]] = {
    "fail": _cross,
    "stop": _stop_sign,
    "a": _spark,
    "b": _moon,
    "c": _trio,
    "d": _peak,
}


@lru_cache(maxsize=64)
def glyph(name: str, size: int) -> NDArray[np.float32]:
    """What `draw_glyph` gives, kept for next time."""
    return draw_glyph(name, size)


def draw_glyph(name: str, size: int) -> NDArray[np.float32]:
    """Read-only coverage [y, x] from 0 to 1 of a symbol or a number, which fits the square's inscribed circle."""
    size = max(1, size)
    canvas = _Canvas(max(size, min(size * OVERSAMPLING, LARGEST_CANVAS)))
    if name in SYMBOLS:
        SYMBOLS[name](canvas)
    elif name.isascii() and name.isdigit():
        _digits(canvas, name)
    else:
        raise ValueError(f"no glyph is called {name!r}: use digits or one of {', '.join(SYMBOLS)}")
    shrunk = pygame.transform.smoothscale(canvas.surface, (size, size))
    coverage = pygame.surfarray.pixels_red(shrunk).T.astype(np.float32)
    coverage /= max(1.0, coverage.max())  # shrinking rounds solid ink down a little
    coverage.flags.writeable = False
    return coverage
