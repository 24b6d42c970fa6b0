"""What the coach's reviews add up to over a player's games: each habit's cost, and a rating."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.storage.progress.summary import OWN_GAME

RECENT = 10  # reviewed duels, set against as many before them
FEWEST_RATED, MOST_RATED = 5, 30  # games that a rating gathers over
WIDEST_RANGE = 20  # the step from one level's rating to the next
SURENESS = 2.2  # standard errors


class Habit(NamedTuple):
    """A habit's mean cost in a reviewed duel: lately, and before that if there were duels before."""

    name: str
    cost: float
    before: float | None = None


class Rating(NamedTuple):
    """The mean of some games' ratings, and where it is likely to settle."""

    value: float
    low: float
    high: float
    games: int


def habits(db: sqlite3.Connection, player: int | None) -> tuple[Habit, ...]:
    """A player's habits, costliest first."""
    query = f"""SELECT game, habit, CAST(cost AS REAL) FROM habits JOIN seats USING (game, seat)
        JOIN games ON number = game WHERE player = ? AND mode != 'endless' AND {OWN_GAME} ORDER BY recency DESC"""
    games: defaultdict[int, dict[str, float]] = defaultdict(dict)
    for game, habit, cost in db.execute(query, (player,)):
        games[game][habit] = cost
    latest = list(games.values())
    recent, before = _mean_costs(latest[:RECENT]), _mean_costs(latest[RECENT : 2 * RECENT])
    found = (Habit(name, cost, before.get(name)) for name, cost in recent.items())
    return tuple(sorted(found, key=lambda habit: (-habit.cost, habit.name)))


def _mean_costs(games: Sequence[dict[str, float]]) -> dict[str, float]:
    """A game that was reviewed before a habit had its name says nothing of that habit."""
    return {name: fmean(costs[name] for costs in games if name in costs) for name in set().union(*games)}


def gathered(ratings: Sequence[float]) -> Rating | None:
    """The rating of the latest of these games, once it is sure enough to tell one level from the next."""
    latest = ratings[-MOST_RATED:]
    if len(latest) < FEWEST_RATED:
        return None
    mean, spread = fmean(latest), SURENESS * stdev(latest) / sqrt(len(latest))
    if 2 * spread > WIDEST_RANGE:
        return None
    return Rating(mean, max(mean - spread, 0), min(mean + spread, 100), len(latest))
