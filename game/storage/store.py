"""The data folder: saved games, scores, statistics and settings."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game.rules.endless import SUB
from game.rules.errors import BadInput
from game.storage import fields, people, saved_game, scores
from game.storage.achievements import ACHIEVEMENTS, Achievement, Watcher
from game.storage.database import Database
from game.storage.files import naming
from game.storage.notices import Notices
from game.storage.people import Statistics, WinLoss
from game.storage.record import Record, clean_name, game_from
from game.storage.saved_game import Bookmark
from game.storage.scores import Table, table_of
from game.storage.settings import Settings, SettingsFile
from game.storage.summary import GameSummary, summaries

__all__ = ["ACHIEVEMENTS", "Achievement", "GameSummary", "Statistics", "Store", "Table", "WinLoss", "table_of"]

GAMES_FILE = "games.sqlite3"
SETTINGS_FILE = "settings.json"
NEWEST_FIRST = "ORDER BY touched DESC, number DESC"
NO_LIMIT = -1


@dataclass
class _OpenGame:
    """A game that this copy is playing, or has yet to get on to the disk."""

    record: Record
    watcher: Watcher
    bookmark: Bookmark
    saved: bool = False

    def leads_to(self, record: Record) -> bool:
        """Whether a record carries on from this one. Moves only grow, so the last one is check enough."""
        known = self.record.moves
        return record.moves[max(len(known) - 1, 0) : len(known)] == known[-1:]


class Store:
    """Everything that is kept between launches. Trouble with the disk never raises: it becomes a notice."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notices = Notices()
        self._settings = SettingsFile(folder / SETTINGS_FILE, self._notices)
        self._database = Database(folder / GAMES_FILE, self._notices)
        self._open: dict[str, _OpenGame] = {}
        self._forks: dict[str, str] = {}  # a record's id -> the id that it is stored under instead
        self.unfinished()  # finds a damaged or newer file at launch

    def notices(self) -> list[str]:
        """Messages for the player since the last call. Each comes once."""
        return self._notices.drain()

    def close(self) -> None:
        """Make a last try at anything unsaved, and let go of the files."""
        self._database.be_patient()
        self._flush()
        self._database.close()

    @property
    def settings(self) -> Settings:
        """The current settings."""
        return self._settings.settings

    def save_settings(self, settings: Settings) -> None:
        """Use these settings from now on, and remember them."""
        self._settings.save(settings)

    # Games

    def save(self, record: Record) -> None:
        """Store a game's new moves and marks, and count the game, once, when it is over."""
        game = self._open.get(record.id)
        if game is None or not game.leads_to(record):
            game = _OpenGame(record, Watcher(record.start), Bookmark(self._stored_id(record.id)))
        game.watcher.follow(record.moves[game.watcher.moves :])
        game.record, game.saved = record, False
        self._open = {key: other for key, other in self._open.items() if not other.saved} | {record.id: game}
        self._flush()

    def load(self, id: str) -> Record:
        """A stored game, with every move checked, or BadInput."""
        if (game := self._open.get(id)) and not game.saved:
            return game.record
        found = self._database.read(lambda db: saved_game.fetch(db, id), None)
        if found is None:
            raise BadInput("that game is no longer among the saved games")
        summary, heading, moves = found
        with naming("that saved game is damaged"):
            if len(moves) != summary.moves:
                raise BadInput("some of its moves are missing")
            record, _ = game_from(fields.parse_json(str(heading)) | {"moves": moves})
        record = replace(record, id=id, players=summary.players, marks=summary.marks)
        self._open.pop(id, None)
        self._forks.pop(id, None)
        if summary.winner is None:  # catch up now, or the first move after Continue would hold up its frame
            self._open[id] = _OpenGame(record, Watcher(record.start), Bookmark(id, len(moves)), saved=True)
            self._open[id].watcher.follow(record.moves)
        return record

    def unfinished(self) -> list[GameSummary]:
        """The games that can be continued, the last played first."""
        return self._database.read(lambda db: summaries(db, f"WHERE winner IS NULL {NEWEST_FIRST}"), [])

    def history(self, limit: int = NO_LIMIT, offset: int = 0) -> list[GameSummary]:
        """Finished games, newest first."""
        clauses = f"WHERE winner IS NOT NULL {NEWEST_FIRST} LIMIT ? OFFSET ?"
        return self._database.read(lambda db: summaries(db, clauses, limit, offset), [])

    def summary(self, id: str) -> GameSummary | None:
        """One game's line, with any marks that the store has added."""
        found = self._database.read(lambda db: summaries(db, "WHERE id = ?", self._stored_id(id)), None)
        return found[0] if found else None

    def save_ratings(self, id: str, ratings: tuple[float, float]) -> None:
        """Keep the skill ratings from a game's review, by seat."""
        update = "UPDATE seats SET rating = ? WHERE seat = ? AND game = (SELECT number FROM games WHERE id = ?)"
        rows = [(float(rating), seat, self._stored_id(id)) for seat, rating in enumerate(ratings)]
        self._change(lambda db: db.executemany(update, rows))

    def delete_game(self, id: str) -> None:
        """Delete a game, with its score and its part in the statistics. Achievements stay."""
        self._open.pop(id, None)
        self._change(lambda db: db.execute("DELETE FROM games WHERE id = ?", (id,)))

    def delete_history(self) -> None:
        """Delete every game, score, statistic and achievement. Settings and daily tries stay."""
        self._open.clear()
        self._change(lambda db: [db.execute(f"DELETE FROM {table}") for table in ("games", "achievements")])

    # The chase

    def tables(self) -> list[Table]:
        """Every high-score table with a score on it, the last played first."""
        return self._database.read(scores.tables, [])

    def high_scores(self, table: Table, limit: int = NO_LIMIT) -> list[GameSummary]:
        """A table's runs, best first."""
        return self._database.read(lambda db: scores.high_scores(db, table, limit), [])

    def rank(self, id: str) -> int | None:
        """A run's place on its table, from 1; None if it is on none."""
        return self._database.read(lambda db: scores.rank(db, self._stored_id(id)), None)

    def best_pace(self, record: Record) -> list[int]:
        """The score after each round of this player's best other run on the same table; empty if there is none."""
        name = clean_name(record.players[SUB].name)
        return self._database.read(lambda db: scores.best_pace(db, table_of(record), name, record.id), [])

    def daily_tried(self, date: str, name: str) -> bool:
        """Whether a player has begun a day's run, even if it was then abandoned or deleted."""
        return self._database.read(lambda db: people.daily_try(db, date, clean_name(name)), None) is not None

    def daily_scores(self, date: str) -> list[GameSummary]:
        """The finished first tries at a day's run, best first."""
        return self._database.read(lambda db: scores.daily_scores(db, date), [])

    # Players

    def players(self) -> list[str]:
        """Every person's name, the last to play first."""
        return self._database.read(people.names, [])

    def statistics(self, name: str) -> Statistics:
        """A player's record, streaks, ratings, favourites and achievements."""
        return self._database.read(lambda db: people.statistics(db, clean_name(name)), Statistics(name))

    def earned(self, id: str) -> list[tuple[str, Achievement]]:
        """The achievements first earned in a game, each with its player's name."""
        return self._database.read(lambda db: people.earned(db, self._stored_id(id)), [])

    def rename_player(self, old: str, new: str) -> None:
        """Change a name everywhere; if the new one exists, the two are joined. An empty name changes nothing."""
        old, new = clean_name(old), clean_name(new)
        if new and new != old and self._change(lambda db: people.rename(db, old, new)):
            self._rename_in_settings(old, (new, new))

    def delete_player(self, name: str) -> None:
        """Delete a name and its games. A friend keeps the games that they shared, against "Former player"."""
        if self._change(lambda db: people.forget(db, clean_name(name))):
            self._rename_in_settings(clean_name(name), Settings().names)

    def _rename_in_settings(self, old: str, new: tuple[str, str]) -> None:
        if old in (names := self.settings.names):
            first, second = (new[seat] if name == old else name for seat, name in enumerate(names))
            self.save_settings(replace(self.settings, names=(first, second)))

    def _stored_id(self, id: str) -> str:
        return self._forks.get(id, id)

    def _change(self, job: Callable[[sqlite3.Connection], object]) -> bool:
        self._flush()
        return self._database.write(lambda db: [job(db)], None) is not None

    def _flush(self) -> None:
        for game in self._open.values():
            if not game.saved and not self._write(game):
                return

    def _write(self, game: _OpenGame) -> bool:
        bookmark = self._database.write(lambda db: saved_game.save(db, game.record, game.watcher, game.bookmark), None)
        if bookmark is None:
            return False
        if bookmark.id != game.bookmark.id:
            self._forks[game.record.id] = bookmark.id
            self._notices.add("Another window has moved on in this game. Both are kept; this one sets no high score.")
        game.bookmark, game.saved = bookmark, True
        return True
