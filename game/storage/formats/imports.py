"""Taking in a file from anywhere: telling what it is, and keeping a copy of a pack or theme."""

from pathlib import Path

from game.language import _
from game.rules.errors import BadInput
from game.storage.files import naming, read_text, write_beside
from game.storage.formats.own_theme import name_of_theme
from game.storage.formats.packs import list_packs, pack_path, read_pack
from game.storage.formats.pasted import tidied
from game.storage.formats.record import MEGABYTE_LIMIT
from game.storage.formats.themes import list_themes, read_theme
from game.storage.formats.toml_files import THEMES, has_own_theme, pack_or_theme, stem_of

RECORD = "record"


def what_is(path: Path) -> str:
    """RECORD, PACKS or THEMES; or BadInput."""
    if path.suffix.lower() not in (".json", ".toml", ".txt") or path.is_dir():
        raise BadInput(_("{path} is not a dice pack or a theme (.toml), or a game’s record (.json).", path=path.name))
    with naming(path.name):
        braced = tidied(read_text(path, MEGABYTE_LIMIT)[:1000]).lstrip().startswith("{")
    return RECORD if braced or path.suffix.lower() == ".json" else pack_or_theme(path)


def import_pack(path: Path, data_folder: Path) -> str:
    """Check a pack, copy it among the player's own, and give its name there."""
    read_pack(path, data_folder)
    if has_own_theme(path):
        read_theme(path, data_folder)
    if path not in list_packs(data_folder).values():
        path = write_beside(pack_path(data_folder, stem_of(path)), read_text(path, MEGABYTE_LIMIT))
    return next(name for name, known in list_packs(data_folder).items() if known == path)


def import_theme(path: Path, data_folder: Path) -> str:
    """The same for a theme."""
    read_theme(path, data_folder)
    if path not in list_themes(data_folder).values():
        name = pack_path(data_folder, stem_of(path)).name
        path = write_beside(data_folder / THEMES / name, read_text(path, MEGABYTE_LIMIT))
    return name_of_theme(path, data_folder)
