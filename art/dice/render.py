"""Dice as sprites: one per-pixel routine, plain for a moving die and supersampled for one at rest."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from art.dice.camera import TILT, VIEW, Camera, Pose
from art.dice.lighting import lighting
from art.dice.material import Design
from art.dice.maths import Floats, about_x
from art.dice.outline import opacity
from art.dice.pixels import Pixels, as_surface
from art.dice.skin import NORMAL_SCALE, Skin, baked_skin
from art.dice.solids import solid

Sprite = tuple[pygame.Surface, tuple[int, int]]
EYE_HEIGHT = 22.0  # dice grow as they near it, which stands in for perspective
EDGE_ON = 0.03  # a face that is turned further away than this is not drawn
FINE_BELOW_PPU = 56  # smaller resting dice take 3 x 3 samples a pixel, larger ones 2 x 2
PORTRAIT_LEAN = 0.45 * TILT  # toward the camera
BAND_PIXELS = 24_000  # shaded at a time, to stay in the processor's cache

# Depth, map row and map column are each linear across a face. Packed into one integer with depth highest, a single
# sum and minimum over the faces finds both the face that shows and its texel. Rows and columns carry a fraction.
FRACTION_BITS, COLUMN_BITS, ROW_BITS = 8, 10, 14
ROW_SHIFT = FRACTION_BITS + COLUMN_BITS
DEPTH_SHIFT = ROW_SHIFT + FRACTION_BITS + ROW_BITS
DEPTH_STEPS = 4096  # to a unit
_FIELDS = np.array([1, 1 << ROW_SHIFT, 1 << DEPTH_SHIFT])


def render_die(design: Design, pose: Pose, camera: Camera, top: int | None = None) -> Sprite:
    """A die's sprite and its top-left corner: quick while it moves, or fine with every face but `top` faded."""
    skin = baked_skin(design, camera.ppu)
    lift = min(float(pose.position[2]) - skin.solid.inradius, EYE_HEIGHT / 2)
    ppu = camera.ppu * EYE_HEIGHT / (EYE_HEIGHT - lift)
    return _render(skin, VIEW @ pose.rotation, ppu, camera.project(pose), top)


def portrait(design: Design, face: int, size: int) -> pygame.Surface:
    """An upright resting die without a shadow, filling a square."""
    shape = solid(len(design.faces))
    view = VIEW @ about_x(PORTRAIT_LEAN) @ shape.frames[face].T
    radius = max(float(abs(shape.core @ view[:2].T).max()) + shape.bevel, 0.9)  # a cube would look too large
    ppu = max(size - 2, 1) / (2 * radius)
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    square.blit(*_render(baked_skin(design, ppu), view, ppu, (size / 2, size / 2), face))
    return square


def _render(skin: Skin, view: Floats, ppu: float, centre: tuple[float, float], top: int | None) -> Sprite:
    shape = skin.solid
    half_width, half_height = (((shape.core @ view[:2].T).max(axis=0) + shape.bevel) * ppu + 0.5).tolist()
    left, upper = math.floor(centre[0] - half_width), math.floor(centre[1] - half_height)
    width, height = math.ceil(centre[0] + half_width) - left, math.ceil(centre[1] + half_height) - upper

    def grid(samples: int) -> tuple[Floats, Floats]:
        xs = np.arange(0.5, width * samples) / samples + (left - centre[0])
        return xs, np.arange(0.5, height * samples) / samples + (upper - centre[1])

    xs, ys = grid(1)
    if top is None:
        pixels = _shade(skin, view, xs / ppu, ys / ppu, None)
    else:
        fine_xs, fine_ys = grid(3 if ppu < FINE_BELOW_PPU else 2)
        fine = as_surface(_shade(skin, view, fine_xs / ppu, fine_ys / ppu, top))
        pixels = np.empty((height, width), np.uint32)
        pygame.transform.smoothscale(fine, (width, height), as_surface(pixels))
    pixels.view(np.uint8)[:, 3::4] = opacity(shape, view[:2], ppu, xs, ys)
    return as_surface(pixels).copy(), (left, upper)


