"""An advisor that answers at once, in the calling process: for tests and recordings, never for a live window."""

from pathlib import Path
from typing import Any

from ai.engine import Engine
from game.advice import Advisor, Pending, Question
from game.rules.errors import BadInput


class LocalAdvisor(Advisor):
    """With no folder to keep a fit in, it fits no custom pack, and uses a built-in evaluator instead."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self._engine = Engine(cache_dir)
        self._fits = cache_dir is not None

    def submit(self, question: Question) -> Pending[Any]:
        if question.method == "prepare" and not self._fits:
            return Pending(True, 1.0)
        try:
            return Pending(getattr(self._engine, question.method)(*question.arguments), 1.0)
        except BadInput as error:
            return Pending(error=str(error))

    def poll(self) -> bool:
        return False

    def close(self) -> None:
        """There is nothing to stop."""
