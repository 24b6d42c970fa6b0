"""What two builds do to a round's outcomes. This is all that the fight evaluator is told of them."""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats
from ai.lru_cache import LruCache
from ai.solver.odds import Grid
from ai.solver.plans import PlannedRound, planned_rounds, shortfalls
from ai.solver.round import Loss, Seats
from ai.solver.styles import score_grid, scored_plans, styled_pairing
from game.rules.dice import ACTIVITIES, GROUPS, DicePack, group_of
from game.rules.duel import Duel, with_meters
from game.rules.effects import HURT
from game.rules.meters import Meters

DAMAGES = np.geomspace(5, 1e6, 72)  # at which the chance of a heavier blow is kept
LEAST_TOP = 4000  # of a grid of scores
PENALTY_WORTH = 0.1  # as a share of a seat's health, when a round is played with no evaluator
# A seat's turns are tried with each of these meters, its own and then the other's, to see what levels do to them.
PROBES = ((Meters(trance=3), Meters()), (Meters(vulnerability=3, damage=HURT), Meters()), (Meters(), Meters(2, 2)))


class Profile(NamedTuple):
    """The round that each seat would pick in each group, at fresh meters. Arrays begin [chooser, group, loser]."""

    losing: Floats  # the chance
    mean: Floats  # damage
    heavier: Floats  # [..., damage]: the chance of more than each of `DAMAGES`
    traits: Floats  # [seat, trait]: its limits, its penalties, and what each probe does to its turns


_profiles: LruCache[object, Profile] = LruCache(128)
_rounds: LruCache[object, PlannedRound] = LruCache(256)


def grid_of(duel: Duel) -> Grid:
    """The grid of scores for a fight."""
    return score_grid(max(2 * duel.health(1), LEAST_TOP))


def profile_of(duel: Duel, table: DicePack) -> Profile:
    """The profile of a fight's builds."""
    key = table, duel.builds, duel.health(1), duel.in_points(1)
    return _profiles.get(key, lambda: _profile(duel._replace(meters=(Meters(), Meters())), table))


def _profile(fresh: Duel, table: DicePack) -> Profile:
    grid, duels = grid_of(fresh), [fresh._replace(chooser=chooser) for chooser in (0, 1)]
    seats = [[(d.rules_of(0, name, table), d.rules_of(1, name, table)) for name in ACTIVITIES] for d in duels]
    rounds = _solved({rules for row in seats for rules in row}, grid)
    losing, mean = np.zeros((2, 2, len(GROUPS), 2))
    heavier = np.zeros((2, len(GROUPS), 2, len(DAMAGES)))
    traits = []
    for chooser, duel in enumerate(duels):
        by_name = {name: rounds[rules] for name, rules in zip(ACTIVITIES, seats[chooser], strict=True)}
        for number, group in enumerate(GROUPS):
            worths = {name: by_name[name].openings[chooser, 0] for name in ACTIVITIES if group_of(name) == group}
            picked = max(worths, key=worths.__getitem__)
            round_, at = by_name[picked], (chooser, number)
            losing[at], mean[at], heavier[at] = _blows(round_, chooser)
            traits.append([_traits(duel, table, seat, picked, grid) for seat in (0, 1)])
    by_group = np.array(traits).reshape(2, len(GROUPS), 2, -1).mean(axis=0)
    return Profile(losing, mean, heavier, np.hstack([by_group[:, :, 0].T, by_group[:, :, 1:].mean(axis=0)]))


def _solved(wanted: set[Seats], grid: Grid) -> dict[Seats, PlannedRound]:
    found = {rules: round_ for rules in wanted if (round_ := _rounds.peek((rules, grid)))}
    if new := [rules for rules in wanted if rules not in found]:
        for round_ in planned_rounds([styled_pairing(rules, grid, _share_of_health(rules)) for rules in new]):
            found[round_.rules] = _rounds.put((round_.rules, grid), round_)
    return found


def _share_of_health(rules: Seats) -> Loss:
    costs = [each.cost for each in rules]
    return lambda seat, short: PENALTY_WORTH + np.minimum(costs[seat].damage(short) / costs[seat].room, 1)


def _blows(round_: PlannedRound, chooser: int) -> tuple[Floats, Floats, Floats]:
    """For each seat: the chance that it loses, its mean damage, and the chance of more than each of `DAMAGES`."""
    losses, means, heavier = round_.losses(chooser), [], []
    for chances, rules in zip(losses, round_.rules, strict=True):
        distinct, places = shortfalls(round_.grid, rules.cost.counting, rules.margin)
        by_shortfall = np.bincount(places.ravel() + 1, chances.ravel(), len(distinct) + 1)[1:]
        damages = rules.cost.damage(distinct)
        means.append(by_shortfall @ np.minimum(damages, rules.cost.room))
        heavier.append(np.append(by_shortfall[::-1].cumsum()[::-1], 0)[np.searchsorted(damages, DAMAGES, "right")])
    return losses.sum(axis=(1, 2)), np.array(means), np.array(heavier)


def _traits(duel: Duel, table: DicePack, seat: int, activity: str, grid: Grid) -> list[float]:
    def best_mean(own: Meters, other: Meters) -> float:
        rules = with_meters(with_meters(duel, seat, own), 1 - seat, other).rules_of(seat, activity, table)
        return float(np.log(1 + (grid.points @ scored_plans(rules, grid)).max()))

    rules, usual = duel.rules_of(seat, activity, table), best_mean(Meters(), Meters())
    limits = [rules.stops_needed - 1, (rules.fail_limit - 5) / 2, rules.cost.lethal]
    return [min(rules.cost.penalties, 4) - 1, *limits, *(best_mean(*probe) - usual for probe in PROBES)]
