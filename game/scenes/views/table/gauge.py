"""The round gauge, with what is at stake shown ahead of its needle."""

from art.colour import Rgb
from art.kit import dials
from art.kit.box import Point
from game.scenes.ui.widgets import Ui


def draw_gauge(ui: Ui, at: Point, share: float, now: float, bust: float, deep: Rgb, bright: Rgb) -> None:
    """Lit up to `share`; pale on to `now`, where it would be if the round ended so; striped on to `bust`."""
    c = ui.colours
    share, now, bust = (round(min(1.0, each), 2) for each in (share, now, bust))
    ui.stamp(dials.dial_face, *at, c)
    if bust > now:
        ui.stamp(dials.dial_ghost, *at, now, bust, c.gold, True)
    if now > share:
        ui.stamp(dials.dial_ghost, *at, share, now, c.gold, False)
    if share:
        ui.stamp(dials.dial_arc, *at, share, deep, bright)
