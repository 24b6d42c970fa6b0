"""Named players: their statistics, their achievements and their daily tries."""

import sqlite3
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from statistics import fmean
from typing import NamedTuple

from game.advice import LEVELS
from game.rivals import RIVALS
from game.rules.dice import ACTIVITIES
from game.storage.formats.names import digest, name_key
from game.storage.formats.record import Player
from game.storage.progress import players
from game.storage.progress.achievements import ACHIEVEMENTS, GOALS, Achievement
from game.storage.progress.summary import FORMER_PLAYER, NOT_THEIRS, SOUND_GAMES, local_date

RECENT_REVIEWS = 20  # the games that a habit is judged on
THEIRS = " AND ".join(f"marks NOT LIKE '%{mark}%'" for mark in sorted(NOT_THEIRS))
FROM_EACH_SEAT = " UNION ALL ".join(
    f"""SELECT number, recency, mode, daily, board, marks, touched, winner, score, knockout, {me} AS seat,
    rating_{me} AS rating, name_{them} AS rival, level_{them} AS level, player_{them} IS :player AS alone
    FROM {SOUND_GAMES} WHERE player_{me} = :player"""
    for me, them in ((0, 1), (1, 0))
)
# A person's finished games, oldest first.
GAMES = f"SELECT * FROM ({FROM_EACH_SEAT}) WHERE winner IS NOT NULL AND {THEIRS} ORDER BY recency"


class WinLoss(NamedTuple):
    """A record against one opponent."""

    wins: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Statistics:
    """One player's history. Endless has no winner and a roll-off is luck, so both count apart from duels."""

    name: str
    games: int = 0  # finished, runs included
    wins: int = 0
    losses: int = 0
    levels: dict[str, WinLoss] = field(default_factory=dict)  # the rivals played, weakest first
    friends: dict[str, WinLoss] = field(default_factory=dict)  # most played first
    streak: int = 0  # wins in a row, up to now
    best_streak: int = 0
    runs: int = 0
    best_score: int | None = None  # of the runs on a high-score table
    ratings: tuple[tuple[str, float], ...] = ()  # date and rating, oldest first
    favourites: tuple[tuple[str, int], ...] = ()  # activity and times chosen, most chosen first
    achievements: tuple[tuple[Achievement, str], ...] = ()  # with the date, oldest first
    roll_offs: WinLoss = field(default_factory=WinLoss)
    progress: dict[str, int] = field(default_factory=dict)  # towards each of the achievements' GOALS
    habits: tuple[tuple[str, float], ...] = ()  # habit and its mean cost in a reviewed duel, costliest first


def names(db: sqlite3.Connection) -> list[str]:
    """Everyone with a game or an achievement, the last to play first."""
    return players.known(db)


def statistics(db: sqlite3.Connection, name: str) -> Statistics:
    """Work out a player's statistics from their games, so that no game can count twice."""
    who = {"player": players.find(db, name)}
    games = db.execute(GAMES, who).fetchall()
    runs = [game for game in games if game["mode"] == "endless"]
    contests = [game for game in games if game["mode"] != "endless" and not game["alone"]]
    duels = [game for game in contests if game["mode"] != "roll-off"]
    roll_offs = [_won(game) for game in contests if game["mode"] == "roll-off"]
    levels = _records([game for game in duels if game["level"]], "level")
    results = [_won(game) for game in duels]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)]
    picks = db.execute(
        f"""SELECT activity, CAST(SUM(times) AS INTEGER) FROM picks JOIN seats USING (game, seat)
        JOIN games ON number = game WHERE player = :player AND {THEIRS} GROUP BY activity ORDER BY 2 DESC, activity""",
        who,
    )
    earned = db.execute("SELECT key, earned FROM awards WHERE player = :player ORDER BY rowid", who)
    bests = db.execute("SELECT key, CAST(amount AS INTEGER) FROM bests WHERE player = :player", who)
    return Statistics(
        name=players.spelt(db, name),
        games=len(games),
        wins=sum(results),
        losses=len(results) - sum(results),
        levels={level: levels[level] for level in RIVALS if level in levels},
        friends=_records([game for game in duels if not game["level"]], "rival"),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        runs=len(runs),
        best_score=max((run["score"] for run in runs if run["board"] and not run["marks"]), default=None),
        ratings=tuple((local_date(g["touched"]), g["rating"]) for g in games if isinstance(g["rating"], float)),
        favourites=tuple((activity, times) for activity, times in picks if activity in ACTIVITIES),
        achievements=tuple((ACHIEVEMENTS[key], local_date(when)) for key, when in earned if key in ACHIEVEMENTS),
        roll_offs=WinLoss(sum(roll_offs), len(roll_offs) - sum(roll_offs)),
        progress=dict.fromkeys(GOALS, 0) | dict(bests.fetchall()) | _career(games),
        habits=_habits(db, who["player"]),
    )


def head_to_head(db: sqlite3.Connection, seated: tuple[Player, Player], mode: str) -> WinLoss:
    """The first player's record against the second: in roll-offs if that is the mode, or else in duels."""
    me, them = seated
    query = f"""SELECT COUNT(*), COALESCE(SUM(winner = seat), 0) FROM ({GAMES}) WHERE mode != 'endless' AND NOT alone
        AND (mode = 'roll-off') = :luck AND level IS :level AND (level NOT NULL OR rival = :rival)"""
    given = {"player": players.find(db, me.name), "luck": mode == "roll-off", "level": them.rival}
    games, wins = db.execute(query, given | {"rival": players.spelt(db, them.name)}).fetchone()
    return WinLoss(wins, games - wins)


