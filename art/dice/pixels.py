"""Colours packed one to a 32-bit word, and surfaces made of them."""

import numpy as np
import pygame
from numpy.typing import NDArray

from art.dice.maths import Floats

Pixels = NDArray[np.uint32]


def pack(channels: Floats) -> Pixels:
    """Opaque pixels from red, green and blue planes of 0 to 255 along the first axis."""
    red, green, blue = np.clip(channels + 0.5, 0, 255).astype(np.uint32)
    packed: Pixels = red << 16 | green << 8 | blue | np.uint32(0xFF000000)
    return packed


def as_surface(pixels: Pixels) -> pygame.Surface:
    """A surface that shares the memory of pixels[y, x]."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")
