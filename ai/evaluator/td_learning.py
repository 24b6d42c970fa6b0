"""Fitting an evaluator by self-play.

In each position of a batch of duels, solving the round gives a better value than the evaluator's own. The evaluator is
moved by that difference, and by a fading share of the differences later in the same duel. No roll's luck enters.
"""

from collections import deque
from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats
from ai.evaluator.features import features
from ai.evaluator.network import BATCH, Adam
from ai.evaluator.selfplay import FINE, Detail, fresh_columns, odd_columns, play_round
from ai.evaluator.state import Kind, State, from_columns
from ai.evaluator.value import LARGEST_OUTPUT, Evaluator, score_scale
from ai.progress import Progress
from ai.solver.playbook import Playbook

ODD_STARTS = 0.45
FINAL_RATE = 0.03  # of the first
LARGEST_CHANGE = 3.0  # an endless target stays within this factor of the estimate


class Horizon(NamedTuple):
    """How far ahead a lesson looks. Endless runs are long, and their values settle only if lessons look far."""

    rounds: int  # played in each lane between lessons
    trace: float  # the share of a later difference that passes back a round
    explore: float  # the chance of a random activity
    restart: float  # the chance each round to drop a duel, so that long ones do not crowd out the rest
    recall: float  # the share of an effort's memory that is used: old targets hold the values back


HORIZONS: dict[Kind, Horizon] = {
    "duel": Horizon(rounds=12, trace=0.75, explore=0.12, restart=0.02, recall=1.0),
    "endless": Horizon(rounds=48, trace=0.97, explore=0.04, restart=0.01, recall=0.35),
    "second-wind": Horizon(rounds=24, trace=0.93, explore=0.06, restart=0.01, recall=0.35),
}


class Effort(NamedTuple):
    """How long to train."""

    lessons: int
    positions: int  # played for each lesson
    memory: int  # lessons whose positions each lesson draws on
    steps: int  # of Adam in each lesson
    rate: float
    detail: Detail = FINE


def train(
    evaluator: Evaluator,
    plans: Mapping[str, Playbook],
    effort: Effort,
    random: np.random.Generator,
    progress: Progress,
) -> float:
    """Improve an evaluator in place, and give its last root-mean-square error against a round's solve."""
    kind, adam = evaluator.kind, Adam(evaluator.network)
    horizon = HORIZONS[kind]
    state = from_columns(kind, 0, odd_columns(kind, effort.positions // horizon.rounds, random))
    memory: deque[tuple[Floats, Floats]] = deque(maxlen=ceil(effort.memory * horizon.recall))
    error = 0.0
    for lesson in range(effort.lessons):
        played = []
        for number in range(horizon.rounds):
            state, result = _advance(evaluator, plans, state, random, effort.detail)
            played.append(result)
            progress((lesson + number / horizon.rounds) / effort.lessons)
        inputs, targets, error = _examples(evaluator, played)
        memory.append((inputs, targets))
        inputs, targets = (np.concatenate(parts) for parts in zip(*memory, strict=True))
        rate = effort.rate * FINAL_RATE ** ((lesson / effort.lessons) ** 2)
        for step, batch in enumerate(random.integers(len(inputs), size=(effort.steps, BATCH))):
            gradient = evaluator.network.gradient(inputs[batch], partial(slope, kind, targets[batch]))
            # Each lesson ends on small steps, so that the next duels are played by a settled evaluator.
            adam.step(gradient, rate * (1 - step / effort.steps))
    return error


class _Round(NamedTuple):
    state: State
    solved: Floats
    goes_on: Floats


def _advance(
    evaluator: Evaluator,
    plans: Mapping[str, Playbook],
    state: State,
    random: np.random.Generator,
    detail: Detail,
) -> tuple[State, _Round]:
    """Play a round in every lane, and start a new duel where one has ended."""
    horizon = HORIZONS[state.kind]
    played = play_round(evaluator, plans, state, horizon.explore, random, detail)
    lanes = len(played.loser)
    ended = played.knockout | (random.random(lanes) < horizon.restart)
    starts = np.where(random.random(lanes) < ODD_STARTS, odd_columns(state.kind, lanes, random), fresh_columns(lanes))
    solved = played.values.min(axis=1) if state.chooser else played.values.max(axis=1)
    following = from_columns(state.kind, 1 - state.chooser, np.where(ended, starts, played.columns))
    return following, _Round(state, solved, 1.0 - ended)


def _examples(evaluator: Evaluator, played: list[_Round]) -> tuple[Floats, Floats, float]:
    """The inputs and targets that some rounds teach, and the evaluator's error on them."""
    inputs, targets, errors = [], [], []
    later: Floats = np.zeros(1)
    for state, solved, goes_on in reversed(played):
        estimate = evaluator.value(state)
        later = solved - estimate + HORIZONS[state.kind].trace * goes_on * later
        if state.kind == "duel":
            errors.append(solved - estimate)
            targets.append(1 - estimate - later if state.chooser else estimate + later)
        else:
            errors.append(solved / estimate - 1)
            target = np.clip(estimate + later, estimate / LARGEST_CHANGE, estimate * LARGEST_CHANGE)
            targets.append(target / score_scale(state))
        blocks = [np.broadcast_to(block, (len(solved), block.shape[-1])) for block in features(state)]
        inputs.append(np.concatenate(blocks, axis=1))
    return np.concatenate(inputs), np.concatenate(targets), float(np.sqrt(np.mean(np.square(errors))))


def slope(kind: Kind, targets: Floats, outputs: Floats) -> Floats:
    """The slope of a loss that is least at the mean of the targets: cross-entropy, or the gamma deviance."""
    outputs = np.clip(outputs, -LARGEST_OUTPUT, LARGEST_OUTPUT)
    if kind == "duel":
        return np.asarray(1 / (1 + np.exp(-outputs)) - np.clip(targets, 0, 1))
    return np.asarray(np.maximum(1 - targets * np.exp(-outputs), -LARGEST_CHANGE))
