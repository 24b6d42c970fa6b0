"""What the title tells a player about where they stand."""

from typing import NamedTuple

from game.rivals import Rival
from game.session.daily_standing import DailyStanding, standing_on
from game.session.kinds.ladder import next_rival
from game.storage.progress import daily
from game.storage.progress.summary import GameSummary
from game.storage.store import Store


class Greeting(NamedTuple):
    """One player's next rival, best run and daily."""

    name: str
    known: bool  # has played before
    rungs: dict[str, bool]
    rival: Rival | None
    best: GameSummary | None
    daily: DailyStanding


def greeting_for(store: Store, name: str) -> Greeting:
    """Look a player up."""
    name, rungs = store.spelling(name), store.rungs(name)
    today = standing_on(store, daily.today(), name)
    return Greeting(name, name in store.players(), rungs, next_rival(rungs), store.best_run(name), today)
