"""A small neural network with two hidden layers, and its training by Adam."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from ai.arrays import Floats

HIDDEN = (96, 48)
BATCH = 256
MOMENTUM, STEADINESS, EPSILON = 0.9, 0.995, 1e-8  # Adam's constants


def _shapes(inputs: int) -> list[tuple[int, int]]:
    """Each layer's matrix, whose last row is its bias."""
    return [(rows + 1, columns) for rows, columns in pairwise((inputs, *HIDDEN, 1))]


def random_weights(inputs: int, random: np.random.Generator) -> Floats:
    """Weights to start from, with an output of 0."""
    *hidden, last = _shapes(inputs)
    layers = [random.normal(0, shape[0] ** -0.5, shape).ravel() for shape in hidden]
    return np.concatenate([*layers, np.zeros(last).ravel()]).astype(np.float32)


class Network:
    """The layers, as views of one vector of weights."""

    def __init__(self, inputs: int, weights: Floats) -> None:
        self.weights = weights
        shapes = _shapes(inputs)
        ends = np.cumsum([rows * columns for rows, columns in shapes])[:-1]
        self.layers = [part.reshape(shape) for part, shape in zip(np.split(weights, ends), shapes, strict=True)]

    def __call__(self, blocks: Sequence[Floats]) -> Floats:
        """The output for inputs given as blocks that broadcast. What many positions share is multiplied only once."""
        first, second, last = self.layers
        starts = np.cumsum([0, *(block.shape[-1] for block in blocks)])
        parts = [_times(block, first[start:]) for block, start in zip(blocks, starts, strict=False)]
        hidden: Floats = first[-1]
        for part in sorted(parts, key=np.size):
            hidden = hidden + part
        hidden = _times(np.maximum(hidden, 0, out=hidden), second)
        hidden += second[-1]
        return np.asarray(_times(np.maximum(hidden, 0, out=hidden), last)[..., 0] + last[-1], np.float64)

    def gradient(self, inputs: Floats, slope: Callable[[Floats], Floats]) -> Floats:
        """The gradient of the mean loss, given the loss's slope at each output."""
        signals = [inputs]
        for layer in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        outputs = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        back: Floats = (slope(outputs[:, 0])[:, None] / len(inputs)).astype(np.float32)
        parts: list[Floats] = []
        for layer, signal in zip(reversed(self.layers), reversed(signals), strict=True):
            parts = [(signal.T @ back).ravel(), back.sum(axis=0), *parts]
            back = back @ layer[:-1].T * (signal > 0)
        return np.concatenate(parts)


def _times(values: Floats, matrix: Floats) -> Floats:
    """Multiply the last axis by the first rows of a matrix, as one product."""
    width = values.shape[-1]
    return (values.reshape(-1, width) @ matrix[:width]).reshape(*values.shape[:-1], -1)


class Adam:
    """Moves a network's weights against their gradient."""

    def __init__(self, network: Network) -> None:
        self._weights = network.weights
        self._mean = np.zeros(len(network.weights))
        self._square = np.zeros(len(network.weights))
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        """Take one step."""
        self._steps += 1
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - STEADINESS) * (gradient**2 - self._square)
        size = np.sqrt(self._square / (1 - STEADINESS**self._steps)) + EPSILON
        self._weights -= (rate / (1 - MOMENTUM**self._steps) * self._mean / size).astype(np.float32)
