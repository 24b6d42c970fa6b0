"""Carrying what can still be read out of a corrupt games file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.storage.database import migrations, schema
from game.storage.database.connection import connect, in_memory
from game.storage.files import draft_in

UNREADABLE = (sqlite3.Error, UnicodeDecodeError, OverflowError)
MOST_GAMES = 200_000  # a higher number is damage
# SQLite's signature, the page size and the format's constants. It takes the zeros that follow for "not stated".
BLANK_HEADER = b"SQLite format 3\0\x10\0\1\1\0\x40\x20\x20".ljust(100, b"\0")
MENDS = (
    "DELETE FROM games WHERE number NOT IN (SELECT game FROM seats GROUP BY game HAVING COUNT(*) = 2)",
    # A finished game keeps its result without its moves. An unfinished one has nothing else.
    """DELETE FROM games WHERE winner IS NULL AND (number NOT IN (SELECT game FROM details)
    OR moves != (SELECT COUNT(*) FROM moves WHERE game = games.number))""",
    # A player whose name was lost keeps their games, and can be renamed.
    """INSERT OR IGNORE INTO players (id, name)
    SELECT player, 'Recovered player ' || player FROM seats WHERE typeof(player) = 'integer'""",
)


def salvage(damaged: Path) -> sqlite3.Connection:
    """A sound database in memory, with every row of the file that can be read. The file is not changed."""
    if rescued := _read(damaged):
        return rescued
    with draft_in(damaged.parent) as copy:
        copy.write_bytes(BLANK_HEADER + damaged.read_bytes()[len(BLANK_HEADER) :])
        return _read(copy) or in_memory()


def _read(path: Path) -> sqlite3.Connection | None:
    access = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with suppress(*UNREADABLE), closing(connect(path, access)) as source:
        source.execute("PRAGMA writable_schema = ON")  # read on, though the file is cut short or a table is lost
        if 0 < (version := schema.version_of(source) or _version_by_tables(source)) <= schema.VERSION:
            return _rebuilt(source, in_memory(version))
    return None


def _version_by_tables(source: sqlite3.Connection) -> int:
    """A file has no version of its own once it has lost its header, or has been dumped and read back."""
    for version in range(schema.VERSION, 0, -1):
        with closing(in_memory(version)) as model:
            if set(schema.tables(model)) <= set(schema.tables(source)):
                return version
    return 0


def _rebuilt(source: sqlite3.Connection, db: sqlite3.Connection) -> sqlite3.Connection:
    db.execute("PRAGMA foreign_keys = OFF")
    numbers = [row[0] for table in ("games", "details", "seats") for row in _scan(source, table, ["*"])]
    last_game = max((n for n in numbers if isinstance(n, int) and n <= MOST_GAMES), default=0)
    for table in schema.tables(db):
        columns = [name for name in schema.columns(db, table) if name in _columns(source, table)]
        insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        by_game = columns[:1] in (["game"], ["number"])
        for row in _each_game(source, table, columns, last_game) if by_game else _scan(source, table, columns):
            with suppress(*UNREADABLE):
                db.execute(insert, row)
    migrations.upgrade(db)
    for statement in MENDS:
        db.execute(statement)
    for table in schema.tables(db):
        for key in db.execute(f"PRAGMA foreign_key_list({table})").fetchall():
            orphaned = f"{key['from']} NOT NULL AND {key['from']} NOT IN (SELECT rowid FROM {key['table']})"
            db.execute(f"DELETE FROM {table} WHERE {orphaned}")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _columns(source: sqlite3.Connection, table: str) -> list[str]:
    with suppress(*UNREADABLE):
        return schema.columns(source, table)
    return []


def _scan(source: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[sqlite3.Row]:
    """The rows before a table's first bad page, and those after its last."""
    for order in ("", "ORDER BY rowid DESC"):
        with suppress(*UNREADABLE):
            yield from source.execute(f"SELECT {', '.join(columns)} FROM {table} {order}")
            return


def _each_game(source: sqlite3.Connection, table: str, columns: list[str], last: int) -> Iterator[sqlite3.Row]:
    """A table's rows, looked up game by game, so that a bad page costs only the games that are on it."""
    for number in range(1, last + 1):
        with suppress(*UNREADABLE):
            yield from source.execute(f"SELECT {', '.join(columns)} FROM {table} WHERE {columns[0]} = ?", (number,))
