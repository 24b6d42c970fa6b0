"""Throws that end on chosen faces. The motion is settled first, with blank dice, so it cannot depend on the faces."""

import random
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from art.dice.body import STEP
from art.dice.camera import Pose
from art.dice.landing import Flight, land
from art.dice.launch import Pair, launch, room
from art.dice.maths import matrices
from art.dice.physics import Impact, Simulation
from art.dice.solids import solid

KEPT_THROWS = 48
BODY_STEPS_PER_SLICE = 80


class Throw:
    """Dice in flight, to be looked at at any time."""

    def __init__(self, flight: Flight | None, sides: int, faces: Sequence[int], side: int) -> None:
        self.duration = 0.0
        self.impacts: Sequence[Impact] = ()
        self.rest: list[Pose] = []
        if flight is None:
            return
        self._flight = flight
        # Every solid is its own mirror image across a glyph's upright, so a mirrored throw is a true one too.
        self._mirror = np.array([-1.0 if side > 0 else 1.0, 1.0, 1.0])
        # A symmetry of the solid, applied from the first frame, puts the chosen face where the upper face will be.
        self._relabel = (flight.top_frames * self._mirror) @ solid(sides).frames[list(faces)].transpose(0, 2, 1)
        last_step = len(flight.positions) - 1
        self.duration = last_step * STEP
        self.impacts = tuple(replace(hit, pan=-hit.pan) for hit in flight.impacts) if side > 0 else flight.impacts
        self.rest = self._poses(last_step - 1, 1.0)

    @property
    def last(self) -> int:
        """The die that comes to rest last."""
        return int(np.argmax(self._flight.stops))

    def at(self, time: float) -> list[Pose]:
        """Every die's pose so many seconds into the throw.

        A die that has stopped for good gives the very pose in `rest`, so its sprite need not be drawn again.
        """
        if time >= self.duration or not self.rest:
            return list(self.rest)
        steps = max(0.0, time) / STEP
        step = min(int(steps), len(self._flight.positions) - 2)
        dice = zip(self._poses(step, steps - step), self.rest, self._flight.stops, strict=True)
        return [moving if step < stop else resting for moving, resting, stop in dice]

    def _poses(self, step: int, share: float) -> list[Pose]:
        flight = self._flight
        positions = (flight.positions[step] * (1 - share) + flight.positions[step + 1] * share) * self._mirror
        turns = flight.turns[step] * (1 - share) + flight.turns[step + 1] * share
        rotations = self._mirror[:, None] * matrices(turns) @ self._relabel
        return [Pose(position, rotation) for position, rotation in zip(positions, rotations, strict=True)]


class Thrower:
    """Simulates throws, ahead of time if asked. Its generator only shapes the motion: never give it the game's."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._kept: OrderedDict[tuple[int, int, Pair], Flight] = OrderedDict()

    def prepare(self, sides: int, count: int, half: Pair, side: int) -> Iterator[None]:
        """Simulate the next such throw, pausing every two milliseconds or so. It will serve either `side`."""
        key = sides, count, half
        if count < 1 or key in self._kept:
            return
        simulation = self._start(sides, count, half, None)
        while not simulation.finished:
            for _ in range(max(1, BODY_STEPS_PER_SLICE // count)):
                if not simulation.finished:
                    simulation.step()
            yield
        self._kept[key] = land(simulation, solid(sides))
        if len(self._kept) > KEPT_THROWS:
            self._kept.popitem(last=False)

    def throw(self, sides: int, faces: Sequence[int], half: Pair, side: int, fling: Pair | None = None) -> Throw:
        """Throw from the left (-1) or right (+1) so that die i shows faces[i]. A fling sets the power and slant."""
        flight = None if fling else self._kept.pop((sides, len(faces), half), None)
        if flight is None and len(faces):
            simulation = self._start(sides, len(faces), half, fling)
            while not simulation.finished:
                simulation.step()
            flight = land(simulation, solid(sides))
        return Throw(flight, sides, faces, side)

    def _start(self, sides: int, count: int, half: Pair, fling: Pair | None) -> Simulation:
        bodies = launch(sides, count, half, fling, self._rng)
        self._rng.shuffle(bodies)  # so that a die's place in the list says nothing of where it lands
        return Simulation(bodies, room(sides, half))
