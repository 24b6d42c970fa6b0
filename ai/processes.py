"""Helper processes that start in any working folder, leave Ctrl+C to their parent, and end when it does."""

import atexit
import ctypes
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import RLock, Thread, current_thread, main_thread
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
SPAWN = multiprocessing.get_context("spawn")
WINDOWS_WORKERS = 61  # the most that one pool can wait on there
SAFE_PATH = "PYTHONSAFEPATH"
JOBS_AHEAD = 8  # for each process, so that one long job leaves none idle

_start = RLock()
atexit.register(_start.acquire, timeout=2)  # a child whose parent leaves in mid-start prints a traceback


def usable_cores() -> int:
    """How many processes can work at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, WINDOWS_WORKERS) if sys.platform == "win32" else cores


@contextmanager
def starting() -> Iterator[None]:
    """Start processes inside this. They are deaf to Ctrl+C from their first instruction; the parent hears it after."""
    try:
        Path.cwd()
    except OSError:  # it has been deleted, and a child must be told one
        os.chdir(Path(sys.executable).anchor)
    with _start:
        was = os.environ.get(SAFE_PATH, "")
        os.environ[SAFE_PATH] = "1"  # or a signal.py in the working folder would replace Python's own
        try:
            with _interrupts_held():
                yield
        finally:
            os.environ[SAFE_PATH] = was


@contextmanager
def _interrupts_held() -> Iterator[None]:
    heard: list[int] = []
    with ExitStack() as undo:
        if current_thread() is main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
            undo.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
            undo.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # starting it would lift the block
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)


def in_parallel(work: Callable[[Job], Result], jobs: Iterable[Job], processes: int) -> Generator[Result, None, None]:
    """Like `map`. `work` goes to each process once, so it may be large and keep caches. Leaving early ends them all."""
    if processes < 2:
        yield from map(work, jobs)
        return
    theirs, lifeline = SPAWN.Pipe(duplex=False)
    with starting():
        pool = ProcessPoolExecutor(processes, SPAWN, _settle_in, (work, theirs))
    ahead: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            with starting():
                ahead.append(pool.submit(_do, job))
            if len(ahead) > JOBS_AHEAD * processes:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    except BaseException:
        lifeline.close()
        raise
    finally:
        pool.shutdown()
        lifeline.close()
        theirs.close()


_work: Callable[[Any], Any]  # in a process of the pool


def _settle_in(work: Callable[[Any], Any], lifeline: Connection) -> None:
    global _work
    _work = work
    Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()


def _leave_when_cut(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def _do(job: Any) -> Any:
    return _work(job)
