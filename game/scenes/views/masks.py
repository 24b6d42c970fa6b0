"""A person at a table for two: their mask, and the switches for their help."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from art import faces
from art.colour import mix
from art.kit.box import Box
from game.language import _
from game.scenes.ui.widgets import Ui
from game.session.colours import seat_colours
from game.words.labels import Named
from game.words.pair import HELP_NAMES, HELP_TIPS

FIRST_MASKS = ("drop", "flame")  # by seat, until a player picks their own


def mask_of(players: Sequence[Named], seat: int) -> str:
    """The mask that a seat's player wears."""
    own = players[seat].mask
    return own if own and own in faces.MASKS else FIRST_MASKS[seat]


def draw_mask(
    ui: Ui,
    players: Sequence[Named],
    seat: int,
    x: float,
    y: float,
    radius: float,
    expression: str = "idle",
    dom: int | None = None,
) -> None:
    """A player's mask in their own colour, in one of `art.faces.EXPRESSIONS`."""
    c = ui.colours
    mask = mask_of(players, seat)
    colour = getattr(c, seat_colours(players, dom)[seat])
    ui.stamp(faces.mask, x, y, mask, radius, colour, mix(colour, c.night, 0.4), c)
    ui.stamp(faces.features, x, y, mask, radius, expression, colour, c)


def draw_help_switches(ui: Ui, box: Box, seat: int, on: Collection[str], flip: Callable[[int, str], object]) -> None:
    """One seat's hints, tutor and figures, in a column."""
    for row, (kind, label) in zip(box.rows(len(HELP_NAMES), 6), HELP_NAMES.items(), strict=True):
        ui.switch(f"{kind}:{seat}", row, _(label), kind in on, partial(flip, seat, kind), _(HELP_TIPS[kind]))
