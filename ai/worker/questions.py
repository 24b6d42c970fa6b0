"""What both advisors share: each request becomes a question for a `Engine`, and a reply that fills in later."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.advice import Appraisal, Assessment, Decision, Pending, Puzzle, Remedy, Review, RoundStudy
from game.rules.dice import Activity, DicePack
from game.rules.errors import BadInput
from game.rules.fair import Seed
from game.rules.moves import Move
from game.rules.position import Position

Answer = TypeVar("Answer")
IN_ORDER = ("decide assess sketch", "appraise drills", "study remedy", "prepare", "review", "ponder mistakes")
URGENCY = {method: rank for rank, methods in enumerate(IN_ORDER) for method in methods.split()}  # the lowest goes first


class Question(NamedTuple):
    """A method of `Engine` and its arguments."""

    method: str
    arguments: tuple[Any, ...]


@dataclass
class Reply(Generic[Answer]):
    """An answer on its way."""

    answer: Answer | None = None
    progress: float = 0.0
    error: str | None = None
    on_cancel: Callable[[], None] = lambda: None

    def cancel(self) -> None:
        """Say that the answer is no longer wanted."""
        self.on_cancel()


def explain(error: Exception) -> str:
    """Why no answer will come."""
    return str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"


class Asker(ABC):
    """The requests of `game.advice.Advisor`."""

    @abstractmethod
    def ask(self, question: Question) -> Reply[Any]:
        """Put a question."""

    def prepare(self, position: Position) -> Pending[bool]:
        return self.ask(Question("prepare", (position,)))

    def decide(self, position: Position, level: str) -> Pending[Decision]:
        return self.ask(Question("decide", (position, level)))

    def ponder(self, position: Position, level: str) -> Pending[Decision]:
        return self.ask(Question("ponder", (position, level)))

    def assess(self, position: Position) -> Pending[Assessment]:
        return self.ask(Question("assess", (position,)))

    def review(self, start: Position, moves: Sequence[Move]) -> Pending[Review]:
        return self.ask(Question("review", (start, tuple(moves))))

    def drills(self, dice: DicePack, count: int, seed: Seed) -> Pending[list[Puzzle]]:
        return self.ask(Question("drills", (dice, count, seed)))

    def mistakes(self, start: Position, moves: Sequence[Move], numbers: Sequence[int]) -> Pending[list[Puzzle]]:
        return self.ask(Question("mistakes", (start, tuple(moves), tuple(numbers))))

    def sketch(self, dice: Activity) -> Pending[RoundStudy]:
        return self.ask(Question("sketch", (dice,)))

    def appraise(self, pack: DicePack, activity: str) -> Pending[Appraisal]:
        return self.ask(Question("appraise", (pack, activity)))

    def remedy(self, pack: DicePack, activity: str) -> Pending[Remedy]:
        return self.ask(Question("remedy", (pack, activity)))

    def study(self, dice: Activity) -> Pending[RoundStudy]:
        return self.ask(Question("study", (dice,)))
