"""Themes: TOML files of names and colours, each laid over the theme that it is based on."""

import os
import re
from pathlib import Path
from typing import Any

from game.language import _
from game.rules.errors import BadInput, BadValue
from game.storage.files import naming, write_beside
from game.storage.formats import fields
from game.storage.formats.names import best_match
from game.storage.formats.toml_files import (
    PACKS,
    THEMES,
    by_name,
    dropped_in,
    has_own_theme,
    read_toml,
    stem_of,
)
from game.storage.formats.translated_theme import translated

VERSION = 1
DEFAULT = "lounge"  # complete, so it also says which keys a theme may have
PLAIN = "neutral"  # replaces a theme that is gone or has a mistake, since it suits anyone
STOCK_FOLDER = Path(__file__).parents[3] / "art" / "themes"
FINISHES = ("plain", "marble", "swirl", "pearl", "speckle", "wood", "metal")  # the renderer's; a test compares them
COLOUR = re.compile(r"#?([0-9A-F]{6}|[0-9A-F]{3})")
WORDS_LIMIT = 60
BASE_LIMIT = 8
HEADER = f"""\
# A copy of a stock theme, to edit. Delete any line that you do not change: it then comes from `base`.
#
#   names    up to {WORDS_LIMIT} characters, in quotes
#   colours  "#RRGGBB", in quotes
#   finish   {", ".join(FINISHES)}
#
# Try it with `upper-hand --theme FILE`. In the data folder's themes, it appears in the settings.

"""


def stock_themes() -> dict[str, Path]:
    """The themes that ship with the game, by name."""
    return {path.stem: path for path in sorted(STOCK_FOLDER.glob("*.toml"))}


def list_themes(data_folder: Path) -> dict[str, Path]:
    """The stock themes, the player's own, and those inside the player's packs, by name."""
    themes = stock_themes()
    themes |= dropped_in(data_folder, THEMES, reserved=themes)
    return themes | by_name(filter(has_own_theme, dropped_in(data_folder, PACKS, ()).values()), reserved=themes)


def find_theme(name_or_path: str | Path, data_folder: Path) -> Path:
    """The file for a theme's name, or the path itself."""
    themes = list_themes(data_folder)
    name = str(name_or_path)
    if known := best_match(name, themes):
        return themes[known]
    path = Path(name)
    if path.suffix or path.name != name or os.path.lexists(name):
        return path
    advice = fields.suggestion(name, themes)
    raise BadInput(_("there is no theme or file called {name}: {advice}", name=fields.shown(name), advice=advice))


def theme_exists(name_or_path: str, data_folder: Path) -> bool:
    """Whether there is such a theme, with or without mistakes."""
    return best_match(name_or_path, list_themes(data_folder)) is not None or os.path.lexists(name_or_path)


def read_theme(name_or_path: str | Path, data_folder: Path) -> dict[str, Any]:
    """A complete, checked theme, or BadInput."""
    return _read(find_theme(name_or_path, data_folder), data_folder, depth=0, translate=False)


def shown_theme(name_or_path: str | Path, data_folder: Path) -> dict[str, Any]:
    """The same, with whatever comes from a stock theme in the player's language. It is never written to a file."""
    return _read(find_theme(name_or_path, data_folder), data_folder, depth=0, translate=True)


def copy_stock_theme(name: str, folder: Path) -> Path:
    """Write a stock theme, under a name of its own, as a starting point."""
    text = stock_themes()[name].read_text(encoding="utf-8")
    body = text[text.index("version =") :].replace('\nname = "', f'\nbase = "{name}"\nname = "My ', 1)
    return write_beside(folder / THEMES / f"my-{name}.toml", HEADER + body)


def _read(path: Path, data_folder: Path, depth: int, translate: bool) -> dict[str, Any]:
    with naming(path):
        tables = read_toml(path)
        if translate and path.parent == STOCK_FOLDER:
            tables = translated(tables)
        if path == STOCK_FOLDER / f"{DEFAULT}.toml":
            return tables
        place = "theme" if has_own_theme(path) else ""
        if place:
            tables = fields.table(tables, "", (place,)).get(place, {})
        heading = fields.table(tables, place, ("version", "base"))
        fields.check_version(heading.get("version", VERSION), VERSION)
        themes = list_themes(data_folder)
        named = heading.get("base", DEFAULT)
        base_path = themes[
            best_match(str(named), themes) or fields.choice(named, fields.inside(place, "base"), themes, "theme")
        ]
        if depth >= BASE_LIMIT or base_path == path:
            raise BadValue(
                "base",
                _(
                    "goes round in a circle, or over {limit} themes deep: use {base}",
                    limit=BASE_LIMIT,
                    base=repr(DEFAULT),
                ),
            )
    base = _read(base_path, data_folder, depth + 1, translate)
    own = {"name": stem_of(path)[:WORDS_LIMIT], "about": _("Based on {theme}.", theme=base["name"])}
    with naming(path):
        given = fields.table(tables, place, (*base, "base"), strict=True)
        return _merged(base | own, {key: value for key, value in given.items() if key not in heading}, place)


def _merged(base: dict[str, Any], changes: object, place: str) -> dict[str, Any]:
    merged = dict(base)
    for key, value in fields.table(changes, place, base, strict=True).items():
        where = fields.inside(place, key)
        if isinstance(base[key], dict):
            merged[key] = _merged(base[key], value, where)
        elif key == "finish":
            merged[key] = fields.choice(value, where, FINISHES, "finish")
        elif place.removeprefix("theme.").partition(".")[0] in ("colours", "dice"):
            merged[key] = _colour(value, where)
        elif words := fields.text(value, where, fields.NAME_LIMIT if key == "about" else WORDS_LIMIT):
            merged[key] = words
        else:
            raise BadValue(where, _("is empty: give it some text, or remove the line"))
    return merged


def _colour(value: object, key: str) -> str:
    if not isinstance(value, str) or not (match := COLOUR.fullmatch(value.strip().upper())):
        raise BadValue(
            key, _('{value} is no colour: write it as "#RRGGBB", such as "#FF8800"', value=fields.shown(value))
        )
    digits = match[1]
    return "#" + (digits if len(digits) == len("RRGGBB") else "".join(digit * 2 for digit in digits))
