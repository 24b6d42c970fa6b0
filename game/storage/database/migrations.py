"""The numbered steps from each version of the games database to the next.

A released step never changes. A window of the first release never looks at the version again once it has opened the
file, so it may still be saving. For its sake, no step renames a table or a column, widens a table that it fills by
position, or stores a value that it would take for damage; triggers bring what it writes up to date.
"""

import sqlite3
from collections.abc import Callable

from game.storage.database import schema
from game.storage.formats.names import digest, name_key

OF_PLAYER = "player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"
ENROL = "INSERT OR IGNORE INTO players (name)"


def _give_players_ids(db: sqlite3.Connection) -> None:
    # Spellings that now match stay two players, until they are joined.
    for statement in (
        "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE)",
        f"{ENROL} SELECT name FROM seats WHERE level IS NULL ORDER BY game, seat",
        f"{ENROL} SELECT name FROM achievements",
        "ALTER TABLE seats ADD COLUMN player INTEGER REFERENCES players",
        "UPDATE seats SET player = (SELECT id FROM players WHERE players.name = seats.name) WHERE level IS NULL",
        "CREATE INDEX seats_by_player ON seats (player)",
        f"""CREATE TABLE awards (
            {OF_PLAYER}, key TEXT NOT NULL, game_id TEXT NOT NULL, earned REAL NOT NULL, PRIMARY KEY (player, key))""",
        """INSERT OR IGNORE INTO awards
            SELECT id, key, game_id, earned FROM achievements JOIN players USING (name) ORDER BY achievements.rowid""",
        "DELETE FROM achievements",
        f"""CREATE TRIGGER seat_by_name AFTER INSERT ON seats WHEN new.level IS NULL AND new.player IS NULL BEGIN
            {ENROL} VALUES (new.name);
            UPDATE seats SET player = (SELECT id FROM players WHERE name = new.name)
            WHERE game = new.game AND seat = new.seat; END""",
        f"""CREATE TRIGGER award_by_name BEFORE INSERT ON achievements BEGIN
            {ENROL} VALUES (new.name);
            INSERT OR IGNORE INTO awards SELECT id, new.key, new.game_id, new.earned FROM players WHERE name = new.name;
            SELECT RAISE(IGNORE); END""",
    ):
        db.execute(statement)
    spellings = [(digest(name_key(name)), digest(name)) for (name,) in db.execute("SELECT name FROM players")]
    tries = "SELECT date, ?, game_id FROM daily_tries WHERE name_digest = ?"
    db.executemany(f"INSERT OR IGNORE INTO daily_tries {tries}", spellings)


def _keep_progress(db: sqlite3.Connection) -> None:
    for statement in (
        # `recency` is the order in which games were last played, whatever the clock said.
        "ALTER TABLE games ADD COLUMN recency INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET recency = place FROM (
            SELECT number AS ranked, ROW_NUMBER() OVER (ORDER BY touched, number) AS place FROM games)
            WHERE ranked = number""",
        "CREATE INDEX games_by_recency ON games (recency)",
        """CREATE TRIGGER game_played AFTER UPDATE OF moves ON games BEGIN
            UPDATE games SET recency = 1 + (SELECT MAX(recency) FROM games) WHERE number = new.number; END""",
        "UPDATE games SET pack = pack || ' (own)' WHERE lower(pack) = 'arcade'",  # now the name of built-in dice
        "ALTER TABLE games ADD COLUMN rewinds INTEGER NOT NULL DEFAULT 0",  # how often moves were taken back
        "ALTER TABLE games ADD COLUMN reliefs INTEGER",
        "ALTER TABLE games ADD COLUMN rung INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN series TEXT",
        "ALTER TABLE seats ADD COLUMN opponent TEXT",  # a rival that is none of the four levels
        "ALTER TABLE players ADD COLUMN colour TEXT",
        "ALTER TABLE players ADD COLUMN drill_streak INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN best_drill_streak INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE habits (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, habit TEXT NOT NULL,
            cost REAL NOT NULL, PRIMARY KEY (game, seat, habit)) WITHOUT ROWID""",
        f"""CREATE TABLE rungs (
            {OF_PLAYER}, rival TEXT NOT NULL, unaided INTEGER NOT NULL, game_id TEXT NOT NULL,
            PRIMARY KEY (player, rival))""",
        f"CREATE TABLE bests ({OF_PLAYER}, key TEXT NOT NULL, amount INTEGER NOT NULL, PRIMARY KEY (player, key))",
        f"""CREATE TABLE drills (
            {OF_PLAYER}, key TEXT NOT NULL, record TEXT NOT NULL, best TEXT NOT NULL, gap REAL NOT NULL,
            lesson TEXT NOT NULL, misses INTEGER NOT NULL DEFAULT 0, solved INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (player, key))""",
        # The levels' own runs on a day's seed.
        """CREATE TABLE daily_pars (
            date TEXT NOT NULL, level TEXT NOT NULL, score INTEGER NOT NULL, record TEXT NOT NULL,
            PRIMARY KEY (date, level))""",
        "CREATE TABLE told (key TEXT PRIMARY KEY)",  # what is said once only
    ):
        db.execute(statement)


STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {2: _give_players_ids, 3: _keep_progress}  # by new version


def upgrade(db: sqlite3.Connection, to: int = schema.VERSION) -> None:
    """Bring an empty or older database up to a version. Each step is one transaction."""
    if schema.version_of(db) == 0:
        schema.create(db)
    for version in range(schema.version_of(db) + 1, to + 1):
        with db:
            db.execute("BEGIN IMMEDIATE")
            if schema.version_of(db) == version - 1:  # or another copy of the game got there first
                STEPS[version](db)
                db.execute(f"PRAGMA user_version = {version}")
