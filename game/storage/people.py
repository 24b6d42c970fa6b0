"""Named players: their statistics, their achievements and their daily tries."""

import hashlib
import sqlite3
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from game.advice import LEVELS
from game.storage import schema
from game.storage.achievements import ACHIEVEMENTS, DAILY_RUNS, STREAK, Achievement
from game.storage.summary import FORMER_PLAYER, local_date

# A person's finished games, oldest first. One taken up from a file or a review is not theirs from the start.
GAMES = f"""
    SELECT {schema.GAME}, me.seat, me.rating, them.name AS rival, them.level FROM seats me
    JOIN games ON number = me.game JOIN seats them ON them.game = me.game AND them.seat != me.seat
    WHERE me.name = ? AND me.level IS NULL AND winner IS NOT NULL AND marks NOT LIKE '%load%'
    AND marks NOT LIKE '%review%' ORDER BY touched, number
"""


class WinLoss(NamedTuple):
    """A record against one opponent."""

    wins: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Statistics:
    """One player's history. Endless has no winner, so runs count apart from wins, losses and streaks."""

    name: str
    games: int = 0  # finished, runs included
    wins: int = 0
    losses: int = 0
    levels: dict[str, WinLoss] = field(default_factory=dict)  # the levels played, weakest first
    friends: dict[str, WinLoss] = field(default_factory=dict)  # most played first
    streak: int = 0  # wins in a row, up to now
    best_streak: int = 0
    runs: int = 0
    best_score: int | None = None  # of the runs on a high-score table
    ratings: tuple[tuple[str, float], ...] = ()  # date and rating, oldest first
    favourites: tuple[tuple[str, int], ...] = ()  # activity and times chosen, most chosen first
    achievements: tuple[tuple[Achievement, str], ...] = ()  # with the date, oldest first


def names(db: sqlite3.Connection) -> list[str]:
    """Everyone with a game or an achievement, the last to play first."""
    rows = db.execute(
        """SELECT name FROM (SELECT name, touched, seat FROM seats JOIN games ON number = game WHERE level IS NULL
        UNION ALL SELECT name, earned, 0 FROM achievements)
        WHERE name IS NOT NULL GROUP BY name ORDER BY MAX(touched) DESC, MIN(seat), name"""
    )
    return [str(row["name"]) for row in rows]


def statistics(db: sqlite3.Connection, name: str) -> Statistics:
    """Work out a player's statistics from their games, so that no game can count twice."""
    games = db.execute(GAMES, (name,)).fetchall()
    runs = [game for game in games if game["mode"] == "endless"]
    contests = [game for game in games if game["mode"] != "endless" and (game["level"] or game["rival"] != name)]
    levels = _records([game for game in contests if game["level"]], "level")
    results = [_won(game) for game in contests]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)]
    picks = db.execute(
        """SELECT activity, SUM(times) AS times FROM picks JOIN seats USING (game, seat)
        WHERE name = ? AND level IS NULL GROUP BY activity ORDER BY 2 DESC, activity""",
        (name,),
    )
    earned = db.execute("SELECT key, earned FROM achievements WHERE name = ? ORDER BY earned, rowid", (name,))
    return Statistics(
        name=name,
        games=len(games),
        wins=sum(results),
        losses=len(results) - sum(results),
        levels={level: levels[level] for level in LEVELS if level in levels},
        friends=_records([game for game in contests if not game["level"]], "rival"),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        runs=len(runs),
        best_score=max((run["score"] for run in runs if run["board"] and not run["marks"]), default=None),
        ratings=tuple((local_date(game["touched"]), game["rating"]) for game in games if game["rating"] is not None),
        favourites=tuple((activity, times) for activity, times in picks),
        achievements=tuple((ACHIEVEMENTS[key], local_date(when)) for key, when in earned if key in ACHIEVEMENTS),
    )


def award(db: sqlite3.Connection, name: str, game_id: str, feats: set[str]) -> None:
    """Give a player one game's feats, and those that their unmarked games now add up to."""
    games = [game for game in db.execute(GAMES, (name,)) if not game["marks"]]
    duels = [game for game in games if game["mode"] in ("duel", "full")]
    knockouts = [_won(game) and bool(game["knockout"]) for game in duels]
    beaten = {game["level"] for game, knockout in zip(duels, knockouts, strict=True) if knockout}
    career = {
        "master": LEVELS[-1] in beaten,
        "ladder": beaten >= set(LEVELS),
        "streak": knockouts[-STREAK:] == [True] * STREAK,
        "daily": len({game["daily"] for game in games if game["daily"]}) >= DAILY_RUNS,
    }
    rows = [(name, key, game_id, time.time()) for key in ACHIEVEMENTS if key in feats or career.get(key)]
    db.executemany("INSERT OR IGNORE INTO achievements VALUES (?, ?, ?, ?)", rows)


def earned(db: sqlite3.Connection, game_id: str) -> list[tuple[str, Achievement]]:
    """The achievements that were first earned in one game, and by whom."""
    rows = db.execute("SELECT name, key FROM achievements WHERE game_id = ? ORDER BY rowid", (game_id,))
    return [(name, ACHIEVEMENTS[key]) for name, key in rows if key in ACHIEVEMENTS]


def daily_try(db: sqlite3.Connection, date: str, name: str) -> str | None:
    """The id of a player's first try at a day's run."""
    query = "SELECT game_id FROM daily_tries WHERE date = ? AND name_digest = ?"
    row = db.execute(query, (date, _digest(name))).fetchone()
    return row["game_id"] if row else None


def claim_daily(db: sqlite3.Connection, date: str, name: str, game_id: str) -> bool:
    """Note a try at a day's run, and say whether it is the first."""
    db.execute("INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?)", (date, _digest(name), game_id))
    return daily_try(db, date, name) == game_id


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    """Move everything to a new name, joining what that name has already."""
    db.execute("UPDATE seats SET name = ? WHERE name = ? AND level IS NULL", (new, old))
    db.execute("UPDATE OR IGNORE achievements SET name = ? WHERE name = ?", (new, old))
    db.execute("DELETE FROM achievements WHERE name = ?", (old,))
    tries = "SELECT date, ?, game_id FROM daily_tries WHERE name_digest = ?"
    db.execute(f"INSERT OR IGNORE INTO daily_tries {tries}", (_digest(new), _digest(old)))


def forget(db: sqlite3.Connection, name: str) -> None:
    """Delete a name and its games, except that a friend keeps the games which they shared."""
    people = "SELECT game FROM seats WHERE level IS NULL AND name"
    db.execute(f"DELETE FROM games WHERE number IN ({people} = ?) AND number NOT IN ({people} != ?)", (name, name))
    db.execute("UPDATE seats SET name = NULL, rating = NULL WHERE name = ? AND level IS NULL", (name,))
    db.execute("DELETE FROM achievements WHERE name = ?", (name,))


def _won(game: sqlite3.Row) -> bool:
    return bool(game["winner"] == game["seat"])


def _records(games: list[sqlite3.Row], column: str) -> dict[str, WinLoss]:
    played = Counter(game[column] or FORMER_PLAYER for game in games)
    won = Counter(game[column] or FORMER_PLAYER for game in games if _won(game))
    return {rival: WinLoss(won[rival], count - won[rival]) for rival, count in played.most_common()}


def _digest(name: str) -> str:
    # A try outlives a deleted name, so it must not spell the name out.
    return hashlib.sha256(name.encode()).hexdigest()
