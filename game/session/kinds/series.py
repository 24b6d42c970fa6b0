"""A game in a series between two people."""

from dataclasses import replace

from game.session.kind import Kind, Sequel
from game.session.kinds.free_play import all_time, rematch
from game.storage.formats.record import Record, final_position
from game.storage.formats.series import Series
from game.storage.store import Store
from game.words.standings import series_score


def _after(record: Record) -> Series:
    """The series, counting this game if it is over."""
    series = record.series or Series(1)
    winner = final_position(record).winner
    return series if winner is None else series.after(winner)


def _detail(record: Record) -> str:
    series = record.series or Series(1)
    return f"Game {sum(series.wins) + 1}, best of {series.best_of}"


def _sequel(record: Record, store: Store) -> Sequel:
    series = _after(record)
    if waiting := store.sequel(record.id):
        return Sequel("Next game", f"game {sum(series.wins) + 1}", store.load(waiting.id))
    return Sequel("Rematch", f"best of {series.best_of}", replace(rematch(record), series=Series(series.best_of)))


def _headline(record: Record) -> str:
    series = _after(record)
    return "" if series.winner is None else series_score(record.players, series.wins, over=True)


def _standing(record: Record, store: Store) -> str:
    return "" if _headline(record) else series_score(record.players, _after(record).wins, over=False)


SERIES = Kind(
    "Series",
    lambda game: game.series is not None,
    _detail,
    sequel=_sequel,
    headline=_headline,
    standing=_standing,
    rivalry=all_time,
)
