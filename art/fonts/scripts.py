"""Splitting a line by script and direction, which SDL_ttf needs to be told before it can shape the letters."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

# The scripts that need shaping: how their characters' names begin, and their ISO 15924 tags.
TAGS = {
    **{"HEBREW": "Hebr", "ARABIC": "Arab", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo", "THAI": "Thai"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
    **{"LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr"},
}
UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")  # categories that draw nothing, or that SDL_ttf refuses
VARIATION_SELECTORS = range(0xFE00, 0xFE10)
JOINERS = "\u200c\u200d"
# A character as one letter: Rightwards, Leftwards, a Digit, a Mark on the one before, or Neutral.
DIRECTIONS = {"L": "R", "R": "L", "AL": "L", "EN": "D", "AN": "D", "NSM": "M", "BN": "M"}
# The game's sentences run rightwards, so a leftward name ends at its last letter and takes no score or colon with it.
LEFTWARD_NAME = re.compile("L(?:[^R]*L)?M*")


class Stretch(NamedTuple):
    """Characters in the order typed. `script` is None where they need no shaping."""

    text: str
    script: str | None
    backwards: bool


def stretches(text: str) -> list[Stretch]:
    """What can be seen of a line, from left to right."""
    letters = _with_scripts(text)
    directions = "".join(DIRECTIONS.get(unicodedata.bidirectional(letter), "N") for letter, _ in letters)
    found: list[Stretch] = []
    done = 0
    for name in LEFTWARD_NAME.finditer(directions):
        found += _grouped(letters[done : name.start()], leftward=False)
        found += reversed(_grouped(letters[name.start() : name.end()], leftward=True))
        done = name.end()
    return found + _grouped(letters[done:], leftward=False)


def _with_scripts(text: str) -> list[tuple[str, str | None]]:
    letters: list[tuple[str, str | None]] = []
    for letter in text:
        before = letters[-1][1] if letters else None
        if before and (letter in JOINERS or unicodedata.combining(letter)):
            letters.append((letter, before))
        elif unicodedata.category(letter) not in UNSEEN and ord(letter) not in VARIATION_SELECTORS:
            letters.append((letter, TAGS.get(unicodedata.name(letter, "").partition(" ")[0])))
    return letters


def _grouped(letters: list[tuple[str, str | None]], leftward: bool) -> list[Stretch]:
    groups = groupby(letters, lambda each: (each[1], leftward and not each[0].isdigit()))
    return [Stretch("".join(letter for letter, _ in group), *style) for style, group in groups]
