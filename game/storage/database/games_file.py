"""Reading and writing a SQLite file that may be damaged, newer, locked, full or read-only, without raising."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.storage.database import connection, schema
from game.storage.database.connection import LOCKED, Newer, code_of
from game.storage.database.salvage import salvage
from game.storage.files import cause_of, set_aside
from game.storage.notices import Notices

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]
PATIENCE = 0.5  # seconds to wait for another copy of the game
SLOW_TRY = 0.25  # seconds
SLOW_TRY_PAUSE = 30  # seconds to wait after a slow try, so that it does not hold up every move
READ = "BEGIN"
WRITE = "BEGIN IMMEDIATE"
FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)  # SQLite may quote damaged bytes
CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
DISK_TROUBLE = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_PERM: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder is read-only or out of reach",
}
SAVING = "saving games"  # a topic of notices


class _OutOfReach(Exception):
    """The file cannot be used just now."""


class _Refused(Exception):
    """One job failed, in a file that is sound."""


class GamesFile:
    """The games file. While it cannot be used jobs run on a copy in memory, and the file catches up later."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._notices = notices
        self._file: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._memory_copy: sqlite3.Connection | None = None
        self._backlog: list[tuple[object, Job[object]]] = []  # the jobs that only that copy has done
        self._patience = PATIENCE
        self._next_try = 0.0
        self._found_sound = False
        self._lock = threading.RLock()  # a long deletion runs beside the window's loop
        self.trouble: str | None = None  # why the file cannot be used, while it cannot
        self.too_new = False

    @property
    def behind(self) -> bool:
        """Whether some change has yet to reach the file."""
        return bool(self._backlog)

    @property
    def in_memory(self) -> bool:
        """Whether jobs are running on the copy in memory."""
        return self._memory_copy is not None

    def read(self, job: Job[T]) -> T:
        """What a job finds in one consistent view. If it fails, what it finds in an empty database."""
        with self._lock, suppress(_Refused):
            if self._memory_copy is None:
                with suppress(_OutOfReach):
                    return self._on_file(READ, job)
            return self._on_copy(READ, job)
        with closing(connection.in_memory()) as empty:
            return job(empty)

    def write(self, job: Job[T], otherwise: T, key: object = None) -> T:
        """Do all of a job or none of it; `otherwise` says that it was none.

        The job may be run again later, on the file, unless the very next one has the same `key` and so includes it.
        """
        with self._lock, suppress(_Refused):
            if self.catch_up():
                with suppress(_OutOfReach):
                    return self._on_file(WRITE, job)
            result = self._on_copy(WRITE, job)
            if key is not None and self._backlog and self._backlog[-1][0] == key:
                self._backlog.pop()
            self._backlog.append((key, job))
            return result
        return otherwise

    def catch_up(self) -> bool:
        """Give the file what it has missed, and say whether it now has everything."""
        with self._lock:
            if self._memory_copy is None:
                return True
            if (began := time.monotonic()) < self._next_try:
                return False
            try:
                while self._backlog:
                    self._on_file(WRITE, self._backlog[0][1])
                    del self._backlog[0]
                self._on_file(READ, schema.version_of)
            except (_OutOfReach, _Refused):
                if time.monotonic() - began > SLOW_TRY:
                    self._next_try = time.monotonic() + SLOW_TRY_PAUSE
                return False
            self._memory_copy.close()
            self._memory_copy = None
            return True

    def compact(self) -> bool:
        """Rewrite the file and empty its log, so that no stale page holds what was deleted. True if done."""
        with self._lock, suppress(*FAULTS):
            if self._file and not self._memory_copy:
                self._file.execute("VACUUM")
                return not self._file.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]
        return False

    def be_patient(self) -> None:
        """Wait for a lock again, after a failure has made every try an instant one."""
        with self._lock:
            self._next_try = 0
            self._set_patience(PATIENCE)

    def close(self) -> None:
        """Let go of the file; the next job opens it again."""
        with self._lock:
            if self._file:
                self._file.close()
            self._file = None

    def _on_file(self, begin: str, job: Job[T]) -> T:
        for last_try in (False, True):  # the second is on a new file
            try:
                result = _transaction(self._connection(), begin, job)
            except sqlite3.ProgrammingError:
                raise
            except FAULTS as error:
                self._recover(error, last_try)
            else:
                break
        if begin == WRITE and len(self._backlog) <= 1:
            self._notices.end(SAVING)
            self.trouble = None
            if self._patience != PATIENCE:
                self.be_patient()
        return result

    def _on_copy(self, begin: str, job: Job[T]) -> T:
        self._memory_copy = self._memory_copy or connection.copy_in_memory(self.path)
        try:
            return _transaction(self._memory_copy, begin, job)
        except sqlite3.ProgrammingError:
            raise
        except FAULTS as error:
            raise self._refusal(error) from error

    def _recover(self, error: Exception, last_try: bool) -> None:
        """Replace a corrupt file, so that another try can work. Any other fault is told, and raised."""
        code = code_of(error)
        self.too_new = isinstance(error, Newer)
        if self.too_new:
            self.close()
            raise self._out_of_reach(f"{self.path.name} is from a newer release and is left alone. Cannot save games.")
        if code in LOCKED:
            self._set_patience(0)  # one pause is enough: do not stall every move
            raise self._out_of_reach(
                "Cannot save just now: another program has locked the saved games. Trying each move."
            )
        if isinstance(error, OSError) or code in DISK_TROUBLE:
            self.close()
            raise self._out_of_reach(f"Cannot save: {DISK_TROUBLE.get(code) or cause_of(error)}. You can still play.")
        if not last_try and (code in CORRUPT or isinstance(error, schema.Corrupt) or self._is_corrupt()):
            return self._replace_corrupt_file()
        if self._file is None:
            raise self._out_of_reach(f"Cannot save: {self.path.name} cannot be opened ({error}). You can still play.")
        raise self._refusal(error)

    def _out_of_reach(self, why: str) -> _OutOfReach:
        self.trouble = why
        self._notices.add(why, SAVING)
        return _OutOfReach()

    def _refusal(self, error: Exception) -> _Refused:
        self._notices.add(f"The saved games gave an error ({error}). They are left as they are.", SAVING)
        return _Refused()

    def _is_corrupt(self) -> bool:
        if self._found_sound:  # the check reads the whole file
            return False
        try:
            with closing(connection.connect(self.path, "mode=rw", self._patience)) as db:
                self._found_sound = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        except FAULTS as error:
            return code_of(error) in CORRUPT or isinstance(error, UnicodeDecodeError)
        return not self._found_sound

    def _replace_corrupt_file(self) -> None:
        self.close()
        rescued = None
        try:
            rescued = salvage(self.path)
            with connection.drafted(rescued, self.path) as draft:  # first, so that a full disk loses nothing
                if self._file_id != self._id_on_disk():  # another copy has set it aside already
                    return
                aside = set_aside(self.path, companions=("-wal", "-shm", "-journal"))
                draft.replace(self.path)
        except FAULTS as error:
            self._memory_copy = self._memory_copy or rescued
            cause = DISK_TROUBLE.get(code_of(error)) or cause_of(error)
            raise self._out_of_reach(
                f"Cannot save: {self.path.name} is damaged and cannot be replaced ({cause})."
            ) from error
        with closing(rescued):
            (count,) = rescued.execute("SELECT COUNT(*) FROM games").fetchone()
        kept = f"{count:,} could be read and {'is' if count == 1 else 'are'} kept" if count else "a new file begins"
        self._notices.add(f"The saved games were damaged: {kept}. The old file is {aside.name}.")

    def _connection(self) -> sqlite3.Connection:
        if self._file_id != self._id_on_disk():
            self.close()
        if self._file is None:
            self._file_id = self._id_on_disk()
            self._file = connection.open_file(self.path, self._patience)
            self._file_id = self._id_on_disk()
        return self._file

    def _id_on_disk(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_patience(self, seconds: float) -> None:
        self._patience = seconds
        if self._file:
            self._file.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


def _transaction(db: sqlite3.Connection, begin: str, job: Job[T]) -> T:
    with db:
        db.execute(begin)
        connection.check_version(db)  # a later release may have upgraded the file since it was opened
        return job(db)
