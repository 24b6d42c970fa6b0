"""Adding games to a file of version 1, with the first release's own statements."""

import hashlib
import json
import sqlite3
import time

from game.storage.formats.record import anonymous, final_position, record_document

GAME = "number, id, mode, daily, pack, board, marks, moves, rounds, touched, winner, score, knockout"


class FirstRelease:
    def __init__(self, path):
        self.db = sqlite3.connect(path, isolation_level=None)
        self.db.row_factory = sqlite3.Row
        self.db.execute("PRAGMA foreign_keys = ON")
        self.db.execute("PRAGMA journal_mode = WAL")

    def close(self):
        self.db.close()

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
