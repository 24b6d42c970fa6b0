"""The tables of the games database at version 1. `migrations` takes them on from there."""

import sqlite3

VERSION = 4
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
    """CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, name TEXT, level TEXT,
        rating REAL, PRIMARY KEY (game, seat)) WITHOUT ROWID""",
    "CREATE INDEX seats_by_name ON seats (name)",
    """CREATE TABLE picks (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, activity TEXT NOT NULL,
        times INTEGER NOT NULL, PRIMARY KEY (game, seat, activity)) WITHOUT ROWID""",
    """CREATE TABLE achievements (
        name TEXT NOT NULL, key TEXT NOT NULL, game_id TEXT NOT NULL, earned REAL NOT NULL, PRIMARY KEY (name, key))""",
    """CREATE TABLE daily_tries (
        date TEXT NOT NULL, name_digest TEXT NOT NULL, game_id TEXT NOT NULL, PRIMARY KEY (date, name_digest))""",
)


class Damaged(sqlite3.DatabaseError):
    """A file that SQLite can read, but whose contents are wrong."""


class Corrupt(Damaged):
    """A file that lacks the game's tables."""


def version_of(db: sqlite3.Connection) -> int:
    """The schema version of an open file; 0 for a new one."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create(db: sqlite3.Connection) -> None:
    """Make the first tables in an empty file."""
    if db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Corrupt("this is another program's database")
    for statement in TABLES:
        db.execute(statement)


def tables(db: sqlite3.Connection) -> list[str]:
    """The names of a database's own tables."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query)]


def columns(db: sqlite3.Connection, table: str) -> list[str]:
    """The names of a table's columns."""
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def empty(db: sqlite3.Connection, table: str) -> None:
    """Replace a table by an empty one. No other table may refer to it."""
    made = db.execute("SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL", (table,)).fetchall()
    db.execute(f"DROP TABLE {table}")
    for (statement,) in made:
        db.execute(statement)
