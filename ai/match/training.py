"""Fitting an evaluator by self-play.

In each position of a batch of duels, solving the round gives a better value than the evaluator's own. The evaluator is
moved by that difference, and by a fading share of the differences later in the same duel. No roll's luck enters.
"""

from collections import deque
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats
from ai.match.evaluator import LARGEST_OUTPUT, Evaluator, score_scale
from ai.match.features import features
from ai.match.network import BATCH, Adam
from ai.match.selfplay import fresh_columns, odd_columns, play_round
from ai.match.state import Kind, State, from_columns
from ai.progress import Progress
from ai.solver.playbook import Playbook

ROUNDS = 12  # played in each lane between lessons
EXPLORE = 0.12
RESTART = 0.02  # the chance each round to drop a duel, so that long ones do not crowd out the rest
ODD_STARTS = 0.45
TRACE = {"duel": 0.75, "endless": 0.92, "second-wind": 0.88}  # the share of a later difference that passes back a round
FINAL_RATE = 0.03  # of the first
LARGEST_CHANGE = 3.0  # an endless target stays within this factor of the estimate


class Effort(NamedTuple):
    """How long to train."""

    lessons: int
    lanes: int
    memory: int  # batches of duels that each lesson draws on
    steps: int  # of Adam in each lesson
    rate: float


def train(
    evaluator: Evaluator, plans: Mapping[str, Playbook], effort: Effort, random: np.random.Generator, progress: Progress
) -> float:
    """Improve an evaluator in place. Returns its last root-mean-square error against a round's solve."""
    kind, adam = evaluator.kind, Adam(evaluator.network)
    state = from_columns(kind, 0, odd_columns(kind, effort.lanes, random))
    memory: deque[tuple[Floats, Floats]] = deque(maxlen=effort.memory)
    error = 0.0
    for lesson in range(effort.lessons):
        played = []
        for number in range(ROUNDS):
            state, result = _advance(evaluator, plans, state, random)
            played.append(result)
            progress((lesson + number / ROUNDS) / effort.lessons)
        inputs, targets, error = _examples(evaluator, played)
        memory.append((inputs, targets))
        inputs, targets = (np.concatenate(parts) for parts in zip(*memory, strict=True))
        rate = effort.rate * FINAL_RATE ** ((lesson / effort.lessons) ** 2)
        for step, batch in enumerate(random.integers(len(inputs), size=(effort.steps, BATCH))):
            gradient = evaluator.network.gradient(inputs[batch], partial(_slope, kind, targets[batch]))
            # Each lesson ends on small steps, so that the next duels are played by a settled evaluator.
            adam.step(gradient, rate * (1 - step / effort.steps))
    return error


class _Round(NamedTuple):
    state: State
    solved: Floats
    goes_on: Floats


def _advance(
    evaluator: Evaluator, plans: Mapping[str, Playbook], state: State, random: np.random.Generator
) -> tuple[State, _Round]:
    """Play a round in every lane, and start a new duel where one has ended."""
    played = play_round(evaluator, plans, state, EXPLORE, random)
    lanes = len(played.loser)
    ended = played.knockout | (random.random(lanes) < RESTART)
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
        later = solved - estimate + TRACE[state.kind] * goes_on * later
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


def _slope(kind: Kind, targets: Floats, outputs: Floats) -> Floats:
    """The slope of a loss that is least at the mean of the targets: cross-entropy, or the gamma deviance."""
    outputs = np.clip(outputs, -LARGEST_OUTPUT, LARGEST_OUTPUT)
    if kind == "duel":
        return np.asarray(1 / (1 + np.exp(-outputs)) - np.clip(targets, 0, 1))
    return np.asarray(np.maximum(1 - targets * np.exp(-outputs), -LARGEST_CHANGE))
