"""The games that this copy is playing, and getting each one's new moves into the database."""

import sqlite3
from copy import copy
from dataclasses import dataclass, field

from game.language import N_, _
from game.rules.fair import Seed, fresh_seed
from game.storage import saved_game
from game.storage.database.games_file import GamesFile
from game.storage.formats.record import Record
from game.storage.notices import Notices
from game.storage.progress.achievements import Tracker
from game.storage.saved_game import Bookmark

FORKED = N_("Another window has moved on in this game. Both are kept; this one counts for no score, rung or series.")


@dataclass
class _OpenGame:
    record: Record
    tracker: Tracker
    bookmark: Bookmark
    saved: bool = False
    next_seed: Seed = field(default_factory=fresh_seed)  # for the game after it in a series

    def leads_to(self, record: Record) -> bool:
        """Whether a record carries on from this one. Moves only grow, so the last one is check enough."""
        known = self.record.moves
        return record.start == self.record.start and record.moves[max(len(known) - 1, 0) : len(known)] == known[-1:]


class OpenGames:
    """A game that the database refuses is kept here, and offered again by each `flush`."""

    def __init__(self, database: GamesFile, notices: Notices) -> None:
        self._database = database
        self._notices = notices
        self._games: dict[str, _OpenGame] = {}
        self._forks: dict[str, str] = {}

    def stored_id(self, id: str) -> str:
        """The id that a record is stored under: its own, unless another window took that game another way."""
        return self._forks.get(id, id)

    def refused(self) -> dict[str, Record]:
        """The games that the database has yet to take, by id."""
        return {id: game.record for id, game in self._games.copy().items() if not game.saved}

    def note(self, record: Record) -> None:
        """Take in a game's new moves and marks, for the next `flush`."""
        game = self._games.get(record.id)
        if game is None or not game.leads_to(record):
            game = self._followed(record, Bookmark(self.stored_id(record.id)))
        game.tracker.follow(record.moves[game.tracker.moves :])
        game.record = record
        game.saved = False
        self._games = {key: other for key, other in self._games.items() if not other.saved} | {record.id: game}

    def resume(self, record: Record) -> None:
        """Catch up with a stored game now, or its next move would hold up a frame."""
        self._forks.pop(record.id, None)
        self._followed(record, Bookmark(record.id, len(record.moves))).saved = True

    def take_back(self, record: Record, stored_moves: int) -> None:
        """Rewrite a game as this shorter record."""
        known = self._games.get(record.id)
        had = len(known.record.moves) if known else stored_moves
        self._write(self._followed(record, Bookmark(self.stored_id(record.id))), had)

    def drop(self, id: str | None = None) -> None:
        """Let go of one game, or of all."""
        self._games = {key: game for key, game in self._games.items() if id not in (key, None)}

    def flush(self) -> None:
        """Write whatever is new."""
        for game in self._games.copy().values():
            if not game.saved:
                self._write(game)

    def _followed(self, record: Record, bookmark: Bookmark) -> _OpenGame:
        game = self._games[record.id] = _OpenGame(record, Tracker(record.start), bookmark)
        game.tracker.follow(record.moves)
        return game

    def _write(self, game: _OpenGame, cut_from: int | None = None) -> None:
        # The job may be run again much later, so it takes a snapshot of the game.
        record = game.record
        tracker = copy(game.tracker)
        known = game.bookmark

        def job(db: sqlite3.Connection) -> Bookmark:
            stored = self.stored_id(record.id)
            place = known if stored == known.id else Bookmark(stored)
            if cut_from is not None:
                saved_game.take_back(db, record, place, cut_from)
            line = record if stored == record.id else saved_game.forked(record)
            place = saved_game.save(db, line, tracker, place, game.next_seed)
            if place.id != stored:
                self._forks[record.id] = place.id
                self._notices.add(_(FORKED))
            return place

        if bookmark := self._database.write(job, None, key=record.id if cut_from is None else None):
            game.saved = True
            if not self._database.behind:
                game.bookmark = bookmark
