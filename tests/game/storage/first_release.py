"""A window of the first release, as the database sees it: that release's own statements, word for word.

It never looks at the version again, and any error or odd value makes it set the file aside as damaged.
"""

import hashlib
import json
import sqlite3
import time

from game.storage.formats.record import anonymous, final_position, record_document

GAME = "number, id, mode, daily, pack, board, marks, moves, rounds, touched, winner, score, knockout"
SUMMARIES = f"""
    SELECT {GAME}, a.name AS name_0, a.level AS level_0, b.name AS name_1, b.level AS level_1 FROM games
    JOIN seats a ON a.game = number AND a.seat = 0 JOIN seats b ON b.game = number AND b.seat = 1
"""
READS = (
    f"""SELECT {GAME}, me.seat, me.rating, them.name AS rival, them.level FROM seats me
    JOIN games ON number = me.game JOIN seats them ON them.game = me.game AND them.seat != me.seat
    WHERE me.name = 'Ada' AND me.level IS NULL AND winner IS NOT NULL ORDER BY touched, number""",
    """SELECT name FROM (SELECT name, touched, seat FROM seats JOIN games ON number = game WHERE level IS NULL
    UNION ALL SELECT name, earned, 0 FROM achievements)
    WHERE name IS NOT NULL GROUP BY name ORDER BY MAX(touched) DESC, MIN(seat), name""",
    """SELECT activity, SUM(times) AS times FROM picks JOIN seats USING (game, seat)
    WHERE name = 'Ada' AND level IS NULL GROUP BY activity ORDER BY 2 DESC, activity""",
    "SELECT key, earned FROM achievements WHERE name = 'Ada' ORDER BY earned, rowid",
    """SELECT pace FROM games JOIN details ON details.game = number JOIN seats ON seats.game = number
    WHERE board = '' AND seat = 0 AND name = '' AND id != '' ORDER BY score DESC, touched, number LIMIT 1""",
)


class FirstRelease:
    def __init__(self, path):
        self.db = sqlite3.connect(path, isolation_level=None)
        self.db.row_factory = sqlite3.Row
        self.db.execute("PRAGMA foreign_keys = ON")
        self.db.execute("PRAGMA journal_mode = WAL")

    def close(self):
        self.db.close()

    def look(self):
        for query in READS:
            self.db.execute(query).fetchall()
        for row in self.db.execute(SUMMARIES):
            assert bytes not in map(type, row)
            assert row["mode"] in ("roll-off", "duel", "full", "endless")
            assert {row["level_0"], row["level_1"]} <= {None, "novice", "casual", "expert", "master"}

    def save(self, record):
        with self.db as db:
            db.execute("BEGIN IMMEDIATE")
            game = self._row(record.id) or self._create(record)
            number, end = game["number"], final_position(record)
            new = enumerate(record.moves[game["moves"] :], game["moves"])
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(number, at, str(move)) for at, move in new])
            db.execute(
                "UPDATE games SET moves = ?, rounds = ?, score = ?, touched = ? WHERE number = ?",
                (len(record.moves), end.round, end.duel.score if end.duel.endless else None, time.time(), number),
            )
            if end.winner is not None:
                db.execute("UPDATE games SET winner = ?, knockout = ? WHERE number = ?", (end.winner, True, number))
                db.execute("INSERT INTO picks VALUES (?, ?, ?, ?)", (number, 0, "thrill-1", 1))
                award = (record.players[0].name, "knockout", record.id, time.time())
                db.execute("INSERT OR IGNORE INTO achievements VALUES (?, ?, ?, ?)", award)
        return record

    def _row(self, game_id):
        return self.db.execute(f"SELECT {GAME} FROM games WHERE id = ?", (game_id,)).fetchone()

    def _create(self, record):
        db = self.db
        if record.daily:
            digest = hashlib.sha256(record.players[0].name.encode()).hexdigest()
            db.execute("INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?)", (record.daily, digest, record.id))
        number = db.execute(
            "INSERT INTO games (id, mode, daily, pack, board, marks) VALUES (?, ?, ?, ?, ?, ?)",
            (record.id, record.start.mode, record.daily, record.pack, None, ""),
        ).lastrowid
        heading = record_document(anonymous(record)) | {"version": 1, "moves": []}
        db.execute("INSERT INTO details (game, heading) VALUES (?, ?)", (number, json.dumps(heading)))
        seats = [(number, seat, player.name, player.rival) for seat, player in enumerate(record.players)]
        db.executemany("INSERT INTO seats (game, seat, name, level) VALUES (?, ?, ?, ?)", seats)
        return self._row(record.id)
