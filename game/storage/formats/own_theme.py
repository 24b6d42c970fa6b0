"""The theme that the workshop writes: the player's changes to a stock one."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.language import _
from game.storage.files import read_text, saving, unused_path, write_text
from game.storage.formats import fields
from game.storage.formats.packs import list_packs
from game.storage.formats.themes import VERSION, WORDS_LIMIT, find_theme, list_themes, read_theme, stock_themes
from game.storage.formats.toml_files import MEGABYTE_LIMIT, THEMES, has_own_theme

HEADER = "# Written by the workshop, which keeps any value that you change here, but no comment."


def save_change(data_folder: Path, theme: str, path: Sequence[str], value: str | Mapping[str, str]) -> str:
    """Change one value or table of a theme, and give the name that it now has. No other theme's file is touched."""
    file = find_theme(theme, data_folder)
    tables = read_theme(theme, data_folder)
    table = tables
    for key in path[:-1]:
        table = table[key]
    new = fields.text(value, _("the name"), WORDS_LIMIT) if isinstance(value, str) else table[path[-1]] | dict(value)
    table[path[-1]] = new
    if not read_text(file, MEGABYTE_LIMIT).startswith(HEADER):
        file = unused_path(data_folder / THEMES, "my-theme", ".toml")
        tables |= {"name": file.stem.replace("-", " ").capitalize(), "about": "Made in the workshop."}
    with saving(file):
        write_text(file, "\n".join([HEADER, f"version = {VERSION}", *_lines(tables, data_folder, ""), ""]))
    return name_of_theme(file, data_folder)


def looks_of(theme: str, data_folder: Path) -> dict[str, Any]:
    """A theme's tables, without its own name and description; or BadInput."""
    return {key: value for key, value in read_theme(theme, data_folder).items() if isinstance(value, dict)}


def theme_for_pack(theme: str, data_folder: Path) -> str:
    """A theme as the tables that end a pack's file. They need no file but the stock themes."""
    return "\n".join(["[theme]", *_lines(looks_of(theme, data_folder), data_folder, "theme"), ""])


def theme_in_pack(pack: str, data_folder: Path) -> str | None:
    """What the settings call the theme inside one of the player's packs, if it has one."""
    file = list_packs(data_folder).get(pack)
    return name_of_theme(file, data_folder) if file and has_own_theme(file) else None


def name_of_theme(file: Path, data_folder: Path) -> str:
    """What the settings call a theme's file."""
    return next((name for name, known in list_themes(data_folder).items() if known == file), str(file))


def _lines(tables: dict[str, Any], data_folder: Path, place: str) -> list[str]:
    """A theme as its changes to the stock one that it is nearest to."""
    texts = ([f'base = "{base}"', *_changes(read_theme(base, data_folder), tables, place)] for base in stock_themes())
    return min(texts, key=len)


def _changes(base: dict[str, Any], own: dict[str, Any], place: str) -> Iterator[str]:
    changed = {key: value for key, value in own.items() if value != base[key]}
    if lines := [f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in changed.items() if not isinstance(v, dict)]:
        yield from [f"\n[{place}]", *lines] if place else lines
    for key, value in changed.items():
        if isinstance(value, dict):
            yield from _changes(base[key], value, fields.inside(place, key))
