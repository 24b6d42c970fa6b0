"""Released names that have moved to `game.session`."""

from game.session.match import Match
from game.session.records import new_record

__all__ = ["Match", "new_record"]
