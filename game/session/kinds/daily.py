"""The daily run."""

from dataclasses import replace

from game.session.kinds.free_play import ENDLESS
from game.session.records import rival_player
from game.storage import daily
from game.storage.record import Record

DAILY = replace(
    ENDLESS, title="Daily run", claims=lambda game: game.daily is not None, detail=lambda record: record.daily or ""
)


def todays_run(date: str, name: str) -> Record:
    """A player's run of a day, before its first move."""
    record = daily.daily_record(date, name)
    return replace(record, players=(record.players[0], rival_player(daily.LEVEL)))
