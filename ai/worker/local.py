"""An advisor that answers at once, in the calling process: for tests and recordings, never for a live window."""

from pathlib import Path
from typing import Any

from ai.engine import Engine
from ai.worker.questions import Asker, Question, Reply
from game.rules.errors import BadInput


class LocalAdvisor(Asker):
    """With no folder to keep a fit in, it fits no custom pack, and the stock evaluator stands in."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self._engine = Engine(cache_dir)
        self._fits = cache_dir is not None

    def ask(self, question: Question) -> Reply[Any]:
        if question.method == "prepare" and not self._fits:
            return Reply(True, 1.0)
        try:
            return Reply(getattr(self._engine, question.method)(*question.arguments), 1.0)
        except BadInput as error:
            return Reply(error=str(error))

    def poll(self) -> None:
        """Nothing is ever on its way."""

    def close(self) -> None:
        """There is nothing to stop."""
