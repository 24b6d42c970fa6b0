"""Eyes, brows and a mouth, which give any mask a mood."""

from typing import NamedTuple

import numpy as np

from art.colour import WHITE, Rgb, mix
from art.faces.masks import MASKS, SIDES, Mask
from art.kit.box import Point
from art.kit.pen import Pen, bend
from art.kit.sheet import Sprite
from art.themes import Palette

STROKE = 0.055


class Expression(NamedTuple):
    """A change from a mask's face at rest."""

    eyes: str = "open"  # or "shut", "squeezed" or "crossed"
    look: Point = (-0.25, 0.15)  # toward the table
    lids: float | None = None
    slant: float = 0
    smile: float | None = None
    gape: float = 0
    smirk: float = 0
    sweat: bool = False


EXPRESSIONS = {
    "idle": Expression(),
    "blink": Expression("shut"),
    "think": Expression(look=(0.6, -0.6), lids=0.05, smile=-0.1, smirk=0.5),
    "think-again": Expression(look=(-0.6, -0.6), lids=0.05, smile=-0.1, smirk=-0.5),
    "worry": Expression(look=(-0.3, 0), lids=0, slant=-1.1, smile=-0.8, sweat=True),
    "wince": Expression("squeezed", slant=-1, smile=-0.9, gape=0.8, sweat=True),
    "gloat": Expression(look=(-0.5, 0.3), lids=0.42, slant=0.45, smile=1.1, gape=1, smirk=0.45),
    "beaten": Expression("crossed", slant=-1, smile=-0.6, gape=0.4),
}


def features(scale: float, name: str, radius: float, expression: str, colour: Rgb, colours: Palette) -> Sprite:
    """One of `EXPRESSIONS`, to lay over one of `MASKS`, anchored at the mask's centre."""
    pen = Pen(scale, radius, colours.night)
    mask = MASKS[name]
    mood = EXPRESSIONS[expression]
    for side in SIDES:
        _eye(pen, mask, mood, side, colour)
        if side in mask.lenses:
            lens = pen.disc(side * mask.eye_x, mask.eye_y, mask.eye_size[0] + 0.08)
            pen.solid(abs(lens) - 0.016, colours.gold, outline=0.014)
    (_beak if mask.beak else _mouth)(pen, mask, mood, colours)
    if mood.sweat:
        pen.solid(pen.line(((0.66, -0.2), (0.62, -0.42)), 0.17, 0.01), mix(colours.sub, WHITE, 0.6), outline=0.02)
    return pen.sheet.centred()


def _eye(pen: Pen, mask: Mask, mood: Expression, side: int, colour: Rgb) -> None:
    x = side * mask.eye_x
    y = mask.eye_y
    across, down = mask.eye_size
    slant = float(np.clip(mask.slant + mood.slant, -0.8, 0.9))
    line = WHITE if mask.beak else pen.ink  # the birds are dark around the eyes
    inner = x - side * across * 0.8
    outer = x + side * across * 0.8
    reach = across * 0.65
    if mood.eyes == "shut":
        pen.fill(pen.line(bend((inner, y), (x, y + down), (outer, y), 4), STROKE), line)
    elif mood.eyes == "squeezed":
        pen.fill(pen.line(((outer, y - reach), (inner, y), (outer, y + reach)), STROKE * 1.2), line)
    elif mood.eyes == "crossed":
        for way in SIDES:
            pen.fill(pen.line(((x - reach, y - way * reach), (x + reach, y + way * reach)), STROKE * 1.2), line)
    else:
        ball = pen.oval(x, y, across, down)
        lids = mask.lids if mood.lids is None else mood.lids
        look_x = x + mood.look[0] * across * 0.6
        look_y = y + mood.look[1] * down * 0.6
        pupil = min(across, down) * 0.6
        pen.solid(ball, WHITE, outline=0.028)
        pen.fill(np.maximum(pen.disc(look_x, look_y, pupil), ball), pen.ink)
        pen.fill(pen.disc(look_x - pupil * 0.3, look_y - pupil * 0.3, pupil * 0.3), WHITE)
        if lids:
            lid = pen.y - (y - down + 2 * down * lids) + (pen.x - x) * side * slant * 0.5
            pen.fill(np.maximum(ball, lid - 0.03), pen.ink)
            pen.fill(np.maximum(ball, lid), mix(colour, pen.ink, 0.2))
    brow = y - down - 0.1 - (0.05 if side * mood.smirk > 0 else 0)
    ends = (inner, brow + slant * 0.09), (outer + side * 0.03, brow - slant * 0.07)
    pen.fill(pen.line(bend(ends[0], (x, brow - 0.04), ends[1], 3), STROKE, STROKE * 0.6), line)


def _mouth(pen: Pen, mask: Mask, mood: Expression, colours: Palette) -> None:
    smile = mask.smile if mood.smile is None else mood.smile
    gape = mood.gape or (0.8 if mask.grin and mood.smile is None else 0)
    y = mask.mouth_y
    half = max(mask.mouth_width, 0.22 * gape) * (0.7 if mood.smirk and not gape else 1)
    left, right = (-half, y - smile * 0.05 + mood.smirk * 0.06), (half, y - smile * 0.05 - mood.smirk * 0.06)
    if not gape:
        pen.fill(pen.line(bend(left, (0, y + smile * 0.14), right), STROKE), pen.ink)
        return
    middle = y + smile * 0.2
    upper = bend(left, (0, middle - gape * 0.18), right)
    lower = bend(right, (0, middle + gape * 0.18), left)
    hole = pen.polygon(*upper, *lower[1:-1])
    pen.solid(hole, pen.ink)
    pen.fill(np.maximum(hole, pen.oval(0.03, lower[3][1], half * 0.55, 0.07)), colours.fail)
    pen.fill(np.maximum(hole, pen.line(upper, 0.11)), WHITE)


def _beak(pen: Pen, mask: Mask, mood: Expression, colours: Palette) -> None:
    y = mask.mouth_y
    half = mask.mouth_width
    lean = mood.smirk * 0.06
    lift = 0.06 * (mood.smile or 0)
    if mood.gape:
        jaw = pen.polygon((-half * 1.2, y - lift), (half * 1.2, y - lift), (lean, y + 0.3 + mood.gape * 0.18))
        pen.solid(jaw - 0.02, colours.stop)
        pen.fill(jaw + 0.035, mix(colours.fail, pen.ink, 0.6))
    tip = y + (0.2 if mood.gape else 0.36)
    pen.solid(pen.polygon((0, y - 0.17), (half, y - lift), (lean, tip), (-half, y - lift)) - 0.015, colours.gold)
    pen.fill(pen.polygon((0, y - 0.17), (half, y - lift), (lean, tip)), colours.stop, alpha=0.8)
