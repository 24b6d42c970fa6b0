"""Stored games as the menus list them."""

import sqlite3
import time
from dataclasses import dataclass

from game.advice import LEVELS
from game.rules.position import MODES
from game.storage import schema
from game.storage.record import Player

FORMER_PLAYER = "Former player"  # stands in for a deleted name
SELECT = f"""
    SELECT {schema.GAME}, a.name AS name_0, a.level AS level_0, b.name AS name_1, b.level AS level_1 FROM games
    JOIN seats a ON a.game = number AND a.seat = 0 JOIN seats b ON b.game = number AND b.seat = 1
"""


@dataclass(frozen=True)
class GameSummary:
    """One line of a list of games."""

    id: str
    mode: str
    players: tuple[Player, Player]
    date: str  # the local date of the last move, as YYYY-MM-DD
    rounds: int  # the round under way, or the last one
    winner: int | None  # None while unfinished
    score: int | None  # endless only
    marks: frozenset[str]
    daily: str | None
    pack: str = "stock"
    moves: int = 0


def local_date(seconds: float) -> str:
    """The date of a stored time, where the player is."""
    try:
        return time.strftime("%Y-%m-%d", time.localtime(seconds))
    except (ValueError, TypeError, OverflowError, OSError) as error:
        raise schema.Damaged from error


def summaries(db: sqlite3.Connection, clauses: str, *values: object) -> list[GameSummary]:
    """The games that some SQL clauses pick, in their order."""
    return [_summary(row) for row in db.execute(SELECT + clauses, values)]


def _summary(row: sqlite3.Row) -> GameSummary:
    if not _is_sound(row):
        raise schema.Damaged
    first, second = (Player(row[f"name_{seat}"] or FORMER_PLAYER, row[f"level_{seat}"]) for seat in (0, 1))
    return GameSummary(
        id=row["id"],
        mode=row["mode"],
        players=(first, second),
        date=local_date(row["touched"]),
        rounds=row["rounds"],
        winner=row["winner"],
        score=row["score"],
        marks=frozenset(row["marks"].split()),
        daily=row["daily"],
        pack=row["pack"],
        moves=row["moves"],
    )


def _is_sound(row: sqlite3.Row) -> bool:
    return (
        all(isinstance(row[column], str) for column in ("id", "marks", "pack"))
        and all(isinstance(row[column] or "", str) for column in ("name_0", "name_1", "daily"))
        and all(isinstance(number, int) for number in (row["rounds"], row["moves"], row["score"] or 0))
        and row["mode"] in MODES
        and row["winner"] in (None, 0, 1)
        and {row["level_0"], row["level_1"]} <= {None, *LEVELS}
    )
