"""Opening the games file, and making copies of it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from game.storage.database import migrations, schema
from game.storage.files import draft_in

RETRY_PAUSE = 0.01
LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
NO_SHARED_MEMORY = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)  # the errors that a drive without it gives
READ_ONLY = ("mode=ro", "immutable=1")  # the second needs no files beside the database, and sees no log


class Newer(sqlite3.DatabaseError):
    """A file that a later release has written."""


def code_of(error: Exception) -> int:
    """SQLite's primary result code: the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def connect(path: Path, access: str = "mode=rwc", patience: float = 0) -> sqlite3.Connection:
    """A plain connection, which has read nothing yet."""
    return _connect(f"file:{quote(os.fsencode(path.absolute()))}?{access}", patience)


def in_memory(version: int = schema.VERSION) -> sqlite3.Connection:
    """An empty games database that is never stored."""
    db = _connect(":memory:")
    migrations.upgrade(db, version)
    return db


def open_file(path: Path, patience: float) -> sqlite3.Connection:
    """The games file, made or upgraded if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        return _open(path, patience, logged=True)
    except sqlite3.OperationalError as error:
        if code_of(error) not in NO_SHARED_MEMORY:
            raise
    with closing(connect(path, patience=patience)) as alone:
        alone.execute("PRAGMA locking_mode = EXCLUSIVE")  # the one way to read a log without shared memory
        check_version(alone)
        alone.execute("PRAGMA journal_mode = DELETE")
    return _open(path, patience, logged=False)


def check_version(db: sqlite3.Connection) -> int:
    """The file's version, unless it is a later release's."""
    if (version := schema.version_of(db)) > schema.VERSION:
        raise Newer
    return version


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """The file's games, up to date, where they can be changed freely; none if the file cannot be read."""
    for access in READ_ONLY:
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(path, access)) as source:
            copy = _connect(":memory:")
            _copy(source, copy)
            migrations.upgrade(copy)
            return copy
    return in_memory()


@contextmanager
def drafted(db: sqlite3.Connection, beside: Path) -> Iterator[Path]:
    """A whole copy of a database, to be moved into place."""
    with draft_in(beside.parent) as draft:
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            _copy(db, copy)
            copy.execute("VACUUM")  # a copy has the stale pages too, which may hold a deleted name
        yield draft


def _connect(uri: str, patience: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False)
    db.row_factory = _row
    db.text_factory = _text
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # a deleted name must not linger in the file
    return db


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _row(cursor: sqlite3.Cursor, values: tuple[object, ...]) -> sqlite3.Row:
    if bytes in map(type, values):  # nothing is stored as bytes, but damage often reads as them
        values = tuple(_text(value) if isinstance(value, bytes) else value for value in values)
    return sqlite3.Row(cursor, values)


def _open(path: Path, patience: float, logged: bool) -> sqlite3.Connection:
    db = connect(path, patience=patience)
    try:
        if 0 < (version := check_version(db)) < schema.VERSION:
            _check_tables(db, version)
            _back_up(db, path, version)
        migrations.upgrade(db)
        _check_tables(db, check_version(db))
        if logged:
            _use_write_ahead_log(db, patience)
    except BaseException:
        db.close()
        raise
    return db


def _check_tables(db: sqlite3.Connection, version: int) -> None:
    with closing(in_memory(version)) as model:
        for table in schema.tables(model):
            if not set(schema.columns(model, table)) <= set(schema.columns(db, table)):
                raise schema.Corrupt(f"the table {table} is not whole")


def _back_up(db: sqlite3.Connection, path: Path, version: int) -> None:
    if any(db.execute(f"SELECT 1 FROM {table!r}").fetchone() for table in schema.tables(db)):
        with drafted(db, path) as draft:
            draft.replace(path.with_stem(f"{path.stem}-backup-v{version}"))


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        source.execute("BEGIN")
        check_version(source)  # takes the lock, for which `backup` would wait for ever
        source.backup(target)


def _use_write_ahead_log(db: sqlite3.Connection, patience: float) -> None:
    # With this log a move is saved without waiting for the disk. SQLite does not wait for the lock to start it.
    deadline = time.monotonic() + patience
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            schema.version_of(db)  # the first use of the log
            return
        except sqlite3.OperationalError as error:
            if code_of(error) not in LOCKED or time.monotonic() >= deadline:
                raise
            time.sleep(RETRY_PAUSE)
