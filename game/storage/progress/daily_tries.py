"""Each player's one try at a day's run, and the days that count towards their streak.

A try follows its player through a change of name. It also keeps a digest of the name, so that it outlasts a deletion.
"""

import sqlite3

from game.rivals import LADDER
from game.rules.endless import DOM, FIRST_RELIEF, SUB
from game.storage.formats.names import digest, name_key
from game.storage.formats.record import clean_name
from game.storage.progress import daily, players
from game.storage.progress.summary import SOUND_GAMES, GameSummary, summaries

FIRST_TRIES = f"daily NOT NULL AND player_{SUB} = ? AND marks NOT LIKE '%seed%' AND marks NOT LIKE '%load%'"
# The first release stored no reliefs, so its runs count from the least score that can hold one.
PLAYED_OUT = f"(knockout OR COALESCE(reliefs, score >= {FIRST_RELIEF}))"


def first_try(db: sqlite3.Connection, date: str, name: str) -> str | None:
    """The id of a player's first try at a day's run, even if that game has been deleted."""
    name = clean_name(name)
    # Of a name that the first release deleted, only the digest of its exact spelling is left.
    spellings = {name_key(name), name, name.lower(), name.upper(), name.title(), name.capitalize()}
    digests = {digest(spelling) for spelling in spellings}
    tries = db.execute("SELECT name_digest, game_id FROM daily_tries WHERE date = ? ORDER BY rowid", (date,))
    return next((game_id for name_digest, game_id in tries if name_digest in digests), None)


def tried(db: sqlite3.Connection, date: str, name: str) -> bool:
    """Whether a player has begun a day's run."""
    return first_try(db, date, name) is not None


def claim(db: sqlite3.Connection, date: str, name: str, game_id: str) -> bool:
    """Note a try at a day's run, and say whether it is the first."""
    if first := first_try(db, date, name):
        return first == game_id
    row = (date, players.enrol(db, name), digest(name_key(name)), game_id)
    db.execute("INSERT INTO daily_tries VALUES (?, ?, ?, ?)", row)
    return True


def by_date(db: sqlite3.Connection, name: str, since: str = "") -> dict[str, GameSummary]:
    """A player's first try at each day's run, finished or not."""
    games = summaries(db, f"WHERE {FIRST_TRIES} AND daily >= ?", players.find(db, name), since)
    return {game.daily: game for game in games if game.daily}


def counted_days(db: sqlite3.Connection, name: str) -> set[str]:
    """The days on which a player's first try was played to a knockout, or cleared a stage."""
    query = f"SELECT daily FROM {SOUND_GAMES} WHERE {FIRST_TRIES} AND {PLAYED_OUT}"
    return {date for (date,) in db.execute(query, (players.find(db, name),))}


def unmarked_days(db: sqlite3.Connection, player: int | None) -> int:
    """How many of those days were played without help."""
    query = f"SELECT COUNT(DISTINCT daily) FROM {SOUND_GAMES} WHERE {FIRST_TRIES} AND {PLAYED_OUT} AND marks = ''"
    return int(db.execute(query, (player,)).fetchone()[0])


def streak(db: sqlite3.Connection, name: str, date: str) -> int:
    """A player's counted days in a row, as they stand on a day."""
    counted = counted_days(db, name)
    excused = {day for (day,) in db.execute("SELECT date FROM excused_days")}
    length = daily.days_in_a_row(counted, date, excused)
    tomorrow = daily.days_before(date, -1)
    if date == daily.today() and tomorrow in counted:  # played by the UTC date, or in a zone further east
        return max(length, daily.days_in_a_row(counted, tomorrow, excused))
    return length


def medal_days(db: sqlite3.Connection, since: str) -> list[tuple[str, int]]:
    """The date and edition of each run at which anyone has begun a try that can earn a medal."""
    tries = f"{SOUND_GAMES} WHERE daily >= ? AND marks = '' AND rival_{DOM} = '{LADDER}'"
    return [(date, edition) for date, edition in db.execute(f"SELECT DISTINCT daily, edition FROM {tries}", (since,))]
