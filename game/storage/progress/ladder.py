"""The rungs of the ladder that each player has won. They outlive the games that won them."""

import sqlite3
from collections.abc import Set

from game.storage.progress import players

HELP = frozenset({"hints", "tutor", "win-chance"})  # the marks that still win a rung


def counts(marks: Set[str]) -> bool:
    """Whether a game with these marks can win a rung."""
    return marks <= HELP


def win(db: sqlite3.Connection, player: int, rival: str, game_id: str, marks: Set[str]) -> None:
    """Note a win on the ladder. A rung that was won with help can be won again without."""
    if counts(marks):
        db.execute("INSERT OR IGNORE INTO rungs VALUES (?, ?, 0, ?)", (player, rival, game_id))
    if not marks:
        db.execute("UPDATE rungs SET unaided = 1 WHERE player = ? AND rival = ?", (player, rival))


def rungs(db: sqlite3.Connection, name: str) -> dict[str, bool]:
    """The rivals that a player has beaten, and whether each was beaten unaided."""
    rows = db.execute("SELECT rival, unaided FROM rungs WHERE player = ?", (players.find(db, name),))
    return {rival: bool(unaided) for rival, unaided in rows}


def beaten(db: sqlite3.Connection) -> set[str]:
    """The rivals that anyone has beaten."""
    return {rival for (rival,) in db.execute("SELECT rival FROM rungs")}


def first_won(db: sqlite3.Connection, game_id: str) -> bool:
    """Whether a game was the first to win its rung."""
    return db.execute("SELECT 1 FROM rungs WHERE game_id = ?", (game_id,)).fetchone() is not None
