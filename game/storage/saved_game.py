"""One game's rows in the database: adding moves, taking them back, finishing it once, and reading it back."""

import json
import sqlite3
import time
from dataclasses import replace
from typing import Any, NamedTuple

from game.advice import LEVELS
from game.rules.endless import SUB
from game.rules.fair import Seed, fingerprint, fresh_seed
from game.rules.position import new_game
from game.storage.database import schema
from game.storage.formats.names import digest
from game.storage.formats.record import Record, anonymous, clean_name, fresh_id, record_document
from game.storage.progress import ladder, players, statistics
from game.storage.progress.achievements import Watcher
from game.storage.progress.scores import is_run, table_of
from game.storage.progress.summary import NOT_THEIRS, GameSummary, summaries


class Bookmark(NamedTuple):
    """Where a game is stored, and how many of its moves are known to be there."""

    id: str
    moves: int = 0
    rewinds: int = 0  # as stored then: if moves have been taken back since, none is known


def save(
    db: sqlite3.Connection, record: Record, watcher: Watcher, bookmark: Bookmark, next_seed: Seed | None = None
) -> Bookmark:
    """Store what is new. If another copy of the game has played other moves, this one goes on under a new id.

    `next_seed` is for the next game of a series, should this one end.
    """
    game = _row(db, bookmark.id)
    if game and not _agrees(db, game, record, bookmark):
        return save(db, forked(record), watcher, Bookmark(fresh_id()))
    game = game or _create(db, record, bookmark.id)
    if game["winner"] is None:
        marks = record.marks.union(game["marks"].split())
        if (text := " ".join(sorted(marks))) != game["marks"]:
            db.execute("UPDATE games SET marks = ? WHERE number = ?", (text, game["number"]))
        if len(record.moves) >= game["moves"]:
            _append(db, game, record, watcher)
            if watcher.position.phase == "over":
                _finish(db, game, replace(record, marks=marks), watcher, next_seed or fresh_seed())
    return Bookmark(bookmark.id, len(record.moves), game["rewinds"])


def forked(record: Record) -> Record:
    """A game that has left the stored one. The other copy may have shown it its rolls, so it counts as loaded."""
    return replace(record, marks=record.marks | {"load"}, rung=False, series=None)


def take_back(db: sqlite3.Connection, record: Record, bookmark: Bookmark, had: int) -> None:
    """Cut an unfinished game of `had` moves back to this record's. If it has gone further elsewhere, it is marked."""
    game = _row(db, bookmark.id)
    if game and game["winner"] is None and game["moves"] > (kept := len(record.moves)):
        marks = {*game["marks"].split(), *(["take-back"] if game["moves"] > had else [])}
        db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (game["number"], kept))
        update = "UPDATE games SET moves = ?, rewinds = rewinds + 1, marks = ? WHERE number = ?"
        db.execute(update, (kept, " ".join(sorted(marks)), game["number"]))


def fetch(db: sqlite3.Connection, game_id: str) -> tuple[GameSummary, Any, list[Any]] | None:
    """A game's summary, heading and moves, all still unchecked."""
    found = summaries(db, "WHERE id = ?", game_id)
    details = db.execute("SELECT game, heading FROM details JOIN games ON number = game WHERE id = ?", (game_id,))
    if not found or (row := details.fetchone()) is None:
        return None
    return found[0], row["heading"], _moves(db, row["game"], 0, found[0].moves)


def sequel_id(game_id: str) -> str:
    """The id of the next game in a series."""
    return digest(game_id)[:32]


def _row(db: sqlite3.Connection, game_id: str) -> Any:
    query = "SELECT number, id, marks, CAST(moves AS INTEGER) AS moves, winner, rewinds FROM games WHERE id = ?"
    return db.execute(query, (game_id,)).fetchone()


def _moves(db: sqlite3.Connection, game: int, first: int, end: int) -> list[str]:
    query = "SELECT text FROM moves WHERE game = ? AND number >= ? AND number < ? ORDER BY number"
    return [row["text"] for row in db.execute(query, (game, first, end))]


def _agrees(db: sqlite3.Connection, game: sqlite3.Row, record: Record, bookmark: Bookmark) -> bool:
    known = bookmark.moves if bookmark.rewinds == game["rewinds"] else 0
    end = min(game["moves"], len(record.moves))
    return _moves(db, game["number"], known, end) == [str(move) for move in record.moves[known:end]]


