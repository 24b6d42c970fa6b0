"""Many positions between rounds at once, as arrays that broadcast, and the end of a round for all of them."""

from typing import Literal, NamedTuple

import numpy as np

from ai.arrays import Flags, Floats, Ints
from game.rules.duel import Duel
from game.rules.editions import Pressure, edition
from game.rules.endless import DOM, FIRST_RELIEF, LARGEST_RELIEF, RELIEF_GROWTH, SUB
from game.rules.meters import FULL_DAMAGE, MULTIPLIER_PENALTY, TOP_LEVEL, Meters

Kind = Literal["duel", "endless", "second-wind", "gauntlet"]  # each has its own; the last is edition 1's
KINDS: tuple[Kind, ...] = ("duel", "endless", "second-wind")  # those that are fitted for each pack
PRESSURE = edition(1).pressure or Pressure(0, 0)
FADE_DELAY = 2  # a level lasts this many rounds more than its number
MOST_HALVINGS = 16  # enough to bring any damage that is halved down to 1


def kind_of(duel: Duel) -> Kind:
    """The rules that a duel is played under."""
    if duel.endless is None:
        return "duel"
    if duel.gauntlet:
        return "gauntlet"
    return "second-wind" if duel.endless.second_wind else "endless"


class Side(NamedTuple):
    """One seat's meters. A wait is the rounds until a level falls, and 0 at level 1."""

    trance: Ints
    trance_wait: Ints
    vulnerability: Ints
    vulnerability_wait: Ints
    multiplier: Ints
    damage: Ints


class State(NamedTuple):
    """Positions that share their rules and their chooser."""

    kind: Kind
    chooser: int
    sides: tuple[Side, Side]
    reliefs: Ints
    build: Floats | None = None  # in a gauntlet, the strength of the Sub's dice: [..., number]
    owed: Ints | int = 0  # and the boons that the Sub is about to be dealt

    def columns(self) -> Ints:
        """The meters and reliefs, as [field, ...]."""
        return np.array(np.broadcast_arrays(*self.sides[0], *self.sides[1], self.reliefs))

    @property
    def relief_gap(self) -> Ints:
        """The Thrill still needed for the next relief."""
        number = self.reliefs.astype(np.float64) + 1
        mark = FIRST_RELIEF * number + RELIEF_GROWTH * number * (number - 1) / 2
        return np.asarray(np.maximum(mark - self.sides[DOM].damage, 0))


class Ending(NamedTuple):
    """What a lost round leads to."""

    state: State
    knockout: Flags
    damage: Ints


def from_columns(kind: Kind, chooser: int, columns: Ints) -> State:
    """The state that `State.columns` describes."""
    fields = len(Side._fields)
    return State(kind, chooser, (Side(*columns[:fields]), Side(*columns[fields : 2 * fields])), columns[-1])


def state_of(duel: Duel) -> State:
    """One duel, as it stood at the start of its round."""

    def numbers(meters: Meters) -> list[int]:
        trance, vulnerability = (meters.rounds_to_fade(meter, duel.round) or 0 for meter in ("trance", "vulnerability"))
        return [meters.trance, trance, meters.vulnerability, vulnerability, meters.multiplier, meters.damage]

    reliefs = duel.endless.reliefs if duel.endless else 0
    columns = np.array([*numbers(duel.meters[0]), *numbers(duel.meters[1]), reliefs], np.int64)
    return from_columns(kind_of(duel), duel.chooser, columns[:, None])._replace(
        owed=duel.gauntlet.owed if duel.gauntlet else 0
    )


def blow(state: State, group: str, loser: int, short: Ints) -> tuple[Ints, Flags]:
    """The damage for losing a round of a group by `short` points, and whether it knocks out."""
    side = state.sides[loser]
    damage = short * side.multiplier // 100
    can_fall = group == "thrill" and (state.kind == "duel" or loser == SUB)
    return damage, (side.damage + damage > FULL_DAMAGE) & can_fall


def lose(state: State, group: str, loser: int, short: Ints) -> Ending:
    """End a round of a group that `loser` lost by `short` points, as `game.rules.duel.end_round` does."""
    sides, reliefs = list(state.sides), state.reliefs
    damage, knockout = blow(state, group, loser, short)
    sides[loser] = _penalised(sides[loser], group)._replace(damage=sides[loser].damage + damage)
    if state.kind != "duel":
        passed = np.maximum(_marks_reached(sides[DOM].damage) - reliefs, 0)
        reliefs = reliefs + passed
        sides[SUB] = sides[SUB]._replace(damage=_relieved(sides[SUB].damage, passed))
        if state.kind != "endless":
            trance, vulnerability = (np.where(passed > 0, 1, level) for level in sides[DOM][0:3:2])
            sides[DOM] = sides[DOM]._replace(trance=trance, vulnerability=vulnerability)
    if state.kind == "gauntlet":
        sides[SUB] = _pressed(sides[SUB], np.maximum(state.reliefs + 1 - PRESSURE.after_stage, 0))
    faded = _faded(sides[0]), _faded(sides[1])
    following = State(state.kind, 1 - state.chooser, faded, reliefs, state.build, reliefs - state.reliefs)
    return Ending(following, knockout, damage)


def _penalised(side: Side, group: str) -> Side:
    if group == "thrill":
        return side._replace(multiplier=side.multiplier + MULTIPLIER_PENALTY)
    if group == "trance":
        return Side(*_raised(side.trance, side.trance_wait), *side[2:])
    return Side(*side[:2], *_raised(side.vulnerability, side.vulnerability_wait), *side[4:])


def _pressed(side: Side, late: Ints) -> Side:
    now = side.vulnerability, side.vulnerability_wait
    level, wait = (np.where(side.vulnerability <= late, new, old) for new, old in zip(_raised(*now), now, strict=True))
    return side._replace(
        vulnerability=level, vulnerability_wait=wait, multiplier=side.multiplier + PRESSURE.multiplier * late
    )


def _raised(level: Ints, wait: Ints) -> tuple[Ints, Ints]:
    rises = level < TOP_LEVEL
    # The round that is ending counts towards the wait too.
    return level + rises, np.where(rises, level + 1 + FADE_DELAY + 1, wait)


def _faded(side: Side) -> Side:
    return Side(*_fade(*side[:2]), *_fade(*side[2:4]), *side[4:])


def _fade(level: Ints, wait: Ints) -> tuple[Ints, Ints]:
    level = level - ((wait == 1) & (level > 1))
    return level, np.maximum(wait - 1, 1) * (level > 1)


def _marks_reached(thrill: Ints) -> Ints:
    """How many relief marks lie at or under this Thrill: the root of their quadratic."""
    slope = FIRST_RELIEF - RELIEF_GROWTH / 2
    return np.asarray((np.sqrt(slope**2 + 2.0 * RELIEF_GROWTH * thrill) - slope) // RELIEF_GROWTH, np.int64)


def _relieved(damage: Ints, count: Ints) -> Ints:
    """Damage after some reliefs: the largest relief while that is under half, and halves after that."""
    whole = np.clip(damage // LARGEST_RELIEF - 1, 0, count)
    return np.asarray(-(-(damage - whole * LARGEST_RELIEF) >> np.minimum(count - whole, MOST_HALVINGS)))
