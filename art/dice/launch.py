"""How a handful of dice leaves the hand, always from the left: a throw from the right is its mirror image."""

import math
import random

from art.dice.body import Body
from art.dice.solids import solid

Pair = tuple[float, float]
WALL_GAP = 0.1  # between a die's bounding sphere and the wall
PITCH = 2.3  # between dice in the hand, which holds them two abreast and two deep
HEIGHTS = (1.9, 3.6)
SLOWEST = 2.0
SPEED_PER_UNIT = 1.6  # a die aimed further leaves faster
USUAL_FLING = 25.0  # units a second
FLING_POWER = (0.75, 1.7)
FLING_SLANT = 0.55  # the most sideways speed for each unit of forward speed


def room(sides: int, half: Pair) -> Pair:
    """How far a die's centre may lie from the tray's."""
    margin = solid(sides).radius + WALL_GAP
    return max(0.0, half[0] - margin), max(0.0, half[1] - margin)


def launch(sides: int, count: int, half: Pair, fling: Pair | None, rng: random.Random) -> list[Body]:
    """A handful just outside the left wall, the foremost aimed furthest so that they spread."""
    room_x, room_y = room(sides, half)
    power, slant = _read_fling(fling)
    lanes = [-PITCH / 2, PITCH / 2] if room_y > PITCH / 2 and count > 1 else [0.0]
    rng.shuffle(lanes)
    bodies = []
    for place in range(count):
        distance = 2 * room_x * (1 - (place + rng.uniform(0.2, 0.8)) / count) + half[0] - room_x
        speed = (SLOWEST + SPEED_PER_UNIT * distance) * power
        pair, lane = divmod(place, len(lanes))
        rank, layer = divmod(pair, 2)
        position = (
            -half[0] - (rank + 0.3 * lane + 0.4 * layer) * PITCH,
            lanes[lane] + rng.uniform(-0.2, 0.2) * min(1, room_y),
            HEIGHTS[layer] + rng.uniform(0, 0.3),
        )
        velocity = (speed, speed * slant + rng.uniform(-5, 5), rng.uniform(-2, 6) - 4 * layer)
        spin = (rng.uniform(-10, 10), rng.uniform(4, 15) * power, rng.uniform(-8, 8))
        turn = [rng.gauss(0, 1) for _ in range(4)]
        length = math.hypot(*turn)
        bodies.append(Body(sides, position, tuple(part / length for part in turn), velocity, spin))
    return bodies


def _read_fling(fling: Pair | None) -> Pair:
    """The power and the sideways slant that a mouse velocity asks for, within what a tray can take."""
    speed = math.hypot(*fling) if fling else 0.0
    if not fling or not 0 < speed < math.inf:
        return 1.0, 0.0
    weakest, strongest = FLING_POWER
    return min(max(math.sqrt(speed / USUAL_FLING), weakest), strongest), FLING_SLANT * fling[1] / speed
