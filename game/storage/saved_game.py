"""One game's rows in the database: adding moves, taking them back, finishing it once, and reading it back."""

import json
import sqlite3
import time
from dataclasses import replace
from typing import Any, NamedTuple

from game.language import _
from game.rules.endless import SUB
from game.rules.errors import BadInput
from game.rules.fair import Seed, fingerprint, fresh_seed
from game.rules.position import Position
from game.rules.rematch import next_in_series
from game.storage.database import schema
from game.storage.files import naming
from game.storage.formats import fields
from game.storage.formats.names import digest
from game.storage.formats.record import SEAT_MARKS, Record, anonymous, clean_name, fresh_id, game_from, record_document
from game.storage.progress import awards, daily_tries, ladder, players, results, summary, unlocks
from game.storage.progress.achievements import Tracker
from game.storage.progress.scores import is_run, table_of
from game.storage.progress.summary import NOT_THEIRS, GameSummary


class Bookmark(NamedTuple):
    """Where a game is stored, and how many of its moves are known to be there."""

    id: str
    moves: int = 0
    rewinds: int = 0  # how often moves had been taken back by then; after one more, every move is compared again


def save(
    db: sqlite3.Connection, record: Record, tracker: Tracker, bookmark: Bookmark, next_seed: Seed | None = None
) -> Bookmark:
    """Store what is new. If another copy of the game has played other moves, this one goes on under a new id.

    `next_seed` is for the next game of a series, should this one end.
    """
    game = _row(db, bookmark.id)
    if game and not _agrees(db, game, record, bookmark):
        return save(db, forked(record), tracker, Bookmark(fresh_id()))
    game = game or _create(db, record, bookmark.id)
    if game["winner"] is None:
        marks = record.marks.union(game["marks"].split())
        unaided = _unaided(game, record)
        if (new := (" ".join(sorted(marks)), unaided)) != (game["marks"], game["unaided"]):
            db.execute("UPDATE games SET marks = ?, unaided = ? WHERE number = ?", (*new, game["number"]))
        if len(record.moves) >= game["moves"]:
            _append(db, game, record, tracker)
            marked = replace(record, marks=marks, unaided=unaided)
            if tracker.position.phase == "over":
                _finish(db, game, marked, tracker, next_seed or fresh_seed())
            elif _is_newly_won(game, tracker.position):
                _reward(db, game, marked, tracker)  # now, since overtime may never be finished
    return Bookmark(bookmark.id, len(record.moves), game["rewinds"])


def _unaided(game: sqlite3.Row, record: Record) -> int | None:
    """The seat that has had no help, in this copy of the game or in any other."""
    views = (game["unaided"], game["marks"].split()), (record.unaided, record.marks)
    spared = {seat for seat, marks in views if SEAT_MARKS.intersection(marks)}
    return spared.pop() if len(spared) == 1 else None


def forked(record: Record) -> Record:
    """A game that has left the stored one. The other copy may have shown it its rolls, so it counts as loaded."""
    return replace(record, marks=record.marks | {"load"}, rung=False, series=None, stake="")


def take_back(db: sqlite3.Connection, record: Record, bookmark: Bookmark, had: int) -> None:
    """Cut an unfinished game of `had` moves back to this record's. If it has gone further elsewhere, it is marked."""
    game = _row(db, bookmark.id)
    if game and game["winner"] is None and game["moves"] > (kept := len(record.moves)):
        marks = {*game["marks"].split(), *(["take-back"] if game["moves"] > had else [])}
        db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (game["number"], kept))
        update = "UPDATE games SET moves = ?, rewinds = rewinds + 1, marks = ? WHERE number = ?"
        db.execute(update, (kept, " ".join(sorted(marks)), game["number"]))


def load(db: sqlite3.Connection, game_id: str) -> tuple[Record, Position]:
    """A stored game and its position, with every move checked; or BadInput."""
    game = summary.find(db, game_id)
    row = db.execute(
        "SELECT game, heading FROM details JOIN games ON number = game WHERE id = ?", (game_id,)
    ).fetchone()
    if game is None or row is None:
        raise BadInput(_("that game is no longer among the saved games"))
    moves = _moves(db, row["game"], 0, game.moves)
    with naming(_("that saved game is damaged")):
        if len(moves) != game.moves:
            raise BadInput(_("some of its moves are missing"))
        record, position = game_from(fields.parse_json(str(row["heading"])) | {"moves": moves})
    return replace(game.applied_to(record), id=game_id, players=game.players, pack=game.pack), position


