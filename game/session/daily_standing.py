"""Where a player stands with the daily run: their try, its medal and their streak."""

from collections.abc import Mapping
from typing import NamedTuple

from game.advice import LEVELS
from game.rivals import LADDER
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.daily import MEDALS

WEEK = 7


class DailyStanding(NamedTuple):
    """One player's day."""

    date: str
    tried: bool
    game: GameSummary | None  # their first try, unless it has been deleted
    pars: dict[str, int]  # the levels' scores so far, lowest first
    streak: int

    @property
    def under_way(self) -> bool:
        return self.game is not None and self.game.winner is None

    @property
    def done(self) -> bool:
        return self.tried and not self.under_way

    @property
    def medal(self) -> str | None:
        return medal_of(self.game, self.pars) if self.game else None


def standing_on(store: Store, date: str, name: str) -> DailyStanding:
    """Look a player's day up."""
    game = store.daily_tries(name, since=date).get(date)
    tried = store.daily_tried(date, name)
    return DailyStanding(date, tried, game, store.daily_pars(date), store.daily_streak(name, date))


def thresholds(pars: Mapping[str, int]) -> dict[str, int]:
    """The score that each medal takes; none until all four levels have played."""
    return dict(zip(MEDALS, sorted(pars.values()), strict=True)) if len(pars) == len(LEVELS) else {}


def medal_of(game: GameSummary, pars: Mapping[str, int]) -> str | None:
    """The best medal that a try has reached. A marked one, or one of the earlier kind of daily, has none."""
    if game.winner is None or game.marks or game.players[1].rival != LADDER:
        return None
    return next((medal for medal, score in reversed(thresholds(pars).items()) if (game.score or 0) >= score), None)
