"""Stored games as the menus list them."""

import sqlite3
import time
from dataclasses import dataclass, field, replace

from game.rivals import OPPONENTS
from game.rules.editions import EDITIONS, edition
from game.rules.handicap import HANDICAPS
from game.rules.position import MODES
from game.storage.formats.record import Player, Record
from game.storage.formats.series import Series, parse_series
from game.storage.progress import players

NO_LIMIT = -1
NOT_THEIRS = frozenset({"load", "review"})  # the marks of a game that its players did not play from its start
OWN_GAME = " AND ".join(f"marks NOT LIKE '%{mark}%'" for mark in sorted(NOT_THEIRS))
SEATS = ", ".join(
    f"""s{n}.player AS player_{n}, COALESCE(p{n}.name, s{n}.rival_name) AS name_{n}, s{n}.rating AS rating_{n},
    s{n}.rival AS rival_{n}, p{n}.colour AS colour_{n}, p{n}.mask AS mask_{n}, p{n}.help AS help_{n}"""
    for n in (0, 1)
)
JOINS = " ".join(
    f"JOIN seats s{n} ON s{n}.game = number AND s{n}.seat = {n} LEFT JOIN players p{n} ON p{n}.id = s{n}.player"
    for n in (0, 1)
)
# Every game with its seats. A game that holds a damaged value is left out, so that the others can still be read.
SOUND_GAMES = f"""(
    SELECT games.*, {SEATS} FROM games {JOINS}
    WHERE mode IN {MODES} AND COALESCE(winner, 0) IN (0, 1) AND typeof(games.id) = 'text' AND typeof(marks) = 'text'
    AND handicap BETWEEN -{len(HANDICAPS) - 1} AND {len(HANDICAPS) - 1} AND typeof(handicap) = 'integer'
    AND typeof(rounds) = 'integer' AND typeof(moves) = 'integer' AND typeof(COALESCE(reliefs, 0)) = 'integer'
    AND typeof(CASE mode WHEN 'endless' THEN score ELSE COALESCE(score, 0) END) = 'integer'
    AND edition IN {EDITIONS} AND typeof(COALESCE(tier, 0)) = 'integer'
    AND COALESCE(rival_0, 'master') IN {OPPONENTS} AND COALESCE(rival_1, 'master') IN {OPPONENTS})
"""


@dataclass(frozen=True)
class GameSummary:
    """One line of a list of games."""

    id: str
    mode: str
    players: tuple[Player, Player]
    date: str  # the local date of the last move, as YYYY-MM-DD
    rounds: int  # the round under way, or the last one
    winner: int | None  # None while unfinished
    score: int | None  # endless only
    marks: frozenset[str]
    daily: str | None
    pack: str = "stock"
    moves: int = 0
    reliefs: int | None = None  # or a gauntlet's stages cleared; not in games from the first release
    rung: bool = False
    series: Series | None = None
    edition: int = 1  # of a gauntlet
    tier: int | None = None  # only in a gauntlet whose stages are fights
    build: tuple[str, ...] = ()  # its boons, as a record writes them
    series_id: str | None = None  # the same for all the games of one series
    handicap: int = 0
    unaided: int | None = None
    stake: str = field(default="", repr=False)

    @property
    def run_won(self) -> bool:
        """Whether it is a gauntlet whose last rival has been beaten, even if it is not over yet."""
        return self.tier is not None and (self.reliefs or 0) >= len(edition(self.edition).stages)

    @property
    def settles(self) -> bool:
        """Whether its result is that of a whole match: it stands alone, or has won its series."""
        return self.winner is not None and (not self.series or self.series.after(self.winner).winner is not None)

    def applied_to(self, record: Record) -> Record:
        """The game's record with the marks, rung, series and stake that the store holds for it."""
        marked = replace(record, marks=self.marks, unaided=self.unaided)
        return replace(marked, rung=self.rung, series=self.series, stake=self.stake)


def local_date(seconds: float) -> str:
    """The date of a stored time, where the player is."""
    try:
        return time.strftime("%Y-%m-%d", time.localtime(seconds))
    except (ValueError, TypeError, OverflowError, OSError):
        return "1970-01-01"


def summaries(db: sqlite3.Connection, clauses: str, *values: object) -> list[GameSummary]:
    """The games that some SQL clauses pick, in their order."""
    deleted = players.name_for_deleted(db)
    return [_summary(row, deleted) for row in db.execute(f"SELECT * FROM {SOUND_GAMES} {clauses}", values)]


def find(db: sqlite3.Connection, game_id: str) -> GameSummary | None:
    """One game's line, with any marks that the store has added."""
    return next(iter(summaries(db, "WHERE id = ?", game_id)), None)


def unfinished(db: sqlite3.Connection) -> list[GameSummary]:
    """The games that can be continued, the last played first."""
    return summaries(db, "WHERE winner IS NULL ORDER BY recency DESC")


def history(db: sqlite3.Connection, limit: int = NO_LIMIT, offset: int = 0) -> list[GameSummary]:
    """Finished games, newest first."""
    return summaries(db, "WHERE winner IS NOT NULL ORDER BY recency DESC LIMIT ? OFFSET ?", limit, offset)


def series_games(db: sqlite3.Connection, series_id: str) -> list[GameSummary]:
    """The games of one series, finished or not, in their order."""
    return summaries(db, "WHERE series_id = ? ORDER BY number", series_id)


def unsound(db: sqlite3.Connection) -> int:
    """How many games are left out of every list."""
    return int(db.execute(f"SELECT (SELECT COUNT(*) FROM games) - (SELECT COUNT(*) FROM {SOUND_GAMES})").fetchone()[0])


def _player(row: sqlite3.Row, seat: int, deleted: str) -> Player:
    name, rival, colour, mask, help_ = (row[f"{key}_{seat}"] for key in ("name", "rival", "colour", "mask", "help"))
    return Player(name or deleted, rival, colour, mask, players.help_from(help_), deleted=not (name or rival))


def _summary(row: sqlite3.Row, deleted: str) -> GameSummary:
    return GameSummary(
        id=row["id"],
        mode=row["mode"],
        players=(_player(row, 0, deleted), _player(row, 1, deleted)),
        date=local_date(row["touched"]),
        rounds=row["rounds"],
        winner=row["winner"],
        score=row["score"],
        marks=frozenset(row["marks"].split()),
        daily=row["daily"] and str(row["daily"]),
        pack=str(row["pack"]),
        moves=row["moves"],
        reliefs=row["reliefs"],
        rung=bool(row["rung"]),
        series=parse_series(str(row["series"])),
        edition=row["edition"],
        tier=row["tier"],
        build=tuple(str(row["build"] or "").split()),
        series_id=row["series_id"] and str(row["series_id"]),
        handicap=row["handicap"],
        unaided=row["unaided"] if row["unaided"] in (0, 1) else None,
        stake=str(row["stake"] or ""),
    )
