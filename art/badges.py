"""A small sign for each achievement."""

from collections.abc import Callable

from art.colour import Rgb
from art.kit.pen import Pen, bend, cut, joined, mirrored
from art.kit.sheet import Field, Sprite, rounded

THIRDS = (-0.6, 0, 0.6)


def _hand(p: Pen) -> Field:
    fingers = (p.line(((x, 0.2), (x * 1.15, top)), 0.24) for x, top in ((-0.26, -0.62), (0, -0.8), (0.26, -0.7)))
    little = p.line(((0.48, 0.3), (0.6, -0.36)), 0.22)
    thumb = p.line(((-0.25, 0.6), (-0.72, 0.08)), 0.26)
    return joined(p.oval(0.1, 0.4, 0.5, 0.5), little, thumb, *fingers)


def _crown(p: Pen) -> Field:
    points = p.polygon(*mirrored((0, -0.66), (0.36, -0.04), (0.82, -0.46), (0.64, 0.4), (0, 0.4)))
    return joined(points, p.line(((-0.58, 0.64), (0.58, 0.64)), 0.2), p.disc(0, -0.68, 0.14))


def _ladder(p: Pen) -> Field:
    rails = (p.line(((side * 0.52, 0.85), (side * 0.34, -0.85)), 0.18) for side in (-1, 1))
    return joined(*rails, *(p.line(((-0.38, y * 0.8), (0.38, y * 0.8)), 0.16) for y in THIRDS))


def _chevrons(p: Pen) -> Field:
    return joined(*(p.line(((x * 0.9 - 0.2, -0.55), (x * 0.9 + 0.25, 0), (x * 0.9 - 0.2, 0.55)), 0.22) for x in THIRDS))


def _rebound(p: Pen) -> Field:
    dip = p.line(bend((-0.75, -0.3), (-0.15, 1.6), (0.45, -0.25), 10), 0.14, 0.28)
    return joined(dip, p.polygon((0.02, -0.28), (0.64, -0.9), (0.86, -0.04)))


def _shield(p: Pen) -> Field:
    shield = p.polygon(*mirrored((0, -0.88), (0.72, -0.6), *bend((0.72, 0), (0.66, 0.6), (0, 0.92), 4)))
    return cut(shield, p.line(((-0.32, 0), (-0.08, 0.26), (0.34, -0.3)), 0.18))


def _stopwatch(p: Pen) -> Field:
    dial = cut(p.disc(0, 0.16, 0.72), p.line(((0, -0.3), (0, 0.16), (0.3, 0.02)), 0.16))
    return joined(dial, p.line(((-0.2, -0.8), (0.2, -0.8)), 0.2), p.line(((0.56, -0.5), (0.66, -0.6)), 0.2))


def _die(p: Pen) -> Field:
    pips = (p.disc(x, y, 0.15) for x in (-0.38, 0.38) for y in (-0.38, 0.38))
    return cut(rounded(p.x, p.y, 1.5, 1.5, 0.3), p.disc(0, 0, 0.15), *pips)


def _target(p: Pen) -> Field:
    return joined(abs(p.disc(0, 0, 0.76)) - 0.08, abs(p.disc(0, 0, 0.43)) - 0.08, p.disc(0, 0, 0.17))


def _bolts(p: Pen) -> Field:
    bolt = ((0.22, -0.9), (-0.38, 0.14), (-0.04, 0.14), (-0.22, 0.9), (0.38, -0.18), (0.04, -0.18))
    return joined(*(p.polygon(*((x + shift, y) for x, y in bolt)) - 0.02 for shift in (-0.44, 0.44)))


def _tightrope(p: Pen) -> Field:
    rope = p.line(((-0.85, 0.85), (-0.85, 0.25), (0, 0.5), (0.85, 0.25), (0.85, 0.85)), 0.14)
    return joined(rope, cut(p.polygon((0, 0.42), (0.56, -0.2), (0, -0.82), (-0.56, -0.2)), p.disc(0, -0.2, 0.14)))


def _nine(p: Pen) -> Field:
    return joined(*(rounded(p.x - x * 0.95, p.y - y * 0.95, 0.44, 0.44, 0.1) for x in THIRDS for y in THIRDS))


