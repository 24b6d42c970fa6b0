"""Messages that the store has for the player."""


class Notices:
    """A queue that takes each message once for each spell of trouble, however often its cause comes back."""

    def __init__(self) -> None:
        self._told: dict[str, str | None] = {}  # with the spell of each
        self._waiting: list[str] = []

    def add(self, message: str, spell: str | None = None) -> None:
        """Queue a message, unless it was queued before."""
        if message not in self._told:
            self._told[message] = spell
            self._waiting.append(message)

    def end(self, spell: str) -> None:
        """Note that some trouble is over, so that it is news if it comes back."""
        self._told = {message: other for message, other in self._told.items() if other != spell}

    def drain(self) -> list[str]:
        """The messages that nobody has seen yet."""
        waiting, self._waiting = self._waiting, []
        return waiting
