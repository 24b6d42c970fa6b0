"""What the Players screen says of one player. It is worked out from their games, so that none can count twice."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.rivals import RIVALS
from game.rules.dice import ACTIVITIES
from game.storage.formats.record import Player
from game.storage.progress import awards, players
from game.storage.progress.achievements import Achievement
from game.storage.progress.habits import Habit, Rating, gathered, habits
from game.storage.progress.results import DUELS, finished_games, win_streak
from game.storage.progress.summary import OWN_GAME, local_date

SEAT_OF_GAME = "seat = ? AND game = (SELECT number FROM games WHERE id = ?)"


class WinLoss(NamedTuple):
    """A record against one opponent."""

    wins: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Statistics:
    """One player's history. Endless has no winner and a roll-off is luck, so both count apart from duels."""

    name: str
    games: int  # finished, runs included
    wins: int
    losses: int
    rivals: dict[str, WinLoss]  # those played, weakest first
    friends: dict[str, WinLoss]  # most played first
    streak: int  # wins in a row, up to now
    best_streak: int
    runs: int
    best_score: int | None  # of the runs on a high-score table
    ratings: tuple[tuple[str, float], ...]  # date and rating, oldest first
    favourites: tuple[tuple[str, int], ...]  # activity and times chosen, most chosen first
    achievements: tuple[tuple[Achievement, str], ...]  # with the date, oldest first
    roll_offs: WinLoss
    progress: dict[str, int]  # towards each of the achievements' GOALS
    habits: tuple[Habit, ...]  # costliest first

    @property
    def rating(self) -> Rating | None:
        """The rating that these games add up to, once it is sure enough."""
        return gathered([rating for _, rating in self.ratings])


def statistics(db: sqlite3.Connection, name: str) -> Statistics:
    """A player's record, streaks, ratings, favourites and achievements."""
    player = players.find(db, name)
    games = finished_games(db, player)
    runs = [game for game in games if game["mode"] == "endless"]
    duels = [game for game in games if game["mode"] in DUELS]
    wins, losses = _win_loss(duels)
    streak = win_streak(db, player, duels)
    rivals = {rival: _win_loss([duel for duel in duels if duel["rival"] == rival]) for rival in RIVALS}
    return Statistics(
        name=players.spelt(db, name),
        games=len(games),
        wins=wins,
        losses=losses,
        rivals={rival: record for rival, record in rivals.items() if any(record)},
        friends=_against_friends(duels, players.name_for_deleted(db)),
        streak=streak.now,
        best_streak=streak.best,
        runs=len(runs),
        best_score=max((run["score"] for run in runs if run["board"] and not run["marks"]), default=None),
        ratings=tuple((local_date(g["touched"]), g["rating"]) for g in games if isinstance(g["rating"], float)),
        favourites=_favourites(db, player),
        achievements=awards.earned_by(db, player),
        roll_offs=_win_loss([game for game in games if game["mode"] == "roll-off"]),
        progress=awards.progress(db, player, games),
        habits=habits(db, player),
    )


def head_to_head(
    db: sqlite3.Connection, seated: tuple[Player, Player], mode: str, handicapped: bool = False
) -> WinLoss:
    """The first player's all-time record against the second: in roll-offs if that is the mode, or else in duels.

    Games with a head start are counted apart from those without.
    """
    me, them = seated
    modes = (mode,) if mode == "roll-off" else DUELS
    games = [
        g for g in finished_games(db, players.find(db, me.name)) if g["mode"] in modes and g["rival"] == them.rival
    ]
    games = [game for game in games if bool(game["handicap"]) == handicapped]
    name = players.spelt(db, them.name)
    return _win_loss([game for game in games if them.rival or game["opponent"] == name])


def save_ratings(db: sqlite3.Connection, game_id: str, ratings: tuple[float | None, float | None]) -> None:
    """Keep the skill ratings from a game's review, by seat. None is a seat with too few decisions for one."""
    rows = [(rating and float(rating), seat, game_id) for seat, rating in enumerate(ratings)]
    db.executemany(f"UPDATE seats SET rating = ? WHERE {SEAT_OF_GAME}", rows)


def save_habits(db: sqlite3.Connection, game_id: str, habits: tuple[Mapping[str, float], Mapping[str, float]]) -> None:
    """Keep what each habit cost in a game's review, by seat. Give the habits that cost nothing too."""
    rows = [(habit, float(cost), seat, game_id) for seat in (0, 1) for habit, cost in habits[seat].items()]
    db.executemany(f"INSERT OR REPLACE INTO habits SELECT game, seat, ?, ? FROM seats WHERE {SEAT_OF_GAME}", rows)


def _win_loss(games: list[sqlite3.Row]) -> WinLoss:
    wins = sum(game["won"] for game in games)
    return WinLoss(wins, len(games) - wins)


def _against_friends(duels: list[sqlite3.Row], deleted: str) -> dict[str, WinLoss]:
    played = Counter(duel["opponent"] or deleted for duel in duels if not duel["rival"])
    won = Counter(duel["opponent"] or deleted for duel in duels if not duel["rival"] and duel["won"])
    return {friend: WinLoss(won[friend], count - won[friend]) for friend, count in played.most_common()}


def _favourites(db: sqlite3.Connection, player: int | None) -> tuple[tuple[str, int], ...]:
    query = f"""SELECT activity, CAST(SUM(times) AS INTEGER) FROM picks JOIN seats USING (game, seat)
        JOIN games ON number = game WHERE player = ? AND {OWN_GAME} GROUP BY activity ORDER BY 2 DESC, activity"""
    return tuple((activity, times) for activity, times in db.execute(query, (player,)) if activity in ACTIVITIES)
