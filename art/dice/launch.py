"""How a handful of dice leaves the hand, always from the left: a throw from the right is its mirror image."""

import math
import random

from art.dice.body import Body
from art.dice.solids import solid

Pair = tuple[float, float]
WALL_GAP = 0.1  # between a die's bounding sphere and the wall
LANE_WIDTH = 2.3
HEIGHT = (2.0, 3.0)
SPEED, SPEED_PER_UNIT = 5.0, 1.75  # a die aimed further leaves faster
USUAL_FLING = 25.0  # units a second
FLING_POWER = (0.75, 1.7)
FLING_SLANT = 0.55  # the most sideways speed for each unit of forward speed


def room(sides: int, half: Pair) -> Pair:
    """How far a die's centre may lie from the tray's."""
    margin = solid(sides).radius + WALL_GAP
    return max(0.0, half[0] - margin), max(0.0, half[1] - margin)


def launch(sides: int, count: int, half: Pair, fling: Pair | None, rng: random.Random) -> list[Body]:
    """Dice streaming toward the left wall from outside, the foremost aimed furthest so that they spread."""
    room_x, room_y = room(sides, half)
    power, slant = _read_fling(fling)
    lanes = [-LANE_WIDTH / 2, LANE_WIDTH / 2] if room_y > LANE_WIDTH / 2 and count > 1 else [0.0]
    rng.shuffle(lanes)
    spacing = LANE_WIDTH / len(lanes) * 0.85
    bodies = []
    for place in range(count):
        distance = 2 * room_x * (1 - (place + rng.uniform(0.2, 0.8)) / count) + half[0] - room_x
        speed = (SPEED + SPEED_PER_UNIT * distance) * power
        lane = lanes[place % len(lanes)]
        position = (-half[0] - place * spacing, lane + rng.uniform(-0.25, 0.25) * min(1, room_y), rng.uniform(*HEIGHT))
        velocity = (speed, speed * slant + rng.uniform(-5, 5), rng.uniform(-4, 3))
        spin = (rng.uniform(-10, 10), rng.uniform(6, 18) * power, rng.uniform(-8, 8))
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
