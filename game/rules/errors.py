"""What the rules refuse, each with a message that a player can act on."""


class BadInput(ValueError):
    """Anything that comes from outside the game and cannot be used."""


class MalformedMove(BadInput):
    """Text that is no move in any position."""


class IllegalMove(BadInput):
    """A well-formed move that this position does not allow."""


class BadValue(BadInput):
    """A key whose value breaks a rule or a limit."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}"
