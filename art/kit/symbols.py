"""Painters of small signs and of line charts."""

import numpy as np
import pygame

from art.colour import WHITE, Rgb
from art.glyphs import glyph
from art.kit.box import Point
from art.kit.sheet import Sprite

OVERSAMPLE = 4
SIGNS: dict[str, tuple[Point, ...]] = {
    "left": ((0.4, -0.8), (-0.6, 0), (0.4, 0.8)),
    "right": ((-0.4, -0.8), (0.6, 0), (-0.4, 0.8)),
    "up": ((-0.8, 0.4), (0, -0.6), (0.8, 0.4)),
    "down": ((-0.8, -0.4), (0, 0.6), (0.8, -0.4)),
    "diamond": ((0, -1), (1, 0), (0, 1), (-1, 0)),
    "disc": tuple((float(np.sin(n * np.pi / 16)) * 0.8, float(np.cos(n * np.pi / 16)) * 0.8) for n in range(32)),
    "rays": tuple(
        (float(np.sin(n * np.pi / 16)) * reach, float(np.cos(n * np.pi / 16)) * reach)
        for n, reach in enumerate((1, 0.5, 0.8, 0.5) * 8)
    ),
    "bolt": ((0.3, -1), (-0.7, 0.2), (-0.1, 0.2), (-0.3, 1), (0.7, -0.25), (0.1, -0.25)),
    "shield": ((0, -0.95), (0.8, -0.65), (0.72, 0.25), (0, 1), (-0.72, 0.25), (-0.8, -0.65)),
    "check": ((-0.95, 0.1), (-0.65, -0.2), (-0.3, 0.17), (0.65, -0.78), (0.95, -0.48), (-0.3, 0.77)),
    "star": tuple(
        (float(np.sin(n * np.pi / 5) * reach), float(-np.cos(n * np.pi / 5) * reach) + 0.08)
        for n, reach in enumerate((1, 0.45) * 5)
    ),
}


def _clear(size: tuple[int, int], colour: Rgb) -> pygame.Surface:
    """A transparent surface that is already the right colour, so that smoothed edges get no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def symbol(scale: float, name: str, size: float, colour: Rgb) -> Sprite:
    """One of `SIGNS` or a die's glyph, anchored at its centre."""
    pixels = max(4, round(size * scale))
    if name in SIGNS:
        half = pixels * OVERSAMPLE / 2
        large = _clear((pixels * OVERSAMPLE,) * 2, colour)
        pygame.draw.polygon(large, colour, [(half + x * half, half + y * half) for x, y in SIGNS[name]])
        surface = pygame.transform.smoothscale(large, (pixels, pixels))
    else:
        surface = _clear((pixels, pixels), colour)
        pygame.surfarray.pixels_alpha(surface)[:] = glyph(name, pixels).T * 255
    return Sprite(surface, (-(pixels // 2), -(pixels // 2)))


def curve(scale: float, width: float, height: float, values: tuple[float, ...], base: float, colour: Rgb) -> Sprite:
    """A line through evenly spaced values from 0 (bottom) to 1, shaded toward `base`, anchored at its top left."""
    margin = round(3 * scale)
    across, down = round(width * scale), round(height * scale)
    heights = np.interp(np.linspace(0, len(values) - 1, across + 1), np.arange(len(values)), values)
    edges = (margin + (1 - heights) * down).astype(np.float32)[:, None]
    top, bottom = np.minimum(edges[:-1], edges[1:]), np.maximum(edges[:-1], edges[1:])
    y = np.arange(down + 2 * margin, dtype=np.float32) + 0.5
    line = np.clip(np.minimum(y - top, bottom - y) + 1.1 * scale + 0.5, 0, 1)
    line[1:] = np.maximum(line[1:], line[:-1] * 0.8)  # steep stretches need width too
    floor = margin + (1 - base) * down
    shade = (y > np.minimum(top, floor)) & (y < np.maximum(bottom, floor))
    surface = _clear((across, y.size), WHITE)
    pygame.surfarray.pixels_alpha(surface)[:] = np.maximum(line * 255, shade * np.float32(44))
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(surface, (0, -margin))
