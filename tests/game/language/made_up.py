"""A made-up language: the English with accents, and 40% longer. A word without accents was never translated."""

import re
from functools import cache

from game.language.catalogue import FOLDER, Catalogue, read_catalog

ACCENTS = dict(zip("acdeghiklnorstuwyz", "àçďéğħíķļñöřšţüŵýž", strict=True))
ACCENTS |= {plain.upper(): accented.upper() for plain, accented in ACCENTS.items()}
LONGER = 0.4
PLACE = re.compile(r"(\{[\w:-]+\})")


def stretched(english):
    """Letters are doubled at even steps."""
    pieces = PLACE.split(english)
    owed = 0.5
    for index in range(0, len(pieces), 2):
        letters = []
        for letter in pieces[index]:
            owed += LONGER
            extra = int(owed) if letter.isalpha() else 0
            owed -= extra
            letters.append(ACCENTS.get(letter, letter) * (1 + extra))
        pieces[index] = "".join(letters)
    return "".join(pieces)


def _translated():
    catalog = read_catalog(FOLDER / "template.pot")
    for entry in catalog:
        if entry.id:
            entry.string = tuple(map(stretched, entry.id)) if entry.pluralizable else stretched(entry.id)
    return catalog


@cache
def made_up():
    """It has Russian numbers, lists and dates, none of which can be taken for English."""
    return Catalogue("ru", _translated)
