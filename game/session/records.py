"""The record that a game begins from."""

from game.rivals import RIVALS
from game.rules.fair import Seed, fingerprint, fresh_seed
from game.rules.position import Position
from game.storage.formats.record import Player, Record


def new_record(
    start: Position,
    players: tuple[Player, Player],
    pack: str = "stock",
    seed: Seed | None = None,
) -> Record:
    """The record of a game about to begin. A seed that someone chose marks the game."""
    marks = frozenset(() if seed is None else ("seed",))
    seed = fresh_seed() if seed is None else seed
    return Record(start, players, seed=seed, fingerprint=fingerprint(seed), marks=marks, pack=pack)


def rival_player(id_: str) -> Player:
    """A rival, or all of them in turn, as it sits in a record."""
    return Player(RIVALS[id_].english["name"] if id_ in RIVALS else "Rivals", id_)
