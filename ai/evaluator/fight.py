"""The evaluator for fights between builds: a gauntlet's stages, and duels with boons.

It is told no boon's name, only what the builds do to a round, so one fit serves every build and all dice.
Values are seat 0's chance to win the fight.
"""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Floats
from ai.evaluator.features import LEVEL_TABLE
from ai.evaluator.network import Network
from ai.evaluator.profile import DAMAGES, Profile, profile_of
from ai.evaluator.value import LARGEST_OUTPUT, PRIDE
from ai.solver.round import Loss
from game.rules.dice import STEP
from game.rules.duel import Duel, end_round
from game.rules.meters import FADING, FULL_DAMAGE
from game.rules.position import Position
from game.rules.turn import Turn

INPUTS = 129
KNOTS = np.linspace(0, 1, 14)  # shares of a seat's room, at which a loss is valued
BLOWS = np.log([1, 2, 4])  # the chance of a blow is looked up at a seat's room, at half of it and at a quarter
LOG_DAMAGES = np.log(DAMAGES)


def is_fight(duel: Duel) -> bool:
    """Whether this evaluator is the one for a duel."""
    return duel.endless is None and bool(duel.gauntlet or any(build.boons for build in duel.builds))


def features(duel: Duel, profile: Profile, damages: Floats) -> Floats:
    """[position, input], for a duel with each pair of `damages` [seat, position]. The chooser's side comes first."""
    order = [duel.chooser, 1 - duel.chooser]
    sides = [block for seat in order for block in _side(duel, profile, seat, order, damages[seat])]
    blocks = [*sides, np.array([float(duel.sudden_death)])]
    inputs = np.empty((damages.shape[1], INPUTS), np.float32)
    start = 0
    for block in blocks:
        inputs[:, start : start + block.shape[-1]] = block
        start += block.shape[-1]
    assert start == INPUTS
    return inputs


def _side(duel: Duel, profile: Profile, seat: int, order: list[int], damage: Floats) -> list[Floats]:
    meters, health = duel.meters[seat], duel.health(seat)
    levels = [LEVEL_TABLE[meters.level(meter), meters.rounds_to_fade(meter, duel.round) or 0] for meter in FADING]
    room = np.maximum(health - damage, 0)[:, None]
    log_room = np.log(np.maximum(room * 100 / meters.multiplier, DAMAGES[0]))  # as at a multiplier of 1
    losing, mean = profile.losing[order, :, seat].ravel(), profile.mean[order, :, seat].ravel()

    place = np.interp(log_room - BLOWS, LOG_DAMAGES, np.arange(len(DAMAGES)))
    below = np.minimum(place.astype(np.int64), len(DAMAGES) - 2)
    tails = profile.heavier[order, :, seat].reshape(-1, len(DAMAGES)).T
    heavier = tails[below] + (place - below)[..., None] * (tails[below + 1] - tails[below])
    rounds_left = np.clip(log_room - np.log(mean + 1), -2, 6) / 2 - 0.7
    standing = np.hstack([2 * room / health - 1, damage[:, None] > health, np.exp(-4 * room / health)])
    fixed = np.array([np.log(min(meters.multiplier, 2000) / 100), duel.in_points(seat)])
    return [
        *levels,
        profile.traits[seat],
        fixed,
        2 * losing - 1,
        rounds_left,
        standing,
        2 * heavier.reshape(len(room), -1),
    ]


class FightEvaluator:
    """The fitted network, and what each rival's faults add to the player's odds in a stage."""

    def __init__(self, weights: Floats, edges: Mapping[str, float]) -> None:
        self.network = Network(INPUTS, weights)
        self.edges = edges  # in log-odds

    def standing(self, position: Position) -> float:
        """Seat 0's chance in a fight between rounds, or at its end."""
        duel = position.duel
        assert duel
        if duel.fights and len(duel.fights.cleared) == duel.fights.stage:
            return 1.0
        if duel.winner is not None:
            return float(duel.winner == 0 and not (duel.fights and duel.fights.won))
        return float(self._values(duel, profile_of(duel, position.dice), damages_of(duel))[0])

    def loss(self, position: Position, activity: str, zero: float) -> Loss:
        """What losing this round costs each seat, measured from a `zero` for seat 0, for the round solver."""
        duel, tables = position.duel, []
        assert duel
        profile = profile_of(duel, position.dice)
        for seat in (0, 1):
            rules = position.rules_of(seat, activity)
            cost = rules.cost
            # The rules themselves say what a loss leads to. Only the loser's damage depends on the margin.
            harmless = rules._replace(cost=cost._replace(lethal=False, extra=0))
            following, _ = end_round(duel, Turn(activity, seat, busted=True), harmless)
            safe = (max(cost.room, 0) * 100 + 99) // cost.multiplier // STEP * STEP
            margins = np.unique(np.append(KNOTS * safe, (safe + STEP) * np.array([1, 4, 40])))
            damages = damages_of(following).repeat(len(margins), axis=1)
            damages[seat] += cost.damage(margins)
            # More damage never helps, whatever small errors the network makes.
            values = (np.maximum if seat else np.minimum).accumulate(self._values(following, profile, damages))
            change = np.where(cost.knocks_out(margins), seat, values) - zero
            tables.append((margins, (change if seat else -change) + PRIDE * np.log(margins + FULL_DAMAGE)))
        return lambda seat, short: np.interp(short, *tables[seat])

    def _values(self, duel: Duel, profile: Profile, damages: Floats) -> Floats:
        for_chooser = np.clip(self.network([features(duel, profile, damages)]), -LARGEST_OUTPUT, LARGEST_OUTPUT)
        edge = self.edges.get(duel.fights.rival, 0.0) if duel.fights else 0.0
        return np.asarray(1 / (1 + np.exp((for_chooser if duel.chooser else -for_chooser) - edge)))


def damages_of(duel: Duel) -> Floats:
    """Both seats' damage, as `features` takes it."""
    return np.array([[float(meters.damage)] for meters in duel.meters])
