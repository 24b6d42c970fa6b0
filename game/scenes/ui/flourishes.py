"""The flourishes that mark an event. Each returns a painter for `Effects`."""

import math

from art.colour import WHITE, Rgb, mix
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate, ring
from game.scenes.ui.effects import Paint, ease, swell
from game.scenes.ui.widgets import Ui

SPARKS = 12


def between(start: Point, end: Point, share: float) -> Point:
    """A point on the way."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def shake(ui: Ui, share: float, reach: float = 7) -> Point:
    """A jolt that dies away; none with reduced motion."""
    if share >= 1 or ui.settings.reduced_motion:
        return 0, 0
    return math.sin(share * 38) * reach * (1 - share), math.sin(share * 27) * reach * (1 - share) / 2


def flying(text: str, start: Point, end: Point, colour: Rgb, size: float = 28) -> Paint:
    """Text that rises, hangs for a moment and then darts to its place. With reduced motion it fades where it is."""

    def paint(ui: Ui, share: float) -> None:
        lifted = start[0], start[1] - 16 * ease(min(1.0, share * 3))
        x, y = start if ui.settings.reduced_motion else between(lifted, end, max(0.0, share * 2 - 1) ** 2)
        with ui.faded(min(share * 8, (1 - share) * 12)):
            ui.text(text, x, y, size, mix(colour, WHITE, 0.6), weight="Black", align=CENTRE, to=colour)

    return paint


def burst(at: Point, colour: Rgb, reach: float = 60, sign: str = "diamond") -> Paint:
    """A ring and sparks. With reduced motion, a still ring."""

    def paint(ui: Ui, share: float) -> None:
        with ui.faded(1.4 * (1 - share)):
            if ui.settings.reduced_motion:
                ui.stamp(ring, *at, 30, 3, colour)
                return
            with ui.zoomed(0.4 + ease(share), *at):
                ui.stamp(ring, *at, 30, 3, colour)
            for number in range(SPARKS):
                angle = number * math.tau / SPARKS
                out = reach * ease(share) * (1 - number % 2 * 0.3)
                ui.icon(sign, at[0] + math.cos(angle) * out, at[1] + math.sin(angle) * out, 8 + reach / 20, colour)

    return paint


def drifting(at: Point, colour: Rgb, sign: str, rise: float) -> Paint:
    """A few signs that float up or sink, for something easing off."""

    def paint(ui: Ui, share: float) -> None:
        with ui.faded(swell(share) * 1.5):
            for number in range(-3, 4):
                ui.icon(sign, at[0] + number * 26, at[1] - rise * ease(share) * (1 - number % 2 * 0.4), 14, colour)

    return paint


def flash(box: Box, colour: Rgb) -> Paint:
    """A wash of light; none with reduced motion."""

    def paint(ui: Ui, share: float) -> None:
        if not ui.settings.reduced_motion:
            with ui.faded(1 - share):
                ui.light(box, colour, 0.6)

    return paint


def floating(text: str, at: Point, colour: Rgb, size: float = 26) -> Paint:
    """A word that pops up, drifts a little and fades."""

    def paint(ui: Ui, share: float) -> None:
        rise = 0 if ui.settings.reduced_motion else 22 * ease(share)
        with ui.faded(min(share * 10, (1 - share) * 5)), ui.shifted(0, -rise):
            ui.light(Box.around(*at, len(text) * size + 60, size * 3), ui.colours.night, 1)
            ui.text(text, *at, size, mix(colour, WHITE, 0.6), weight="BlackItalic", align=CENTRE, to=colour)

    return paint


def fanfare(at: Point, text: str, under: str, colour: Rgb, size: float) -> Paint:
    """A great word that slams down on a dark ground, with a line under it."""

    def paint(ui: Ui, share: float) -> None:
        drop = 0 if ui.settings.reduced_motion else size * (1 - min(1.0, share * 12)) ** 2
        with ui.faded(min(share * 14, (1 - share) * 7)):
            ui.light(Box.around(at[0], at[1] + size * 0.15, size * 8.5, size * 3.2), ui.colours.night, 2.2)
            light = mix(colour, WHITE, 0.75)
            with ui.shifted(0, -drop):
                ui.text(text, *at, size, light, weight="BlackItalic", align=CENTRE, to=colour, glow=colour)
            ui.text(under, at[0], at[1] + size * 0.5 + 16, 14 + size / 9, align=CENTRE, width=640)

    return paint


def banner(at: Point, text: str, beside: str, colour: Rgb) -> Paint:
    """A word that lands with a bump, stays and fades."""

    def paint(ui: Ui, share: float) -> None:
        night = ui.colours.night
        box = Box.around(*at, 480, 60)
        drop = 0 if ui.settings.reduced_motion else 26 * (1 - ease(min(1.0, share * 6)))
        with ui.faded(min(share * 10, (1 - share) * 8)), ui.shifted(0, -drop):
            ui.plate(box, Plate(night, night, 30, line=colour, line_width=2, glow=colour))
            light = mix(colour, WHITE, 0.6)
            used = ui.text(text, box.x + 30, box.cy, 40, light, weight="BlackItalic", to=colour)
            ui.text(beside, box.right - 30, box.cy, 18, align=RIGHT, width=box.w - used - 80)

    return paint
