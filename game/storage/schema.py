"""The tables of the games database."""

import sqlite3

VERSION = 1
TABLES = (
    # `touched` is the time of the last move. `board` names the high-score table, for a run that may enter one.
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, mode TEXT NOT NULL, daily TEXT, pack TEXT NOT NULL,
        board TEXT, marks TEXT NOT NULL, moves INTEGER NOT NULL DEFAULT 0, rounds INTEGER NOT NULL DEFAULT 1,
        touched REAL NOT NULL DEFAULT 0, winner INTEGER, score INTEGER, knockout INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX games_by_board ON games (board) WHERE board IS NOT NULL",
    # `heading` is the record without its names and moves; `pace` is a run's score after each round.
    """CREATE TABLE details (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, heading TEXT NOT NULL, pace TEXT)""",
    """CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (game, number)) WITHOUT ROWID""",
    # A person has no level. A deleted name is NULL.
    """CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, name TEXT, level TEXT,
        rating REAL, PRIMARY KEY (game, seat)) WITHOUT ROWID""",
    "CREATE INDEX seats_by_name ON seats (name)",
    """CREATE TABLE picks (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, activity TEXT NOT NULL,
        times INTEGER NOT NULL, PRIMARY KEY (game, seat, activity)) WITHOUT ROWID""",
    # These two outlive the games that made them.
    """CREATE TABLE achievements (
        name TEXT NOT NULL, key TEXT NOT NULL, game_id TEXT NOT NULL, earned REAL NOT NULL, PRIMARY KEY (name, key))""",
    """CREATE TABLE daily_tries (
        date TEXT NOT NULL, name_digest TEXT NOT NULL, game_id TEXT NOT NULL, PRIMARY KEY (date, name_digest))""",
)
# Named one by one, so that SQLite itself complains of a missing column.
GAME = "number, id, mode, daily, pack, board, marks, moves, rounds, touched, winner, score, knockout"


class Damaged(sqlite3.DatabaseError):
    """A file that SQLite can read, but that holds what the game never wrote."""


def version_of(db: sqlite3.Connection) -> int:
    """The schema version of an open file; 0 for a new one."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create(db: sqlite3.Connection) -> None:
    """Make the tables in an empty file, unless another copy of the game gets there first."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        if version_of(db) == 0:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise Damaged("this is another program's database")
            for statement in TABLES:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {VERSION}")
