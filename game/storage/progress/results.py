"""A player's finished games, as their statistics and achievements see them, and their streaks of wins."""

import sqlite3
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.storage.progress.summary import OWN_GAME, SOUND_GAMES

DUELS = ("duel", "full")  # the modes that count as a win or a loss
# A game's marks as they count for one seat. A head start, or boons on either side, count as one more.
OWN_MARKS = """CASE WHEN has_builds OR handicap * (1 - 2 * {seat}) > 0 THEN TRIM(marks || ' favoured')
    WHEN unaided IS {seat} THEN TRIM(REPLACE(REPLACE(marks, 'hints', ''), 'tutor', '')) ELSE marks END"""
FROM_EACH_SEAT = " UNION ALL ".join(
    f"""SELECT recency, mode, board, {OWN_MARKS.format(seat=me)} AS marks, handicap,
    touched, winner, winner = {me} AS won, score, knockout,
    rating_{me} AS rating, name_{them} AS opponent, rival_{them} AS rival, player_{them} IS :player AS alone
    FROM {SOUND_GAMES} WHERE player_{me} = :player"""
    for me, them in ((0, 1), (1, 0))
)


class Streak(NamedTuple):
    """Successes in a row."""

    now: int = 0
    best: int = 0


def finished_games(db: sqlite3.Connection, player: int | None) -> list[sqlite3.Row]:
    """The games that a player played from their start against someone else, oldest first."""
    query = f"SELECT * FROM ({FROM_EACH_SEAT}) WHERE winner NOT NULL AND {OWN_GAME} AND NOT alone ORDER BY recency"
    return db.execute(query, {"player": player}).fetchall()


def win_streak(db: sqlite3.Connection, player: int | None, duels: Iterable[sqlite3.Row], by: str = "won") -> Streak:
    """The wins in a row among some duels, or with `by="knockout"` the knockouts. Any stored break ends a streak."""
    breaks = db.execute("SELECT CAST(recency AS INTEGER) FROM streak_breaks WHERE player = ?", (player,))
    outcomes = {duel["recency"]: bool(duel["won"] and duel[by]) for duel in duels}
    outcomes |= {recency: False for (recency,) in breaks}
    in_order = (outcomes[recency] for recency in sorted(outcomes))
    lengths = [sum(run) for _, run in groupby(in_order)] or [0]
    return Streak(lengths[-1], max(lengths))


def break_streaks(db: sqlite3.Connection, game: int) -> None:
    """Count a duel against its players' streaks. The break stays if the game is left, lost or deleted."""
    db.execute(
        f"""INSERT OR IGNORE INTO streak_breaks SELECT recency, player, id FROM games JOIN seats ON game = number
        WHERE number = ? AND player NOT NULL AND {OWN_GAME}""",
        (game,),
    )


def mend_streak(db: sqlite3.Connection, player: int, game_id: str) -> None:
    """Take back a duel's breaks from the player who has won it."""
    db.execute("DELETE FROM streak_breaks WHERE player = ? AND game_id = ?", (player, game_id))
