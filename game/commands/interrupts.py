"""Ctrl+C, for the whole life of the process. This imports next to nothing, so that it is listening early."""

from __future__ import annotations

import _thread
import os
import signal
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

INTERRUPTED = 130  # as a shell reports the signal
GRACE_SECONDS = 3

_heard = False


def heard() -> bool:
    """Whether Ctrl+C has been pressed."""
    return _heard


def whole_process(program: Callable[[], int]) -> int:
    """Run a program, after which the process ends. The first Ctrl+C unwinds it, and no later one upsets that."""
    try:
        if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # a job in the background stays deaf
            signal.signal(signal.SIGINT, _unwind)
        sys.unraisablehook = _report_unless_interrupt
        status = program()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    except BaseException:
        if not _heard:
            raise
    return INTERRUPTED if _heard else status


def _unwind(*_: object) -> None:
    global _heard
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _heard = True
    _thread.start_new_thread(_leave_anyway, ())
    raise KeyboardInterrupt


def _leave_anyway() -> None:
    # A finaliser or a library's C code can swallow the exception. Each move is saved, and helpers follow their parent.
    time.sleep(GRACE_SECONDS)
    os._exit(INTERRUPTED)


def _report_unless_interrupt(unraisable: sys.UnraisableHookArgs) -> None:
    if not isinstance(unraisable.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(unraisable)
