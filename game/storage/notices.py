"""Messages that the store has for the player."""


class Notices:
    """A queue that takes each message once, however often its cause comes back."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._waiting: list[str] = []

    def add(self, message: str) -> None:
        """Queue a message, unless it was queued before."""
        if message not in self._told:
            self._told.add(message)
            self._waiting.append(message)

    def drain(self) -> list[str]:
        """The messages that nobody has seen yet."""
        waiting, self._waiting = self._waiting, []
        return waiting
