"""The gauntlet: every rival in turn, with a boon after each."""

from dataclasses import replace

from game.rivals import LADDER
from game.session.kind import Game
from game.session.kinds.free_play import ENDLESS
from game.storage.formats.record import Record


def _claims(game: Game) -> bool:
    return game.start.gauntlet is not None if isinstance(game, Record) else game.players[1].rival == LADDER


GAUNTLET = replace(ENDLESS, title="Gauntlet", claims=_claims)
