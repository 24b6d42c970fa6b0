"""What passes between the game and its worker."""

from typing import Any, Literal, NamedTuple

from game.advice import Question


class Request(NamedTuple):
    """A numbered question, or with None, word that it is no longer wanted."""

    number: int
    question: Question | None


class News(NamedTuple):
    """Something about a numbered question."""

    number: int
    kind: Literal["progress", "answer", "error"]
    content: Any
