"""What reaches the terminal: results on standard output, and progress and complaints on standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TextIO

from game.commands.arguments import PROGRAM
from game.storage.formats.fields import CONTROLS

Progress = Callable[[float], None]  # told the share that is done
Work = Callable[..., dict[str, Any]]  # the computer's part of a command, which `main` hands in
BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}, {remaining} to go"
QUIET_SECONDS = 0.5  # quick work shows no bar
TERMINAL_PAUSE, LOG_PAUSE = 0.1, 1.0  # seconds between updates


class Report(NamedTuple):
    """A command's result, for scripts and for people."""

    data: dict[str, Any]
    lines: Iterable[str]


class _Aside:
    """Standard error, for what the work can do without: a closed pipe or a full disk there stops nothing."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr, name)

    def write(self, text: str) -> None:
        try:
            print(text, end="", file=sys.stderr, flush=True)
        except OSError:
            silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Give up on a stream that cannot be written, or Python tries the rest again as it exits, and complains."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show(report: Report, as_json: bool) -> None:
    """Print a result."""
    lines = [json.dumps(report.data)] if as_json else map(_harmless, report.lines)
    print("".join(f"{line}\n" for line in lines), end="", flush=True)


def complain(message: str) -> None:
    """Print one line about something that went wrong."""
    if sys.stderr:
        _Aside().write(f"{PROGRAM}: {_harmless(message)}\n")
    elif sys.platform == "win32":  # the windowed program has nowhere to print
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, _harmless(message), "Upper Hand", 0)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar that clears itself away when the work ends."""
    from tqdm import tqdm

    pause = TERMINAL_PAUSE if sys.stderr and sys.stderr.isatty() else LOG_PAUSE
    pace: dict[str, Any] = {"delay": QUIET_SECONDS, "mininterval": pause, "miniters": 0, "smoothing": 0}
    where: dict[str, Any] = {"file": _Aside(), "dynamic_ncols": True, "disable": not sys.stderr}
    with tqdm(desc=label, total=1.0, bar_format=BAR, leave=False, **where, **pace) as bar:

        def advance(share: float) -> None:
            bar.update(max(0.0, min(share, 1.0) - bar.n))

        yield advance


def _harmless(text: str) -> str:
    # A file's name, a key or a seed can hold codes that the terminal would obey.
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)
