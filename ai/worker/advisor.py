"""The game's side of the worker: it keeps the open questions, and puts them again if the worker dies."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from ai.worker.link import Link
from ai.worker.messages import News, Request
from game.advice import Advisor, Pending, Question
from game.language import _

MOST_DEATHS = 5  # before a question is given up


@dataclass
class _Open:
    question: Question
    pending: Pending[Any]
    deaths: int = 0


class WorkerAdvisor(Advisor):
    """An advisor that never blocks its caller."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self._cache_dir = cache_dir
        self._numbers = count()
        self._open: dict[int, _Open] = {}
        self._closed = False
        self._link: Link | None = Link(cache_dir)

    @property
    def pid(self) -> int | None:
        """The worker's process id, once it has started."""
        return self._link.pid if self._link else None

    def submit(self, question: Question) -> Pending[Any]:
        if self._closed:
            return Pending(error=_("the computer has stopped thinking"))
        number = next(self._numbers)
        pending: Pending[Any] = Pending(cancel=lambda: self._cancel(number))
        self._open[number] = _Open(question, pending)
        self._send(Request(number, question))
        return pending

    def poll(self) -> bool:
        """Collect what has arrived, and replace a worker that has died."""
        if self._link is None:
            return False
        dead = self._link.dead  # read first, so that its last news is not missed
        arrived = list(self._link.news())
        for news in arrived:
            self._deliver(news)
        if dead:
            self._link.close()
            self._link = None
            for number, waiting in list(self._open.items()):
                waiting.deaths += 1
                if waiting.deaths < MOST_DEATHS:
                    self._send(Request(number, waiting.question))
                else:
                    self._deliver(News(number, "error", _("the computer's process keeps stopping")))
        return bool(arrived)

    def close(self) -> None:
        """End the worker."""
        self._closed = True
        for number in list(self._open):
            self._deliver(News(number, "error", _("the computer has stopped thinking")))
        if self._link:
            self._link.close(wait=True)
            self._link = None

    def _send(self, request: Request) -> None:
        self._link = self._link or Link(self._cache_dir)
        self._link.send(request)

    def _cancel(self, number: int) -> None:
        if self._open.pop(number, None) and self._link:
            self._link.send(Request(number, None))

    def _deliver(self, news: News) -> None:
        if news.number not in self._open:
            return
        pending = self._open[news.number].pending
        if news.kind == "progress":
            pending.progress = max(pending.progress, news.content)
            return
        del self._open[news.number]
        if news.kind == "answer":
            pending.answer = news.content
            pending.progress = 1.0
        else:
            pending.error = news.content