def _create(db: sqlite3.Connection, record: Record, game_id: str) -> Any:
    names = [clean_name(player.name) or f"Player {seat + 1}" for seat, player in enumerate(record.players)]
    marks = record.marks
    if marks & NOT_THEIRS:
        record = replace(record, rung=False, series=None)
    if record.daily and not statistics.claim_daily(db, record.daily, names[SUB], game_id):
        marks |= {"seed"}  # a second try knows the dice
    board = table_of(record).key if is_run(record) else None
    heading = (game_id, record.start.mode, record.daily, clean_name(record.pack), board, " ".join(sorted(marks)))
    number = db.execute(
        "INSERT INTO games (id, mode, daily, pack, board, marks, rung, series) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*heading, record.rung, record.series and str(record.series)),
    ).lastrowid
    # The heading holds no names, so that renaming or deleting one is complete.
    document = record_document(replace(anonymous(record), moves=()))
    db.execute("INSERT INTO details (game, heading) VALUES (?, ?)", (number, json.dumps(document)))
    for seat, (name, level) in enumerate(zip(names, (player.rival for player in record.players), strict=True)):
        who: tuple[object, ...]
        if level is None:
            who = (players.enrol(db, name), players.spelt(db, name), None, None)
        else:  # the first release takes any level but its four for damage
            who = (None, name, level, None) if level in LEVELS else (None, name, LEVELS[0], level)
        insert = "INSERT INTO seats (game, seat, player, name, level, opponent) VALUES (?, ?, ?, ?, ?, ?)"
        db.execute(insert, (number, seat, *who))
    if (game := _row(db, game_id)) is None:
        raise schema.Damaged("a new game cannot be found")
    return game


def _append(db: sqlite3.Connection, game: sqlite3.Row, record: Record, watcher: Watcher) -> None:
    new = enumerate(record.moves[game["moves"] :], game["moves"])
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(game["number"], at, str(move)) for at, move in new])
    position, duel = watcher.position, watcher.position.duel
    score, reliefs = (duel.score, duel.endless.reliefs) if duel and duel.endless else (None, None)
    db.execute(
        "UPDATE games SET moves = ?, rounds = ?, score = ?, reliefs = ?, touched = ? WHERE number = ?",
        (len(record.moves), position.round, score, reliefs, time.time(), game["number"]),
    )


def _finish(db: sqlite3.Connection, game: sqlite3.Row, record: Record, watcher: Watcher, next_seed: Seed) -> None:
    number, winner = game["number"], watcher.position.winner or 0
    db.execute("UPDATE games SET winner = ?, knockout = ? WHERE number = ?", (winner, watcher.knockout, number))
    db.execute("UPDATE details SET pace = ? WHERE game = ?", (" ".join(map(str, watcher.pace)), number))
    picks = [(number, seat, activity, times) for (seat, activity), times in watcher.picks.items()]
    db.executemany("INSERT OR REPLACE INTO picks VALUES (?, ?, ?, ?)", picks)
    query = "SELECT seat, player, players.name FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat"
    seated = db.execute(query, (number,)).fetchall()
    for seat, player, name in seated:
        if not record.marks:
            statistics.note_bests(db, player, {key: n for (doer, key), n in watcher.bests.items() if doer == seat})
            statistics.award(db, name, game["id"], {key for doer, key in watcher.feats if doer == seat})
        if record.rung and seat == winner and (rival := record.players[1 - seat].rival):
            ladder.win(db, player, rival, game["id"], record.marks)
    if record.series and len(seated) == 2 and not record.marks & NOT_THEIRS:
        first, second = (replace(record.players[seat], name=name) for seat, _, name in seated)
        _begin_sequel(db, replace(record, id=game["id"], players=(first, second)), winner, next_seed)


def _begin_sequel(db: sqlite3.Connection, record: Record, winner: int, seed: Seed) -> None:
    """Store a series' next game with the end of the last, so that there is always one to continue."""
    series = record.series and record.series.after(winner)
    if series and series.winner is None:
        old = record.start
        start = new_game(old.mode, old.dice, old.house_rules, dom=1 - (old.dom or 0))
        sequel = Record(start, record.players, (), seed, fingerprint(seed), pack=record.pack, series=series)
        if _row(db, game_id := sequel_id(record.id)) is None:
            save(db, sequel, Watcher(start), Bookmark(game_id))
