"""A game in a series between two people."""

from game.language import N_, _
from game.session.kind import Kind
from game.storage.formats.record import Record
from game.storage.formats.series import Series


def _detail(record: Record) -> str:
    series = record.series or Series(1)
    return _("Game {game}, best of {games}", game=sum(series.wins) + 1, games=series.best_of)


SERIES = Kind(N_("Series"), lambda game: game.series is not None, _detail)
