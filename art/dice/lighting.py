"""The whole lighting rig, baked into two tables that are looked up by a surface's normal as the camera sees it."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame

from art.dice.camera import VIEW
from art.dice.maths import Floats, smoothstep, unit
from art.dice.pixels import Pixels, as_surface, pack

TABLE_SIZE = 256
WORKING_SIZE = 112  # light varies gently, so it is worked out small and stretched
KEY_LIGHT = (-0.62, 0.18, 0.76)
Colour = tuple[float, float, float]

# Each highlight: the normal that shows it, its sharpness and its colour.
HIGHLIGHTS: tuple[tuple[Colour, float, Colour], ...] = (
    ((-0.40, 0.26, 0.88), 110, (200, 186, 160)),
    ((-0.36, 0.26, 0.90), 16, (30, 26, 22)),
    ((0.30, -0.42, 0.86), 170, (84, 84, 92)),
    ((-0.74, -0.10, 0.66), 150, (110, 96, 80)),
    ((0.70, 0.16, 0.70), 120, (50, 84, 92)),
    ((-0.05, -0.44, 0.90), 60, (22, 20, 24)),
    ((0.36, 0.30, 0.88), 90, (34, 44, 50)),
)


@dataclass(frozen=True)
class Sheen:
    """How a finish takes the light."""

    gloss: float = 1.0
    sharpness: float = 1.0
    mirror: float = 0.0  # light and dark bands of a reflected room
    rainbow: float = 0.0


GLOSS = Sheen()
SHEENS = {
    "pearl": Sheen(gloss=0.9, sharpness=0.7, rainbow=1.0),
    "wood": Sheen(gloss=0.6, sharpness=0.5),
    "metal": Sheen(gloss=1.25, sharpness=0.6, mirror=1.0),
}


@dataclass(frozen=True, eq=False)
class Lighting:
    """Flat tables indexed by 256 * down + right: a colour is multiplied by `shade`, and then `shine` is added."""

    shade: Pixels
    shine: Pixels


def lighting(finish: str) -> Lighting:
    """The tables for a finish."""
    return _bake(SHEENS.get(finish, GLOSS))


@cache
def _bake(sheen: Sheen) -> Lighting:
    steps = np.linspace(-1, 1, WORKING_SIZE, dtype=np.float32)
    right, down = np.meshgrid(steps, steps)
    eye = np.sqrt(np.maximum(1 - right**2 - down**2, 0))
    seen = np.stack([right, down, eye]).reshape(3, -1)
    seen /= np.sqrt((seen * seen).sum(axis=0))
    normals = (VIEW.T @ seen).astype(np.float32)
    return Lighting(_stretch(_shade(normals, sheen)), _stretch(_shine(normals, seen.astype(np.float32), sheen)))


def _facing(normals: Floats, direction: Colour) -> Floats:
    cosines: Floats = np.maximum(unit(direction).astype(np.float32) @ normals, 1e-3)
    return cosines


def _mix(lights: list[tuple[Floats, Colour]]) -> Floats:
    colours: Floats = np.array([colour for _, colour in lights], np.float32)
    amounts: Floats = np.array([amount for amount, _ in lights])
    return colours.T @ amounts


def _shade(normals: Floats, sheen: Sheen) -> Floats:
    """Full colour on a face that lies on top, and cooler shade on the sides."""
    right, away, up = normals
    shade = _mix(
        [
            (np.ones_like(up), (88, 84, 116)),
            (_facing(normals, KEY_LIGHT), (104, 104, 94)),
            (smoothstep(0.56, 0.99, up), (88, 90, 66)),
            (smoothstep(0.2, -0.5, up), (0, 26, 20)),  # from the felt
            (smoothstep(0.3, 1.0, -away), (26, 26, 26)),  # from the player's side
        ]
    )
    aslant = smoothstep(0.995, 0.85, up)
    if sheen.mirror:
        bands = np.sin(11 * up + 4 * right + 2.5 * away)
        shade *= 1 + sheen.mirror * aslant * (bands * 0.30 - 0.04) * np.array([[0.9], [1.0], [1.1]], np.float32)
        shade[2] *= 1 - 0.3 * sheen.mirror * aslant
    if sheen.rainbow:
        hues = np.array([[0.0], [2.1], [4.2]], np.float32)
        shade += sheen.rainbow * aslant * (10 + 13 * np.sin(7 * up + 3 * right + hues))
    return shade


def _shine(normals: Floats, seen: Floats, sheen: Sheen) -> Floats:
    """Highlights, and a rim of cyan on the right and pink on the left."""
    lights = [
        (np.exp(np.maximum(np.log(_facing(normals, direction)) * (power * sheen.sharpness), -20)), colour)
        for direction, power, colour in HIGHLIGHTS
    ]
    right, _, eye = seen
    rim = smoothstep(0.68, 0.10, eye)
    lights.append((rim * smoothstep(0.1, 0.9, right), (14, 74, 84)))
    lights.append((rim * smoothstep(-0.1, -0.9, right), (76, 20, 42)))
    lights.append((rim, (14, 13, 18)))
    lights.append((smoothstep(0.9, 0.99, normals[2]), (11, 10, 12)))  # the ceiling, which picks out a dark top face
    return _mix(lights) * sheen.gloss


def _stretch(channels: Floats) -> Pixels:
    small = as_surface(pack(channels).reshape(WORKING_SIZE, WORKING_SIZE))
    table = pygame.transform.smoothscale(small, (TABLE_SIZE, TABLE_SIZE))
    return np.frombuffer(table.get_buffer().raw, np.uint32)
