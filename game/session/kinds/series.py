"""A game in a series between two people."""

from game.session.kind import Kind
from game.storage.formats.record import Record
from game.storage.formats.series import Series


def _detail(record: Record) -> str:
    series = record.series or Series(1)
    return f"Game {sum(series.wins) + 1}, best of {series.best_of}"


SERIES = Kind("Series", lambda game: game.series is not None, _detail)
