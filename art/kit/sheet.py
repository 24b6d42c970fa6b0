"""Antialiased painting with signed distance fields, which are negative inside a shape."""

import math
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from art.colour import Rgb

Field = NDArray[np.floating[Any]]


class Sprite(NamedTuple):
    """A picture, and the pixels from its anchor to its top left."""

    surface: pygame.Surface
    offset: tuple[float, float] = (0, 0)


def smooth(start: float, end: float, value: Field) -> Field:
    """An eased step from 0 at `start` to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def planes(colour: Rgb | Field) -> Field:
    """A colour as three planes that broadcast over a sheet."""
    return colour if isinstance(colour, np.ndarray) else np.array(colour, np.float32)[:, None, None]


def blend(start: Rgb | Field, end: Rgb | Field, share: Field) -> Field:
    """A colour that varies over a sheet."""
    return planes(start) + (planes(end) - planes(start)) * share


def rounded(x: Field, y: Field, width: float, height: float, radius: float) -> Field:
    """The distance to a rounded rectangle centred on the origin."""
    past_x, past_y = abs(x) - (width / 2 - radius), abs(y) - (height / 2 - radius)
    outside = np.sqrt(np.maximum(past_x, 0) ** 2 + np.maximum(past_y, 0) ** 2)
    distance: Field = outside + np.minimum(np.maximum(past_x, past_y), 0) - radius
    return distance


class Sheet:
    """A transparent picture `width` by `height` stage units, with a margin. `x` and `y` are 0 at its centre."""

    def __init__(self, scale: float, width: float, height: float, margin: float = 0) -> None:
        self.scale = scale
        self._margin = math.ceil(margin * scale)
        across, down = max(1, round(width * scale)), max(1, round(height * scale))
        self.width, self.height = across / scale, down / scale  # snapped, so that straight edges are crisp
        self.x: Field = self._axis(across)[None, :]
        self.y: Field = self._axis(down)[:, None]
        self._colour = np.zeros((3, self.y.size, self.x.size), np.float32)  # premultiplied
        self._alpha = np.zeros((self.y.size, self.x.size), np.float32)

    def _axis(self, pixels: int) -> Field:
        count = pixels + 2 * self._margin
        return (np.arange(count, dtype=np.float32) - (count - 1) / 2) / self.scale

    @property
    def down(self) -> Field:
        """0 at the top edge and 1 at the bottom, for gradients."""
        return np.clip(self.y / self.height + 0.5, 0, 1)

    def cover(self, distance: Field) -> Field:
        """How much of each pixel a shape covers."""
        return np.clip(0.5 - distance * self.scale, 0, 1)

    def stroke(self, distance: Field, width: float) -> Field:
        """The cover of a line just inside a shape's edge."""
        return self.cover(abs(distance + width / 2) - width / 2)

    def paint(self, colour: Rgb | Field, alpha: Field) -> None:
        """Lay colour over what is there."""
        self._colour += (planes(colour) - self._colour) * alpha
        self._alpha += (1 - self._alpha) * alpha

    def glow(self, colour: Rgb, distance: Field, strength: float) -> None:
        """Light around a shape, fading out within the margin."""
        reach = self._margin / self.scale
        self.paint(colour, np.clip(1 - distance / reach, 0, 1) ** 3 * strength)

    def surface(self) -> pygame.Surface:
        """The picture so far."""
        pixels = np.empty((*self._alpha.shape, 4), np.uint8)
        straight = np.clip(self._colour / np.maximum(self._alpha, 1e-4) + 0.5, 0, 255)
        pixels[..., 2], pixels[..., 1], pixels[..., 0] = straight
        pixels[..., 3] = self._alpha * 255 + 0.5
        return pygame.image.frombuffer(pixels.data, (self.x.size, self.y.size), "BGRA").copy()

    def centred(self) -> Sprite:
        """The picture, anchored at its centre."""
        return Sprite(self.surface(), (-(self.x.size // 2), -(self.y.size // 2)))

    def widened(self, width: float) -> Sprite:
        """The picture with its middle column stretched to `width`, anchored at the shape's top left.

        Painting only a wide shape's two ends is what keeps panels cheap.
        """
        ends = self.surface()
        offset = (-self._margin, -self._margin)
        extra = round(width * self.scale) + 2 * self._margin - ends.width
        if extra <= 0:
            return Sprite(ends, offset)
        half = ends.width // 2
        height = ends.height
        whole = pygame.Surface((ends.width + extra, height), pygame.SRCALPHA)
        whole.blit(ends, (0, 0), (0, 0, half, height))
        whole.blit(ends, (half + extra, 0), (half, 0, ends.width, height))
        middle = whole.subsurface((half, 0, extra, height))
        pygame.transform.scale(ends.subsurface((half, 0, 1, height)), middle.size, middle)
        return Sprite(whole, offset)
