"""The languages that ship, each a .po file beside this one. English needs neither a file nor Babel."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

    from game.language.formats import Formats

ENGLISH = "en"
FOLDER = Path(__file__).parent
CONTEXT_END = "\x04"  # between a context and its sentence, as in gettext's own files


class Catalogue:
    """One language's sentences by their English. It is read when first used, and what it lacks stays English."""

    def __init__(self, code: str, read: Callable[[], "Catalog"] | None = None) -> None:
        self.code = code
        self._read = read

    @cached_property
    def _source(self) -> "Catalog | None":
        return self._read() if self._read else None

    @cached_property
    def sentences(self) -> dict[str, str]:
        return {
            f"{entry.context}{CONTEXT_END}{entry.id}" if entry.context else entry.id: entry.string
            for entry in self._source or ()
            if isinstance(entry.id, str) and isinstance(entry.string, str) and entry.id and not entry.fuzzy
        }

    @cached_property
    def plurals(self) -> dict[str, tuple[str, ...]]:
        return {
            entry.id[0]: tuple(entry.string)
            for entry in self._source or ()
            if entry.pluralizable and entry.string and all(entry.string) and not entry.fuzzy
        }

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        """Which of a plural's forms a count takes."""
        from gettext import c2py

        assert self._source
        return c2py(self._source.plural_expr)

    @cached_property
    def formats(self) -> "Formats":
        from game.language.formats import Formats

        return Formats(self.code)

    @property
    def name(self) -> str:
        """What the language calls itself."""
        return "English" if self.code == ENGLISH else self.formats.own_name


@cache
def languages() -> tuple[str, ...]:
    """The code of each language, English first."""
    return ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.po"))


@cache
def catalogue(code: str) -> Catalogue:
    """One of the `languages`."""
    return Catalogue(code, None if code == ENGLISH else lambda: read_catalog(FOLDER / f"{code}.po"))


def read_catalog(file: Path) -> "Catalog":
    """A .po file, as Babel reads it."""
    from babel.messages.pofile import read_po

    with file.open(encoding="utf-8-sig") as lines:
        return read_po(lines, ignore_obsolete=True)


def nearest(wishes: Iterable[str]) -> str:
    """The first language that ships among codes such as "de", "pt-BR" and "es_MX.UTF-8", or else English."""
    known = {code.lower(): code for code in languages()}
    for wish in wishes:
        whole = wish.strip().lower().replace("-", "_").partition(".")[0]
        if code := known.get(whole) or known.get(whole.partition("_")[0]):
            return code
    return ENGLISH