def delete(db: sqlite3.Connection, game_id: str) -> None:
    """Delete a game, its series' stake, and any player who has nothing else."""
    db.execute("INSERT INTO erasures SELECT NULL, 1 FROM games WHERE id = ? AND stake NOT NULL", (game_id,))
    db.execute("UPDATE games SET stake = NULL WHERE series_id = (SELECT series_id FROM games WHERE id = ?)", (game_id,))
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    players.remove_idle(db)


def sequel(db: sqlite3.Connection, game_id: str) -> GameSummary | None:
    """The game that follows a finished one in its series, until the series is won."""
    return summary.find(db, _sequel_id(game_id))


def settle_pick(db: sqlite3.Connection, record: Record) -> None:
    """Give a series' game the start that its loser's pick has made. Only the first pick counts."""
    game = summary.find(db, record.id)
    if game and game.series and game.series.picker is not None:
        number = _row(db, record.id)["number"]
        db.execute("UPDATE details SET heading = ? WHERE game = ?", (_heading(record), number))
        series = str(game.series._replace(picker=None))
        builds = any(record.start.setup.boons)
        db.execute("UPDATE games SET series = ?, has_builds = ? WHERE number = ?", (series, builds, number))


def _heading(record: Record) -> str:
    # It holds no names, so that renaming or deleting one is complete.
    return json.dumps(record_document(replace(anonymous(record), moves=())))


def _sequel_id(game_id: str) -> str:
    return digest(game_id)[:32]


def _row(db: sqlite3.Connection, game_id: str) -> Any:
    query = """SELECT number, id, marks, CAST(moves AS INTEGER) AS moves, winner, rewinds, unaided,
        CAST(reliefs AS INTEGER) AS reliefs FROM games WHERE id = ?"""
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
        record = replace(record, rung=False, series=None, stake="")
    if record.daily and (marks & NOT_THEIRS or not daily_tries.claim(db, record.daily, names[SUB], game_id)):
        marks |= {"seed"}  # anything but a first try knows the dice
    board = table_of(record).key if is_run(record) else None
    heading = (game_id, record.start.mode, record.daily, clean_name(record.pack), board, " ".join(sorted(marks)))
    number = db.execute(
        "INSERT INTO games (id, mode, daily, pack, board, marks, rung, series) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*heading, record.rung, record.series and str(record.series)),
    ).lastrowid
    setup = record.start.setup
    terms = (record.series and game_id, clean_name(record.stake) or None, setup.handicap, any(setup.boons))
    db.execute(
        "UPDATE games SET series_id = ?, stake = ?, handicap = ?, has_builds = ?, unaided = ? WHERE number = ?",
        (*terms, record.unaided, number),
    )
    db.execute("INSERT INTO details (game, heading) VALUES (?, ?)", (number, _heading(record)))
    for seat, (name, player) in enumerate(zip(names, record.players, strict=True)):
        person = None if player.rival or player.deleted else players.enrol(db, name)
        who = person, player.rival, name if player.rival else None
        insert = "INSERT INTO seats (game, seat, player, rival, rival_name) VALUES (?, ?, ?, ?, ?)"
        db.execute(insert, (number, seat, *who))
    if record.start.duel and record.start.duel.fights:
        setup = record.start.setup
        db.execute("UPDATE games SET edition = ?, tier = ? WHERE number = ?", (setup.edition, setup.tier, number))
        if not (record.daily or marks & NOT_THEIRS):
            unlocks.remember(db, players.find(db, names[SUB]), setup)
    if (game := _row(db, game_id)) is None:
        raise schema.Damaged(_("a new game cannot be found"))
    return game


