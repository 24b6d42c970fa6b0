"""Stored games as the menus list them."""

import sqlite3
import time
from dataclasses import dataclass

from game.storage.record import Player

FORMER_PLAYER = "Former player"  # stands in for a deleted name
SELECT = """
    SELECT games.*, a.name AS name_0, a.level AS level_0, b.name AS name_1, b.level AS level_1 FROM games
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
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def summaries(db: sqlite3.Connection, clauses: str, *values: object) -> list[GameSummary]:
    """The games that some SQL clauses pick, in their order."""
    return [_summary(row) for row in db.execute(SELECT + clauses, values)]


def _summary(row: sqlite3.Row) -> GameSummary:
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
