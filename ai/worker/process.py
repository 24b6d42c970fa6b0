"""The worker's side: the most urgent question first, even in the middle of a long one."""

import os
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from ai.worker.messages import News, Request
from game.advice import Question
from game.rules.errors import BadInput

NICENESS = 5
PROGRESS_STEP = 0.005


class _CancelledError(Exception):
    """Unwinds the work on a question that is no longer wanted."""


class Scheduler:
    """Works through requests. Long work reports its progress, and each report is a chance to do something else."""

    def __init__(self, engine: object, requests: SimpleQueue[Request], tell: Callable[[News], None]) -> None:
        self._engine = engine
        self._requests = requests
        self._tell = tell
        self._waiting: dict[int, Question] = {}
        self._working: set[int] = set()

    def work(self, ahead_of: float = float("inf")) -> None:
        """Answer all that is waiting and more urgent than `ahead_of`."""
        while True:
            while not self._requests.empty():
                self.take(self._requests.get())
            waiting = ((question.urgency, number) for number, question in self._waiting.items())
            urgency, number = min(waiting, default=(ahead_of, -1))
            if urgency >= ahead_of:
                return
            self._answer(number, self._waiting.pop(number))

    def take(self, request: Request) -> None:
        """File a question, or drop one."""
        if request.question:
            self._waiting[request.number] = request.question
        else:
            self._waiting.pop(request.number, None)
            self._working.discard(request.number)

    def _answer(self, number: int, question: Question) -> None:
        told = 0.0

        def progress(share: float) -> None:
            nonlocal told
            self.work(ahead_of=question.urgency)
            if number not in self._working:
                raise _CancelledError
            if share >= told + PROGRESS_STEP:
                told = share
                self._tell(News(number, "progress", share))

        self._working.add(number)
        try:
            self._tell(News(number, "answer", getattr(self._engine, question.method)(*question.arguments, progress)))
        except _CancelledError:
            pass
        except Exception as error:  # one bad question must not cost the others their worker
            why = str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"
            self._tell(News(number, "error", why))
        self._working.discard(number)


def serve(requests: Connection, news: Connection, cache_dir: Path | None) -> None:
    """Answer questions until the game closes the pipe, or dies."""
    with suppress(AttributeError, OSError):  # Windows has no niceness
        os.nice(NICENESS)
    inbox: SimpleQueue[Request] = SimpleQueue()
    Thread(target=_listen, args=(requests, inbox), daemon=True).start()

    from ai.engine import Engine  # numpy loads here, in the worker alone

    scheduler = Scheduler(Engine(cache_dir), inbox, news.send)
    with suppress(OSError):
        while True:
            scheduler.take(inbox.get())
            scheduler.work()


def _listen(requests: Connection, inbox: SimpleQueue[Request]) -> None:
    try:
        while True:
            inbox.put(requests.recv())
    finally:
        os._exit(0)
