"""What the title tells a player about where they stand."""

from typing import NamedTuple

from game.session.daily_standing import DailyStanding, standing_on
from game.storage.formats.record import Player
from game.storage.progress import daily
from game.storage.progress.pairs import Holder
from game.storage.progress.unlocks import Unlocks
from game.storage.store import Store


class Greeting(NamedTuple):
    """One player's ladder, gauntlet and daily, and how they stand with the friend who last played."""

    pair: tuple[Player, Player]  # the player, and the friend
    known: bool  # has played before
    rungs: dict[str, bool]
    unlocks: Unlocks
    daily: DailyStanding
    holder: Holder | None  # of the upper hand, between the pair

    @property
    def name(self) -> str:
        return self.pair[0].name


def greeting_for(store: Store, names: tuple[str, str]) -> Greeting:
    """Look a player and their friend up."""
    pair = store.person(names[0]), store.person(names[1])
    name = pair[0].name
    return Greeting(
        pair,
        name in store.players(),
        store.rungs(name),
        store.unlocks(name),
        standing_on(store, daily.today(), name),
        store.rivalry(pair).holder,
    )
