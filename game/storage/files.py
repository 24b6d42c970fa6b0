"""Reading files as people save them, and writing so that a crash never leaves half a file."""

import io
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.rules.errors import BadInput

MEGABYTE = 1024 * 1024
TYPESET = b"\x84\x91\x92\x93\x94\x96\x97\xa0\xab\xad\xbb"  # quotes, dashes and spaces that Windows' alphabets share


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
        raise BadInput(f"cannot save {path}: {cause_of(error)}") from error


def cause_of(error: Exception) -> str:
    """The system's reason for a failure, without its number."""
    return str(getattr(error, "strerror", None) or error).lower()


def read_text(path: Path, megabytes: int) -> str:
    """A file's text, whatever its Unicode encoding and line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be read: {cause_of(error)}") from error
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(f"the file is over the limit of {megabytes} MB")
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        if error.encoding == "utf-8" and data.translate(None, TYPESET).isascii():  # a word processor's "plain text"
            return io.TextIOWrapper(io.BytesIO(data), "cp1252").read()
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 or UTF-16 text: save the file as UTF-8") from error


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.part")
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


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
    doomed = {copy.stem for copy in copies if not forms or any(form in copy.read_bytes() for form in forms)}
    for copy in copies:
        if copy.stem in doomed:
            copy.unlink()
