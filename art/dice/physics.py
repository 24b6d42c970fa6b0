"""A handful of dice in a tray, stepped until they rest."""

import math
from dataclasses import dataclass
from typing import Literal

from art.dice.body import CALM_STEPS, STEP, Body
from art.dice.launch import Pair

Struck = Literal["felt", "wall", "die"]
LONGEST = 1.9  # seconds
HURRY_FROM = 0.5
HURRY_OVER = 0.35
ENTRY_SPEED = 17.0  # dice that are still outside keep up with the handful
WALL_BOUNCE = 0.62
WALL_BACKSPIN = 0.3
DIE_BOUNCE = 0.5
# Dice meet as spheres that swell from snug to roomy and push only sideways, so none ends on or against another.
SNUG = 0.88
ROOMY = 1.07
SWELL_TIME = 0.7
LARGEST_PUSH = 0.12
WAKING_BLOW = 0.4
QUIETEST_BLOW = 0.7
LOUDEST_BLOW = 22.0
SHORTEST_ECHO = 0.035  # seconds between two sounds of one die on one surface


@dataclass(frozen=True)
class Impact:
    """A knock to be heard: `strength` runs from 0 to 1 and `pan` from -1 (left) to 1 (right)."""

    time: float
    surface: Struck
    strength: float
    pan: float


class Simulation:
    """A throw in progress. `track` gains a row of positions and quaternions at each step."""

    def __init__(self, bodies: list[Body], room: Pair) -> None:
        self.bodies = bodies
        self.room = room
        self.time = 0.0
        self.track: list[list[tuple[float, ...]]] = []
        self.impacts: list[Impact] = []
        self._last_heard: dict[tuple[Body, Struck], float] = {}
        self._record()

    @property
    def finished(self) -> bool:
        """Whether every die sleeps or time is up."""
        return self.time >= LONGEST or all(body.asleep for body in self.bodies)

    def step(self) -> None:
        """Move on by one step."""
        self.time += STEP
        lateness = max(0.0, (self.time - HURRY_FROM) / HURRY_OVER)
        for body in self.bodies:
            if not body.in_tray:
                self._fly_in(body)
            elif body.calm < CALM_STEPS:
                blow = body.fall(lateness)
                body.advance()
                if blow > QUIETEST_BLOW:
                    self._hear(body, "felt", blow)
        inside = [body for body in self.bodies if body.in_tray]
        self._separate(inside)
        for body in inside:
            self._contain(body)
        self._record()

    def _record(self) -> None:
        self.track.append([(body.x, body.y, body.z, *body.turn) for body in self.bodies])

    def _fly_in(self, body: Body) -> None:
        """Carry a die level over the wall, easing to its own speed as it arrives."""
        y, z = body.y, body.z
        body.advance()
        body.y, body.z = y, z
        body.x += max(0.0, ENTRY_SPEED - body.vx) * STEP * min(1.0, max(0.0, -self.room[0] - body.x))
        body.in_tray = body.x >= -self.room[0]

    def _separate(self, bodies: list[Body]) -> None:
        swell = SNUG + (ROOMY - SNUG) * min(1.0, self.time / SWELL_TIME)
        bodies.sort(key=lambda body: body.x)
        for index, left in enumerate(bodies):
            reach = 2 * left.radius * swell
            for right in bodies[index + 1 :]:
                if right.x - left.x >= reach:
                    break
                overlap = reach - math.hypot(right.x - left.x, right.y - left.y, right.z - left.z)
                if overlap > 0.003:
                    self._collide(left, right, overlap)

    def _collide(self, first: Body, second: Body, overlap: float) -> None:
        angle = math.atan2(second.y - first.y, second.x - first.x)
        nx, ny = math.cos(angle), math.sin(angle)
        vx, vy = second.vx - first.vx, second.vy - first.vy
        blow = max(0.0, -(1 + DIE_BOUNCE) / 2 * (vx * nx + vy * ny))
        twist = 0.25 * blow * (nx * vy - ny * vx) / (1 + blow)
        push = min(LARGEST_PUSH, overlap / 2)
        for body, away in ((first, -1), (second, 1)):
            body.x += away * nx * push
            body.y += away * ny * push
            if blow > WAKING_BLOW:
                body.vx += away * nx * blow
                body.vy += away * ny * blow
                body.wz += twist
                body.calm = 0
        if blow > QUIETEST_BLOW:
            self._hear(first, "die", 2 * blow)

    def _contain(self, body: Body) -> None:
        room_x, room_y = self.room
        if abs(body.x) > room_x:
            body.x, body.vx, body.wy = self._rebound(body, math.copysign(room_x, body.x), body.vx, body.wy)
        if abs(body.y) > room_y:
            body.y, body.vy, body.wx = self._rebound(body, math.copysign(room_y, body.y), body.vy, body.wx)

    def _rebound(self, body: Body, wall: float, speed: float, roll: float) -> tuple[float, float, float]:
        """The place, speed and roll along one axis of a die that has reached a wall."""
        if speed * wall <= 0:
            return wall, speed, roll
        self._hear(body, "wall", abs(speed) * (1 + WALL_BOUNCE))
        return wall, -WALL_BOUNCE * speed, -WALL_BACKSPIN * roll

    def _hear(self, body: Body, surface: Struck, blow: float) -> None:
        if blow > QUIETEST_BLOW and self.time - self._last_heard.get((body, surface), -1.0) >= SHORTEST_ECHO:
            self._last_heard[body, surface] = self.time
            pan = max(-1.0, min(1.0, body.x / max(self.room[0], 1.0)))
            self.impacts.append(Impact(self.time, surface, min(1.0, blow / LOUDEST_BLOW), pan))
