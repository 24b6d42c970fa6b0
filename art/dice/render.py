"""Dice as sprites: one per-pixel routine, plain for a moving die and supersampled for one at rest."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from art.dice.camera import TILT, VIEW, Camera, Pose
from art.dice.lighting import TABLE_SIZE, lighting
from art.dice.material import Design
from art.dice.maths import Floats, about_x, outer_sum
from art.dice.outline import opacity
from art.dice.pixels import Pixels, as_surface
from art.dice.skin import MOVING_PPU, NORMAL_SCALE, Skin, baked_skin
from art.dice.solids import solid

Sprite = tuple[pygame.Surface, tuple[int, int]]
EYE_HEIGHT = 22.0  # dice grow as they near it, which imitates perspective
EDGE_ON = 0.03  # a face that is turned further away than this is not drawn
FINEST_BELOW = 56  # pixels a unit: a smaller resting die takes 3 x 3 samples a pixel, and a larger one 2 x 2
AIRBORNE = 0.35  # units above its resting height: more than rolling over a corner lifts a die
AIRBORNE_RATE = 0.65
AIRBORNE_PPU = 56
PORTRAIT_LEAN = 0.45 * TILT  # toward the camera
BAND_PIXELS = 14_000  # shaded at a time, to stay in the processor's cache

# Depth, map row and map column are each linear across a face. Packed into one number with depth highest, a single
# sum and minimum over the faces finds both the face that shows and its texel. Rows and columns carry a fraction.
FRACTION_BITS, COLUMN_BITS, ROW_BITS = 4, 9, 13  # few enough for a float to hold a whole key exactly
ROW_SHIFT = FRACTION_BITS + COLUMN_BITS
DEPTH_SHIFT = ROW_SHIFT + FRACTION_BITS + ROW_BITS
COLUMN_MASK = (1 << COLUMN_BITS) - 1
ROW_MASK = (1 << ROW_BITS) - 1
DEPTH_STEPS = 4096  # to a unit
_FIELDS = np.array([1, 1 << ROW_SHIFT, 1 << DEPTH_SHIFT], float)


def render_die(design: Design, pose: Pose, camera: Camera, top: int | None = None) -> Sprite:
    """A die's sprite and its top-left corner: quick while it moves, or fine with every face but `top` faded."""
    skin = baked_skin(design, camera.ppu, resting=top is not None)
    lift = min(float(pose.position[2]) - skin.solid.inradius, EYE_HEIGHT / 2)
    ppu = camera.ppu * EYE_HEIGHT / (EYE_HEIGHT - lift)
    rate = _moving_rate(ppu, lift) if top is None else _resting_rate(ppu)
    return _render(skin, VIEW @ pose.rotation, ppu, camera.project(pose), rate, top)


def portrait(design: Design, face: int, size: int) -> pygame.Surface:
    """An upright resting die without a shadow, filling a square. `prepare(design, size / 2)` makes it quick."""
    shape = solid(len(design.faces))
    view = VIEW @ about_x(PORTRAIT_LEAN) @ shape.frames[face].T
    radius = max(float(abs(shape.core @ view[:2].T).max()) + shape.bevel, 0.9)  # a cube would look too large
    ppu = max(size - 2, 1) / (2 * radius)
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    skin = baked_skin(design, size / 2, resting=True)
    square.blit(*_render(skin, view, ppu, (size / 2, size / 2), _resting_rate(ppu), face))
    return square


def _moving_rate(ppu: float, lift: float) -> float:
    """Samples to a pixel each way. A die in the air moves too fast for the eye to miss detail."""
    if lift > AIRBORNE:
        return min(AIRBORNE_RATE, AIRBORNE_PPU / ppu)
    return 1.0 if ppu < 1.3 * MOVING_PPU else MOVING_PPU / ppu  # a slight stretch would cost more than it saves


def _resting_rate(ppu: float) -> float:
    return 3 if ppu < FINEST_BELOW else 2


