"""A glimpse of a theme: its colours, its role names and its dice."""

from collections.abc import Iterator
from contextlib import contextmanager

from art.dice import Design
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.themes import Palette, Theme
from game.language import _
from game.rules.dice import FAIL, PIECES, STOP, stock_dice
from game.scenes.ui import menus
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui

SAMPLES = {"trance-1": PIECES[0], "vulnerability-2": STOP, "thrill-2": FAIL}
LARGEST_DIE = 96


@contextmanager
def coloured(ui: Ui, colours: Palette) -> Iterator[None]:
    """Draw in another theme's colours."""
    before = ui.colours
    ui.colours = colours
    yield
    ui.colours = before


def draw_dice(ui: Ui, theme: Theme, box: Box) -> None:
    """One die of each group on the felt."""
    menus.felt(ui, box)
    for cell, (activity, face) in zip(box.inset(box.w / 10, 0).columns(len(SAMPLES)), SAMPLES.items(), strict=True):
        dice = stock_dice()[activity]
        design = Design(dice.faces, theme.dice[activity])
        draw_portrait(ui, design, face, *cell.centre, min(LARGEST_DIE, box.h - 14))


def draw_roles(ui: Ui, theme: Theme, box: Box) -> None:
    """The two roles in their colours."""
    c = ui.colours
    # Translators: between the names of the two roles.
    ui.text(_("against"), box.cx, box.cy, 14, c.muted, weight="Medium", align=CENTRE, width=68)
    for cell, role, colour in zip(box.columns(2, 70), (theme.dom, theme.sub), (c.dom, c.sub), strict=True):
        ui.chip(role["role"], *cell.centre, colour, width=cell.w)
