"""The numbered steps from each version of the games database to the next."""

import sqlite3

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
        f"""CREATE TABLE awards (
            {OF_PLAYER}, key TEXT NOT NULL, game_id TEXT NOT NULL, earned REAL NOT NULL, PRIMARY KEY (player, key))""",
        """INSERT OR IGNORE INTO awards
            SELECT id, key, game_id, earned FROM achievements JOIN players USING (name) ORDER BY achievements.rowid""",
    ):
        db.execute(statement)


def _keep_progress(db: sqlite3.Connection) -> None:
    for statement in (
        # `recency` is the order in which games were last played, whatever the clock said.
        "ALTER TABLE games ADD COLUMN recency INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_by_recency ON games (recency)",
        "UPDATE games SET pack = pack || ' (own)' WHERE lower(pack) = 'arcade'",  # now the name of built-in dice
        "ALTER TABLE games ADD COLUMN rewinds INTEGER NOT NULL DEFAULT 0",  # how often moves were taken back
        "ALTER TABLE games ADD COLUMN reliefs INTEGER",
        "ALTER TABLE games ADD COLUMN rung INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN series TEXT",
        "ALTER TABLE seats ADD COLUMN opponent TEXT",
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
    oldest_first = db.execute("SELECT number FROM games ORDER BY touched, number").fetchall()
    places = [(place, number) for place, (number,) in enumerate(oldest_first, 1)]
    db.executemany("UPDATE games SET recency = ? WHERE number = ?", places)


def _keep_true_records(db: sqlite3.Connection) -> None:
    for statement in (
        # The second release's files have triggers, and two columns for a seat's name and for its rival.
        *(f"DROP TRIGGER IF EXISTS {trigger}" for trigger in ("seat_by_name", "award_by_name", "game_played")),
        "DROP TABLE achievements",
        "INSERT OR IGNORE INTO players (id, name) SELECT player, name FROM seats WHERE typeof(player) = 'integer'",
        # A seat has a player or a rival. With neither, its player has been deleted.
        "ALTER TABLE seats RENAME TO old_seats",
        """CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
            player INTEGER REFERENCES players, rival TEXT, rival_name TEXT, rating REAL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID""",
        """INSERT OR IGNORE INTO seats
            SELECT game, seat, id, COALESCE(opponent, level), CASE WHEN level NOT NULL THEN old_seats.name END, rating
            FROM old_seats LEFT JOIN players ON id = player WHERE game IN (SELECT number FROM games)""",
        "DROP TABLE old_seats",
        "CREATE INDEX seats_by_player ON seats (player)",
        """UPDATE games SET knockout = 1 WHERE mode = 'endless' AND winner NOT NULL AND NOT EXISTS (
            SELECT 1 FROM moves WHERE game = games.number AND number = games.moves - 1 AND text LIKE 'resign%')""",
        # Where in the order of games a player lost a duel, or left one after its first round.
        f"""CREATE TABLE streak_breaks (
            recency INTEGER NOT NULL, {OF_PLAYER}, game_id TEXT NOT NULL, PRIMARY KEY (recency, player))""",
        """INSERT OR IGNORE INTO streak_breaks SELECT recency, player, id FROM games JOIN seats ON game = number
            WHERE mode IN ('duel', 'full') AND marks NOT LIKE '%load%' AND marks NOT LIKE '%review%'
            AND (SELECT COUNT(*) FROM seats AS same WHERE same.game = number AND same.player = seats.player) = 1
            AND (winner != seat OR winner IS NULL AND rounds > 1
                AND EXISTS (SELECT 1 FROM moves WHERE game = games.number AND text LIKE 'choose%'))""",
        # Deletions whose traces may remain. A NULL name is everyone's, until the spare copies are gone.
        "CREATE TABLE erasures (name TEXT, copies_gone INTEGER NOT NULL DEFAULT 0)",
        "INSERT INTO erasures SELECT NULL, 1 FROM games LIMIT 1",  # earlier releases left names in stale pages
        "CREATE TABLE excused_days (date TEXT PRIMARY KEY)",
        # The daily now goes by the local date. Where that is ahead, the UTC day can no longer be played.
        """INSERT INTO excused_days SELECT date('now') FROM daily_tries
            WHERE date('now') < date('now', 'localtime') LIMIT 1""",
    ):
        db.execute(statement)
    _give_tries_to_players(db)
    _keep_matches_for_two(db)
    _keep_editions_and_tiers(db)


def _keep_editions_and_tiers(db: sqlite3.Connection) -> None:
    for statement in (
        "ALTER TABLE games ADD COLUMN edition INTEGER NOT NULL DEFAULT 1",  # of a gauntlet
        # These two are for a gauntlet whose stages are fights. Its `reliefs` are the stages that it has cleared.
        "ALTER TABLE games ADD COLUMN tier INTEGER",
        "ALTER TABLE games ADD COLUMN build TEXT",
        # What a player's next run is offered with.
        "ALTER TABLE players ADD COLUMN next_tier INTEGER",
        "ALTER TABLE players ADD COLUMN next_kit TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE daily_pars RENAME TO old_pars",
        """CREATE TABLE daily_pars (
            date TEXT NOT NULL, edition INTEGER NOT NULL, level TEXT NOT NULL, score INTEGER NOT NULL,
            stages INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (date, edition, level))""",
        "INSERT OR IGNORE INTO daily_pars SELECT date, 1, level, score, 0, record FROM old_pars ORDER BY rowid",
        "DROP TABLE old_pars",
    ):
        db.execute(statement)


def _give_tries_to_players(db: sqlite3.Connection) -> None:
    """A try is its game's player's; or, if the game was deleted, the player's whose name it has."""
    names = {player: str(name) for player, name in db.execute("SELECT id, name FROM players")}
    by_digest = {digest(form): player for player, name in names.items() for form in (name, name_key(name))}
    old = db.execute(
        """SELECT date, name_digest, game_id, (SELECT player FROM seats JOIN games ON number = game
        WHERE id = game_id AND seat = 0) FROM daily_tries ORDER BY rowid"""
    ).fetchall()
    db.execute("DROP TABLE daily_tries")
    db.execute(
        """CREATE TABLE daily_tries (date TEXT NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,
        name_digest TEXT NOT NULL, game_id TEXT NOT NULL, UNIQUE (date, player, game_id))"""
    )
    for date, name_digest, game_id, seated in old:
        player = seated if seated in names else by_digest.get(name_digest)
        row = (date, player, digest(name_key(names[player])) if player else name_digest, game_id)
        db.execute("INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?, ?)", row)


def _keep_matches_for_two(db: sqlite3.Connection) -> None:
    for statement in (
        "ALTER TABLE games ADD COLUMN series_id TEXT",  # the id of the series' first game
        "ALTER TABLE games ADD COLUMN stake TEXT",
        "ALTER TABLE games ADD COLUMN handicap INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN has_builds INTEGER NOT NULL DEFAULT 0",  # boons that were brought to a duel
        "ALTER TABLE games ADD COLUMN unaided INTEGER",  # the seat that the marks for hints and the tutor spare
        "ALTER TABLE players ADD COLUMN mask TEXT",
        "ALTER TABLE players ADD COLUMN help TEXT",
    ):
        db.execute(statement)
    # Each game of a series takes its id from the one before.
    series_of: dict[str, str] = {}
    for (game_id,) in db.execute("SELECT id FROM games WHERE series NOT NULL ORDER BY number").fetchall():
        first = series_of[digest(str(game_id))[:32]] = series_of.get(game_id, game_id)
        db.execute("UPDATE games SET series_id = ? WHERE id = ?", (first, game_id))


STEPS = {1: schema.create, 2: _give_players_ids, 3: _keep_progress, 4: _keep_true_records}  # by new version


def upgrade(db: sqlite3.Connection, to: int = schema.VERSION) -> None:
    """Bring an empty or older database up to a version, in one transaction."""
    if schema.version_of(db) < to:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for version in range(schema.version_of(db) + 1, to + 1):  # another copy of the game may have got here first
                STEPS[version](db)
                db.execute(f"PRAGMA user_version = {version}")
