"""A glyph cut into a face and filled with ink."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from art.dice.material import Material
from art.dice.maths import Floats, smoothstep
from art.glyphs import draw_glyph

INK_SOFTNESS = 0.6  # texels: maps are read without filtering
WALL_WIDTH = 0.008  # units, like the rest
DEPTH = 0.014
CLEARING = 0.07  # how far from a glyph the pattern gives way, so that it never blurs the shape
LIP_SHADOW = (0.016, 0.011)  # how far down and right the upper wall's shadow falls
LIP_DARKNESS = 0.36
ENAMEL_RIM = 0.022
MARGIN = 0.14  # around the glyph, for its clearing


@dataclass(frozen=True, eq=False)
class Engraving:
    """Square maps [y, x] of one glyph; `ink` and `slope` have their channels first."""

    coverage: Floats
    clearing: Floats
    ink: Floats
    slope: Floats  # right and up


def engrave(name: str, material: Material, radius: float, density: float) -> Generator[None, None, Engraving]:
    """Cut a glyph of some radius in units, at `density` texels to a unit, pausing between steps."""
    coverage = np.pad(draw_glyph(name, 2 * round(radius * density)), round(MARGIN * density))
    yield
    walls = _blur(coverage, WALL_WIDTH * density)
    down, right = np.gradient(walls)
    yield
    clearing = smoothstep(0.01, 0.2, _blur(coverage, CLEARING * density))
    yield
    ink = np.array(material.ink_for(name), np.float32)[:, None, None]
    if name == "stop" and sum(material.stop) < sum(material.body):
        ink = _enamel(ink, _blur(coverage, ENAMEL_RIM * density))
        yield
    lit = np.roll(walls, [round(reach * density) for reach in LIP_SHADOW], axis=(0, 1))
    return Engraving(
        coverage=_blur(coverage, INK_SOFTNESS),
        clearing=clearing,
        ink=ink * (1 - LIP_DARKNESS * (1 - lit)),
        slope=np.stack([right, -down]) * (DEPTH * density),
    )


def _enamel(ink: Floats, inside: Floats) -> Floats:
    """Amber that is dark enough for a pale die looks brown, so it only rims a field of its own hue at full glow."""
    glow = ink * (255 / max(1.0, float(ink.max())))
    glow[1] += (255 - glow[1]) * 0.18
    return ink + (glow - ink) * smoothstep(0.88, 0.99, inside)


def _blur(square: Floats, width: float) -> Floats:
    """A Gaussian blur, as two products with a banded matrix."""
    size = len(square)
    distance = abs(np.arange(1 - size, size, dtype=np.float32)) / width
    bell = np.exp(-0.5 * np.minimum(distance, 3) ** 2) * (distance < 3)
    weights = sliding_window_view(bell / bell.sum(), size)[::-1].copy()
    blurred: Floats = weights @ square @ weights
    return blurred
