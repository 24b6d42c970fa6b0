"""Reading and writing a SQLite file that may be damaged, newer, locked, full or read-only, without raising."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.language import N_, _, ngettext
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
    sqlite3.SQLITE_FULL: N_("the disk is full"),
    sqlite3.SQLITE_IOERR: N_("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: N_("the data folder is read-only"),
    sqlite3.SQLITE_PERM: N_("the data folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: N_("the data folder is read-only or out of reach"),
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
            raise self._out_of_reach(
                _("{path} is from a newer release and is left alone. Cannot save games.", path=self.path.name)
            )
        if code in LOCKED:
            self._set_patience(0)  # one pause is enough: do not stall every move
            why = _("Cannot save just now: another program has locked the saved games.")
            raise self._out_of_reach(why, _("Trying each move."))
        if isinstance(error, OSError) or code in DISK_TROUBLE:
            self.close()
            raise self._out_of_reach(_("Cannot save: {cause}.", cause=_cause(error)), _("You can still play."))
        if not last_try and (code in CORRUPT or isinstance(error, schema.Corrupt) or self._is_corrupt()):
            return self._replace_corrupt_file()
        if self._file is None:
            why = _("Cannot save: {file} cannot be opened ({error}).", file=self.path.name, error=error)
            raise self._out_of_reach(why, _("You can still play."))
        raise self._refusal(error)

    def _out_of_reach(self, why: str, comfort: str = "") -> _OutOfReach:
        self.trouble = why
        self._notices.add(f"{why} {comfort}".rstrip(), SAVING)
        return _OutOfReach()

    def _refusal(self, error: Exception) -> _Refused:
        self._notices.add(_("The saved games gave an error ({error}). They are left as they are.", error=error), SAVING)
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
            cause = _cause(error)
            raise self._out_of_reach(
                _("Cannot save: {path} is damaged and cannot be replaced ({cause}).", path=self.path.name, cause=cause)
            ) from error
        with closing(rescued):
            (count,) = rescued.execute("SELECT COUNT(*) FROM games").fetchone()
        if count:
            news = ngettext(
                "The saved games were damaged: {n} could be read and is kept.",
                "The saved games were damaged: {n} could be read and are kept.",
                count,
            )
        else:
            news = _("The saved games were damaged: a new file begins.")
        self._notices.add(news + " " + _("The old file is {file}.", file=aside.name))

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


def _cause(error: Exception) -> str:
    return _(DISK_TROUBLE[code_of(error)]) if code_of(error) in DISK_TROUBLE else cause_of(error)


def _transaction(db: sqlite3.Connection, begin: str, job: Job[T]) -> T:
    with db:
        db.execute(begin)
        connection.check_version(db)  # a later release may have upgraded the file since it was opened
        return job(db)
