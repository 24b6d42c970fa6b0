"""What every computer player is given, and its private randomness."""

import hashlib
import random
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from ai.search.judge import Judge
from game.rules.duel import Duel
from game.rules.moves import Move
from game.rules.position import Position


class Judges(NamedTuple):
    """The two ways to value a position with one pack of dice."""

    match: Judge
    damage: Judge


class View(NamedTuple):
    """All that a player sees when it is to move. `whim` varies its slips from game to game; it is never a dice seed."""

    position: Position
    duel: Duel
    judges: Judges
    whim: int = 0

    @property
    def round(self) -> tuple[int, ...]:
        """The numbers that tell this round from others. Slips hash these, so that a new field changes no old game."""
        meters = ((each.trance, each.vulnerability, each.multiplier, each.damage) for each in self.duel.meters)
        return self.duel.round, self.duel.chooser, *chain(*meters)

    @property
    def turn(self) -> tuple[int | str, ...]:
        """The same for the turn under way, starting with the two values that last all through it."""
        if (turn := self.duel.turn) is None:
            return ()
        return turn.activity, turn.target, turn.score, turn.fails, turn.stops, *turn.pieces, *sorted(turn.showing)

    def random(self, *about: object) -> random.Random:
        """Random numbers that are the same whenever the same thing is asked about."""
        return random.Random(hashlib.sha256(repr((self.whim, about)).encode()).digest())


Player = Callable[[View], Move]
