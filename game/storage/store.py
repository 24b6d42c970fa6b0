"""The data folder: saved games, scores, statistics and settings."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from game.rules.endless import SUB
from game.rules.errors import BadInput
from game.storage import saved_game
from game.storage.database.games_file import GamesFile
from game.storage.files import naming
from game.storage.formats import fields
from game.storage.formats.packs import ARCADE, SHIPPED, list_packs
from game.storage.formats.record import Player, Record, clean_name, game_from
from game.storage.formats.settings import Settings, SettingsFile
from game.storage.formats.themes import PLAIN, theme_exists
from game.storage.notices import Notices
from game.storage.open_games import OpenGames
from game.storage.progress import drills, ladder, pars, players, scores, statistics
from game.storage.progress.achievements import Achievement
from game.storage.progress.drills import Drill, Streak
from game.storage.progress.scores import Table, table_of
from game.storage.progress.statistics import Statistics, WinLoss
from game.storage.progress.summary import GameSummary, summaries, unsound

GAMES_FILE = "games.sqlite3"
SETTINGS_FILE = "settings.json"
NEWEST_FIRST = "ORDER BY recency DESC"
NO_LIMIT = -1
SEAT_OF_GAME = "seat = ? AND game = (SELECT number FROM games WHERE id = ?)"


class Store:
    """Everything that is kept between launches. Trouble with the disk never raises: it becomes a notice."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notices = Notices()
        self._settings = SettingsFile(folder / SETTINGS_FILE, self._notices)
        self._database = GamesFile(folder / GAMES_FILE, self._notices)
        self._open = OpenGames(self._database, self._notices)
        self._traces: set[str | None] = set()  # deleted names that may linger on the disk; None is all of them
        left_out = self._database.read(unsound, 0)  # also finds a damaged or newer file at launch
        if left_out and self.first_time(f"unsound {left_out}"):
            games = "1 saved game is" if left_out == 1 else f"{left_out:,} saved games are"
            self._notices.add(f"{games} damaged and left out. The others are whole.")

    def notices(self) -> list[str]:
        """Messages for the player since the last call. Each comes once for each spell of trouble."""
        return self._notices.drain()

    def first_time(self, key: str) -> bool:
        """True once for each key, over all launches: for what is said or offered only once."""
        if self._database.read(lambda db: db.execute("SELECT 1 FROM told WHERE key = ?", (key,)).fetchone(), True):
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
        self._database.close()

    @property
    def settings(self) -> Settings:
        """The current settings."""
        return self._settings.settings

    def save_settings(self, settings: Settings) -> None:
        """Use these settings from now on, and remember them."""
        self._settings.save(settings)

    def forget_missing_files(self) -> None:
        """Give up a remembered pack or theme whose file is gone, and say so, once."""
        pack, theme = self.settings.pack, self.settings.theme
        if pack not in SHIPPED and pack not in list_packs(self.folder):
            self._notices.add(f"The dice pack {fields.shown(pack)} is gone, so new games use the {ARCADE} dice.")
            self.save_settings(replace(self.settings, pack=ARCADE))
        if theme and not theme_exists(theme, self.folder):
            self._notices.add(f"The theme {fields.shown(theme)} is gone, so the {PLAIN} one is in use.")
            self.save_settings(replace(self.settings, theme=PLAIN))

    # Games

    def save(self, record: Record) -> None:
        """Store a game's new moves and marks, and count the game, once, when it is over."""
        self._open.note(record)
        self._flush()

    def take_back(self, record: Record) -> None:
        """Rewrite a saved game as this shorter record, with its marks. A finished game and the daily allow none."""
        if record.daily:
            raise BadInput("no move of the daily run can be taken back")
        if (stored := self.summary(record.id)) and stored.winner is not None:
            raise BadInput("no move of a finished game can be taken back")
        self._open.take_back(record, stored.moves if stored else 0)

    def load(self, id: str) -> Record:
        """A stored game, with every move checked, or BadInput."""
        if unsaved := self._open.refused().get(id):
            return unsaved
        found = self._database.read(lambda db: saved_game.fetch(db, id), None)
        if found is None:
            raise BadInput("that game is no longer among the saved games")
        summary, heading, moves = found
        with naming("that saved game is damaged"):
            if len(moves) != summary.moves:
                raise BadInput("some of its moves are missing")
            record, _ = game_from(fields.parse_json(str(heading)) | {"moves": moves})
        record = replace(record, id=id, players=summary.players, marks=summary.marks)
        record = replace(record, pack=summary.pack, rung=summary.rung, series=summary.series)
        if summary.winner is None:
            self._open.resume(record)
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
        found = self._database.read(lambda db: summaries(db, "WHERE id = ?", self._open.stored_id(id)), None)
        return found[0] if found else None

    def sequel(self, id: str) -> GameSummary | None:
        """The game that follows a finished one in its series, until the series is won."""
        return self.summary(saved_game.sequel_id(self._open.stored_id(id)))

    def save_ratings(self, id: str, ratings: tuple[float | None, float | None]) -> None:
        """Keep the skill ratings from a game's review, by seat. None is a seat with too few decisions for one."""
        rows = [(rating and float(rating), seat, self._open.stored_id(id)) for seat, rating in enumerate(ratings)]
        self._change(lambda db: db.executemany(f"UPDATE seats SET rating = ? WHERE {SEAT_OF_GAME}", rows))

    def save_habits(self, id: str, habits: tuple[Mapping[str, float], Mapping[str, float]]) -> None:
        """Keep what each habit cost in a game's review, by seat. Give the habits that cost nothing too."""
        insert = f"INSERT OR REPLACE INTO habits SELECT game, seat, ?, ? FROM seats WHERE {SEAT_OF_GAME}"
        rows = [(h, float(cost), seat, self._open.stored_id(id)) for seat in (0, 1) for h, cost in habits[seat].items()]
        self._change(lambda db: db.executemany(insert, rows))

    def delete_game(self, id: str) -> None:
        """Delete a game, with its score and its part in the statistics. Achievements and rungs stay."""

        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM games WHERE id = ?", (id,))
            players.remove_idle(db)

        self._open.drop(id)
        self._change(delete)

    def delete_history(self) -> None:
        """Delete every game and player, from the backups too. Settings, but for the names, and daily tries stay."""
        self._open.drop()
        if self._change(players.remove_all):
            self._traces = {None}
            self.save_settings(replace(self.settings, names=Settings().names))
            self._flush()

    # The chase

    def tables(self) -> list[Table]:
        """Every high-score table with a score on it, the last played first."""
        return self._database.read(scores.tables, [])

    def high_scores(self, table: Table, limit: int = NO_LIMIT) -> list[GameSummary]:
        """A table's runs, best first."""
        return self._database.read(lambda db: scores.high_scores(db, table, limit), [])

    def best_run(self, name: str) -> GameSummary | None:
        """A player's highest score on any table."""
        return self._database.read(lambda db: scores.best_run(db, clean_name(name)), None)

    def rank(self, id: str) -> int | None:
        """A run's place on its table, from 1; None if it is on none."""
        return self._database.read(lambda db: scores.rank(db, self._open.stored_id(id)), None)

    def best_pace(self, record: Record) -> list[int]:
        """The score after each round of this player's best other run on the same table; empty if there is none."""
        name = clean_name(record.players[SUB].name)
        return self._database.read(lambda db: scores.best_pace(db, table_of(record), name, record.id), [])

    def daily_tried(self, date: str, name: str) -> bool:
        """Whether a player has begun a day's run, even if it was then abandoned or deleted."""
        return self._database.read(lambda db: statistics.daily_try(db, date, clean_name(name)), None) is not None

    def daily_tries(self, name: str) -> dict[str, GameSummary]:
        """A player's first try at each day's run, finished or not, by date."""
        return self._database.read(lambda db: scores.daily_tries(db, clean_name(name)), {})

    def daily_scores(self, date: str, plain: bool = False) -> list[GameSummary]:
        """The finished first tries at a day's run, best first; `plain` asks for those from before it was a gauntlet."""
        return self._database.read(lambda db: scores.daily_scores(db, date, plain), [])

    def plain_daily_dates(self) -> list[str]:
        """The days with a score from when the daily was plain endless."""
        return self._database.read(scores.plain_daily_dates, [])

    def daily_pars(self, date: str) -> dict[str, int]:
        """The scores of the levels that have played a day's seed, lowest first."""
        return self._database.read(lambda db: pars.daily_pars(db, date), {})

    def save_daily_par(self, date: str, run: Record) -> None:
        """Keep a level's finished run on a day's seed."""
        self._change(lambda db: pars.keep_run(db, date, run))

    def daily_par_run(self, date: str, level: str, viewer: str) -> Record | None:
        """A level's run on a day's seed; None until the viewer's own try has ended."""
        return self._database.read(lambda db: pars.daily_run(db, date, level, clean_name(viewer)), None)

    # Players

    def players(self) -> list[str]:
        """Every person's name, the last to play first."""
        return self._database.read(statistics.names, [])

    def statistics(self, name: str) -> Statistics:
        """A player's record, streaks, ratings, favourites and achievements."""
        return self._database.read(lambda db: statistics.statistics(db, clean_name(name)), Statistics(name))

    def head_to_head(self, seated: tuple[Player, Player], mode: str) -> WinLoss:
        """The first player's all-time record against the second: in roll-offs if that is the mode, or else in duels."""
        return self._database.read(lambda db: statistics.head_to_head(db, seated, mode), WinLoss())

    def earned(self, id: str) -> list[tuple[str, Achievement]]:
        """The achievements first earned in a game, each with its player's name."""
        return self._database.read(lambda db: statistics.earned(db, self._open.stored_id(id)), [])

    def spelling(self, name: str) -> str:
        """A name as its player spells it, whatever case it was typed in."""
        return self._database.read(lambda db: players.spelt(db, clean_name(name)), clean_name(name))

    def lookalikes(self) -> list[tuple[str, str]]:
        """Pairs of stored players whose names match but for case or form. `rename_player` joins them."""
        return self._database.read(players.lookalikes, [])

    def colours(self) -> dict[str, str]:
        """The colour of each player who has one, by name."""
        return self._database.read(players.colours, {})

    def save_colour(self, name: str, colour: str) -> None:
        """Keep a player's colour."""
        self._change(lambda db: players.set_colour(db, clean_name(name), colour))

    def rename_player(self, old: str, new: str) -> None:
        """Change a name everywhere; if the new one exists, the two are joined. An empty name changes nothing."""
        old, new = clean_name(old), clean_name(new)
        seats = self._seats_in_settings(old)
        if new and new != old and self._change(lambda db: statistics.rename(db, old, new)):
            self._rename_in_settings(seats, (self.spelling(new),) * 2)

    def delete_player(self, name: str) -> None:
        """Delete a name and its games. A friend keeps the games that they shared, against "Former player"."""
        name = self.spelling(name)
        seats = self._seats_in_settings(name)
        if self._change(lambda db: statistics.forget(db, name)):
            self._traces.add(name)
            self._rename_in_settings(seats, Settings().names)
            self._flush()

    # The ladder and the drills

    def rungs(self, name: str) -> dict[str, bool]:
        """The rivals that a player has beaten on the ladder, and whether each was beaten unaided."""
        return self._database.read(lambda db: ladder.rungs(db, clean_name(name)), {})

    def rivals_beaten(self) -> set[str]:
        """The rivals that any player has beaten on the ladder."""
        return self._database.read(ladder.beaten, set())

    def won_new_rung(self, id: str) -> bool:
        """Whether a game won a rung that its player did not have."""
        return self._database.read(lambda db: ladder.first_won(db, self._open.stored_id(id)), False)

    def keep_drills(self, name: str, found: Iterable[Drill]) -> None:
        """Add drills to a player's. One that they have, solved or not, stays as it is."""
        new = list(found)
        self._change(lambda db: drills.keep(db, clean_name(name), new))

    def due_drills(self, name: str, limit: int = NO_LIMIT) -> list[Drill]:
        """A player's unsolved drills, the least often missed first."""
        return self._database.read(lambda db: drills.due(db, clean_name(name), limit), [])

    def answer_drill(self, name: str, drill: Drill, solved: bool) -> Streak:
        """Count an answer to any drill, kept or fresh. A kept one is due until it is solved."""
        return self._database.write(lambda db: drills.answer(db, clean_name(name), drill, solved), Streak())

    def drill_streak(self, name: str) -> Streak:
        """A player's right answers in a row."""
        return self._database.read(lambda db: drills.streak(db, clean_name(name)), Streak())

    def _seats_in_settings(self, name: str) -> list[int]:
        return [seat for seat, known in enumerate(self.settings.names) if self.spelling(known) == self.spelling(name)]

    def _rename_in_settings(self, seats: list[int], new: tuple[str, str]) -> None:
        if seats:
            first, second = (new[seat] if seat in seats else name for seat, name in enumerate(self.settings.names))
            self.save_settings(replace(self.settings, names=(first, second)))

    def _change(self, job: Callable[[sqlite3.Connection], object]) -> bool:
        self._flush()
        return self._database.write(lambda db: [job(db)], None) is not None

    def _flush(self) -> None:
        self._open.flush()
        self._settings.retry()
        self._traces = {
            name for name in self._traces if not (self._settings.scrub(name) and self._database.scrub(name))
        }