def _shade(skin: Skin, view: Floats, xs: Floats, ys: Floats, top: int | None) -> Pixels:
    """The lit colour [y, x] of the sharp solid, for points measured in units from its centre."""
    column_keys, row_keys = _keys(skin, view, xs, ys)
    light = lighting(skin.design.material.finish)
    to_table = np.full((2, 4), 128 / NORMAL_SCALE, np.float32)  # the constant byte moves the origin to mid-table
    to_table[:, :3] = view[:2]
    face_texels = skin.width * skin.height
    pixels = np.empty((len(ys), len(xs)), np.uint32)
    band_rows = max(1, BAND_PIXELS // len(xs))
    for row in range(0, len(ys), band_rows):
        band = pixels[row : row + band_rows]
        texels = _texels(column_keys, row_keys[:, row : row + band_rows], skin.width)
        normals = skin.normals.take(texels, mode="clip").view(np.int8).reshape(-1, 4).astype(np.float32)
        right, down = (to_table @ normals.T).astype(np.int32)
        entries = (down << 8 | right).astype(np.intp).reshape(band.shape)
        if top is not None:
            on_side = (texels - top * face_texels).view(np.uint64) >= face_texels
            np.add(texels, skin.normals.size, out=texels, where=on_side)
        skin.colours.take(texels, mode="clip", out=band)
        surface = as_surface(band)
        surface.blit(as_surface(light.shade.take(entries, mode="clip")), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(as_surface(light.shine.take(entries, mode="clip")), special_flags=pygame.BLEND_RGB_ADD)
    return pixels


def _keys(skin: Skin, view: Floats, xs: Floats, ys: Floats) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each visible face's packed keys, split into what a column adds [face, x] and what a row adds [face, y]."""
    inradius, scale = skin.solid.inradius, skin.density << FRACTION_BITS
    planes = []  # [face, field, (a step right, a step down, at the centre)]
    for face, ((right_x, up_x, out_x), (right_y, up_y, out_y), (right_z, up_z, out_z)) in enumerate(
        (view @ skin.solid.frames).tolist()
    ):
        if out_z > EDGE_ON:
            z_x, z_y, z = -out_x / out_z, -out_y / out_z, inradius / out_z
            first_row = skin.top + face * skin.height / skin.density
            column = (right_x + right_z * z_x, right_y + right_z * z_y, right_z * z - skin.left)
            row = (-up_x - up_z * z_x, -up_y - up_z * z_y, first_row - up_z * z)
            planes.append((column, row, (z_x, z_y, z)))
    steps = np.array(planes) * np.array([[scale], [scale], [DEPTH_STEPS]])
    columns = (steps[..., :1] * xs + steps[..., 2:]).astype(np.int64)
    rows = (steps[..., 1:2] * ys).astype(np.int64)
    return _FIELDS @ columns, _FIELDS @ rows


def _texels(column_keys: NDArray[np.int64], row_keys: NDArray[np.int64], map_width: int) -> NDArray[np.int64]:
    """The flat map index [y, x] under each pixel. A convex solid shows the lowest of its front planes."""
    keys: NDArray[np.int64] = column_keys[0] + row_keys[0, :, None]
    scratch = np.empty_like(keys)
    for columns, rows in zip(column_keys[1:], row_keys[1:], strict=True):
        np.minimum(keys, np.add(columns, rows[:, None], out=scratch), out=keys)
    np.right_shift(keys, ROW_SHIFT + FRACTION_BITS, out=scratch)
    scratch &= (1 << ROW_BITS) - 1
    scratch *= map_width
    keys >>= FRACTION_BITS
    keys &= (1 << COLUMN_BITS) - 1
    keys += scratch
    return keys