def _render(skin: Skin, view: Floats, ppu: float, centre: tuple[float, float], rate: float, top: int | None) -> Sprite:
    shape = skin.solid
    half_width, half_height = (((shape.core @ view[:2].T).max(axis=0) + shape.bevel) * ppu + 0.5).tolist()
    left = math.floor(centre[0] - half_width)
    upper = math.floor(centre[1] - half_height)
    width, height = math.ceil(centre[0] + half_width) - left, math.ceil(centre[1] + half_height) - upper

    xs = np.arange(left, left + width) + (0.5 - centre[0])
    ys = np.arange(upper, upper + height) + (0.5 - centre[1])
    if rate == 1:
        pixels = _shade(skin, view, xs / ppu, ys / ppu, None)
    else:
        sampled = _shade(skin, view, _resample(xs, rate) / ppu, _resample(ys, rate) / ppu, top)
        pixels = np.empty((height, width), np.uint32)
        pygame.transform.smoothscale(as_surface(sampled), (width, height), as_surface(pixels))
    pixels.view(np.uint8)[:, 3::4] = opacity(shape, view[:2], ppu, xs, ys)
    return as_surface(pixels).copy(), (left, upper)


def _resample(centres: Floats, rate: float) -> Floats:
    """Where to take about `rate` samples a pixel so that `smoothscale` lands them on these pixel centres."""
    count = max(2, round(len(centres) * rate))
    if count < len(centres):  # stretching starts on the first sample and ends a pixel short of the last
        return np.arange(count) * (len(centres) / (count - 1)) + float(centres[0])
    return np.arange(0.5, count) * (len(centres) / count) + (float(centres[0]) - 0.5)


def _shade(skin: Skin, view: Floats, xs: Floats, ys: Floats, top: int | None) -> Pixels:
    """The lit colour [y, x] of the sharp solid, for points measured in units from its centre."""
    column_keys, row_keys = _keys(skin, view, xs, ys)
    light = lighting(skin.design.material.finish)
    # A normal's fourth, constant byte moves the origin to the middle of the table.
    to_table = np.full((4, 2), TABLE_SIZE / 2 / NORMAL_SCALE, np.float32)
    to_table[:3] = view[:2].T
    face_texels = skin.width * skin.height
    pixels = np.empty((len(ys), len(xs)), np.uint32)
    band_rows = max(1, BAND_PIXELS // len(xs))
    for row in range(0, len(ys), band_rows):
        band = pixels[row : row + band_rows]
        texels = _texels(column_keys, row_keys[:, row : row + band_rows], skin.width)
        normals = skin.normals.take(texels, mode="clip").view(np.int8).reshape(-1, 4).astype(np.float32)
        entries = (normals @ to_table).astype(np.uint8).view("<u2").astype(np.intp).reshape(band.shape)
        if top is not None:
            on_side = (texels - top * face_texels).view(np.uint64) >= face_texels
            np.add(texels, skin.normals.size, out=texels, where=on_side)
        skin.colours.take(texels, mode="clip", out=band)
        surface = as_surface(band)
        surface.blit(as_surface(light.shade.take(entries, mode="clip")), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(as_surface(light.shine.take(entries, mode="clip")), special_flags=pygame.BLEND_RGB_ADD)
    return pixels


def _keys(skin: Skin, view: Floats, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """Each visible face's packed keys, split into what a column adds [face, x] and what a row adds [face, y]."""
    inradius = skin.solid.inradius
    scale = skin.density << FRACTION_BITS
    planes = []  # [face, field, (a step right, a step down, at the centre)]
    for face, ((right_x, up_x, out_x), (right_y, up_y, out_y), (right_z, up_z, out_z)) in enumerate(
        (view @ skin.solid.frames).tolist()
    ):
        if out_z > EDGE_ON:
            z_x = -out_x / out_z
            z_y = -out_y / out_z
            z = inradius / out_z
            first_row = skin.top + face * skin.height / skin.density
            column = (right_x + right_z * z_x, right_y + right_z * z_y, right_z * z - skin.left)
            row = (-up_x - up_z * z_x, -up_y - up_z * z_y, first_row - up_z * z)
            planes.append((column, row, (z_x, z_y, z)))
    steps = np.array(planes) * np.array([[scale], [scale], [DEPTH_STEPS]])
    columns = np.rint(steps[..., :1] * xs + steps[..., 2:])
    rows = np.rint(steps[..., 1:2] * ys)
    return _FIELDS @ columns, _FIELDS @ rows


def _texels(column_keys: Floats, row_keys: Floats, map_width: int) -> NDArray[np.int64]:
    """The flat map index [y, x] under each pixel. A convex solid shows the lowest of its front planes."""
    keys: NDArray[np.int64] = outer_sum(row_keys, column_keys).min(axis=0).astype(np.int64)
    places = (keys >> FRACTION_BITS).astype(np.int32)
    rows = (places >> ROW_SHIFT) & ROW_MASK
    texels: NDArray[np.int64] = (rows * map_width + (places & COLUMN_MASK)).astype(np.int64)
    return texels
