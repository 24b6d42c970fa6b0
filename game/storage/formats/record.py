"""The record: one JSON format for saved games, replays and positions."""

import json
import uuid
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.advice import LEVELS
from game.language import _
from game.rivals import OPPONENTS
from game.rules.dice import BUILT_IN
from game.rules.editions import LATEST
from game.rules.errors import BadInput, BadValue
from game.rules.fair import Seed
from game.rules.gauntlet import GAUNTLET, Setup
from game.rules.moves import Move, parse_move
from game.rules.play import play
from game.rules.position import HOUSE_RULES, MODES, Position, new_game
from game.rules.setting_up import SUDDEN_DEATH
from game.storage.files import naming, read_text, write_beside
from game.storage.formats import fields, setup
from game.storage.formats.dice_tables import dice_from, dice_tables
from game.storage.formats.pasted import plain_word
from game.storage.formats.series import Series
from game.storage.formats.start import set_up, start_table

FORMAT = "upper-hand-record"
VERSION = 2
RECORDS = "records"
MEGABYTE_LIMIT = 32
MOVE_LIMIT = 500_000
SEED_LIMIT = 10_000  # characters; every die hashes the seed
MARKS = ("hints", "tutor", "win-chance", "seed", "load", "review", "real-dice", "take-back")
SEAT_MARKS = frozenset({"hints", "tutor"})  # between two people, these touch only the seat that had the help
REQUIRED = ("format", "version", "mode", "moves")
OPTIONAL = ("players", "seed", "fingerprint", "house_rules", "marks", "daily", "pack", "dice", "start", *setup.KEYS)
KEYS = REQUIRED + OPTIONAL


def fresh_id() -> str:
    """An id that no other game has."""
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Player:
    """Who sits in a seat: a person, or one of the computer's rivals."""

    name: str
    rival: str | None = None
    # The rest are a person's own. They are the store's, and not in the file.
    colour: str | None = field(default=None, compare=False)
    mask: str | None = field(default=None, compare=False)
    help: frozenset[str] | None = field(default=None, compare=False)  # against a friend; None follows the settings
    deleted: bool = field(default=False, compare=False)  # if so, the name only stands in for theirs


@dataclass(frozen=True)
class Record:
    """A game so far. `marks` say why it stays off the high-score tables; `id` is the store's and is not in the file."""

    start: Position
    players: tuple[Player, Player]
    moves: tuple[Move, ...] = ()
    seed: Seed | None = None
    fingerprint: str | None = None
    marks: frozenset[str] = frozenset()
    id: str = field(default_factory=fresh_id)
    daily: str | None = None  # the date of a daily run
    pack: str = "stock"
    # Like `id`, these are the store's: a game from a file is on no ladder and in no series.
    rung: bool = False
    series: Series | None = None
    stake: str = field(default="", repr=False)  # private: it is written to a file only on request
    unaided: int | None = None  # the seat that the SEAT_MARKS spare

    @property
    def mode(self) -> str:
        return self.start.mode

    def marks_on(self, seat: int) -> frozenset[str]:
        """The marks that count against one seat's result."""
        return self.marks - SEAT_MARKS if seat == self.unaided else self.marks


def anonymous(record: Record) -> Record:
    """A record without its names and marks."""
    first, second = (Player("", player.rival) for player in record.players)
    return replace(record, players=(first, second), marks=frozenset())


def clean_name(text: str) -> str:
    """A name without control characters or outer spaces, cut to the limit. Empty if there is nothing to see."""
    name = fields.without_controls(text).strip()[: fields.NAME_LIMIT].strip()
    return name if fields.can_be_seen(name) else ""


def final_position(record: Record) -> Position:
    """The position after the record's last move."""
    position = record.start
    for move in record.moves:
        position = play(position, move).after
    return position


def read_record(path: Path | str) -> Record:
    """Read a record and check every move, or raise BadInput."""
    return read_game(path)[0]


def read_game(path: Path | str) -> tuple[Record, Position]:
    """A checked record, and the position that it ends in."""
    with naming(path):
        return game_from(fields.parse_json(read_text(Path(path), MEGABYTE_LIMIT)))


def game_from(document: dict[str, Any]) -> tuple[Record, Position]:
    """The record in a JSON object, and the position that it ends in."""
    given = fields.table(document, "", KEYS)
    record = _heading(given)
    texts = fields.items(given["moves"], "moves")
    if len(texts) > MOVE_LIMIT:
        raise BadValue("moves", _("{count} moves are over the limit of {limit}", count=len(texts), limit=MOVE_LIMIT))
    position, moves = record.start, []
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise BadInput(_("a move is text in quotes"))
            moves.append(parse_move(plain_word(text)))
            position = play(position, moves[-1]).after
        except BadInput as error:
            raise BadInput(
                _("move {number} ({text}): {error}", number=number, text=fields.shown(text), error=error)
            ) from error
    return replace(record, moves=tuple(moves)), position


