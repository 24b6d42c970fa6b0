"""The gauntlet, as the title offers it."""

from typing import NamedTuple

from game.rivals import LADDER
from game.rules.dice import arcade_dice
from game.rules.fair import Seed
from game.rules.position import new_game
from game.session.boards import GAUNTLET_RULES
from game.session.records import new_record, person, rival_player
from game.storage.formats.packs import ARCADE
from game.storage.store import Store


class GauntletEntry(NamedTuple):
    """A player's tier, and the place that the card leads to: the table, or a screen one press from it."""

    tier: int
    place: object


def gauntlet_entry(store: Store, name: str, seed: Seed | None = None) -> GauntletEntry:
    """The run that a player would start now."""
    players = person(store, name), rival_player(LADDER)
    return GauntletEntry(1, new_record(new_game("endless", arcade_dice(), GAUNTLET_RULES), players, ARCADE, seed))
