"""The eight masks, without their eyes and mouths. Each is painted in two of the theme's colours."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from art.colour import WHITE, Rgb, mix
from art.kit.pen import Pen, bend, melt, mirrored, star
from art.kit.sheet import Field, Sprite
from art.themes import Palette

SIDES = (-1, 1)


class Mask(NamedTuple):
    """How a mask is painted, and how its features sit on it."""

    paint: Callable[[Pen, Rgb, Rgb, Palette], None]
    eye_x: float
    eye_y: float
    eye_size: tuple[float, float]
    mouth_y: float
    mouth_width: float
    smile: float = 0.5  # at rest; below 0 is a frown
    lids: float = 0  # how far they hang at rest
    slant: float = 0  # of the lids and brows: fierce above 0, anxious below
    beak: bool = False
    grin: bool = False  # its mouth is open at rest
    lenses: tuple[int, ...] = ()  # the sides that have one


def _head(pen: Pen, shape: Field, top: Rgb, bottom: Rgb) -> None:
    """A shape with some depth: a shaded lower edge and a lit upper one."""
    pen.solid(shape, top, bottom)
    rim = np.maximum(shape, -shape - 0.07)
    pen.sheet.paint(pen.ink, pen.sheet.cover(rim) * np.clip(pen.y * 0.4 + pen.x * 0.25, 0, 0.35))
    pen.sheet.paint(WHITE, pen.sheet.cover(rim) * np.clip(-pen.y * 0.45 - pen.x * 0.45, 0, 0.45))


def _bird(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    for tip, tint in (((-0.42, -0.9), colour), ((0.62, -0.84), c.combo), ((0.14, -1.0), trim)):
        pen.solid(pen.leaf((0, -0.3), tip, 0.27), mix(tint, WHITE, 0.2), tint)
    pen.solid(abs(pen.disc(0.76, 0.52, 0.15)) - 0.03, c.gold, c.brass)
    tufts = pen.polygon(*mirrored((0, -0.2), (0.6, -0.1), (0.92, 0.12), (0.68, 0.22), (0.82, 0.4), (0, 0.6)))
    head = np.minimum(pen.oval(0, 0.16, 0.7, 0.7), tufts)
    _head(pen, head, mix(colour, trim, 0.15), mix(colour, c.night, 0.6))
    bib = np.minimum(pen.disc(-0.33, 0.74, 0.42), pen.disc(0.33, 0.74, 0.42))
    pen.fill(np.maximum(bib, head + 0.02), c.text, mix(c.text, colour, 0.2))
    for x, y, size in ((0.86, -0.36, 0.16), (-0.8, -0.46, 0.11)):
        pen.fill(pen.sparkle(x, y, size), c.gold)


def _flame(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    body = melt(pen.oval(0, 0.32, 0.68, 0.62), pen.line(bend((0, 0), (-0.22, -0.6), (0.2, -0.98), 8), 0.8, 0.02), 0.1)
    body = melt(body, pen.line(bend((-0.42, 0.25), (-0.74, -0.1), (-0.6, -0.6)), 0.46, 0.02), 0.05)
    body = melt(body, pen.line(bend((0.42, 0.25), (0.5, -0.2), (0.76, -0.52)), 0.5, 0.02), 0.05)
    _head(pen, body, trim, mix(trim, colour, 0.6))
    pen.fill(body + 0.09, colour, mix(colour, c.gold, 0.3))
    core = melt(pen.oval(0, 0.4, 0.48, 0.42), pen.line(bend((0, 0.1), (-0.1, -0.2), (0, -0.48)), 0.5, 0.02), 0.15)
    pen.fill(core, c.gold, mix(c.gold, WHITE, 0.5))
    for x, y in ((0.52, -0.82), (-0.86, -0.72), (0.92, -0.1)):
        pen.fill(pen.leaf((x, y + 0.09), (x + 0.04, y - 0.09), 0.09), c.gold)


def _ghost(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    sheet = pen.line(((0, -0.1), (0, 0.9)), 1.2, 1.4)
    sheet = melt(sheet, pen.line(bend((-0.05, -0.5), (0, -1.05), (0.48, -0.86)), 0.5, 0.03), 0.12)
    sheet = np.maximum(sheet, (pen.y - 0.8 - 0.09 * np.cos(pen.x * 13.5)) * 0.75)
    _head(pen, sheet, mix(colour, WHITE, 0.6), mix(colour, trim, 0.6))
    for side in SIDES:
        pen.fill(pen.oval(side * 0.42, 0.27, 0.12, 0.07), c.dom, alpha=0.4)
    for x, y, size in ((-0.84, -0.3, 0.06), (-0.72, -0.6, 0.04), (0.86, 0.1, 0.05)):
        pen.fill(pen.disc(x, y, size), trim, alpha=0.7)


def _drop(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    for across, alpha in ((1.0, 0.45), (0.78, 0.8)):
        pen.fill(abs(pen.oval(0, 0.76, across, across * 0.25)) - 0.012, colour, alpha=alpha)
    drop = melt(
        pen.oval(0, 0.24, 0.7, 0.63), pen.line(bend((0, -0.05), (0.08, -0.65), (-0.24, -0.96)), 0.95, 0.03), 0.16
    )
    _head(pen, drop, mix(colour, WHITE, 0.35), mix(colour, trim, 0.35))
    pen.fill(np.maximum(drop, 0.3 + 0.05 * np.sin(pen.x * 9) - pen.x * 0.1 - pen.y), trim, alpha=0.4)
    pen.fill(pen.line(bend((-0.44, -0.2), (-0.36, -0.36), (-0.22, -0.47), 3), 0.09, 0.05), WHITE, alpha=0.8)
    for x, y, size in ((0.7, -0.5, 0.1), (0.54, -0.78, 0.06)):
        pen.fill(abs(pen.disc(x, y, size)) - 0.014, mix(colour, WHITE, 0.5))


def _hawk(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    deep = mix(colour, c.night, 0.55)
    for side in SIDES:
        for x, y in ((0.92, 0.42), (1.0, -0.1)):
            pen.solid(pen.leaf((0, 0.3), (side * x, y), 0.3), colour, deep)
    half = ((0, -0.72), (0.2, -0.46), (0.86, -0.96), (0.66, -0.2), (0.7, 0.2), (0.36, 0.68), (0, 0.94))
    head = pen.polygon(*mirrored(*half)) - 0.02
    _head(pen, head, colour, deep)
    band = mirrored((0, -0.02), (0.7, -0.42), (0.6, 0.12), (0.36, 0.48), (0.26, 0.22), (0, 0.3))
    pen.fill(np.maximum(pen.polygon(*band), head + 0.03), mix(colour, c.night, 0.78))
    pen.solid(pen.polygon(*mirrored((0, -0.56), (0.09, -0.36), (0, -0.16))), c.gold, trim, 0.02)
    for n in range(3):
        pen.fill(pen.leaf((-0.66 + n * 0.11, -0.72 + n * 0.08), (-0.54 + n * 0.11, -0.42 + n * 0.07), 0.04), c.text)


def _gem(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    for n, tint in enumerate((c.fail, c.gold, c.good, trim)):
        pen.fill(
            pen.polygon((0.1, -0.3), (0.78 + n * 0.07, -0.86 + n * 0.16), (0.85 + n * 0.07, -0.7 + n * 0.16)), tint
        )
    pen.fill(pen.line(((-1.0, -0.5), (-0.2, -0.25)), 0.02, 0.06), WHITE)
    top = (0, -0.96)
    table = ((-0.36, -0.3), (0.36, -0.3), (0.56, 0.3), (0, 0.68), (-0.56, 0.3))
    edge = ((-0.52, -0.42), top, (0.52, -0.42), (0.84, 0.36), (0, 0.96), (-0.84, 0.36))
    pen.solid(pen.polygon(*edge), colour, outline=0.045)
    for corners, tint, share in (
        ((edge[0], top, table[0]), WHITE, 0.75),
        ((table[0], top, table[1]), WHITE, 0.4),
        ((top, edge[2], table[1]), trim, 0.6),
        ((edge[2], edge[3], table[2], table[1]), c.night, 0.25),
        ((edge[3], edge[4], table[3], table[2]), c.night, 0.5),
        ((edge[4], edge[5], table[4], table[3]), c.dom, 0.4),
        ((edge[5], edge[0], table[0], table[4]), trim, 0.45),
        (table, WHITE, 0.25),
    ):
        pen.fill(pen.polygon(*corners), mix(colour, tint, share))


def _leaf(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    dark = mix(trim, colour, 0.25)
    for side in SIDES:
        curl = [*bend((side * 0.4, 0.6), (side * 0.95, 0.95), (side * 0.95, 0.62))]
        pen.solid(
            pen.line([*curl, *bend(curl[-1], (side * 0.9, 0.46), (side * 0.78, 0.6), 3)], 0.07, 0.03), colour, dark
        )
        for x, y in ((0.98, 0.1), (0.9, -0.48), (0.5, -0.9)):
            pen.solid(pen.leaf((0, 0), (side * x, y), 0.42), mix(dark, colour, 0.3), dark)
            pen.fill(pen.line(((0, 0), (side * x * 0.88, y * 0.88)), 0.025), colour, alpha=0.7)
    pen.solid(pen.disc(0, -0.72, 0.24), mix(dark, colour, 0.5), dark)
    head = melt(pen.oval(0, 0.1, 0.62, 0.62), pen.polygon((-0.3, 0.5), (0.3, 0.5), (0, 0.92)), 0.15)
    _head(pen, head, mix(colour, WHITE, 0.4), mix(colour, trim, 0.3))
    for side in SIDES:
        pen.solid(pen.leaf((0, -0.52), (side * 0.7, -0.12), 0.26), mix(dark, colour, 0.45), dark, 0.025)
        pen.fill(pen.oval(side * 0.38, 0.38, 0.11, 0.07), c.fail, alpha=0.4)
    for x, y in ((0.3, -0.6), (0.44, -0.52), (0.42, -0.68)):
        pen.solid(pen.disc(x, y, 0.065), c.fail, outline=0.02)


def _sun(pen: Pen, colour: Rgb, trim: Rgb, c: Palette) -> None:
    pen.fill(abs(pen.disc(0, 0, 0.88)) - 0.012, colour, alpha=0.7)
    pen.solid(pen.polygon(*star(0, 0, 0.86, 0.56, 8, 1)), trim, mix(trim, c.fail, 0.5), 0.025)
    pen.solid(pen.polygon(*star(0, 0, 1.0, 0.5, 8)), mix(colour, WHITE, 0.3), trim, 0.025)
    _head(pen, pen.disc(0, 0, 0.62), mix(colour, WHITE, 0.6), mix(colour, trim, 0.4))
    pen.solid(pen.sparkle(0, -0.39, 0.13), c.dom, outline=0.015)
    pen.fill(pen.line(((0.02, 0.02), (0.06, 0.18), (-0.02, 0.2)), 0.028), mix(trim, c.night, 0.4))


MASKS = {
    "bird": Mask(_bird, 0.3, -0.02, (0.21, 0.22), 0.32, 0.2, beak=True, slant=-0.1),
    "flame": Mask(_flame, 0.25, 0.18, (0.16, 0.2), 0.52, 0.28, smile=1, slant=0.15, grin=True),
    "ghost": Mask(_ghost, 0.24, 0.0, (0.15, 0.2), 0.4, 0.11, smile=-0.5, slant=-0.6),
    "drop": Mask(_drop, 0.28, 0.1, (0.19, 0.17), 0.48, 0.24, smile=0.7, lids=0.5, slant=-0.15),
    "hawk": Mask(_hawk, 0.33, 0.0, (0.2, 0.16), 0.34, 0.19, lids=0.25, slant=0.8, beak=True),
    "gem": Mask(_gem, 0.24, 0.04, (0.15, 0.15), 0.44, 0.15, smile=-0.25, lids=0.35, lenses=(1,)),
    "leaf": Mask(_leaf, 0.25, 0.1, (0.13, 0.13), 0.5, 0.17, smile=0.8, lids=0.25, lenses=SIDES),
    "sun": Mask(_sun, 0.26, -0.04, (0.16, 0.12), 0.35, 0.17, smile=0.4, lids=0.45),
}


def mask(scale: float, name: str, radius: float, colour: Rgb, trim: Rgb, colours: Palette) -> Sprite:
    """One of `MASKS`, anchored at its centre."""
    pen = Pen(scale, radius, colours.night)
    MASKS[name].paint(pen, colour, trim, colours)
    return pen.sheet.centred()


def silhouette(scale: float, name: str, radius: float, colour: Rgb, colours: Palette) -> Sprite:
    """A mask in one flat colour."""
    sprite = mask(scale, name, radius, colour, colour, colours)
    pygame.surfarray.pixels3d(sprite.surface)[:] = colour
    return sprite
