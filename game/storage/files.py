"""Reading files as people save them, and writing so that a crash never leaves half a file."""

import errno
import io
import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.language import N_, _
from game.rules.errors import BadInput

MEGABYTE = 1024 * 1024
DRAFT = re.compile(r"(?:.*-backup-|\.)([1-9][0-9]{0,8})\.part")  # with the id of the process that writes it
# The system words its reasons in English, so the usual ones are the game's own.
CAUSES = {
    errno.ENOENT: N_("no such file or directory"),
    errno.EACCES: N_("permission denied"),
    errno.EISDIR: N_("is a directory"),
    errno.ENOTDIR: N_("not a directory"),
    errno.ENOSPC: N_("no space left on device"),
    errno.EROFS: N_("read-only file system"),
}


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a file or another place in front of any complaint about it."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from error


@contextmanager
def saving(path: Path) -> Iterator[None]:
    """Turn trouble with the disk into a complaint about a file or folder."""
    try:
        yield
    except OSError as error:
        raise BadInput(_("cannot save {path}: {cause}", path=path, cause=cause_of(error))) from error


def cause_of(error: Exception) -> str:
    """The system's reason for a failure, without its number."""
    if isinstance(error, OSError) and error.errno in CAUSES:
        return _(CAUSES[error.errno])
    return str(getattr(error, "strerror", None) or error).lower()


def read_text(path: Path, megabytes: int) -> str:
    """A file's text, whatever its Unicode encoding and line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise BadInput(_("cannot be read: {cause}", cause=cause_of(error))) from error
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(_("the file is over the limit of {megabytes} MB", megabytes=megabytes))
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(_("line {line} is not UTF-8 or UTF-16 text: save the file as UTF-8", line=line)) from error


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_in(path.parent) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A path to write a file at before it is moved into place. Whatever is left there is deleted."""
    delete_stale_drafts(folder)
    draft = folder / f".{os.getpid()}.part"
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def delete_stale_drafts(folder: Path) -> None:
    """Delete the drafts that a killed copy of the game has left in a folder."""
    for path in folder.glob("*.part"):
        if (draft := DRAFT.fullmatch(path.name)) and not _is_another_process(int(draft[1])):
            with suppress(OSError):
                path.unlink()


def _is_another_process(pid: int) -> bool:
    if os.name == "posix" and pid != os.getpid():  # Windows itself refuses to delete a file that is being written
        with suppress(OSError):
            os.kill(pid, 0)  # sends no signal
            return True
    return False


def write_beside(path: Path, text: str) -> Path:
    """Write a file under this name or, if a different file has it, the next free one."""
    with saving(path):
        if path.is_file() and path.read_bytes() == text.encode():
            return path
        path = unused_path(path.parent, path.stem, path.suffix)
        write_text(path, text)
    return path


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name in the folder that no file has, in any letter case."""
    taken = {path.name.casefold() for path in folder.glob("*")}
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)


def timestamp() -> str:
    """The local time, for a file's name."""
    return time.strftime("%Y%m%d-%H%M%S")


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Move a damaged file, and those whose names add one of these endings, out of the way."""
    aside = unused_path(path.parent, f"{path.stem}-damaged-{timestamp()}", path.suffix)
    for ending in (*companions, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def delete_spare_copies(path: Path, holding: str | None) -> None:
    """Delete a file's backups and damaged copies, with their journals: those that hold some text, or else all."""
    copies = [copy for kind in ("backup", "damaged") for copy in path.parent.glob(f"{path.stem}-{kind}-*")]
    forms = (holding.encode(), json.dumps(holding)[1:-1].encode()) if holding else ()
    doomed = {
        copy.stem for copy in copies if not forms or any(form.lower() in copy.read_bytes().lower() for form in forms)
    }
    for copy in copies:
        if copy.stem in doomed:
            copy.unlink()
