"""Who is who: a player's id, name and colour, and joining or deleting players."""

import sqlite3
from itertools import combinations

from game.storage.database import schema
from game.storage.formats.names import name_key

KEPT = ("awards", "bests", "rungs", "drills")  # what a player has besides games
HAS_SOMETHING = " OR ".join(f"id IN (SELECT player FROM {t} WHERE player NOT NULL)" for t in ("seats", *KEPT))


def spellings(db: sqlite3.Connection, name: str) -> dict[int, str]:
    """The players whose name this is, by id: the one spelt just so, and then the earliest."""
    key = name_key(name)
    rows = db.execute("SELECT id, name FROM players ORDER BY name != ?, id", (name,))
    return {player: known for player, known in rows if name_key(known) == key}


def find(db: sqlite3.Connection, name: str) -> int | None:
    """The id of the player whom a name means."""
    return next(iter(spellings(db, name)), None)


def spelt(db: sqlite3.Connection, name: str) -> str:
    """A name as its player spells it; a new name as it is."""
    return next(iter(spellings(db, name).values()), name)


def enrol(db: sqlite3.Connection, name: str) -> int | None:
    """The id of the player whom a name means, who is new if need be."""
    return find(db, name) or db.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid


def known(db: sqlite3.Connection) -> list[str]:
    """Everyone who has a game or has earned something, the last to play first."""
    rows = db.execute(
        f"""SELECT name FROM players WHERE {HAS_SOMETHING} ORDER BY
        (SELECT MAX(2 * recency - seat) FROM seats JOIN games ON number = game WHERE player = players.id) DESC, name"""
    )
    return [name for (name,) in rows]


def lookalikes(db: sqlite3.Connection) -> list[tuple[str, str]]:
    """Pairs of players, stored before case stopped mattering, whose names now match. The last to play is first."""
    keys = {name: name_key(name) for name in known(db)}
    return [(one, other) for one, other in combinations(keys, 2) if keys[one] == keys[other]]


def colours(db: sqlite3.Connection) -> dict[str, str]:
    """The colour of each player who has one."""
    return dict(db.execute("SELECT name, colour FROM players WHERE colour IS NOT NULL").fetchall())


def set_colour(db: sqlite3.Connection, name: str, colour: str) -> None:
    """Keep a player's colour."""
    db.execute("UPDATE players SET colour = ? WHERE id = ?", (colour, enrol(db, name)))


def respell(db: sqlite3.Connection, player: int, name: str) -> None:
    """Give a player a name that nobody else has."""
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player))
    db.execute("UPDATE seats SET name = ? WHERE player = ?", (name, player))


def join(db: sqlite3.Connection, player: int, into: int) -> None:
    """Make two players one, who has the better of whatever both had."""
    both = {"old": player, "new": into}
    theirs = "FROM {0} AS theirs WHERE theirs.player = :old AND {0}.player = :new AND theirs.{1} = {0}.{1}"
    for statement in (
        "UPDATE seats SET player = :new, name = (SELECT name FROM players WHERE id = :new) WHERE player = :old",
        f"UPDATE rungs SET unaided = MAX(rungs.unaided, theirs.unaided) {theirs.format('rungs', 'rival')}",
        f"UPDATE bests SET amount = MAX(bests.amount, theirs.amount) {theirs.format('bests', 'key')}",
        *(f"UPDATE OR IGNORE {table} SET player = :new WHERE player = :old" for table in KEPT),
        """UPDATE players SET colour = COALESCE(players.colour, theirs.colour),
        best_drill_streak = MAX(players.best_drill_streak, theirs.best_drill_streak)
        FROM players AS theirs WHERE theirs.id = :old AND players.id = :new""",
        "DELETE FROM players WHERE id = :old",
    ):
        db.execute(statement, both)


def remove(db: sqlite3.Connection, player: int) -> None:
    """Delete a player and their games, except that a friend keeps the games which they shared."""
    seated = "SELECT game FROM seats WHERE player"
    db.execute(f"DELETE FROM games WHERE number IN ({seated} = ?) AND number NOT IN ({seated} != ?)", (player, player))
    db.execute("UPDATE seats SET player = NULL, name = NULL, rating = NULL WHERE player = ?", (player,))
    db.execute("DELETE FROM players WHERE id = ?", (player,))


def remove_idle(db: sqlite3.Connection) -> None:
    """Delete the players who have nothing left."""
    db.execute(f"DELETE FROM players WHERE NOT ({HAS_SOMETHING} OR best_drill_streak)")


def remove_all(db: sqlite3.Connection) -> None:
    """Delete every player and game. The file must then be scrubbed, as this leaves their pages unwiped."""
    db.execute("PRAGMA secure_delete = OFF")
    try:
        schema.empty(db, "moves")  # row by row, a long history would take seconds
        for table in ("picks", "habits", "details", "seats", "games", "players"):
            db.execute(f"DELETE FROM {table}")
    finally:
        db.execute("PRAGMA secure_delete = ON")
