"""Painters of rounded plates, lights and rules: the stuff of panels, buttons and pips."""

from typing import NamedTuple

import numpy as np
import pygame

from art.colour import BLACK, Rgb
from art.kit.sheet import Sheet, Sprite, blend, rounded, smooth

SHADOW_REACH = 14
GLOW_REACH = 18
SOFT_SIZE = 48  # soft light is painted this small, then stretched


class Plate(NamedTuple):
    """How a rounded rectangle looks. Fill and outline run from a top colour to a bottom one."""

    top: Rgb
    bottom: Rgb
    radius: float = 12
    alpha: float = 1
    line: Rgb | None = None
    line_bottom: Rgb | None = None
    line_width: float = 1.2
    glow: Rgb | None = None
    shadow: bool = False
    sunken: bool = False


def plate(scale: float, width: float, height: float, style: Plate) -> Sprite:
    """A rounded rectangle, anchored at its top left."""
    radius = min(style.radius, width / 2, height / 2)
    margin = min(GLOW_REACH, 4 + height / 3) if style.glow else SHADOW_REACH if style.shadow else 0
    sheet = Sheet(scale, min(width, 2 * radius + 12), height, margin)
    distance = rounded(sheet.x, sheet.y, sheet.width, sheet.height, radius)
    inside = sheet.cover(distance)
    if style.glow:
        sheet.glow(style.glow, distance, 0.55)
    elif style.shadow:
        cast = rounded(sheet.x, sheet.y - 4, sheet.width, sheet.height, radius)
        sheet.paint(BLACK, smooth(10, -6, cast) * 0.55)
    sheet.paint(blend(style.top, style.bottom, sheet.down), inside * style.alpha)
    if style.sunken:
        lip = rounded(sheet.x, sheet.y - 2, sheet.width, sheet.height, radius)
        sheet.paint(BLACK, smooth(-6, 3, lip) * inside * 0.55)
    if style.line:
        colour = blend(style.line, style.line_bottom or style.line, sheet.down)
        sheet.paint(colour, sheet.stroke(distance, style.line_width))
    return sheet.widened(width)


def light(scale: float, width: float, height: float, colour: Rgb, strength: float) -> Sprite:
    """A soft oval of light, anchored at its centre."""
    sheet = Sheet(1, SOFT_SIZE, SOFT_SIZE)
    sheet.paint(colour, np.clip(smooth(SOFT_SIZE / 2 - 1, 0, np.hypot(sheet.x, sheet.y)) * strength, 1e-3, 1))
    size = round(width * scale), round(height * scale)
    return Sprite(pygame.transform.smoothscale(sheet.surface(), size), (-size[0] // 2, -size[1] // 2))


def rule(scale: float, width: float, height: float, colour: Rgb) -> Sprite:
    """A hairline that fades toward both ends, anchored at its centre."""
    sheet = Sheet(scale, width, height)
    along = sheet.x / width if width > height else sheet.y / height
    sheet.paint(colour, np.clip(np.cos(along * np.pi), 0, 1) ** 0.6 * 0.45)
    return sheet.centred()


def ring(scale: float, radius: float, width: float, colour: Rgb) -> Sprite:
    """A glowing circle, anchored at its centre."""
    sheet = Sheet(scale, 2 * radius, 2 * radius, 10)
    distance = abs(np.hypot(sheet.x, sheet.y) - radius) - width / 2
    sheet.glow(colour, distance, 0.5)
    sheet.paint(colour, sheet.cover(distance))
    return sheet.centred()
