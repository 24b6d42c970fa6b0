"""One worker process and the pipes to it. Two threads do all the waiting, so that the window does none."""

from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from ai.processes import SPAWN, starting
from ai.worker.messages import News, Request
from ai.worker.process import serve

CLOSING_SECONDS = 2.0


class Link:
    """Starts a worker. Once it is `dead` it stays so."""

    def __init__(self, cache_dir: Path | None) -> None:
        self.pid: int | None = None
        self.dead = False
        self._outbox: SimpleQueue[Request | None] = SimpleQueue()
        self._inbox: SimpleQueue[News] = SimpleQueue()
        self._writer = Thread(target=self._write, args=(cache_dir,), daemon=True)
        self._writer.start()

    def send(self, request: Request) -> None:
        """Queue a request."""
        self._outbox.put(request)

    def news(self) -> Iterator[News]:
        """What has arrived since the last call."""
        while not self._inbox.empty():
            yield self._inbox.get()

    def close(self, wait: bool = False) -> None:
        """End the worker."""
        self._outbox.put(None)
        if wait:
            self._writer.join(CLOSING_SECONDS)

    def _write(self, cache_dir: Path | None) -> None:
        try:
            their_requests, requests = SPAWN.Pipe(duplex=False)
            news, their_news = SPAWN.Pipe(duplex=False)
            worker = SPAWN.Process(target=serve, args=(their_requests, their_news, cache_dir), daemon=True)
            # Only the worker may hold its ends, so that each side sees the pipe close when the other dies.
            with their_requests, their_news, starting():
                worker.start()
        except OSError:
            self.dead = True
            return
        self.pid = worker.pid
        Thread(target=self._read, args=(news,), daemon=True).start()
        with requests, suppress(OSError):
            while request := self._outbox.get():
                requests.send(request)
        worker.kill()
        worker.join()

    def _read(self, news: Connection) -> None:
        with news, suppress(EOFError, OSError):
            while True:
                self._inbox.put(news.recv())
        self.dead = True
