"""Starting a gauntlet. Every way in comes through here, so that a run has only what its player has opened."""

from game.rivals import LADDER
from game.rules.dice import arcade_dice
from game.rules.fair import Seed
from game.rules.position import new_game
from game.session.boards import GAUNTLET_RULES
from game.session.places import NewRun
from game.session.records import new_record, rival_player
from game.storage.formats.record import Record
from game.storage.store import Store


def new_run(store: Store, wish: NewRun, seed: Seed | None = None) -> Record:
    """A run before its first move, with its player's present pool."""
    setup = store.unlocks(wish.name).setup(wish.tier, wish.kit)
    start = new_game("endless", wish.dice or arcade_dice(), GAUNTLET_RULES, setup=setup)
    return new_record(start, (store.person(wish.name), rival_player(LADDER)), wish.pack, seed)


def gauntlet_entry(store: Store, name: str, seed: Seed | None = None) -> Record | NewRun:
    """Where the title's card leads: to the choice of tier and kit, but a newcomer goes straight to the table."""
    unlocks = store.unlocks(name)
    return NewRun(name) if unlocks.last_tier or unlocks.kits else new_run(store, NewRun(name), seed)
