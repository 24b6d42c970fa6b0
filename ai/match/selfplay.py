"""Many quick duels side by side, a round at a time, with every turn played by a plan."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ai.arrays import Flags, Floats, Ints
from ai.match.evaluator import Evaluator
from ai.match.state import FADE_DELAY, Kind, State, from_columns, lose, state_of
from ai.solver.plans import plan_values, play_plans
from ai.solver.playbook import Playbook
from game.rules.dice import ACTIVITIES, GROUPS, STEP, group_of
from game.rules.duel import Duel
from game.rules.endless import FIRST_RELIEF, RELIEF_GROWTH
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL

CHUNK = 16  # lanes solved together, to stay in the processor's cache
LEVEL_CHANCES = (0.45, 0.22, 0.13, 0.1, 0.1)  # in a made-up position


class Played(NamedTuple):
    """One round in each lane."""

    values: Floats  # [lane, activity]: for seat 0, before the round
    activity: Ints
    loser: Ints
    knockout: Flags
    columns: Ints  # of the following state


def play_round(
    evaluator: Evaluator, plans: Mapping[str, Playbook], state: State, explore: float, random: np.random.Generator
) -> Played:
    """Play the best activity in each lane, or with chance `explore` any activity."""
    columns = state.columns()
    chunks = [
        _play_chunk(evaluator, plans, from_columns(state.kind, state.chooser, part[..., None]), explore, random)
        for part in np.split(columns, range(CHUNK, columns.shape[1], CHUNK), axis=1)
    ]
    values, activity, loser, short = (np.concatenate(parts) for parts in zip(*chunks, strict=True))
    knockout = np.zeros(len(loser), bool)
    groups = np.array([group_of(name) for name in ACTIVITIES])[activity]
    for group in GROUPS:
        for seat in (0, 1):
            lanes, ending = (groups == group) & (loser == seat), lose(state, group, seat, short)
            columns[:, lanes], knockout[lanes] = ending.state.columns()[:, lanes], ending.knockout[lanes]
    return Played(values, activity, loser, knockout, columns)


def _play_chunk(
    evaluator: Evaluator, plans: Mapping[str, Playbook], state: State, explore: float, random: np.random.Generator
) -> tuple[Floats, Ints, Ints, Ints]:
    zero = evaluator.value(state)
    keys = [(group_of(name), plans[name].grid) for name in ACTIVITIES]
    losses = {
        (group, grid): [
            (evaluator.after_loss(state, group, seat, grid.points.astype(np.int64)) - zero) * (1 if seat else -1)
            for seat in (0, 1)
        ]
        for group, grid in set(keys)
    }
    limits = [(side.trance[:, 0] - 1, TOP_LEVEL - side.vulnerability[:, 0]) for side in state.sides]
    endings = np.array([[plans[name].endings[limit] for name in ACTIVITIES] for limit in limits])
    by_plan = plan_values(endings, np.array([losses[key] for key in keys]).swapaxes(0, 1))
    for_chooser = by_plan[state.chooser, :, :, 0].max(axis=-1).T

    lanes = np.arange(len(zero))
    anything = random.integers(len(ACTIVITIES), size=len(lanes))
    activity = np.where(random.random(len(lanes)) < explore, anything, for_chooser.argmax(axis=1))
    best = by_plan[:, activity, lanes].argmax(axis=-1)
    loser, margin = play_plans(endings[:, activity, lanes], best, state.chooser, random)
    units = np.array([grid.unit for _, grid in keys], np.int64)
    return zero + (-for_chooser if state.chooser else for_chooser), activity, loser, margin * units[activity]


def fresh_columns(count: int) -> Ints:
    """The start of a duel, in so many lanes."""
    return np.repeat(state_of(Duel()).columns(), count, axis=1)


def odd_columns(kind: Kind, count: int, random: np.random.Generator) -> Ints:
    """Made-up positions, so that the evaluator also knows those that good play avoids or a record sets up."""
    rows: list[Floats | Ints] = []
    for _ in range(2):
        for _ in range(2):
            level = random.choice(TOP_LEVEL, count, p=LEVEL_CHANCES) + 1
            rows += [level, random.integers(1, level + FADE_DELAY + 1) * (level > 1)]
        spread = random.choice([0.3, 0.8, 2.0], count, p=[0.6, 0.3, 0.1])
        multiplier = 100 * np.exp(np.abs(random.normal(0, spread)))
        damage = random.random(count) * FULL_DAMAGE * random.choice([1.2, 5], count, p=[0.92, 0.08])
        rows += [multiplier // STEP * STEP, damage]
    reliefs = np.zeros(count)
    if kind != "duel":
        reliefs = np.floor(random.exponential(rows[-2] / 100) ** 1.5)
        passed = FIRST_RELIEF * reliefs + RELIEF_GROWTH * reliefs * (reliefs - 1) / 2
        rows[-1] = passed + random.random(count) * (FIRST_RELIEF + RELIEF_GROWTH * reliefs)
    return np.array([*rows, reliefs], np.int64)
