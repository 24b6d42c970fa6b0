"""The tokens that stand for boons and table rules: a sign on a coloured blank, in a rim that shows its rank."""

import math
from collections.abc import Callable
from typing import NamedTuple

from art.badges import BADGES
from art.colour import WHITE, Rgb, mix
from art.kit.pen import Pen, bend, cut, joined, mirrored, star
from art.kit.sheet import Field, Sprite, rounded
from art.themes import Palette

SIGN_SIZE = 0.52  # of the token's radius
CORNER = 0.6, 0.62
CORNER_SIZE = 0.22


def _regular(p: Pen, sides: int, radius: float, turn: float = 0) -> Field:
    angles = ((n + turn) * math.tau / sides for n in range(sides))
    return p.polygon(*((math.sin(angle) * radius, -math.cos(angle) * radius) for angle in angles))


def _cross(p: Pen, reach: float = 0.6, width: float = 0.44) -> Field:
    return joined(*(p.line(((-reach, -reach * way), (reach, reach * way)), width) for way in (-1, 1)))


def _plus(p: Pen) -> Field:
    return joined(p.line(((-0.7, 0), (0.7, 0)), 0.44), p.line(((0, -0.7), (0, 0.7)), 0.44))


def _heart(p: Pen) -> Field:
    lobes = (p.disc(side * 0.42, -0.3, 0.5) for side in (-1, 1))
    return joined(*lobes, p.polygon((-0.8, 0.03), (0, -0.3), (0.8, 0.03), (0, 0.9)))


def _broken_heart(p: Pen) -> Field:
    return cut(_heart(p), p.line(((0.05, -0.7), (-0.2, -0.15), (0.2, 0.15), (-0.05, 0.9)), 0.18))


def _eye(p: Pen) -> Field:
    return joined(cut(p.leaf((-1.1, 0), (1.1, 0), 1.3), p.disc(0, 0, 0.44)), p.disc(0, 0, 0.24))


def _spiral(p: Pen) -> Field:
    return p.line([(math.sin(n * 0.5) * n / 28, math.cos(n * 0.5) * n / 28) for n in range(25)], 0.22)


def _flag(p: Pen) -> Field:
    return joined(p.line(((-0.6, -0.8), (-0.6, 0.85)), 0.22), p.polygon((-0.6, -0.85), (0.9, -0.3), (-0.6, 0.25)))


def _dagger(p: Pen) -> Field:
    guard = p.line(((-0.68, 0.02), (-0.02, 0.68)), 0.2)
    return joined(p.leaf((-0.6, 0.6), (0.95, -0.95), 0.52), guard, p.line(((-0.4, 0.4), (-0.74, 0.74)), 0.26))


def _flame(p: Pen) -> Field:
    tongues = p.polygon((-0.66, 0.2), (-0.5, -0.5), (-0.22, -0.2), (0.15, -1), (0.66, 0.2))
    return cut(joined(p.disc(0, 0.28, 0.66), tongues), p.leaf((0, 0.05), (0, 1), 0.46))


def _arrow(p: Pen, way: int) -> Field:
    return p.polygon(*((x, y * way) for x, y in mirrored((0, -0.9), (0.8, 0), (0.3, 0), (0.3, 0.85), (0, 0.85))))


BLANKS: dict[str, Callable[[Pen], Field]] = {
    "burst": lambda p: p.polygon(*star(0, 0, 0.98, 0.8, 10)) - 0.02,
    "shield": lambda p: (
        p.polygon(*mirrored((0, -0.88), (0.76, -0.68), *bend((0.76, 0.1), (0.7, 0.66), (0, 0.92), 4))) - 0.07
    ),
    "square": lambda p: rounded(p.x, p.y, 1.74, 1.74, 0.36),
    "hexagon": lambda p: _regular(p, 6, 0.9) - 0.1,
    "disc": lambda p: p.disc(0, 0, 0.93),
}
SIGNS: dict[str, Callable[[Pen], Field]] = {
    "fail": _cross,
    "spare": lambda p: joined(abs(p.disc(0, 0, 0.82)) - 0.1, _cross(p, 0.28, 0.22)),
    "stop": lambda p: cut(_regular(p, 8, 0.95, 0.5), rounded(p.x, p.y, 1.1, 0.32, 0.1)),
    "stack": lambda p: joined(*(p.line(((-0.65, y), (0.65, y)), 0.38) for y in (-0.6, 0, 0.6))),
    "check": lambda p: p.line(((-0.7, 0.05), (-0.22, 0.55), (0.72, -0.55)), 0.38),
    "plus": _plus,
    "star": lambda p: p.polygon(*star(0, 0.06, 1.02, 0.46, 5)),
    "spark": lambda p: p.sparkle(0, 0, 1.05),
    "heart": _heart,
    "broken-heart": _broken_heart,
    "eye": _eye,
    "spiral": _spiral,
    "flag": _flag,
    "dagger": _dagger,
    "flame": _flame,
    "up": lambda p: _arrow(p, 1),
    "down": lambda p: _arrow(p, -1),
    "bolt": lambda p: p.polygon((0.3, -1), (-0.7, 0.2), (-0.1, 0.2), (-0.3, 1), (0.7, -0.25), (0.1, -0.25)),
    "bolts": BADGES["double-combo"],
    "hand": BADGES["knockout"],
    "crown": BADGES["master"],
    "ladder": BADGES["ladder"],
    "chevrons": BADGES["streak"],
    "rebound": BADGES["comeback"],
    "shield": BADGES["unscathed"],
    "die": BADGES["big-turn"],
    "target": BADGES["chase"],
    "tightrope": BADGES["tightrope"],
    "grid": BADGES["all-nine"],
    "summit": BADGES["reliefs"],
    "swap": BADGES["turnaround"],
}


class Token(NamedTuple):
    """One of `BLANKS`, with one of `SIGNS` on it and perhaps a small one at its corner."""

    blank: str
    colour: Rgb
    sign: str
    corner: str = ""
    rank: int = 0  # 0 has a thin rim, 1 a bright one, and 2 is gilded and lit


def token(scale: float, look: Token, size: float, colours: Palette) -> Sprite:
    """A token, anchored at its centre."""
    night, colour = colours.night, look.colour
    pen = Pen(scale, size / 2, night)
    blank = BLANKS[look.blank](pen)
    rim = (colour, mix(colour, WHITE, 0.8), colours.gold)[look.rank]
    pen.solid(blank, mix(rim, WHITE, 0.25), mix(rim, night, 0.3))
    inner = blank + (0.13 if look.rank else 0.07)
    if look.rank == 2:
        pen.solid(inner, mix(colour, WHITE, 0.3), mix(colour, night, 0.15))
    else:
        pen.solid(inner, mix(colour, night, 0.38), mix(colour, night, 0.7))
    ink = night if look.rank == 2 else mix(colour, WHITE, 0.75)
    pen.fill(_placed(pen, look.sign, 0, 0, SIGN_SIZE), ink)
    if look.corner:
        pen.solid(pen.disc(*CORNER, 0.34), colours.text)
        pen.fill(_placed(pen, look.corner, *CORNER, CORNER_SIZE), night)
    if look.rank == 2:
        pen.solid(pen.sparkle(-0.62, -0.62, 0.36), WHITE)
    return pen.sheet.centred()


def _placed(pen: Pen, sign: str, x: float, y: float, size: float) -> Field:
    whole = pen.x, pen.y
    pen.x, pen.y = (pen.x - x) / size, (pen.y - y) / size
    shape = SIGNS[sign](pen) * size
    pen.x, pen.y = whole
    return shape
