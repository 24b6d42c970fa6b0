"""High-score tables: one for each rival, set of house rules, set of dice, and edition and tier."""

import hashlib
import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

import msgspec

from game.rivals import LADDER
from game.rules.dice import DicePack
from game.rules.endless import DOM, SUB
from game.rules.errors import BadInput
from game.rules.gauntlet import GAUNTLET
from game.rules.position import TWISTS, new_game
from game.storage.formats import fields
from game.storage.formats.dice_tables import dice_tables
from game.storage.formats.record import Record, game_from
from game.storage.progress import players
from game.storage.progress.summary import NO_LIMIT, SOUND_GAMES, GameSummary, summaries

ENDLESS_RULES = frozenset({"second-wind", GAUNTLET, *TWISTS})  # the house rules that change a run
RANKED = "winner IS NOT NULL AND marks = ''"
DATE = "[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]"
BEST_FIRST = "ORDER BY score DESC, recency"


@dataclass(frozen=True)
class Table:
    """Which runs compete with each other. `pack` is only a label: the dice themselves decide."""

    rival: str
    house_rules: frozenset[str]
    dice: DicePack
    pack: str = field(default="stock", compare=False)
    daily: str | None = None  # each day's gauntlet has a table to itself
    edition: int = 1  # of a gauntlet
    tier: int = 1

    @property
    def key(self) -> str:
        """The table's name in the database. It is stored, so it must never change."""
        parts = [self.rival, sorted(ENDLESS_RULES & set(self.house_rules)), dice_tables(self.dice)]
        parts += [self.daily] if self.daily else []
        text = json.dumps([*parts, {"edition": self.edition, "tier": self.tier}] if self.edition > 1 else parts)
        return hashlib.sha256(text.encode()).hexdigest()[:32]


def table_of(record: Record) -> Table:
    """The table for a run's rival, house rules and dice, whether or not its marks keep it off."""
    start = record.start
    rival = record.players[DOM].rival or "human"
    if start.gauntlet:  # which has second wind, named or not
        rules = start.house_rules & ENDLESS_RULES | {"second-wind"}
        return Table(rival, rules, start.dice, record.pack, record.daily, start.setup.edition, start.setup.tier)
    return Table(rival, start.house_rules & {"second-wind"}, start.dice, record.pack)


def is_run(record: Record) -> bool:
    """Whether a game is a person's endless run against the computer, from the usual start."""
    start = record.start
    usual = start == new_game("endless", start.dice, start.house_rules, setup=start.setup)
    return usual and record.players[SUB].rival is None and record.players[DOM].rival is not None


def high_scores(db: sqlite3.Connection, table: Table, limit: int = NO_LIMIT) -> list[GameSummary]:
    """A table's runs, best first; of two equal scores, the earlier."""
    return summaries(db, f"WHERE board = ? AND {RANKED} {BEST_FIRST} LIMIT ?", table.key, limit)


def daily_scores(db: sqlite3.Connection, date: str, plain: bool = False) -> list[GameSummary]:
    """The first tries at one day's run, best first. Those from before it was a gauntlet are kept apart."""
    tries = summaries(db, f"WHERE daily = ? AND {RANKED} {BEST_FIRST}", date)
    gauntlets = [game for game in tries if game.players[DOM].rival == LADDER]
    return gauntlets if gauntlets and not plain else [game for game in tries if game.players[DOM].rival != LADDER]


def plain_daily_dates(db: sqlite3.Connection) -> list[str]:
    """The days with a score from when the daily was plain endless."""
    plain = f"WHERE daily GLOB '{DATE}' AND rival_{DOM} != '{LADDER}' AND {RANKED} GROUP BY daily"
    return [game.daily for game in summaries(db, plain) if game.daily]


def best_run(db: sqlite3.Connection, name: str) -> GameSummary | None:
    """A player's highest score on any table."""
    mine = f"WHERE player_{SUB} = ? AND board NOT NULL AND {RANKED} {BEST_FIRST} LIMIT 1"
    return next(iter(summaries(db, mine, players.find(db, name))), None)


def tables(db: sqlite3.Connection) -> list[Table]:
    """Every table with a score on it, the last played first."""
    latest = f"""SELECT number, pack, daily, MAX(recency) AS latest FROM {SOUND_GAMES} WHERE board IS NOT NULL
        AND {RANKED} GROUP BY board"""
    found = []
    for row in db.execute(f"SELECT * FROM ({latest}) JOIN details ON game = number ORDER BY latest DESC"):
        with suppress(msgspec.DecodeError, BadInput):  # one unreadable game does not hide the other tables
            found.append(_stored_table(str(row["heading"]), row["pack"], row["daily"]))
    return found


def _stored_table(heading: str, pack: str, daily: str | None) -> Table:
    # Checking a heading is slow, and hundreds of dailies differ only in these keys.
    keys = msgspec.json.decode(heading, type=dict[str, msgspec.Raw])
    shared = {key: value for key, value in keys.items() if key not in ("seed", "fingerprint", "daily")}
    table = _checked_table(msgspec.json.encode(shared), pack)
    return replace(table, daily=daily) if GAUNTLET in table.house_rules else table


@lru_cache
def _checked_table(heading: bytes, pack: str) -> Table:
    return table_of(game_from(fields.parse_json(heading.decode()) | {"pack": pack})[0])


def rank(db: sqlite3.Connection, game_id: str) -> int | None:
    """A run's place on its table, from 1; None if it is on none."""
    board = "(SELECT board FROM games WHERE id = ?)"
    runs = f"SELECT id FROM {SOUND_GAMES} WHERE board = {board} AND {RANKED} {BEST_FIRST}"
    return next((place for place, row in enumerate(db.execute(runs, (game_id,)), 1) if row["id"] == game_id), None)


def best_pace(db: sqlite3.Connection, record: Record) -> list[int]:
    """The score after each round of this player's best other run on the same table; empty if there is none."""
    row = db.execute(
        f"""SELECT pace FROM games JOIN details ON details.game = number JOIN seats ON seats.game = number
        WHERE board = ? AND seat = {SUB} AND player = ? AND id != ? AND {RANKED} {BEST_FIRST} LIMIT 1""",
        (table_of(record).key, players.find(db, record.players[SUB].name), record.id),
    ).fetchone()
    return [int(score) for score in (row["pace"] or "").split() if score.isdecimal()] if row else []
