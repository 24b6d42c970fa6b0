"""Dice packs: TOML files that change some or all of the nine activities."""

import json
import os
import re
from pathlib import Path

from game.rules.dice import ACTIVITIES, DicePack, stock_dice
from game.storage import fields
from game.storage.dice_tables import dice_from, dice_tables
from game.storage.files import naming, saving, write_beside, write_text
from game.storage.toml_files import PACKS, dropped_in, read_toml, stem_of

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


def find_pack(name_or_path: Path | None, data_folder: Path) -> tuple[str, DicePack]:
    """The name and dice of a file, or else of the data folder's pack of that name. None is the stock dice."""
    path = name_or_path or Path(STOCK)
    if name_or_path is None or not os.path.lexists(path):
        known = {fields.folded(name): file for name, file in list_packs(data_folder).items()}
        if (name := fields.folded(str(path))) == STOCK:
            return STOCK, stock_dice()
        path = known.get(name, path)
    name = stem_of(path)
    return f"{name} (own)" if name.casefold() == STOCK else name, read_pack(path)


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
    if not overwrite:
        return write_beside(path, text)
    with saving(path):
        write_text(path, text)
    return path