def record_document(record: Record, with_stake: bool = False) -> dict[str, Any]:
    """The record as a JSON object, with all nine activities' dice."""
    start = record.start
    document = {
        "format": FORMAT,
        "version": _version_for(start),
        "mode": start.mode,
        "players": [{"name": clean_name(p.name)} | ({"level": p.rival} if p.rival else {}) for p in record.players],
        "seed": record.seed,
        "fingerprint": record.fingerprint,
        "house_rules": sorted(start.house_rules),
        **setup.setup_keys(start),
        "marks": sorted(record.marks) or None,
        "stake": record.stake if with_stake and record.stake else None,
        "daily": record.daily,
        "pack": clean_name(record.pack),
        "dice": dice_tables(start.dice),
        "start": start_table(start) or None,
        "moves": [str(move) for move in record.moves],
    }
    return {key: value for key, value in document.items() if value is not None}


def _version_for(start: Position) -> int:
    """The lowest that cannot be misread, so that a plain game still opens in older releases."""
    is_plain = start.setup == Setup(edition=1 if start.gauntlet else LATEST) and SUDDEN_DEATH not in start.house_rules
    return 1 if is_plain else VERSION


def record_json(record: Record, with_stake: bool = False) -> str:
    """The record as the text of its file: a line for each key, activity and move."""
    lines = []
    for key, value in record_document(record, with_stake).items():
        if key == "dice":
            body = "{" + ",".join(f'\n    "{name}": {json.dumps(dice)}' for name, dice in value.items()) + "\n  }"
        elif key == "moves" and value:
            body = "[" + ",".join(f'\n    "{move}"' for move in value) + "\n  ]"
        else:
            body = json.dumps(value)
        lines.append(f'  "{key}": {body}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def save_record(data_folder: Path, record: Record, with_stake: bool = False) -> Path:
    """Write a game as a file in the data folder's records, for `replay` and `--load`; or raise BadInput."""
    path = data_folder / RECORDS / f"{record.start.mode}-{record.id[:8]}.json"
    return write_beside(path, record_json(record, with_stake))


def _heading(given: dict[str, Any]) -> Record:
    # The format and version come first: in another kind of file, nothing else means anything.
    if "format" in given:
        fields.choice(given["format"], "format", (FORMAT,), "format")
    if "version" in given:
        fields.check_version(given["version"], VERSION)
    for key in REQUIRED:
        if key not in given:
            raise BadValue(key, _("is missing: a record needs {required}", required=", ".join(REQUIRED)))
    mode = fields.choice(given["mode"], "mode", MODES, "mode")
    rules = fields.items(given.get("house_rules", []), "house_rules")
    house_rules = {fields.choice(rule, "house_rules", HOUSE_RULES, "house rule") for rule in rules}
    if not isinstance(tables := given.get("dice", {}), dict):
        raise BadValue("dice", _("must be a table of activities, not {tables}", tables=fields.shown(tables)))
    settled = setup.setup_from(given, mode, mode == "endless" and GAUNTLET in house_rules)
    fresh = new_game(mode, dice_from(tables, "dice", strict=False), house_rules, setup=settled)
    notes = {key: fields.text(given[key], key) for key in ("fingerprint", "daily", "pack") if key in given}
    return Record(
        start=set_up(fresh, given.get("start", {})),
        players=_players(given.get("players", []), mode),
        seed=_seed(given.get("seed")),
        fingerprint=notes.get("fingerprint", "").lower() or None,
        marks=frozenset(fields.folded(fields.text(m, "marks")) for m in fields.items(given.get("marks", []), "marks")),
        daily=notes.get("daily") or None,
        pack=notes.get("pack") or next((name for name, dice in BUILT_IN.items() if dice() == fresh.dice), "custom"),
    )


def _players(value: object, mode: str) -> tuple[Player, Player]:
    entries = fields.items(value, "players")
    if len(entries) > 2:
        raise BadValue("players", _("a game has two seats, not {count}", count=len(entries)))
    players = [Player("Player 1"), Player("Computer", LEVELS[-1]) if mode == "endless" else Player("Player 2")]
    for seat, entry in enumerate(entries):
        place = f"players[{seat}]"
        given = fields.table({"name": entry} if isinstance(entry, str) else entry, place, ("name", "level"))
        level = fields.choice(given.get("level", "human"), f"{place}.level", (*OPPONENTS, "human"), "level")
        name = clean_name(fields.text(given.get("name", ""), f"{place}.name"))
        players[seat] = Player(name or f"Player {seat + 1}") if level == "human" else Player(name or "Computer", level)
    return players[0], players[1]


def _seed(value: object) -> Seed | None:
    if isinstance(value, str) and len(value) > SEED_LIMIT:
        raise BadValue(
            "seed", _("has {count} characters, over the limit of {limit}", count=len(value), limit=SEED_LIMIT)
        )
    if value is None or isinstance(value, str):
        return value
    if (number := fields.as_whole(value)) is None:
        raise BadValue("seed", _("must be a whole number or text, not {value}", value=fields.shown(value)))
    return number
