"""Painters of round things: the damage dial, medals and emblems."""

import math

import numpy as np

from art.colour import BLACK, WHITE, Rgb, mix
from art.kit.room import paint_brass
from art.kit.sheet import Field, Sheet, Sprite, blend, smooth
from art.themes import Palette

DIAL_RADIUS = 98
ARC_RADIUS = 75
SWEEP = math.radians(270)
TICKS = 20


def _arc(sheet: Sheet, share: float) -> tuple[Field, Field, Field]:
    """The distances to the first `share` of the dial's arc and to its tip, and how far round each pixel is."""
    angle = np.arctan2(sheet.x, -sheet.y)
    start, end = -SWEEP / 2, SWEEP * (share - 0.5)
    first, tip = (
        np.sqrt((sheet.x - ARC_RADIUS * math.sin(a)) ** 2 + (sheet.y + ARC_RADIUS * math.cos(a)) ** 2)
        for a in (start, end)
    )
    along = abs(np.sqrt(sheet.x**2 + sheet.y**2) - ARC_RADIUS)
    return np.where((angle > start) & (angle < end), along, np.minimum(first, tip)), tip, angle / SWEEP + 0.5


def dial_face(scale: float, colours: Palette) -> Sprite:
    """An empty dial, anchored at its centre."""
    sheet = Sheet(scale, 2 * DIAL_RADIUS, 2 * DIAL_RADIUS, 1)
    out = np.hypot(sheet.x, sheet.y)
    groove, _, share = _arc(sheet, 1)
    sheet.paint(blend(colours.night, colours.panel, sheet.down * 0.8), sheet.cover(out - DIAL_RADIUS))
    sheet.paint(mix(colours.panel, colours.line, 0.4), sheet.cover(groove - 7.5))
    tick = np.clip(np.round(share * TICKS), 0, TICKS)
    to_tick = np.hypot((share - tick / TICKS) * SWEEP * out, out - DIAL_RADIUS + 9)
    sheet.paint(colours.brass, sheet.cover(to_tick - np.where(tick % 5, 0.9, 2)))
    paint_brass(sheet, out - DIAL_RADIUS, 3, colours.brass)
    return sheet.centred()


def dial_arc(scale: float, share: float, deep: Rgb, bright: Rgb) -> Sprite:
    """The lit part of a dial, anchored at the dial's centre."""
    sheet = Sheet(scale, 2 * ARC_RADIUS + 8, 2 * ARC_RADIUS + 8, 14)
    distance, tip, round_ = _arc(sheet, share)
    along = np.clip(round_ / max(share, 0.01), 0, 1)
    whiteness = np.maximum(np.clip(1 - distance / 4, 0, 1) * along * 0.45, sheet.cover(tip - 4.5))
    halo = np.clip(1 - distance / 18, 0, 1) ** 2 * 0.9
    sheet.paint(blend(blend(deep, bright, along), WHITE, whiteness), np.maximum(sheet.cover(distance - 7), halo))
    return sheet.centred()


def dial_ghost(scale: float, start: float, end: float, colour: Rgb, striped: bool) -> Sprite:
    """A stretch of the dial that is not lit yet, anchored at the dial's centre."""
    sheet = Sheet(scale, 2 * ARC_RADIUS + 8, 2 * ARC_RADIUS + 8, 4)
    along = (np.arctan2(sheet.x, -sheet.y) / SWEEP + 0.5) * SWEEP * ARC_RADIUS
    across = np.sqrt(sheet.x**2 + sheet.y**2) - ARC_RADIUS
    first, last = (share * SWEEP * ARC_RADIUS for share in (start, end))
    cover = sheet.cover(np.maximum(abs(across) - 6, np.maximum(first - along, along - last)))
    sheet.paint(colour, cover * (0.2 + 0.8 * sheet.cover(abs((along + across) % 7 - 3.5) - 1.4) if striped else 0.42))
    return sheet.centred()


def _medal(scale: float, radius: float, top: Rgb, bottom: Rgb, brass: Rgb) -> Sheet:
    sheet = Sheet(scale, 2 * radius, 2 * radius, 8)
    distance = np.hypot(sheet.x, sheet.y) - radius
    sheet.paint(BLACK, smooth(6, -3, np.hypot(sheet.x, sheet.y - 2) - radius) * 0.6)
    sheet.paint(blend(top, bottom, sheet.down), sheet.cover(distance))
    paint_brass(sheet, distance, max(2, radius / 8), brass)
    return sheet


def medal(scale: float, radius: float, top: Rgb, bottom: Rgb, brass: Rgb) -> Sprite:
    """A brass-rimmed disc, anchored at its centre."""
    return _medal(scale, radius, top, bottom, brass).centred()
