"""Dice packs: TOML files that change some or all of the nine activities, and may bring a theme."""

import json
import os
import re
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from game.language import _
from game.rivals import RIVALS
from game.rules.dice import ACTIVITIES, BUILT_IN, DicePack, stock_dice
from game.rules.errors import BadValue
from game.storage.files import naming, saving, write_beside, write_text
from game.storage.formats import fields
from game.storage.formats.dice_tables import dice_from, dice_tables
from game.storage.formats.names import best_match
from game.storage.formats.toml_files import PACKS, dropped_in, read_toml, stem_of
from game.words.labels import OWN_PACK

VERSION = 2  # which adds the theme
STOCK, ARCADE = "stock", "arcade"
BASE_LIMIT = 8
FILE_NAME_BYTES = 100
UNSAFE_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]+')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
HEADER = """\
# An Upper Hand dice pack. Whatever you leave out, a whole activity or one key, keeps its stock value,
# or that of another pack if you name one first: base = "arcade".
#
#   dice    how many are rolled: 5 to 8
#   faces   6, 8, 10 or 12 of them: "fail" and "stop" (at least one each), 2 to 4 combo pieces
#           ("a" to "d", one face each) and points (10 to 100, in tens)
#   combo   the points for showing every piece: 10 to 500, in tens
#
# Check it with `upper-hand balance --dice FILE`, and play it with `upper-hand --dice FILE`.
"""


def rival_pack(rival: str) -> str:
    """The name of the dice that a rival brings."""
    return RIVALS[rival].pack_name


SHIPPED: dict[str, Callable[[], DicePack]] = {
    **BUILT_IN,
    **{rival_pack(id_): partial(getattr, rival, "pack") for id_, rival in RIVALS.items()},
}


def read_pack(path: Path | str, data_folder: Path | None = None) -> DicePack:
    """A file's changes to its base, which is the stock dice unless it names others; or BadInput."""
    return _read(Path(path), list_packs(data_folder) if data_folder else {}, depth=0)


def find_pack(name_or_path: Path | None, data_folder: Path) -> tuple[str, DicePack]:
    """The name and dice that `--dice` means: a file, a pack of the player's own or a built-in one. None is stock."""
    if name_or_path is None:
        return STOCK, stock_dice()
    own = list_packs(data_folder)
    typed = str(name_or_path)
    if not os.path.lexists(typed) or name_or_path.is_dir():
        # A player's pack keeps the name that it had before a built-in one took it.
        files = own | _first_names(data_folder)
        if known := best_match(typed, [STOCK, *files]):
            name = next((name for name in own if own[name] == files.get(known)), STOCK)
            return name, open_pack(name, data_folder)
        if known := best_match(typed, [*SHIPPED, *RIVALS]):
            name = rival_pack(known) if known in RIVALS else known
            return name, SHIPPED[name]()
    name = stem_of(name_or_path)
    return name + OWN_PACK if name.casefold() in map(str.casefold, SHIPPED) else name, read_pack(
        name_or_path, data_folder
    )


def pack_names(data_folder: Path, rivals_beaten: Collection[str] = ()) -> list[str]:
    """The dice that the menus offer: the built-in ones, those that have been won, and the player's own."""
    return [ARCADE, STOCK, *(rival_pack(id_) for id_ in RIVALS if id_ in rivals_beaten), *list_packs(data_folder)]


def open_pack(name: str, data_folder: Path) -> DicePack:
    """The dice that one of `pack_names` means, or BadInput."""
    if name in SHIPPED:
        return SHIPPED[name]()
    return read_pack(list_packs(data_folder).get(name) or pack_path(data_folder, name), data_folder)


def name_since_arcade(name: str, data_folder: Path) -> str:
    """Today's name for the pack that had this one when only the stock dice were built in."""
    path = _first_names(data_folder).get(name)
    gone = name + OWN_PACK if name != STOCK and name in SHIPPED else name
    return next((known for known, file in list_packs(data_folder).items() if file == path), gone)


def pack_toml(pack: DicePack, theme: str = "") -> str:
    """A whole pack as the text of its file, with a guide to editing it. `theme` is the text of its theme's tables."""
    blocks = [f"{HEADER}version = {VERSION if theme else 1}\n"]  # dice alone still open in older releases
    for name, table in dice_tables(pack).items():
        blocks.append(f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items()))
    return "\n".join([*blocks, theme] if theme else blocks)


def list_packs(data_folder: Path) -> dict[str, Path]:
    """The player's own packs, by name. The built-in dice are not among them, and none has such a name."""
    return dropped_in(data_folder, PACKS, reserved=SHIPPED)


def pack_path(data_folder: Path, name: str) -> Path:
    """Where a pack of this name belongs, whatever the player typed."""
    stem = UNSAFE_IN_FILE_NAMES.sub("-", fields.without_controls(name))
    stem = stem.encode()[:FILE_NAME_BYTES].decode(errors="ignore").strip(" .-") or "dice"
    if WINDOWS_DEVICE.match(stem) or stem.casefold() == STOCK:
        stem = f"my-{stem}"
    return data_folder / PACKS / f"{stem}.toml"


def save_pack(data_folder: Path, name: str, pack: DicePack, overwrite: bool = False, theme: str = "") -> Path:
    """Save a pack, whose name is then the result's stem. A different file of that name is kept, unless `overwrite`."""
    path = pack_path(data_folder, name)
    text = pack_toml(pack, theme)
    if not overwrite:
        return write_beside(path, text)
    with saving(path):
        write_text(path, text)
    return path


def _first_names(data_folder: Path) -> dict[str, Path]:
    return dropped_in(data_folder, PACKS, reserved=[STOCK])


def _read(path: Path, own: dict[str, Path], depth: int) -> DicePack:
    with naming(path):
        tables = read_toml(path)
        fields.check_version(fields.table(tables, "", ("version",)).get("version", VERSION), VERSION)
        given = fields.table(tables, "", (*ACTIVITIES, "version", "base", "theme"), strict=True)
        given.pop("version", None)
        fields.table(given.pop("theme", {}), "theme", ())  # `themes` reads it
        named = given.pop("base", STOCK)
        bases = [*SHIPPED, *own]
        name = best_match(str(named), bases) or fields.choice(named, "base", bases, "pack")
        if depth >= BASE_LIMIT or own.get(name) == path:
            raise BadValue(
                "base",
                _(
                    "goes round in a circle, or over {limit} packs deep: use {base}",
                    limit=BASE_LIMIT,
                    base=repr(ARCADE),
                ),
            )
    base = _read(own[name], own, depth + 1) if name in own else SHIPPED[name]()
    with naming(path):
        return dice_from(given, "", strict=True, base=base)
