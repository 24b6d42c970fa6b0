"""The words in a stock theme's file, which are the only theme words that are translated."""

from collections.abc import Iterator
from typing import Any

from game.language import pgettext

CONTEXT = "theme"
WORDED = ("name", "about", "sub", "dom", "endless", "activities")


def words_of(tables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each name, with its key."""
    for key in WORDED:
        if isinstance(value := tables[key], str):
            yield key, value
        else:
            yield from ((f"{key}.{inner}", words) for inner, words in value.items())


def translated(tables: dict[str, Any]) -> dict[str, Any]:
    """The same tables in the player's language."""
    return tables | {key: _translated(tables[key]) for key in WORDED}


def _translated(value: str | dict[str, str]) -> object:
    if isinstance(value, str):
        return pgettext(CONTEXT, value)
    return {key: pgettext(CONTEXT, words) for key, words in value.items()}
