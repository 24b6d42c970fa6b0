"""Many quick duels side by side, a round at a time, with every turn played by a plan."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ai.arrays import Flags, Floats, Ints
from ai.evaluator.state import FADE_DELAY, Kind, State, from_columns, lose, state_of
from ai.evaluator.value import Evaluator, knots_for
from ai.solver.plans import falling_short, passed_on, play_plans
from ai.solver.playbook import CELLS, Playbook
from game.rules.dice import ACTIVITIES, GROUPS, STEP, group_of
from game.rules.duel import Duel
from game.rules.endless import FIRST_RELIEF, RELIEF_GROWTH
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL

CHUNK = 22  # lanes solved together, to stay in the processor's cache
SIGNS = np.array([-1, 1]).reshape(2, 1, 1)  # from a change for seat 0 to a cost for the seat that loses
LEVEL_CHANCES = (0.45, 0.22, 0.13, 0.1, 0.1)  # in a made-up position


class Played(NamedTuple):
    """One round in each lane."""

    values: Floats  # [lane, activity]: for seat 0, before the round
    activity: Ints
    loser: Ints
    knockout: Flags
    columns: Ints  # of the following state


class Detail(NamedTuple):
    """How finely self-play solves its rounds."""

    plans: int = 20  # the most useful come first
    knots: int = 28  # margins at which a loss is valued


FINE = Detail()


def play_round(
    evaluator: Evaluator,
    plans: Mapping[str, Playbook],
    state: State,
    explore: float,
    random: np.random.Generator,
    detail: Detail = FINE,
) -> Played:
    """Play the best activity in each lane, or with chance `explore` any activity."""
    columns, chunks = state.columns(), []
    for first in range(0, columns.shape[1], CHUNK):
        lanes = slice(first, first + CHUNK)
        part = from_columns(state.kind, state.chooser, columns[:, lanes, None])
        chunks.append(_play_chunk(evaluator, plans, part, explore, random, detail))
    values, activity, loser, short = (np.concatenate(parts) for parts in zip(*chunks, strict=True))
    knockout = np.zeros(len(loser), bool)
    groups = np.array([group_of(name) for name in ACTIVITIES])[activity]
    for group in GROUPS:
        for seat in (0, 1):
            lost, ending = (groups == group) & (loser == seat), lose(state, group, seat, short)
            columns[:, lost], knockout[lost] = ending.state.columns()[:, lost], ending.knockout[lost]
    return Played(values, activity, loser, knockout, columns)


def _play_chunk(
    evaluator: Evaluator,
    plans: Mapping[str, Playbook],
    state: State,
    explore: float,
    random: np.random.Generator,
    detail: Detail,
) -> tuple[Floats, Ints, Ints, Ints]:
    zero, books = evaluator.value(state), [plans[name] for name in ACTIVITIES]
    scores = np.array([book.grid.points for book in books], np.int64)
    knots = knots_for(detail.knots, int(scores.max()))
    losses = {
        group: np.array([evaluator.after_loss(state, group, seat, knots.table, knots) - zero for seat in (0, 1)])
        * SIGNS
        for group in GROUPS
    }
    limits = np.array([(side.trance[:, 0] - 1, TOP_LEVEL - side.vulnerability[:, 0]) for side in state.sides])
    # By [seat, activity, lane, score, plan]
    endings, missing = np.empty((2, 2, len(books), len(zero), CELLS, detail.plans), np.float32)
    for number, (name, book) in enumerate(zip(ACTIVITIES, books, strict=True)):
        endings[:, number] = book.endings[limits[:, 0], limits[:, 1], :, : detail.plans]
        short = falling_short(losses[group_of(name)][..., :: int(book.grid.unit) // STEP], book.grid)
        np.matmul(short, endings[:, number], out=missing[:, number])
    by_plan = passed_on(missing, endings)
    for_chooser = by_plan[state.chooser, :, :, 0].max(axis=-1).T

    lanes = np.arange(len(zero))
    anything = random.integers(len(ACTIVITIES), size=len(lanes))
    activity = np.where(random.random(len(lanes)) < explore, anything, for_chooser.argmax(axis=1))
    best = by_plan[:, activity, lanes].argmax(axis=-1)
    loser, margin = play_plans(endings[:, activity, lanes], best, state.chooser, random, scores[activity])
    return zero + (-for_chooser if state.chooser else for_chooser), activity, loser, margin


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
