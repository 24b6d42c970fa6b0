"""Who is who: a player's id, name and looks, and renaming, joining or deleting players."""

import sqlite3
from itertools import combinations

from game.language.names import DELETED
from game.storage.database import schema
from game.storage.formats.names import digest, name_key
from game.storage.formats.record import Player, clean_name

FORMER_PLAYER = "Former player"
PROGRESS_TABLES = ("awards", "bests", "rungs", "drills")
HAS_SOMETHING = " OR ".join(
    f"id IN (SELECT player FROM {table} WHERE player NOT NULL)" for table in ("seats", *PROGRESS_TABLES)
)
JOIN_STEPS = (
    # Of two first tries at one day's run, the later becomes practice.
    """UPDATE games SET marks = TRIM(marks || ' seed') WHERE marks NOT LIKE '%seed%' AND id IN (
        SELECT game_id FROM daily_tries WHERE player IN (:old, :new) AND rowid NOT IN (
            SELECT MIN(rowid) FROM daily_tries WHERE player IN (:old, :new) GROUP BY date))""",
    """UPDATE rungs SET unaided = 1 WHERE player = :new
        AND rival IN (SELECT rival FROM rungs WHERE player = :old AND unaided)""",
    "REPLACE INTO bests SELECT :new, key, MAX(amount) FROM bests WHERE player IN (:old, :new) GROUP BY key",
    """UPDATE players SET colour = COALESCE(colour, (SELECT colour FROM players WHERE id = :old)),
        mask = COALESCE(mask, (SELECT mask FROM players WHERE id = :old)),
        best_drill_streak = (SELECT MAX(best_drill_streak) FROM players WHERE id IN (:old, :new)) WHERE id = :new""",
    *(
        f"UPDATE OR IGNORE {table} SET player = :new WHERE player = :old"
        for table in ("seats", "daily_tries", "streak_breaks", *PROGRESS_TABLES)
    ),
    "DELETE FROM players WHERE id = :old",
)


def spellings(db: sqlite3.Connection, name: str) -> dict[int, str]:
    """The players whose name this is, by id: the one spelt just so, and then the earliest."""
    name = clean_name(name)
    key = name_key(name)
    rows = db.execute("SELECT id, name FROM players ORDER BY name != ?, id", (name,))
    return {player: known for player, known in rows if name_key(str(known)) == key}


def find(db: sqlite3.Connection, name: str) -> int | None:
    """The id of the player whom a name means."""
    return next(iter(spellings(db, name)), None)


def spelt(db: sqlite3.Connection, name: str) -> str:
    """A name as its player spells it, whatever case it was typed in; a new name as it is."""
    return next(iter(spellings(db, name).values()), clean_name(name))


def enrol(db: sqlite3.Connection, name: str) -> int | None:
    """The id of the player whom a name means, who is new if need be."""
    return find(db, name) or db.execute("INSERT INTO players (name) VALUES (?)", (clean_name(name),)).lastrowid


def name_for_deleted(db: sqlite3.Connection) -> str:
    """What a deleted player is called in the games that a friend keeps. It is never a real player's name."""
    name = FORMER_PLAYER
    while find(db, name):
        name += DELETED
    return name


def known(db: sqlite3.Connection) -> list[str]:
    """Everyone who has a game or has earned something, the last to play first."""
    last_played = "SELECT MAX(2 * recency - seat) FROM seats JOIN games ON number = game WHERE player = players.id"
    rows = db.execute(f"SELECT name FROM players WHERE {HAS_SOMETHING} ORDER BY ({last_played}) DESC, name")
    return [name for (name,) in rows if isinstance(name, str)]


def have_met(db: sqlite3.Connection, name: str, other: str) -> bool:
    """Whether two players have a game against each other. They are then two people, and cannot be joined."""
    query = """SELECT 1 FROM seats AS one JOIN seats AS other USING (game)
        WHERE one.player = ? AND other.player = ? AND one.player != other.player"""
    return db.execute(query, (find(db, name), find(db, other))).fetchone() is not None


def lookalikes(db: sqlite3.Connection) -> list[tuple[str, str]]:
    """Pairs who may be one person: stored before case stopped mattering, with names that now match."""
    keys = {name: name_key(name) for name in known(db)}
    return [(a, b) for a, b in combinations(keys, 2) if keys[a] == keys[b] and not have_met(db, a, b)]


def person(db: sqlite3.Connection, name: str) -> Player:
    """A person as they are known: with their own spelling, colour, mask and help."""
    row = db.execute("SELECT name, colour, mask, help FROM players WHERE id = ?", (find(db, name),)).fetchone()
    if row is None:
        return Player(clean_name(name))
    return Player(row["name"], colour=row["colour"], mask=row["mask"], help=help_from(row["help"]))


def keep_person(db: sqlite3.Connection, player: Player) -> None:
    """Keep a person's colour, mask and help."""
    if not player.deleted:
        help_ = None if player.help is None else " ".join(sorted(player.help))
        update = "UPDATE players SET colour = ?, mask = ?, help = ? WHERE id = ?"
        db.execute(update, (player.colour, player.mask, help_, enrol(db, player.name)))


def help_from(stored: object) -> frozenset[str] | None:
    """The help that `keep_person` wrote."""
    return frozenset(stored.split()) if isinstance(stored, str) else None


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    """Give a player a new name. If another has it, the two become one, with the better of whatever both had."""
    player = find(db, old)
    namesake = next((other for other in spellings(db, new) if other != player), None)
    db.execute("UPDATE daily_tries SET name_digest = ? WHERE player = ?", (digest(name_key(new)), player))
    if namesake is None:
        db.execute("UPDATE players SET name = ? WHERE id = ?", (new, player))
    else:
        for statement in JOIN_STEPS:
            db.execute(statement, {"old": player, "new": namesake})


def remove(db: sqlite3.Connection, name: str) -> None:
    """Delete a player and their games, except that a friend keeps the games which they shared."""
    player = find(db, name)
    seated = "SELECT game FROM seats WHERE player"
    db.execute(f"DELETE FROM games WHERE number IN ({seated} = ?) AND number NOT IN ({seated} != ?)", (player, player))
    db.execute(f"UPDATE games SET stake = NULL WHERE number IN ({seated} = ?)", (player,))
    db.execute("UPDATE seats SET player = NULL, rating = NULL WHERE player = ?", (player,))
    db.execute("DELETE FROM players WHERE id = ?", (player,))


def remove_idle(db: sqlite3.Connection) -> None:
    """Delete the players who have nothing left."""
    db.execute(f"DELETE FROM players WHERE NOT ({HAS_SOMETHING} OR best_drill_streak)")


def remove_all(db: sqlite3.Connection) -> None:
    """Delete every player and game. For speed this leaves their pages unwiped, so the file must then be compacted."""
    db.execute("PRAGMA secure_delete = OFF")
    try:
        schema.empty(db, "moves")  # row by row, a long history would take seconds
        for table in ("picks", "habits", "details", "seats", "games", "players"):
            db.execute(f"DELETE FROM {table}")
    finally:
        db.execute("PRAGMA secure_delete = ON")
