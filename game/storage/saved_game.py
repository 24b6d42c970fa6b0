"""One game's rows in the database: adding moves, finishing it once, and reading it back."""

import json
import sqlite3
import time
from dataclasses import replace
from typing import Any, NamedTuple

from game.rules.endless import SUB
from game.storage import people, schema
from game.storage.achievements import Watcher
from game.storage.record import Player, Record, clean_name, fresh_id, record_document
from game.storage.scores import is_run, table_of
from game.storage.summary import GameSummary, summaries


class Bookmark(NamedTuple):
    """Where a game is stored, and how many of its moves are known to be there."""

    id: str
    moves: int = 0


def save(db: sqlite3.Connection, record: Record, watcher: Watcher, bookmark: Bookmark) -> Bookmark:
    """Store what is new. If another copy of the game has played other moves, this one goes on under a new id."""
    game = _row(db, bookmark.id)
    if game and not _agrees(db, game, record, bookmark.moves):
        # The other copy may have shown this one its rolls, so it is marked like any loaded game.
        return save(db, replace(record, marks=record.marks | {"load"}), watcher, Bookmark(fresh_id()))
    game = game or _create(db, record, bookmark.id)
    if game["winner"] is None:
        marks = " ".join(sorted(record.marks.union(game["marks"].split())))
        if marks != game["marks"]:
            db.execute("UPDATE games SET marks = ? WHERE number = ?", (marks, game["number"]))
        if len(record.moves) >= game["moves"]:
            _append(db, game, record, watcher)
            if watcher.position.phase == "over":
                _finish(db, game, watcher, marked=bool(marks))
    return Bookmark(bookmark.id, len(record.moves))


def fetch(db: sqlite3.Connection, game_id: str) -> tuple[GameSummary, Any, list[Any]] | None:
    """A game's summary, heading and moves, all still unchecked."""
    found = summaries(db, "WHERE id = ?", game_id)
    details = db.execute("SELECT game, heading FROM details JOIN games ON number = game WHERE id = ?", (game_id,))
    if not found or (row := details.fetchone()) is None:
        return None
    return found[0], row["heading"], _moves(db, row["game"], 0, found[0].moves)


def _row(db: sqlite3.Connection, game_id: str) -> Any:
    return db.execute(f"SELECT {schema.GAME} FROM games WHERE id = ?", (game_id,)).fetchone()


def _moves(db: sqlite3.Connection, game: int, first: int, end: int) -> list[str]:
    query = "SELECT text FROM moves WHERE game = ? AND number >= ? AND number < ? ORDER BY number"
    return [row["text"] for row in db.execute(query, (game, first, end))]


def _agrees(db: sqlite3.Connection, game: sqlite3.Row, record: Record, known: int) -> bool:
    end = min(game["moves"], len(record.moves))
    return _moves(db, game["number"], known, end) == [str(move) for move in record.moves[known:end]]


def _create(db: sqlite3.Connection, record: Record, game_id: str) -> Any:
    names = [clean_name(player.name) or f"Player {seat + 1}" for seat, player in enumerate(record.players)]
    marks = record.marks
    if record.daily and not people.claim_daily(db, record.daily, names[SUB], game_id):
        marks |= {"seed"}  # a second try knows the dice
    board = table_of(record).key if is_run(record) else None
    number = db.execute(
        "INSERT INTO games (id, mode, daily, pack, board, marks) VALUES (?, ?, ?, ?, ?, ?)",
        (game_id, record.start.mode, record.daily, clean_name(record.pack), board, " ".join(sorted(marks))),
    ).lastrowid
    # Names are kept in one place only, so that renaming or deleting one is complete.
    first, second = (Player("", player.level) for player in record.players)
    heading = record_document(replace(record, players=(first, second), moves=(), marks=frozenset()))
    db.execute("INSERT INTO details (game, heading) VALUES (?, ?)", (number, json.dumps(heading)))
    seats = [(number, seat, names[seat], player.level) for seat, player in enumerate(record.players)]
    db.executemany("INSERT INTO seats (game, seat, name, level) VALUES (?, ?, ?, ?)", seats)
    if (game := _row(db, game_id)) is None:
        raise schema.Damaged
    return game


def _append(db: sqlite3.Connection, game: sqlite3.Row, record: Record, watcher: Watcher) -> None:
    new = enumerate(record.moves[game["moves"] :], game["moves"])
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(game["number"], at, str(move)) for at, move in new])
    position = watcher.position
    score = position.duel.score if position.duel and position.duel.endless else None
    db.execute(
        "UPDATE games SET moves = ?, rounds = ?, score = ?, touched = ? WHERE number = ?",
        (len(record.moves), position.round, score, time.time(), game["number"]),
    )


def _finish(db: sqlite3.Connection, game: sqlite3.Row, watcher: Watcher, marked: bool) -> None:
    number = game["number"]
    result = (watcher.position.winner, watcher.knockout, number)
    db.execute("UPDATE games SET winner = ?, knockout = ? WHERE number = ?", result)
    db.execute("UPDATE details SET pace = ? WHERE game = ?", (" ".join(map(str, watcher.pace)), number))
    picks = [(number, seat, activity, times) for (seat, activity), times in watcher.picks.items()]
    db.executemany("INSERT INTO picks VALUES (?, ?, ?, ?)", picks)
    if not marked:
        query = "SELECT seat, name FROM seats WHERE game = ? AND level IS NULL AND name IS NOT NULL"
        for seat, name in db.execute(query, (number,)).fetchall():
            people.award(db, name, game["id"], {key for doer, key in watcher.feats if doer == seat})
