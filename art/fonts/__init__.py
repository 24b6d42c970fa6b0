"""The bundled typefaces."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

import pygame

Weight = Literal["Medium", "Bold", "Black", "BlackItalic"]
FOLDER = Path(__file__).parent


@lru_cache(maxsize=128)
def font(weight: Weight, size: int) -> pygame.font.Font:
    """Red Hat Display at a size in pixels."""
    pygame.font.init()
    return pygame.font.Font(FOLDER / f"RedHatDisplay-{weight}.ttf", size)