def note_bests(db: sqlite3.Connection, player: int, amounts: Mapping[str, int]) -> None:
    """Keep how near a player has ever come to each goal."""
    db.executemany(
        """INSERT INTO bests VALUES (?, ?, ?)
        ON CONFLICT (player, key) DO UPDATE SET amount = MAX(amount, excluded.amount)""",
        [(player, key, amount) for key, amount in amounts.items()],
    )


def award(db: sqlite3.Connection, name: str, game_id: str, feats: set[str]) -> None:
    """Give a player one game's feats, and those that their unmarked games now add up to."""
    player = players.enrol(db, name)
    games = db.execute(GAMES, {"player": player}).fetchall()
    done = feats | {key for key, amount in _career(games).items() if amount >= GOALS[key]}
    if LEVELS[-1] in _knocked_out(games):
        done.add("master")
    rows = [(player, key, game_id, time.time()) for key in ACHIEVEMENTS if key in done]
    db.executemany("INSERT OR IGNORE INTO awards VALUES (?, ?, ?, ?)", rows)


def earned(db: sqlite3.Connection, game_id: str) -> list[tuple[str, Achievement]]:
    """The achievements that were first earned in one game, and by whom."""
    query = "SELECT name, key FROM awards JOIN players ON id = player WHERE game_id = ? ORDER BY awards.rowid"
    return [(name, ACHIEVEMENTS[key]) for name, key in db.execute(query, (game_id,)) if key in ACHIEVEMENTS]


def daily_try(db: sqlite3.Connection, date: str, name: str) -> str | None:
    """The id of a player's first try at a day's run."""
    digests = _digests(db, name)
    query = f"SELECT game_id FROM daily_tries WHERE date = ? AND name_digest IN ({', '.join('?' * len(digests))})"
    row = db.execute(f"{query} ORDER BY rowid", (date, *digests)).fetchone()
    return row["game_id"] if row else None


def claim_daily(db: sqlite3.Connection, date: str, name: str, game_id: str) -> bool:
    """Note a try at a day's run, and say whether it is the first."""
    first = daily_try(db, date, name) or game_id
    rows = [(date, digest(spelling), first) for spelling in (name_key(name), name)]
    db.executemany("INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?)", rows)
    return first == game_id


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    """Move everything to a new name, joining what that name has already."""
    tries = "INSERT OR IGNORE INTO daily_tries SELECT date, ?, game_id FROM daily_tries WHERE name_digest = ?"
    db.executemany(tries, [(digest(name_key(new)), known) for known in _digests(db, old)])
    if (player := players.find(db, old)) is None:
        return
    if others := [other for other in players.spellings(db, new) if other != player]:
        players.join(db, player, others[0])
    else:
        players.respell(db, player, new)


def forget(db: sqlite3.Connection, name: str) -> None:
    """Delete a name and its games, except that a friend keeps the games which they shared."""
    if (player := players.find(db, name)) is not None:
        players.remove(db, player)


def _knocked_out(games: list[sqlite3.Row]) -> set[str]:
    return {game["level"] for game in games if not game["marks"] and _is_knockout(game)}


def _is_knockout(game: sqlite3.Row) -> bool:
    return _won(game) and bool(game["knockout"])


def _career(games: list[sqlite3.Row]) -> dict[str, int]:
    """How far a player's unmarked games go towards the goals that take several."""
    fair = [game for game in games if not game["marks"]]
    duels = [game for game in fair if game["mode"] in ("duel", "full")]
    return {
        "ladder": len(_knocked_out(fair) & set(LEVELS)),
        "streak": len(list(takewhile(_is_knockout, reversed(duels)))),
        "daily": len({game["daily"] for game in fair if game["daily"]}),
    }


def _habits(db: sqlite3.Connection, player: int | None) -> tuple[tuple[str, float], ...]:
    games: dict[int, dict[str, float]] = {}
    for game, habit, cost in db.execute(
        f"""SELECT game, habit, CAST(cost AS REAL) FROM habits JOIN seats USING (game, seat) JOIN games ON number = game
        WHERE player = ? AND mode != 'endless' AND {THEIRS} ORDER BY recency""",
        (player,),
    ):
        games.setdefault(game, {})[habit] = cost
    recent = list(games.values())[-RECENT_REVIEWS:]
    means = {habit: fmean(costs.get(habit, 0) for costs in recent) for habit in set().union(*recent)}
    return tuple(sorted(means.items(), key=lambda item: (-item[1], item[0])))


def _won(game: sqlite3.Row) -> bool:
    return bool(game["winner"] == game["seat"])


def _records(games: list[sqlite3.Row], column: str) -> dict[str, WinLoss]:
    played = Counter(game[column] or FORMER_PLAYER for game in games)
    won = Counter(game[column] or FORMER_PLAYER for game in games if _won(game))
    return {rival: WinLoss(won[rival], count - won[rival]) for rival, count in played.most_common()}


def _digests(db: sqlite3.Connection, name: str) -> list[str]:
    # The first release kept the exact spelling's, and of a deleted name nothing else is left: so try the likely ones.
    likely = {name_key(name), name, name.lower(), name.upper(), name.title(), name.capitalize()}
    return [digest(spelling) for spelling in likely.union(players.spellings(db, name).values())]