def _summit(p: Pen) -> Field:
    peaks = p.polygon((-0.92, 0.72), (-0.12, -0.3), (0.28, 0.24), (0.5, 0.04), (0.92, 0.72))
    return joined(
        peaks, p.line(((-0.12, -0.2), (-0.12, -0.88)), 0.1), p.polygon((-0.1, -0.92), (0.5, -0.7), (-0.1, -0.48))
    )


def _calendar(p: Pen) -> Field:
    days = (p.disc(x * 0.7, y, 0.12) for x in THIRDS for y in (0.08, 0.46))
    page = cut(rounded(p.x, p.y - 0.08, 1.56, 1.44, 0.2), p.line(((-0.9, -0.26), (0.9, -0.26)), 0.1), *days)
    return joined(page, *(p.line(((x, -0.82), (x, -0.6)), 0.18) for x in (-0.4, 0.4)))


def _swap(p: Pen) -> Field:
    shafts = (p.line(((-0.7 * way, -0.38 * way), (0.3 * way, -0.38 * way)), 0.22) for way in (-1, 1))
    heads = (
        p.polygon((0.25 * way, -0.8 * way), (0.88 * way, -0.38 * way), (0.25 * way, 0.04 * way)) for way in (-1, 1)
    )
    return joined(*shafts, *heads)


def _cup(p: Pen) -> Field:
    bowl = p.polygon(*mirrored((0, -0.8), *bend((0.52, -0.8), (0.56, 0.12), (0, 0.26), 5)))
    handles = (abs(p.disc(side * 0.54, -0.38, 0.26)) - 0.07 for side in (-1, 1))
    return joined(bowl, *handles, p.line(((0, 0.2), (0, 0.64)), 0.18), p.line(((-0.36, 0.74), (0.36, 0.74)), 0.22))


def _stairs(p: Pen) -> Field:
    return joined(*(rounded(p.x - x, p.y - 0.22 + x * 0.4, 0.48, 1.04 + x * 0.8, 0.08) for x in THIRDS))


def _ceiling(p: Pen) -> Field:
    arrow = p.polygon((0, -0.5), (0.6, 0.2), (-0.6, 0.2))
    return joined(arrow, p.line(((0, 0.1), (0, 0.72)), 0.34), p.line(((-0.7, -0.72), (0.7, -0.72)), 0.2))


def _moon(p: Pen) -> Field:
    return joined(cut(p.disc(0, 0, 0.82), p.disc(0.38, -0.24, 0.66)), p.disc(0.46, -0.28, 0.14))


def _pennant(p: Pen) -> Field:
    flag = p.polygon((-0.55, -0.78), (0.8, -0.78), (0.42, -0.3), (0.8, 0.18), (-0.55, 0.18))
    return joined(flag, p.line(((-0.6, -0.8), (-0.6, 0.82)), 0.16))


def _key(p: Pen) -> Field:
    teeth = (p.line(((x, 0), (x, 0.36)), 0.18) for x in (0.42, 0.78))
    return joined(abs(p.disc(-0.48, 0, 0.32)) - 0.11, p.line(((-0.1, 0), (0.78, 0)), 0.2), *teeth)


BADGES: dict[str, Callable[[Pen], Field]] = {
    "knockout": _hand,
    "master": _crown,
    "ladder": _ladder,
    "streak": _chevrons,
    "comeback": _rebound,
    "unscathed": _shield,
    "quick": _stopwatch,
    "big-turn": _die,
    "chase": _target,
    "double-combo": _bolts,
    "tightrope": _tightrope,
    "all-nine": _nine,
    "reliefs": _summit,
    "daily": _calendar,
    "turnaround": _swap,
    "gauntlet": _cup,
    "high-tier": _stairs,
    "top-tier": _ceiling,
    "overtime": _moon,
    "one-family": _pennant,
    "collector": _key,
}


def badge(scale: float, name: str, size: float, colour: Rgb) -> Sprite:
    """One of `BADGES`, anchored at its centre."""
    pen = Pen(scale, size / 2, colour)
    pen.fill(BADGES[name](pen), colour)
    return pen.sheet.centred()
