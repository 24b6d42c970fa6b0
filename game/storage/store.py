"""The data folder: saved games, scores, statistics and settings."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from game.language import _, ngettext
from game.rules.errors import BadInput
from game.storage import erasure, saved_game
from game.storage.database.games_file import GamesFile
from game.storage.files import delete_stale_drafts
from game.storage.formats import fields
from game.storage.formats.packs import ARCADE, SHIPPED, list_packs
from game.storage.formats.record import Record, clean_name
from game.storage.formats.settings import Settings, SettingsFile
from game.storage.formats.themes import PLAIN, theme_exists
from game.storage.notices import Notices
from game.storage.open_games import OpenGames
from game.storage.progress import (
    awards,
    daily_tries,
    drills,
    ladder,
    pairs,
    pars,
    players,
    scores,
    statistics,
    summary,
    unlocks,
)
from game.storage.progress.drills import Drill
from game.storage.progress.results import Streak

GAMES_FILE = "games.sqlite3"
SETTINGS_FILE = "settings.json"
P = ParamSpec("P")
T = TypeVar("T")


def _query(function: Callable[Concatenate[sqlite3.Connection, P], T]) -> Callable[Concatenate["Store", P], T]:
    """A function that reads the database, as a method of the store."""
    return lambda store, /, *args, **named: store._database.read(lambda db: function(db, *args, **named))


def _game_query(function: Callable[[sqlite3.Connection, str], T]) -> Callable[["Store", str], T]:
    """The same for a function of one game's id."""
    return lambda store, id: store._database.read(lambda db: function(db, store._open.stored_id(id)))


def _update(function: Callable[Concatenate[sqlite3.Connection, P], None]) -> Callable[Concatenate["Store", P], bool]:
    """A function that changes the database, as a method that says whether the change was made."""
    return lambda store, /, *args, **named: store._change(lambda db: function(db, *args, **named))


def _game_update(function: Callable[[sqlite3.Connection, str, T], None]) -> Callable[["Store", str, T], bool]:
    """The same for a function of one game's id and a value."""
    return lambda store, id, value: store._change(lambda db: function(db, store._open.stored_id(id), value))


