"""Finding a typeface for every character, since a player's name can be in any script."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from art.fonts import FOLDER, Weight
from art.fonts.scripts import Stretch, stretches

GREEK_AND_CYRILLIC = {
    "Medium": FOLDER / "Manrope-Medium.ttf",
    "Bold": FOLDER / "Manrope-Bold.ttf",
    "Black": FOLDER / "Manrope-ExtraBold.ttf",
    "BlackItalic": FOLDER / "Manrope-ExtraBold.ttf",
}
# Tried before the system's other fonts, because they suit the game's own.
SYSTEM_FAMILIES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuiemoji"),
    *("arialunicode", "arialunicodems", "hiraginosansgb", "applesdgothicneo", "applesymbols"),
    *("dejavusans", "notosanscjksc", "notosansdevanagari", "notosansthai", "notoemoji", "symbola", "freesans"),
)
WORD_SPACE = " \N{HAIR SPACE}"  # a display face's own space is too narrow at small sizes
NO_FONT_HAS = ("Cn", "Co")  # unassigned and private characters
OPEN_FONTS = 128  # each holds a file open
PLACEHOLDERS = ("lastresort", "adobeblank")  # these claim every character, and draw none


@lru_cache(maxsize=OPEN_FONTS)
def _outlines(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


def _has(file: Path, character: str) -> bool:
    with suppress(OSError, pygame.error):
        return bool(_outlines(file).scalable and _outlines(file).get_metrics(character)[0])
    return False


@cache
def is_bundled(letter: str) -> bool:
    """Whether the game's own typefaces have a letter, so that it shows on every system."""
    return _has(FOLDER / "RedHatDisplay-Bold.ttf", letter) or all(
        _has(file, letter) for file in GREEK_AND_CYRILLIC.values()
    )


@cache
def _installed() -> list[Path]:
    """The system's fonts. Listing them is slow, so it waits for a name that needs it."""
    with warnings.catch_warnings(action="ignore"):
        others = sorted(set(pygame.font.get_fonts()) - set(PLACEHOLDERS), key=lambda name: ("sans" not in name, name))
        found = (pygame.font.match_font(family, bold=True) for family in (*SYSTEM_FAMILIES, *others))
        return list(dict.fromkeys(Path(file) for file in found if file))


@lru_cache(maxsize=4096)
def _file_for(letters: str, weight: Weight) -> Path:
    """The first font with all of these letters, or else with the first of them, or else one that draws a box."""
    own = FOLDER / f"RedHatDisplay-{weight}.ttf"
    if letters.isascii() or unicodedata.category(letters[0]) in NO_FONT_HAS:
        return own
    for fonts in (lambda: (own, GREEK_AND_CYRILLIC[weight]), _installed):
        if file := next((file for file in fonts() if all(_has(file, letter) for letter in letters)), None):
            return file
    return _file_for(letters[0], weight) if len(letters) > 1 else own


@lru_cache(maxsize=64)
def _font(file: Path, size: int, script: str | None, backwards: bool) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file, size)
    if script:
        font.set_script(script)
    if backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _pieces(stretch: Stretch, weight: Weight, apart: bool) -> list[tuple[Path, str]]:
    if stretch.script:  # its letters change shape by their neighbours, so one font draws them all
        letters = dict.fromkeys(c for c in stretch.text if unicodedata.category(c)[0] in "LM")
        return [(_file_for("".join(letters) or stretch.text[0], weight), stretch.text)]
    pieces: list[tuple[Path, str]] = []
    for letter in stretch.text.replace(" ", WORD_SPACE):
        file = _file_for(letter, weight)
        accent = pieces and unicodedata.combining(letter) and _has(pieces[-1][0], letter)
        if accent or (pieces and not apart and pieces[-1][0] == file):
            pieces[-1] = (pieces[-1][0], pieces[-1][1] + letter)
        else:
            pieces.append((file, letter))
    return pieces[::-1] if stretch.backwards else pieces


def runs(text: str, weight: Weight, size: int, apart: bool = False) -> list[tuple[pygame.font.Font, str]]:
    """Text as stretches that one font each can draw, from left to right. `apart` parts the letters that do not join."""
    if text.isascii() and text.isprintable():
        font = _font(_file_for(" ", weight), size, None, False)
        spaced = text.replace(" ", WORD_SPACE)
        return [(font, letter) for letter in spaced] if apart else [(font, spaced)]
    return [
        (_font(file, size, stretch.script, stretch.backwards), piece)
        for stretch in stretches(text)
        for file, piece in _pieces(stretch, weight, apart)
    ]
