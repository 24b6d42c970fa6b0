"""Messages that the store has for the player."""


class Notices:
    """A queue that takes a message once, and again only after the trouble with its topic has ended."""

    def __init__(self) -> None:
        self._told: dict[str, str | None] = {}  # with the topic of each
        self._waiting: list[str] = []

    def add(self, message: str, topic: str | None = None) -> None:
        """Queue a message, unless it was queued before."""
        if message not in self._told:
            self._told[message] = topic
            self._waiting.append(message)

    def end(self, topic: str) -> None:
        """Note that some trouble is over, so that it is news if it comes back."""
        self._told = {message: other for message, other in self._told.items() if other != topic}

    def drain(self) -> list[str]:
        """The messages that nobody has seen yet."""
        waiting, self._waiting = self._waiting, []
        return waiting