class Store:
    """Everything that is kept between launches. Trouble with the disk never raises: it becomes a notice."""

    def __init__(self, folder: Path, on_settings: Callable[[Settings], object] = lambda settings: None) -> None:
        """`on_settings` runs before the games are opened, so that their notices can be in the player's language."""
        self.folder = folder
        self._notices = Notices()
        self._settings = SettingsFile(folder / SETTINGS_FILE, self._notices)
        on_settings(self.settings)
        self._database = GamesFile(folder / GAMES_FILE, self._notices)
        self._open = OpenGames(self._database, self._notices)
        self._erasure_waits = False  # for the games file to catch up
        left_out = self._database.read(summary.unsound)  # also finds a damaged or newer file at launch
        if left_out and self.first_time(f"unsound {left_out}"):
            self._notices.add(
                ngettext(
                    "{n} saved game is damaged and left out. The others are whole.",
                    "{n} saved games are damaged and left out. The others are whole.",
                    left_out,
                )
            )
        for place in (folder, *folder.glob("*/")):
            delete_stale_drafts(place)
        self._finish_erasures()

    def notices(self) -> list[str]:
        """Messages for the player since the last call. None is repeated while its trouble lasts."""
        return self._notices.drain()

    def first_time(self, key: str) -> bool:
        """True once for each key, over all launches: for what is said or offered only once."""
        if self._database.read(lambda db: db.execute("SELECT 1 FROM told WHERE key = ?", (key,)).fetchone()):
            return False
        return self._change(lambda db: db.execute("INSERT OR IGNORE INTO told VALUES (?)", (key,)))

    @property
    def unsaved(self) -> bool:
        """Whether some move, or another change to the games, is not on the disk yet."""
        return self._database.behind or bool(self._open.refused())

    @property
    def unsaved_settings(self) -> bool:
        """Whether some change to the settings is not on the disk yet."""
        return self._settings.behind

    @property
    def trouble(self) -> str | None:
        """Why the games file cannot be used, while it cannot."""
        return self._database.trouble

    @property
    def too_new(self) -> bool:
        """Whether the games file is a later release's, so that none of its games can be listed."""
        return self._database.too_new

    def retry(self, patiently: bool = False) -> None:
        """Try again at whatever is unsaved. `patiently` waits a moment for a lock, or for a slow disk."""
        if patiently:
            self._database.be_patient()
        if self._database.behind:
            self._database.catch_up()
        self._flush()

    def close(self) -> None:
        """Make a last try at anything unsaved, and let go of the files."""
        self.retry(patiently=True)
        self._finish_erasures()
        self._database.close()

    # Settings

    @property
    def settings(self) -> Settings:
        """The current settings."""
        return self._settings.settings

    def save_settings(self, settings: Settings) -> None:
        """Use these settings from now on, and remember them."""
        self._settings.save(settings)

    def forget_missing_files(self) -> None:
        """Give up a remembered pack or theme whose file is gone, and say so, once."""
        pack = self.settings.pack
        if pack not in SHIPPED and pack not in list_packs(self.folder):
            self._notices.add(
                _(
                    "The dice pack {pack} is gone, so new games use the arcade dice.",
                    pack=fields.shown(pack),
                )
            )
            self.save_settings(replace(self.settings, pack=ARCADE))
        theme = self.settings.theme
        if theme and not theme_exists(theme, self.folder):
            self._notices.add(_("The theme {theme} is gone, so the neutral one is in use.", theme=fields.shown(theme)))
            self.save_settings(replace(self.settings, theme=PLAIN))

    # Games

    def save(self, record: Record) -> None:
        """Store a game's new moves and marks, and count the game, once, when it is over."""
        self._open.note(record)
        self._flush()

    def take_back(self, record: Record) -> None:
        """Rewrite a saved game as this shorter record, with its marks. A finished game and the daily allow none."""
        if record.daily:
            raise BadInput(_("no move of the daily run can be taken back"))
        if (stored := self.summary(record.id)) and stored.winner is not None:
            raise BadInput(_("no move of a finished game can be taken back"))
        self._open.take_back(record, stored.moves if stored else 0)

    def load(self, id: str) -> Record:
        """A stored game, with every move checked, or BadInput."""
        if unsaved := self._open.refused().get(id):
            return unsaved
        record, position = self._database.read(lambda db: saved_game.load(db, id))
        if position.winner is None:
            self._open.resume(record)
        return record

    def delete_game(self, id: str) -> None:
        """Delete a game, with its score and its part in the statistics. Achievements, rungs and broken streaks stay."""
        self._open.drop(id)
        self._change(lambda db: saved_game.delete(db, id))
        self._finish_erasures()

    unfinished = _query(summary.unfinished)
    history = _query(summary.history)
    series_games = _query(summary.series_games)
    sequel = _game_query(saved_game.sequel)
    settle_pick = _update(saved_game.settle_pick)
    summary = _game_query(summary.find)
    save_ratings = _game_update(statistics.save_ratings)
    save_habits = _game_update(statistics.save_habits)

    # High scores and the daily run

    tables = _query(scores.tables)
    high_scores = _query(scores.high_scores)
    best_run = _query(scores.best_run)
    best_pace = _query(scores.best_pace)
    rank = _game_query(scores.rank)
    daily_scores = _query(scores.daily_scores)
    plain_daily_dates = _query(scores.plain_daily_dates)
    daily_tried = _query(daily_tries.tried)
    daily_days = _query(daily_tries.counted_days)
    daily_streak = _query(daily_tries.streak)
    medal_days = _query(daily_tries.medal_days)
    daily_tries = _query(daily_tries.by_date)
    daily_pars = _query(pars.daily_pars)
    daily_par_run = _query(pars.daily_run)
    save_daily_par = _update(pars.keep_run)

    # The gauntlet, the ladder and the drills

    opened_in = _game_query(unlocks.opened_in)
    unlocks = _query(unlocks.unlocks)
    rungs = _query(ladder.rungs)
    rivals_beaten = _query(ladder.beaten)
    won_new_rung = _game_query(ladder.first_won)
    due_drills = _query(drills.due)
    drill_streak = _query(drills.streak)
    keep_drills = _update(drills.keep)

    def answer_drill(self, name: str, drill: Drill, solved: bool) -> Streak:
        """Count an answer to any drill, kept or fresh. A kept one is due until it is solved."""
        return self._database.write(lambda db: drills.answer(db, name, drill, solved), Streak())

    # Players

    spelling = _query(players.spelt)
    have_met = _query(players.have_met)
    lookalikes = _query(players.lookalikes)
    person = _query(players.person)
    keep_person = _update(players.keep_person)
    rivalry = _query(pairs.rivalry)
    players = _query(players.known)
    head_to_head = _query(statistics.head_to_head)
    statistics = _query(statistics.statistics)
    earned = _game_query(awards.earned_in)

    def rename_player(self, old: str, new: str) -> None:
        """Change a name everywhere. If the new one is taken the two are joined, unless they have met."""
        old = self.spelling(old)
        new = clean_name(new)
        if not new or new == old or self.have_met(old, new):
            return
        renamed = [name for name in self.settings.names if self.spelling(name) == old]
        if self._change(lambda db: players.rename(db, old, new)) and renamed:
            first, second = (self.spelling(new) if name in renamed else name for name in self.settings.names)
            self.save_settings(replace(self.settings, names=(first, second)))

    def delete_player(self, name: str) -> None:
        """Delete a name and its games, from the backups too. A friend keeps the games that they shared."""
        self._erase(self.spelling(name))

    def delete_history(self) -> None:
        """Delete every game and player, from the backups too. Settings, but for the names, and daily tries stay."""
        self._open.drop()
        self._erase(None)

    def _erase(self, name: str | None) -> None:
        if self._change(lambda db: erasure.begin(db, name)):
            self._finish_erasures()

    def _finish_erasures(self) -> None:
        erasure.finish(self._database, self._settings)
        self._erasure_waits = self._database.in_memory

    def _change(self, job: Callable[[sqlite3.Connection], object]) -> bool:
        self._flush()
        return self._database.write(lambda db: [job(db)], None) is not None

    def _flush(self) -> None:
        self._open.flush()
        self._settings.retry()
        if self._erasure_waits and not self._database.in_memory:
            self._finish_erasures()
