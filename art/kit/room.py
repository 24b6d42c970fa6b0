"""Painters of the room: the wall, the dice tray and the brass that trims them."""

import math

import numpy as np
import pygame

from art.colour import BLACK, WHITE, Rgb, mix
from art.kit.box import STAGE, View
from art.kit.sheet import Field, Sheet, Sprite, blend, rounded, smooth
from art.themes import Palette

SOFT_SCALE = 0.1  # gradients are painted this coarsely, then stretched
SCALLOP_RADIUS = 44
SCALLOP_RINGS = 4
TRAY_RADIUS = 46
RAIL_WIDTH = 18
GRAIN_TILE = 128


def _stretched(sheet: Sheet, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(sheet.surface(), size)


def _add_tiled(surface: pygame.Surface, tile: pygame.Surface) -> None:
    spots = [(x, y) for x in range(0, surface.width, tile.width) for y in range(0, surface.height, tile.height)]
    surface.fblits([(tile, spot) for spot in spots], pygame.BLEND_RGB_ADD)


def _grain(depth: int) -> pygame.Surface:
    noise = np.random.default_rng(0).integers(0, depth + 1, (GRAIN_TILE, GRAIN_TILE, 1), np.uint8)
    return pygame.surfarray.make_surface(noise.repeat(3, axis=2)).convert(32)


def _scallops(scale: float, colour: Rgb) -> pygame.Surface:
    """One tile of art deco fans, each row overlapping the one above."""
    sheet = Sheet(scale, 2 * SCALLOP_RADIUS, 2 * SCALLOP_RADIUS)
    radius = sheet.width / 2
    row = np.floor(sheet.y / radius)
    own, below = (
        np.hypot((sheet.x + (row + n) % 2 * radius) % (2 * radius) - radius, sheet.y - (row + n) * radius)
        for n in (0, 1)
    )
    distance = np.where(below < radius + 1, below, own)
    spacing = radius / SCALLOP_RINGS
    lines = sheet.cover(abs((distance + spacing / 2) % spacing - spacing / 2) - 0.6) * (distance > spacing / 2)
    sheet.paint(blend(BLACK, colour, lines), np.ones_like(lines))
    return sheet.surface()


def wall(scale: float, view: View, colours: Palette) -> Sprite:
    """The lamplit wall, filling the window."""
    sheet = Sheet(SOFT_SCALE, view.width / scale, view.height / scale)
    x, y = sheet.x, sheet.y + STAGE.cy
    spot = np.exp(-((x / 520) ** 2) - ((y - 230) / 400) ** 2)
    lamp = np.exp(-((x / 260) ** 2) - (y / 150) ** 2)
    sheet.paint(blend(blend(colours.night, colours.wall, spot), colours.lamp, lamp * 0.8), np.ones_like(spot))
    surface = pygame.Surface(view, depth=32)
    surface.blit(_stretched(sheet, view))
    _add_tiled(surface, _scallops(scale, mix(BLACK, colours.brass, 0.035)))
    _add_tiled(surface, _grain(1))  # hides the gradient's bands
    return Sprite(surface, (-view.origin[0], -view.origin[1]))


def veil(scale: float, view: View, colour: Rgb) -> Sprite:
    """One colour over the whole window."""
    surface = pygame.Surface(view, pygame.SRCALPHA)
    surface.fill(colour)
    return Sprite(surface, (-view.origin[0], -view.origin[1]))


def _moulding(sheet: Sheet, distance: Field, width: float) -> Field:
    """The light on a half-round moulding just inside a shape's edge, lit from above."""
    across = np.clip(distance / (width / 2) + 1, -1, 1)
    facing_up = -np.gradient(distance, axis=0) * sheet.scale
    lit: Field = np.clip(across * facing_up * 0.62 + np.sqrt(1 - across * across) * 0.66, 0, 1)
    return lit


def paint_brass(sheet: Sheet, distance: Field, width: float, brass: Rgb) -> None:
    """Trim a shape's edge with polished metal."""
    lit = _moulding(sheet, distance, width)
    metal = blend(mix(brass, BLACK, 0.75), brass, np.clip(lit / 0.72, 0, 1))
    sheet.paint(blend(metal, mix(brass, WHITE, 0.75), smooth(0.7, 1, lit)), sheet.stroke(distance, width))


def felt(scale: float, width: float, height: float, colours: Palette) -> Sprite:
    """The cloth of a tray of this size, under a warm lamp."""
    inset = RAIL_WIDTH - 2
    sheet = Sheet(SOFT_SCALE, width, height)
    spot = np.exp(-((sheet.x / (width * 0.4)) ** 2) - ((sheet.y + 8) / (height * 0.52)) ** 2)
    sheet.paint(blend(blend(colours.felt_deep, colours.felt, spot), colours.gold, spot**3 * 0.09), np.ones_like(spot))
    size = round((width - 2 * inset) * scale), round((height - 2 * inset) * scale)
    surface = pygame.Surface(size, depth=32)
    surface.blit(_stretched(sheet, size))
    _add_tiled(surface, _grain(5))
    return Sprite(surface, (round(inset * scale), round(inset * scale)))


def inlay(scale: float, radius: float, colour: Rgb) -> Sprite:
    """The sunburst printed on the felt, anchored at its centre."""
    sheet = Sheet(scale, 2 * radius, 2 * radius, 2)
    out = np.hypot(sheet.x, sheet.y)
    angle = np.arctan2(sheet.y, sheet.x)
    wedge = math.pi / 36
    rays = sheet.cover(abs((angle / wedge + 0.5) % 1 - 0.5) * out * wedge - 0.4) * (out < radius - 10)
    rings = sheet.cover(np.minimum(abs(out - radius) - 0.8, abs(out - radius + 6) - 0.4))
    sheet.paint(colour, (rings + rays * smooth(radius * 0.3, radius * 0.8, out) * 0.7) * 0.14)
    return sheet.centred()


def rail(scale: float, width: float, height: float, colours: Palette) -> Sprite:
    """A tray's padded rim, brass lip and far wall, open in the middle."""
    sheet = Sheet(scale, 2 * TRAY_RADIUS + 8, height)
    outer = rounded(sheet.x, sheet.y, sheet.width, sheet.height, TRAY_RADIUS)
    inner = outer + RAIL_WIDTH
    floor = rounded(sheet.x, sheet.y - 11, sheet.width, sheet.height, TRAY_RADIUS) + RAIL_WIDTH
    on_felt = sheet.cover(inner)
    sheet.paint(colours.gold, sheet.stroke(inner + 19, 1) * 0.2)
    sheet.paint(BLACK, smooth(-22, 6, floor) * on_felt * 0.5)
    sheet.paint(mix(colours.felt_deep, colours.felt, 0.12), sheet.cover(-floor) * on_felt)
    lit = _moulding(sheet, outer, RAIL_WIDTH)
    leather = blend(blend(colours.night, colours.rail, lit**1.6), colours.text, lit**14 * 0.3)
    sheet.paint(leather, sheet.stroke(outer, RAIL_WIDTH))
    paint_brass(sheet, outer, 2, colours.brass)
    paint_brass(sheet, inner - 3, 4.5, colours.brass)
    return sheet.widened(width)
