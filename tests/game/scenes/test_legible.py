"""What a player must be able to see and to steer."""

import math

import numpy as np
import pygame
import pytest

from art.colour import contrast
from art.dice import Design, prepare
from art.kit.box import Box
from art.kit.compositor import Compositor
from game.rules.dice import ACTIVITIES
from game.scenes.ui.controls import DIRECTIONS, neighbour
from game.scenes.ui.tray import draw_portrait
from game.session.places import NewGame

FACES = ("fail", "fail", "stop", "a", "b", "20")
SIZE = 60


def edge_of(game, design):
    """The median colour of a die's outermost solid pixels."""
    ui = game.app.host.canvas()
    list(prepare(design, SIZE * ui.view.scale / 2))
    draw_portrait(ui, design, "a", 0, 0, SIZE)
    surface = Compositor(ui.view).sprite(ui.stamps[0]).surface
    solid = np.pad(pygame.surfarray.array_alpha(surface) > 200, 1)
    inner = solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
    return tuple(map(int, np.median(pygame.surfarray.array3d(surface)[solid[1:-1, 1:-1] & ~inner], axis=0)))


@pytest.mark.parametrize("theme", ["lounge", "neutral"])
@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_die_stands_out_from_every_felt(opened, theme, high_contrast):
    game = opened(size=(1280, 720), settings={"theme": theme, "high_contrast": high_contrast})
    host = game.app.host
    for name in (*ACTIVITIES, "player", "opponent"):
        edge = edge_of(game, Design(FACES, host.theme.dice[name]))
        for felt in (host.colours.felt, host.colours.felt_deep):
            if high_contrast:
                assert contrast(edge, felt) >= 3, name
            else:  # where hue counts too
                assert math.dist(edge, felt) >= 80, name


@pytest.mark.parametrize("wish", [NewGame(), NewGame("full", opponent="human"), NewGame("endless")])
def test_focus_moves_only_the_way_that_was_pressed(opened, wish):
    game = opened()
    game.app.host.visit(wish)
    controls = [control for control in game.app.controls() if control.focusable]
    for start in controls:
        for direction, (dx, dy) in DIRECTIONS.items():
            here, there = start.box, neighbour(controls, start, direction).box
            assert there == here or (there.cx - here.cx) * dx + (there.cy - here.cy) * dy > 0
            assert dy or abs(there.cy - here.cy) < here.h / 2, (start.id, direction)


def test_the_layout_check_fails_on_text_that_is_cut(opened):
    game = opened()
    for draw in (
        lambda ui: ui.text("More than there is room for", 99, 99, width=60),
        lambda ui: ui.paragraph("More than there is room for", Box(99, 99, 60, 20)),
    ):
        game.app.scene.draw = lambda ui, draw=draw: (draw(ui), ui.explain("any", Box(0, 0, 9, 9), ""))
        with pytest.raises(AssertionError, match="More than"):
            game.check_layout()