def _append(db: sqlite3.Connection, game: sqlite3.Row, record: Record, tracker: Tracker) -> None:
    new = enumerate(record.moves[game["moves"] :], game["moves"])
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(game["number"], at, str(move)) for at, move in new])
    position = tracker.position
    duel = position.duel
    score, reliefs = (duel.score, duel.stages_cleared) if duel and position.mode == "endless" else (None, None)
    build = " ".join(map(str, duel.builds[SUB].boons)) if duel and duel.fights else None
    db.execute(
        "UPDATE games SET moves = ?, rounds = ?, score = ?, reliefs = ?, build = ?, touched = ? WHERE number = ?",
        (len(record.moves), position.round, score, reliefs, build, time.time(), game["number"]),
    )
    _make_latest(db, game["number"])
    if position.mode in results.DUELS and (position.phase == "over" or (duel and duel.round > 1)):
        results.break_streaks(db, game["number"])


def _make_latest(db: sqlite3.Connection, game: int) -> None:
    # A deleted game's break in a streak keeps its place in the order.
    query = "SELECT CAST(MAX(recency) AS INTEGER) FROM {}"
    latest = max(db.execute(query.format(table)).fetchone()[0] or 1 for table in ("games", "streak_breaks"))
    db.execute("UPDATE games SET recency = ? WHERE number = ? AND recency != ?", (latest + 1, game, latest))


def _finish(db: sqlite3.Connection, game: sqlite3.Row, record: Record, tracker: Tracker, next_seed: Seed) -> None:
    number = game["number"]
    winner = tracker.position.winner or 0
    db.execute("UPDATE games SET winner = ?, knockout = ? WHERE number = ?", (winner, tracker.knockout, number))
    db.execute("UPDATE details SET pace = ? WHERE game = ?", (" ".join(map(str, tracker.pace)), number))
    picks = [(number, seat, activity, times) for (seat, activity), times in tracker.picks.items()]
    db.executemany("INSERT OR REPLACE INTO picks VALUES (?, ?, ?, ?)", picks)
    query = "SELECT seat, player, players.name FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat"
    seated = db.execute(query, (number,)).fetchall()
    for seat, player, _name in seated:
        if seat == winner:
            results.mend_streak(db, player, game["id"])
        if record.rung and seat == winner and (rival := record.players[1 - seat].rival):
            ladder.win(db, player, rival, game["id"], record.marks)
    _reward(db, game, record, tracker)
    if record.series and len(seated) == 2 and not record.marks & NOT_THEIRS:
        first, second = (replace(record.players[seat], name=name) for seat, _player, name in seated)
        _begin_sequel(db, replace(record, id=game["id"], players=(first, second)), tracker.position, next_seed)


def _is_newly_won(game: sqlite3.Row, position: Position) -> bool:
    run = position.duel and position.duel.fights
    return bool(run and (game["reliefs"] or 0) < len(run.edition.stages) <= len(run.cleared))


def _reward(db: sqlite3.Connection, game: sqlite3.Row, record: Record, tracker: Tracker) -> None:
    """Give each unmarked seat what it has earned. Doing so again gives only what is new."""
    position = tracker.position
    run = position.duel and position.duel.fights
    query = "SELECT seat, player FROM seats WHERE game = ? AND player NOT NULL ORDER BY seat"
    for seat, player in db.execute(query, (game["number"],)).fetchall():
        if record.marks_on(seat) or position.setup.favours(seat):
            continue
        if run and seat == SUB:
            amounts = tracker.tally.amounts
            awards.note_bests(db, player, {unlocks.FEAT + key: amount for key, amount in amounts.items()})
            unlocks.earn(db, player, game["id"], amounts, position.setup.tier if run.won else 0)
        awards.note_bests(db, player, {key: n for (doer, key), n in tracker.bests.items() if doer == seat})
        awards.award(db, player, game["id"], {key for doer, key in tracker.feats if doer == seat})


def _begin_sequel(db: sqlite3.Connection, record: Record, end: Position, seed: Seed) -> None:
    """Store a series' next game with the end of the last, so that there is always one to continue."""
    series = record.series and record.series.after(end.winner or 0)
    if series and series.winner is None:
        start = next_in_series(end)
        next_game = Record(start, record.players, (), seed, fingerprint(seed), pack=record.pack, series=series)
        if _row(db, game_id := _sequel_id(record.id)) is None:
            save(db, next_game, Tracker(start), Bookmark(game_id))
            db.execute(
                "UPDATE games SET (series_id, stake) = (SELECT series_id, stake FROM games WHERE id = ?) WHERE id = ?",
                (record.id, game_id),
            )
