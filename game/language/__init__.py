"""The language that the game speaks, and gettext's calls for it. docs/languages.md says how to write a sentence."""

import re
from collections.abc import Callable, Hashable, Iterable
from datetime import date
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

from game.language.catalogue import CONTEXT_END, ENGLISH, Catalogue

PLACE = re.compile(r"\{(\w+)\}")
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_spoken = Catalogue(ENGLISH)


def speak(words: Catalogue) -> None:
    """Change the language of all that is said from now on."""
    global _spoken
    _spoken = words


def spoken() -> str:
    """The code of the language in use."""
    return _spoken.code


def _(message: str, /, **places: object) -> str:
    """A sentence in the player's language, with its {places} filled. A whole number gets the language's grouping."""
    text = _spoken.sentences.get(message) or message.rpartition(CONTEXT_END)[2]
    return _filled(text, places) if places else text


def ngettext(singular: str, plural: str, n: int, /, **places: object) -> str:
    """The form of a sentence that suits a count, which fills the place {n}."""
    forms = _spoken.plurals.get(singular)
    text = forms[_spoken.plural_form(abs(n))] if forms else singular if n == 1 else plural
    return _filled(text, {"n": n, **places})


def pgettext(context: str, message: str, /, **places: object) -> str:
    """A sentence whose English has more than one sense."""
    return _(NP_(context, message), **places)


def N_(message: str) -> str:
    """Mark a sentence in a table. It stays English until it is passed to `_`, when it is shown."""
    return message


def NP_(context: str, message: str) -> str:
    """The same, for a sentence with a context."""
    return f"{context}{CONTEXT_END}{message}"


def cache_by_language(size: int) -> Callable[[Callable[[*Arguments], Result]], Callable[[*Arguments], Result]]:
    """`lru_cache` for a function whose result holds words."""

    def decorate(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
        @lru_cache(maxsize=size)
        def cached(words: Hashable, arguments: tuple[*Arguments]) -> Result:
            return function(*arguments)

        return lambda *arguments: cached(_spoken, arguments)

    return decorate


def numeral(value: float, decimals: int = 0, optional: int = 0) -> str:
    """A number such as "1,234.5", with so many decimals, and `optional` more unless they are zeros."""
    if _spoken.code != ENGLISH:
        return _spoken.formats.numeral(value, decimals, optional)
    return _english(value, decimals, optional)


def percentage(share: float, decimals: int = 0, optional: int = 0) -> str:
    """A share of 1 as a percentage, with the decimals of `numeral`."""
    if _spoken.code != ENGLISH:
        return _spoken.formats.percentage(share, decimals, optional)
    return _english(share * 100, decimals, optional) + "%"


def listed(items: Iterable[str]) -> str:
    """A list such as "Spark, Moon and Trio"."""
    names = list(items)
    if _spoken.code != ENGLISH:
        return _spoken.formats.listed(names)
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def dated(day: date) -> str:
    """A date such as "5 Mar 2026"."""
    return f"{day.day} {day:%b %Y}" if _spoken.code == ENGLISH else _spoken.formats.dated(day, "yMMMd")


def weekday(day: date) -> str:
    """A day of the week such as "Thu"."""
    return f"{day:%a}" if _spoken.code == ENGLISH else _spoken.formats.dated(day, "E")


def _english(value: float, decimals: int, optional: int) -> str:
    text = f"{value:z,.{decimals + optional}f}"
    return (text[:-optional] + text[-optional:].rstrip("0")).removesuffix(".") if optional else text


def _filled(text: str, places: dict[str, object]) -> str:
    pieces = [*_pieces(text)]
    for index in range(1, len(pieces), 2):
        value = places.get(pieces[index], f"{{{pieces[index]}}}")  # a slip in a translation must not end a game
        pieces[index] = numeral(value) if isinstance(value, int) else str(value)
    return "".join(pieces)


@lru_cache(maxsize=1024)
def _pieces(text: str) -> list[str]:
    """Words and the names of places, in turn."""
    return PLACE.split(text)
