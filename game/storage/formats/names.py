"""When two spellings are one name."""

import hashlib
import unicodedata
from collections.abc import Collection

from game.storage.formats import fields


def name_key(name: str) -> str:
    """What a name shares with itself in any letter case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).split())


def best_match(name: str, names: Collection[str]) -> str | None:
    """The name that is meant: the one spelt just so, or else in another case, or else with other dashes and spaces."""
    for form in (str, str.casefold, fields.folded):
        for known in names:
            if form(known) == form(name.strip()):
                return known
    return None


def digest(spelling: str) -> str:
    """A hash, to keep in place of text that must not be readable."""
    return hashlib.sha256(spelling.encode()).hexdigest()
