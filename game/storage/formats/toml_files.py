"""What dice packs and themes share: TOML that players edit, and where it is found."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.language import _
from game.rules.errors import BadInput
from game.storage.files import read_text
from game.storage.formats import fields
from game.storage.formats.pasted import parse_pasted, tidied
from game.storage.formats.toml_mistakes import explain

MEGABYTE_LIMIT = 1
PACKS, THEMES = "packs", "themes"
# The parser's time grows with the square of a dotted key's length.
ENDLESS_KEY = re.compile(rf"^(?:[^#.\n]*\.){{{2 * fields.NESTING_LIMIT}}}", re.MULTILINE)


def read_toml(path: Path) -> dict[str, Any]:
    """A pack's or theme's tables."""
    return parse_pasted(read_text(path, MEGABYTE_LIMIT), _parse)


def _parse(source: str) -> dict[str, Any]:
    too_deep = BadInput(_("the nesting is over the limit of {limit} levels", limit=fields.NESTING_LIMIT))
    if ENDLESS_KEY.search(source):
        raise too_deep
    try:
        return tomllib.loads(source)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_("not valid TOML. {mistake}", mistake=explain(error, source))) from error
    except ValueError as error:
        raise BadInput(_("a number has thousands of digits")) from error


def dropped_in(data_folder: Path, kind: str, reserved: Iterable[str]) -> dict[str, Path]:
    """The packs or themes in their own folder or loose in the data folder, by a name that no other has."""
    loose = [path for path in _toml_files(data_folder) if pack_or_theme(path) == kind]
    return by_name(_toml_files(data_folder / kind) + loose, reserved)


def by_name(files: Iterable[Path], reserved: Iterable[str]) -> dict[str, Path]:
    """Files, each under a name that no other has."""
    taken = {name.casefold() for name in reserved}
    found = {}
    for path in files:
        name = stem_of(path)
        while name.casefold() in taken:
            name += " (own)"
        taken.add(name.casefold())
        found[name] = path
    return found


def stem_of(path: Path) -> str:
    """A file's name as a menu shows it."""
    return fields.without_controls(re.sub(r"\.toml(\.txt)?$", "", path.name, flags=re.I)).strip() or "unnamed"


def _toml_files(folder: Path) -> list[Path]:
    try:
        # Notepad adds .txt without showing it.
        files = [path for path in folder.iterdir() if path.name.lower().endswith((".toml", ".toml.txt"))]
        return sorted((f for f in files if f.is_file() and not f.name.startswith(".")), key=lambda f: f.name.casefold())
    except OSError:
        return []


def has_own_theme(pack: Path) -> bool:
    """Whether a pack's file holds a theme too, with or without mistakes."""
    with suppress(BadInput):
        text = tidied(read_text(pack, MEGABYTE_LIMIT)).lower()
        return re.search(r"^[ \t\[\"']*theme[ \"']*(\]|\.|= *\{)", text, re.MULTILINE) is not None
    return False


def pack_or_theme(path: Path) -> str:
    """PACKS or THEMES."""
    # By its text rather than its tables, so that a file with a mistake is listed, and explained, in the right menu.
    with suppress(BadInput):
        text = tidied(read_text(path, MEGABYTE_LIMIT)).lower()
        if re.search(r"^[ \t\[\"']*(trance|vulnerability|thrill)[-_ ]\d[ \"']*(\]|\.|= *\{)", text, re.MULTILINE):
            return PACKS
    return PACKS if has_own_theme(path) else THEMES
