"""What two people's games against each other add up to."""

import sqlite3
from itertools import takewhile
from typing import NamedTuple

from game.storage.formats.record import Player
from game.storage.progress import players
from game.storage.progress.summary import OWN_GAME, GameSummary, summaries

RECENT_RATINGS = 10


class Holder(NamedTuple):
    """Who has the upper hand."""

    seat: int
    since: str  # the date, as YYYY-MM-DD
    matches: int  # won in a row


class Rivalry(NamedTuple):
    """How two people stand. Seats are as the pair was asked for, whichever they had in each game."""

    holder: Holder | None = None
    handicap: int = 0  # in their last duel
    ratings: tuple[tuple[float, ...], tuple[float, ...]] = ((), ())  # in their recent duels


def rivalry(db: sqlite3.Connection, pair: tuple[Player, Player]) -> Rivalry:
    """Look two people up."""
    first, second = (players.find(db, player.name) for player in pair)
    met = f"""WHERE (player_0 = ? AND player_1 = ? OR player_0 = ? AND player_1 = ?) AND player_0 != player_1
        AND winner NOT NULL AND {OWN_GAME} ORDER BY recency DESC"""
    games = summaries(db, met, first, second, second, first)
    name = players.spelt(db, pair[0].name)

    def swapped(game: GameSummary) -> bool:
        return game.players[0].name != name

    settled = [((game.winner or 0) ^ swapped(game), game.date) for game in games if game.settles]
    reign = list(takewhile(lambda match: match[0] == settled[0][0], settled))
    last = next((game for game in games if game.mode != "roll-off"), None)
    return Rivalry(
        Holder(*reign[-1], len(reign)) if reign else None,
        (-last.handicap if swapped(last) else last.handicap) if last else 0,
        (_ratings(db, first, second), _ratings(db, second, first)),
    )


def _ratings(db: sqlite3.Connection, player: int | None, other: int | None) -> tuple[float, ...]:
    query = f"""SELECT own.rating FROM games JOIN seats AS own ON own.game = number
        JOIN seats AS other ON other.game = number AND other.seat != own.seat
        WHERE own.player = ? AND other.player = ? AND typeof(own.rating) = 'real' AND {OWN_GAME}
        ORDER BY recency DESC LIMIT {RECENT_RATINGS}"""
    return tuple(rating for (rating,) in db.execute(query, (player, other)))
