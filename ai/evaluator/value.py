"""The worth of a position between rounds, and of each way to lose the next one.

Values are for seat 0: the chance to win a duel, or the score still to come in endless.
"""

from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from ai.arrays import Floats, Ints
from ai.evaluator.builds import strength
from ai.evaluator.features import features, input_count
from ai.evaluator.network import Network
from ai.evaluator.state import Kind, State, blow, lose, state_of
from ai.solver.round import Loss
from game.rules.dice import STEP, group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE
from game.rules.position import Position

SCORE_PER_MULTIPLIER = 20  # endless scores are told as multiples of the multipliers, which drive them
LARGEST_OUTPUT = 12.0
NARROW = 150  # points: knots lie evenly under about this margin, and ever further apart above it
PRIDE = 1e-8  # where the result is settled either way, this still prefers to win the round, or to lose it narrowly
# Losses are tabled at every margin that ordinary dice reach, and more thinly from there to the longest record.
MARGINS = STEP * np.concatenate([np.arange(160), np.geomspace(160, 1e8, 120).astype(np.int64)])


class Knots(NamedTuple):
    """A few margins, close where losses are common, and the shares that spread their values over `table`."""

    margins: Ints
    table: Ints  # every margin, up to the last
    shares: Floats  # [knot, margin]


@lru_cache(maxsize=8)
def knots_for(count: int, largest: int) -> Knots:
    """At most so many knots, from a margin of 0 to the largest."""
    table = np.arange(0, largest + 1, STEP)
    margins = np.unique(np.round((np.geomspace(NARROW, largest + NARROW, count) - NARROW) / STEP)).astype(int) * STEP
    return Knots(margins, table, np.array([np.interp(table, margins, row) for row in np.eye(len(margins))]))


class AnyEvaluator(Protocol):
    """What the search asks of an evaluator."""

    def standing(self, position: Position) -> float:
        """Seat 0's value between rounds, or at the end."""

    def loss(self, position: Position, activity: str, zero: float) -> Loss:
        """What losing a round of an activity costs each seat, measured from a `zero` for seat 0."""


class Evaluator:
    """A fitted network for one pack of dice and one kind of duel."""

    def __init__(self, kind: Kind, weights: Floats) -> None:
        self.kind = kind
        self.network = Network(input_count(kind), weights)

    def value(self, state: State) -> Floats:
        """The value of positions before the activity is chosen."""
        output = np.clip(self.network(features(state)), -LARGEST_OUTPUT, LARGEST_OUTPUT)
        if self.kind == "duel":
            return np.asarray(1 / (1 + np.exp(output if state.chooser else -output)))
        return np.asarray(np.exp(output) * score_scale(state))

    def after_loss(self, state: State, group: str, loser: int, short: Ints, knots: Knots | None = None) -> Floats:
        """The value once `loser` has lost by each margin. Margins rise along the last axis.

        With `knots` the network is asked at those margins alone. The line that knocks out stays exact.
        """
        values = self.value(lose(state, group, loser, knots.margins if knots else short).state)
        if self.kind == "duel":
            # More damage never helps in a duel, whatever small errors the network makes.
            values = (np.maximum if loser else np.minimum).accumulate(values, axis=-1)
        if knots:
            values = values @ knots.shares
        damage, knockout = blow(state, group, loser, short)
        if self.kind == "duel":
            return np.where(knockout, loser, values)
        return np.asarray(damage + np.where(knockout, 0, values))

    def standing(self, position: Position) -> float:
        """The win chance or expected final score of a duel between rounds, or at its end."""
        duel = position.duel
        assert duel
        if duel.winner is not None:
            return float(duel.score if duel.endless else 1 - duel.winner)
        return banked_score(duel) + float(self.value(_state(position, duel))[0])

    def loss(self, position: Position, activity: str, zero: float) -> Loss:
        """What losing this round costs each seat, measured from a `zero` for seat 0, for the round solver."""
        duel, tables = position.duel, []
        assert duel
        state = _state(position, duel)
        for seat in (0, 1):
            cost = position.rules_of(seat, activity).cost
            safe = max(cost.room, 0) * 100 // cost.multiplier // STEP * STEP
            margins = np.union1d(MARGINS, [safe, safe + STEP])
            change = banked_score(duel) + self.after_loss(state, group_of(activity), seat, margins) - zero
            tables.append((margins, (change if seat else -change) + PRIDE * np.log(margins + FULL_DAMAGE)))
        return lambda seat, short: np.interp(short, *tables[seat])


def _state(position: Position, duel: Duel) -> State:
    if duel.gauntlet:
        return state_of(duel)._replace(build=strength(position.dice, position.pack_of(0)))
    return state_of(duel)


def banked_score(duel: Duel) -> float:
    """The part of a value that is already certain."""
    return float(duel.score) if duel.endless else 0.0


def score_scale(state: State) -> Floats:
    """The endless score still to come when the network's output is 0."""
    return np.asarray(SCORE_PER_MULTIPLIER * (state.sides[0].multiplier + state.sides[1].multiplier), np.float64)
