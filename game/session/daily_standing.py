"""Where a player stands with the daily run: their try, its medal and their streak."""

from collections.abc import Collection, Mapping
from datetime import date as Date
from datetime import timedelta
from typing import NamedTuple

from game.advice import LEVELS
from game.rivals import LADDER
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.daily import MEDALS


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
    tries = store.daily_tries(name)
    finished = [day for day, game in tries.items() if game.winner is not None]
    return DailyStanding(
        date, store.daily_tried(date, name), tries.get(date), store.daily_pars(date), streak(finished, date)
    )


def thresholds(pars: Mapping[str, int]) -> dict[str, int]:
    """The score that each medal takes; none until all four levels have played."""
    return dict(zip(MEDALS, sorted(pars.values()), strict=True)) if len(pars) == len(LEVELS) else {}


def medal_of(game: GameSummary, pars: Mapping[str, int]) -> str | None:
    """The best medal that a try has reached. A marked one, or one of the earlier kind of daily, has none."""
    if game.winner is None or game.marks or game.players[1].rival != LADDER:
        return None
    return next((medal for medal, score in reversed(thresholds(pars).items()) if (game.score or 0) >= score), None)


def days_before(date: str, days: int) -> str:
    """An earlier date."""
    return (Date.fromisoformat(date) - timedelta(days)).isoformat()


def streak(finished: Collection[str], today: str) -> int:
    """The days in a row with a finished try. Today does not break it until it is over."""
    skipped = count = int(today not in finished)
    while days_before(today, count) in finished:
        count += 1
    return count - skipped
