"""A die's soft shadow on the felt, worked out on a coarse grid and stretched."""

from functools import lru_cache

import numpy as np
import pygame

from art.dice.camera import VIEW, Camera, Pose
from art.dice.material import Design
from art.dice.maths import Floats, smoothstep
from art.dice.outline import FAN, reach
from art.dice.pixels import as_surface
from art.dice.render import AIRBORNE, Sprite
from art.dice.solids import solid

GRID = 24
RADIUS = 1.62  # units from the sprite's centre to its edge
CAST = (0.20, 0.27)  # how far right and down the shadow falls, at rest and again for each unit of height
COLOUR = 0x03060C
RAMP_STEPS, HEIGHT_STEPS, FLYING_STEPS = 256, 48, 6  # to a unit

_STEPS = np.linspace(-RADIUS, RADIUS, GRID)
_POINTS = np.stack(np.meshgrid(_STEPS, _STEPS)).reshape(2, -1)
_FROM_CAST = abs(FAN @ (_POINTS - np.array(CAST)[:, None] / 2))
_FROM_FOOT = abs(FAN @ (_POINTS + np.array(CAST)[:, None] / 2))
# In ramp steps [direction, layer, point]; a ramp starts one unit inside the outline.
_DISTANCES = ((np.stack([_FROM_CAST, _FROM_FOOT], axis=1) + 1) * RAMP_STEPS).astype(np.float32)


@lru_cache(maxsize=256)
def _light_ramps(height_step: int) -> tuple[Floats, Floats]:
    """The light left by the cast shadow (of 255) and by the contact (of 1), by distance from the outline."""
    lift = height_step / HEIGHT_STEPS
    beyond = np.arange(2 * RAMP_STEPS, dtype=np.float32) / RAMP_STEPS - 1
    cast = smoothstep(0.24, -0.26 - 0.2 * lift, beyond) * (0.52 / (1 + 0.35 * lift))
    contact = smoothstep(0.26, -0.22, beyond) * (0.68 / (1 + 5 * lift))
    return 255 * (1 - cast), 1 - contact


def _blot(limits: Floats, lift: float, size: int) -> pygame.Surface:
    """The shadow of an outline that reaches this far in each direction of the fan."""
    steps = (_DISTANCES - limits[:, None, None] * RAMP_STEPS).max(axis=0).astype(np.intp)  # [layer, point]
    cast, contact = _light_ramps(round(lift * HEIGHT_STEPS))
    darkness = (255 - cast.take(steps[0], mode="clip") * contact.take(steps[1], mode="clip")).astype(np.uint32)
    return pygame.transform.smoothscale(as_surface((darkness << 24 | COLOUR).reshape(GRID, GRID)), (size, size))


@lru_cache(maxsize=32)
def _round_blot(sides: int, lift: float, size: int) -> pygame.Surface:
    """A flying die's shadow is too blurred to show its corners, so one serves for every rotation."""
    radius = reach(solid(sides), VIEW[:2], FAN).mean()
    return _blot(np.full(len(FAN), radius, np.float32), lift, size)


def render_shadow(design: Design, pose: Pose, camera: Camera) -> Sprite:
    """A cast shadow with darkening where the die touches, and its top-left corner. It pales as the die rises."""
    shape = solid(len(design.faces))
    lift = max(0.0, float(pose.position[2]) - shape.inradius)
    size = max(1, round(2 * RADIUS * camera.ppu))
    if lift > AIRBORNE:
        sprite = _round_blot(len(design.faces), round(lift * FLYING_STEPS) / FLYING_STEPS, size)
    else:
        sprite = _blot(reach(shape, VIEW[:2, :2] @ pose.rotation[:2], FAN).astype(np.float32), lift, size)
    foot_x, foot_y = camera.foot(pose)
    fall = (lift + 0.5) * camera.ppu
    return sprite, (round(foot_x + CAST[0] * fall - size / 2), round(foot_y + CAST[1] * fall - size / 2))
