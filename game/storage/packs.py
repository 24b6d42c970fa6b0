"""Dice packs: TOML files that change some or all of the nine activities."""

import json
import re
from pathlib import Path

from game.rules.dice import ACTIVITIES, DicePack
from game.rules.errors import BadInput
from game.storage import fields
from game.storage.dice_tables import dice_from, dice_tables
from game.storage.files import cause_of, naming, unused_path, write_text
from game.storage.toml_files import PACKS, dropped_in, read_toml

VERSION = 1
STOCK = "stock"
FILE_NAME_BYTES = 100
UNSAFE_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]+')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
HEADER = """\
# An Upper Hand dice pack. Whatever you leave out, a whole activity or one key, keeps its stock value.
#
#   dice    how many are rolled: 5 to 8
#   faces   6, 8, 10 or 12 of them: "fail" and "stop" (at least one each), 2 to 4 combo pieces
#           ("a" to "d", one face each) and points (10 to 100, in tens)
#   combo   the points for showing every piece: 10 to 500, in tens
#
# Check it with `upper-hand balance --dice FILE`, and play it with `upper-hand --dice FILE`.
"""


def read_pack(path: Path | str) -> DicePack:
    """The stock dice with a file's changes, or BadInput."""
    with naming(path):
        tables = read_toml(Path(path))
        fields.check_version(fields.table(tables, "", ("version",)).get("version", VERSION), VERSION)
        given = fields.table(tables, "", (*ACTIVITIES, "version"), strict=True)
        given.pop("version", None)
        return dice_from(given, "", strict=True)


def pack_toml(pack: DicePack) -> str:
    """A whole pack as the text of its file, with a guide to editing it."""
    blocks = [f"{HEADER}version = {VERSION}\n"]
    for name, table in dice_tables(pack).items():
        blocks.append(f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items()))
    return "\n".join(blocks)


def list_packs(data_folder: Path) -> dict[str, Path]:
    """The player's own packs, by name. The stock dice are not among them, and none is called "stock"."""
    return dropped_in(data_folder, PACKS, reserved=[STOCK])


def pack_path(data_folder: Path, name: str) -> Path:
    """Where a pack of this name belongs, whatever the player typed."""
    stem = UNSAFE_IN_FILE_NAMES.sub("-", fields.without_controls(name))
    stem = stem.encode()[:FILE_NAME_BYTES].decode(errors="ignore").strip(" .-") or "dice"
    if WINDOWS_DEVICE.match(stem) or stem.casefold() == STOCK:
        stem = f"my-{stem}"
    return data_folder / PACKS / f"{stem}.toml"


def save_pack(data_folder: Path, name: str, pack: DicePack, overwrite: bool = False) -> Path:
    """Save a pack, whose name is then the result's stem. A different file of that name is kept, unless `overwrite`."""
    path, text = pack_path(data_folder, name), pack_toml(pack)
    try:
        if path.is_file() and path.read_bytes() == text.encode():
            return path
        if not overwrite:
            path = unused_path(path.parent, path.stem, path.suffix)
        write_text(path, text)
    except OSError as error:
        raise BadInput(f"cannot save {path}: {cause_of(error)}") from error
    return path
