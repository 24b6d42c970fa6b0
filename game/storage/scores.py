"""High-score tables: one for each level, set of house rules and set of dice."""

import hashlib
import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field

from game.rules.dice import DicePack
from game.rules.endless import DOM, SUB
from game.rules.errors import BadInput
from game.rules.position import new_game
from game.storage import fields, players
from game.storage.dice_tables import dice_tables
from game.storage.record import Record, game_from
from game.storage.summary import SOUND_GAMES, GameSummary, summaries

ENDLESS_RULES = frozenset({"second-wind"})  # the house rules that change a run
RANKED = "winner IS NOT NULL AND marks = ''"
BEST_FIRST = "ORDER BY score DESC, recency"


@dataclass(frozen=True)
class Table:
    """Which runs compete with each other. `pack` is only a label: the dice themselves decide."""

    level: str
    house_rules: frozenset[str]
    dice: DicePack
    pack: str = field(default="stock", compare=False)

    @property
    def key(self) -> str:
        """The table's name in the database. It is stored, so it must never change."""
        text = json.dumps([self.level, sorted(ENDLESS_RULES & set(self.house_rules)), dice_tables(self.dice)])
        return hashlib.sha256(text.encode()).hexdigest()[:32]


def table_of(record: Record) -> Table:
    """The table for a run's level, house rules and dice, whether or not its marks keep it off."""
    start = record.start
    return Table(record.players[DOM].level or "human", start.house_rules & ENDLESS_RULES, start.dice, record.pack)


def is_run(record: Record) -> bool:
    """Whether a game is a person's endless run against the computer, from the usual start."""
    start, players = record.start, record.players
    usual = start == new_game("endless", start.dice, start.house_rules)
    return usual and players[SUB].level is None and players[DOM].level is not None


def high_scores(db: sqlite3.Connection, table: Table, limit: int) -> list[GameSummary]:
    """A table's runs, best first; of two equal scores, the earlier."""
    return summaries(db, f"WHERE board = ? AND {RANKED} {BEST_FIRST} LIMIT ?", table.key, limit)


def daily_scores(db: sqlite3.Connection, date: str) -> list[GameSummary]:
    """The first tries at one day's run, best first."""
    return summaries(db, f"WHERE daily = ? AND {RANKED} {BEST_FIRST}", date)


def best_run(db: sqlite3.Connection, name: str) -> GameSummary | None:
    """A player's highest score on any table."""
    mine = f"WHERE player_{SUB} = ? AND board NOT NULL AND {RANKED} {BEST_FIRST} LIMIT 1"
    return next(iter(summaries(db, mine, players.find(db, name))), None)


def tables(db: sqlite3.Connection) -> list[Table]:
    """Every table with a score on it, the last played first."""
    latest = f"""SELECT number, MAX(recency) AS latest FROM {SOUND_GAMES} WHERE board IS NOT NULL
        AND {RANKED} GROUP BY board"""
    found = []
    for row in db.execute(f"SELECT heading FROM ({latest}) JOIN details ON game = number ORDER BY latest DESC"):
        with suppress(BadInput):  # one unreadable game does not hide the other tables
            found.append(table_of(game_from(fields.parse_json(row["heading"]))[0]))
    return found


def rank(db: sqlite3.Connection, game_id: str) -> int | None:
    """A run's place on its table, from 1."""
    board = "(SELECT board FROM games WHERE id = ?)"
    rivals = f"SELECT id FROM {SOUND_GAMES} WHERE board = {board} AND {RANKED} {BEST_FIRST}"
    return next((place for place, row in enumerate(db.execute(rivals, (game_id,)), 1) if row["id"] == game_id), None)


def best_pace(db: sqlite3.Connection, table: Table, name: str, apart_from: str) -> list[int]:
    """The score after each round of a player's best run on a table."""
    row = db.execute(
        f"""SELECT pace FROM games JOIN details ON details.game = number JOIN seats ON seats.game = number
        WHERE board = ? AND seat = {SUB} AND player = ? AND id != ? AND {RANKED} {BEST_FIRST} LIMIT 1""",
        (table.key, players.find(db, name), apart_from),
    ).fetchone()
    return [int(score) for score in (row["pace"] or "").split() if score.isdecimal()] if row else []
