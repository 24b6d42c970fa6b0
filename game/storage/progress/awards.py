"""The achievements that each player has earned, and how near they have come to the others."""

import sqlite3
import time
from collections.abc import Mapping

from game.advice import LEVELS
from game.storage.progress import daily_tries, unlocks
from game.storage.progress.achievements import ACHIEVEMENTS, GOALS, Achievement
from game.storage.progress.results import DUELS, finished_games, win_streak
from game.storage.progress.summary import local_date


def note_bests(db: sqlite3.Connection, player: int, amounts: Mapping[str, int]) -> None:
    """Keep how near a player has ever come to each goal."""
    best = _bests(db, player)
    rows = [(player, key, amount) for key, amount in amounts.items() if amount > best.get(key, 0)]
    db.executemany("INSERT OR REPLACE INTO bests VALUES (?, ?, ?)", rows)


def award(db: sqlite3.Connection, player: int, game_id: str, feats: set[str]) -> None:
    """Give a player one game's feats, and those that their unmarked games now add up to."""
    games = finished_games(db, player)
    done = feats | {key for key, amount in _career(db, player, games).items() if amount >= GOALS[key]}
    if LEVELS[-1] in _knocked_out(games):
        done.add("master")
    rows = [(player, key, game_id, time.time()) for key in ACHIEVEMENTS if key in done]
    db.executemany("INSERT OR IGNORE INTO awards VALUES (?, ?, ?, ?)", rows)


def earned_in(db: sqlite3.Connection, game_id: str) -> list[tuple[str, Achievement]]:
    """The achievements that were first earned in one game, each with its player's name."""
    query = "SELECT name, key FROM awards JOIN players ON id = player WHERE game_id = ? ORDER BY awards.rowid"
    return [(name, ACHIEVEMENTS[key]) for name, key in db.execute(query, (game_id,)) if key in ACHIEVEMENTS]


def earned_by(db: sqlite3.Connection, player: int | None) -> tuple[tuple[Achievement, str], ...]:
    """A player's achievements, each with its date, oldest first."""
    rows = db.execute("SELECT key, earned FROM awards WHERE player = ? ORDER BY rowid", (player,))
    return tuple((ACHIEVEMENTS[key], local_date(when)) for key, when in rows if key in ACHIEVEMENTS)


def progress(db: sqlite3.Connection, player: int | None, games: list[sqlite3.Row]) -> dict[str, int]:
    """How far a player, with these finished games, is towards each of the GOALS."""
    reached = _bests(db, player) | _career(db, player, games)
    return {key: reached.get(key, 0) for key in GOALS}


def _bests(db: sqlite3.Connection, player: int | None) -> dict[str, int]:
    return dict(db.execute("SELECT key, CAST(amount AS INTEGER) FROM bests WHERE player = ?", (player,)).fetchall())


def _career(db: sqlite3.Connection, player: int | None, games: list[sqlite3.Row]) -> dict[str, int]:
    # A marked win is passed over. A marked loss is among the stored breaks, so it still ends the streak.
    duels = [game for game in games if game["mode"] in DUELS and not game["marks"]]
    return {
        "ladder": len(_knocked_out(games) & set(LEVELS)),
        "streak": win_streak(db, player, duels, by="knockout").now,
        "daily": daily_tries.unmarked_days(db, player),
        "collector": unlocks.feats_done(db, player),
    }


def _knocked_out(games: list[sqlite3.Row]) -> set[str]:
    return {game["rival"] for game in games if game["won"] and game["knockout"] and not game["marks"]}
