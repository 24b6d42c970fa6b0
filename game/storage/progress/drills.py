"""A player's drills: the positions that they have yet to get right, and their streak."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from game.advice import Puzzle
from game.rules.dice import BUILT_IN
from game.rules.errors import BadInput
from game.rules.moves import Move, parse_move
from game.storage.formats import fields
from game.storage.formats.names import digest
from game.storage.formats.record import Player, Record, anonymous, game_from, record_document
from game.storage.progress import players
from game.storage.progress.results import Streak
from game.storage.progress.summary import NO_LIMIT


@dataclass(frozen=True)
class Drill:
    """One decision: the position at the end of `record`. It is stored without names or seed."""

    record: Record
    best: Move
    gap: float  # what the next best choice loses
    lesson: str


def drill_of(puzzle: Puzzle) -> Drill:
    """An advisor's puzzle, as a drill."""
    pack = next((name for name, dice in BUILT_IN.items() if dice() == puzzle.start.dice), "custom")
    record = Record(puzzle.start, (Player("Player 1"), Player("Player 2")), puzzle.moves, pack=pack)
    return Drill(record, puzzle.best, puzzle.gap, puzzle.lesson)


def keep(db: sqlite3.Connection, name: str, drills: Sequence[Drill]) -> None:
    """Add drills to a player's. One that they have, solved or not, stays as it is."""
    if name == players.name_for_deleted(db):
        return
    player = players.enrol(db, name)
    rows = [(player, digest(text := _text(d)), text, str(d.best), d.gap, d.lesson) for d in drills]
    db.executemany("INSERT OR IGNORE INTO drills (player, key, record, best, gap, lesson) VALUES (?,?,?,?,?,?)", rows)


def due(db: sqlite3.Connection, name: str, limit: int = NO_LIMIT) -> list[Drill]:
    """A player's unsolved drills. One that is missed goes behind the others; among equals, the newest is first."""
    query = """SELECT record, best, CAST(gap AS REAL), lesson FROM drills WHERE player = ? AND NOT solved
        ORDER BY misses, rowid DESC LIMIT ?"""
    found = []
    for text, best, gap, lesson in db.execute(query, (players.find(db, name), limit)):
        with suppress(BadInput):
            found.append(Drill(game_from(fields.parse_json(text))[0], parse_move(best), gap, lesson))
    return found


def answer(db: sqlite3.Connection, name: str, drill: Drill, solved: bool) -> Streak:
    """Count an answer to any drill, kept or fresh."""
    given = {"player": players.enrol(db, name), "key": digest(_text(drill)), "solved": solved}
    for statement in (
        "UPDATE drills SET solved = :solved, misses = misses + NOT :solved WHERE player = :player AND key = :key",
        "UPDATE players SET drill_streak = (drill_streak + 1) * :solved WHERE id = :player",
        "UPDATE players SET best_drill_streak = MAX(best_drill_streak, drill_streak) WHERE id = :player",
    ):
        db.execute(statement, given)
    return streak(db, name)


def streak(db: sqlite3.Connection, name: str) -> Streak:
    """A player's right answers in a row."""
    query = "SELECT CAST(drill_streak AS INTEGER), CAST(best_drill_streak AS INTEGER) FROM players WHERE id = ?"
    return Streak(*db.execute(query, (players.find(db, name),)).fetchone() or ())


def _text(drill: Drill) -> str:
    return json.dumps(record_document(replace(anonymous(drill.record), seed=None, fingerprint=None, daily=None)))
