"""A SQLite file that may be damaged, newer, locked, full or read-only, behind a door that never raises."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.storage import schema
from game.storage.files import cause_of, set_aside
from game.storage.notices import Notices

T = TypeVar("T")
PATIENCE = 0.5  # seconds to wait for another copy of the game
RETRY_PAUSE = 0.01
LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
DISK_TROUBLE = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_PERM: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder is read-only or out of reach",
}


class Database:
    """The games file. When it cannot be used, a copy in memory stands in until the game closes."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._db: sqlite3.Connection | None = None
        self._file_id: int | None = None  # of the open file; None in memory
        self._patience = PATIENCE

    def read(self, job: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """What a job finds in one consistent view, or `otherwise` if the file cannot be read."""
        return self._run("BEGIN", job, otherwise)

    def write(self, job: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """Do all of a job or none of it; `otherwise` says that it was none."""
        return self._run("BEGIN IMMEDIATE", job, otherwise)

    def be_patient(self) -> None:
        """Wait for a lock again, after a failure has made every try an instant one."""
        self._set_patience(PATIENCE)

    def close(self) -> None:
        """Let go of the file; the next job opens it again."""
        if self._db:
            self._db.close()
        self._db = self._file_id = None

    def _run(self, begin: str, job: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        for _ in range(2):  # the second try is on a fresh file, or in memory
            try:
                with self._connection() as db:
                    db.execute(begin)
                    result = job(db)
            except sqlite3.ProgrammingError:
                raise
            except (sqlite3.DatabaseError, OSError, UnicodeDecodeError) as error:  # SQLite may quote damaged bytes
                if not self._recover(error):
                    break
            else:
                if begin != "BEGIN" and not self._patience:
                    self.be_patient()
                return result
        return otherwise

    def _recover(self, error: Exception) -> bool:
        """Tell the player what went wrong, and say whether another try could work."""
        code = _code(error)
        if code in LOCKED:
            self._set_patience(0)  # one pause is enough: do not stall every move
            self._notices.add("Cannot save just now: another program has locked the saved games. Trying each move.")
            return False
        if isinstance(error, OSError) or code in DISK_TROUBLE:
            self._notices.add(f"Cannot save: {DISK_TROUBLE.get(code) or cause_of(error)}. You can still play.")
            if self._db:
                return False
            self._use_memory(copy=True)
            return True
        replaced = self._file_id != self._id_on_disk()  # another copy has set it aside already
        self.close()
        try:
            if not replaced:
                aside = set_aside(self._path, companions=("-wal", "-shm", "-journal"))
                self._notices.add(f"The saved games were damaged, so a new file begins. The old one is {aside.name}.")
        except OSError as failure:
            self._notices.add(f"Cannot save: {self._path.name} is damaged and cannot be moved ({cause_of(failure)}).")
            self._use_memory(copy=False)
        return True

    def _connection(self) -> sqlite3.Connection:
        if self._file_id is not None and self._file_id != self._id_on_disk():
            self.close()
        return self._db or self._open()

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        db = _connect(self._path, self._patience)
        self._file_id = self._id_on_disk()
        try:
            if (version := schema.version_of(db)) > schema.VERSION:
                db.close()
                self._notices.add(f"{self._path.name} is from a newer release and is left alone. Cannot save games.")
                return self._use_memory(copy=False)
            if version == 0:
                schema.create(db)
            self._use_write_ahead_log(db)
        except Exception:
            db.close()
            raise
        self._db = db
        return db

    def _use_write_ahead_log(self, db: sqlite3.Connection) -> None:
        # With this log a move is saved without waiting for the disk. SQLite does not wait for the lock to start it.
        deadline = time.monotonic() + self._patience
        while True:
            try:
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = NORMAL")
                return
            except sqlite3.OperationalError as error:
                if _code(error) not in LOCKED or time.monotonic() >= deadline:
                    raise
                time.sleep(RETRY_PAUSE)

    def _use_memory(self, copy: bool) -> sqlite3.Connection:
        self._db, self._file_id = self._copy_in_memory() if copy else None, None
        if self._db is None:
            self._db = _connect(":memory:")
            schema.create(self._db)
        return self._db

    def _copy_in_memory(self) -> sqlite3.Connection | None:
        for access in ("mode=ro", "immutable=1"):
            uri = f"{self._path.absolute().as_uri()}?{access}"
            with suppress(sqlite3.Error, UnicodeDecodeError), closing(sqlite3.connect(uri, uri=True)) as source:
                if schema.version_of(source) == schema.VERSION:
                    copy = _connect(":memory:")
                    source.backup(copy)
                    return copy
        return None

    def _id_on_disk(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

    def _set_patience(self, seconds: float) -> None:
        self._patience = seconds
        if self._db:
            self._db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


def _connect(path: Path | str, patience: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    db.row_factory = _row
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # a deleted name must not linger in the file
    return db


def _row(cursor: sqlite3.Cursor, values: tuple[object, ...]) -> sqlite3.Row:
    if bytes in map(type, values):  # nothing is stored as bytes, but damage often reads as them
        raise schema.Damaged
    return sqlite3.Row(cursor, values)


def _code(error: Exception) -> int:
    """SQLite's primary result code: the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
