"""The daily run's medals."""

from art.colour import WHITE, Rgb, mix
from art.themes import Palette
from game.scenes.ui import menus
from game.scenes.ui.widgets import Ui
from game.words.daily import MEDALS

SIGNS = ("d", "b", "star", "diamond")  # so that none is told by its colour alone


def medal_colour(medal: str, c: Palette) -> Rgb:
    """A medal's metal."""
    return (mix(c.stop, c.rail, 0.35), mix(c.muted, WHITE, 0.4), c.gold, mix(c.sub, WHITE, 0.3))[MEDALS.index(medal)]


def draw_medal(ui: Ui, medal: str, x: float, y: float, radius: float, won: bool = True) -> None:
    """A medal: solid once it is won, or else only its sign."""
    colour = medal_colour(medal, ui.colours)
    menus.medal(ui, x, y, radius, colour if won else None)
    ui.icon(SIGNS[MEDALS.index(medal)], x, y, radius * 1.15, ui.colours.night if won else colour)
