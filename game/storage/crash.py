"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game.storage.files import timestamp, unused_path
from game.storage.release import VERSION


def write_crash_log(folder: Path, error: BaseException) -> Path | None:
    """Write a log in the data folder, or else the temporary one. None if neither can be written."""
    heading = f"Upper Hand {VERSION}, Python {platform.python_version()}, {platform.platform()}\n\n"
    text = heading + "".join(traceback.format_exception(error))
    with suppress(OSError):
        return _write(folder / "logs", text)
    with suppress(OSError):
        return _write(Path(tempfile.gettempdir()), text)
    return None


def _write(folder: Path, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = unused_path(folder, f"upper-hand-crash-{timestamp()}", ".log")
    with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return path
