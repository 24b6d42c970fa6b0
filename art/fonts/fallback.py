"""Finding a typeface for every character, since a player's name can be in any script."""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from art.fonts import FOLDER, Weight

GREEK_AND_CYRILLIC = FOLDER / "Manrope-ExtraBold.ttf"
SYSTEM_FAMILIES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuiemoji"),
    *("arialunicodems", "hiraginosansgb", "applesdgothicneo", "applesymbols"),
    *("dejavusans", "notosanscjksc", "notosansdevanagari", "notosansthai", "notoemoji", "symbola", "freesans"),
)
WORD_SPACE = " \N{HAIR SPACE}"  # a display face's own space is too narrow at small sizes
UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")  # categories that draw nothing, or that SDL_ttf refuses
VARIATION_SELECTORS = range(0xFE00, 0xFE10)


@cache
def _outlines(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


def _candidates(own: Path) -> Iterator[Path]:
    yield own
    yield GREEK_AND_CYRILLIC
    for family in SYSTEM_FAMILIES:  # listing the system's fonts is slow, so it waits for a name that needs it
        with warnings.catch_warnings(action="ignore"):
            found = pygame.font.match_font(family, bold=True)
        if found:
            yield Path(found)


@lru_cache(maxsize=4096)
def _file_for(character: str, weight: Weight) -> Path:
    own = FOLDER / f"RedHatDisplay-{weight}.ttf"
    if character.isascii():
        return own
    for file in _candidates(own):
        with suppress(OSError, pygame.error):
            if _outlines(file).scalable and _outlines(file).get_metrics(character)[0]:
                return file
    return own  # which draws a box


@lru_cache(maxsize=64)
def _font(file: Path, size: int, script: str | None) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def runs(text: str, weight: Weight, size: int) -> list[tuple[pygame.font.Font, str]]:
    """Text as stretches that one font each can draw."""

    def style(character: str) -> tuple[Path, str | None]:
        return _file_for(character, weight), {"R": "Hebr", "AL": "Arab"}.get(unicodedata.bidirectional(character))

    if text.isascii() and text.isprintable():
        return [(_font(_file_for(" ", weight), size, None), text.replace(" ", WORD_SPACE))]
    seen = (
        c
        for c in text.replace(" ", WORD_SPACE)
        if unicodedata.category(c) not in UNSEEN and ord(c) not in VARIATION_SELECTORS
    )
    return [(_font(file, size, script), "".join(run)) for (file, script), run in groupby(seen, style)]
