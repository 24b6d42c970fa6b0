"""Dice on a screen: thrown in a tray, or standing still as portraits."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from art.colour import Rgb, contrast, mix
from art.dice import Camera, Design, Pose, Throw, portrait, prepare, ready, render_die, render_shadow
from art.kit.box import Box, Point
from art.kit.sheet import Sprite
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui

DUEL_HALF = (6.9, 2.75)  # half the floor of a 720 x 346 tray, in dice units
DUEL_PPU = 47  # stage units to one dice unit
MOST_KNOCKS_A_FRAME = 2
LONGEST_AUDIBLE_STEP = 0.2  # a throw that jumps further than this was skipped
LINGER_FOR = 0.7  # seconds at the end of the last die's flight that are played slowly, for suspense
LINGER_RATE = 0.4
SHORTEST_FLING = 80  # a hurried click moves less than this
LEAST_CONTRAST = 1.5  # a die that stands out less from the felt gets a rim
LEAST_HIGH_CONTRAST = 3
RIM = 2


class Die(NamedTuple):
    """A die, and the index of the face that it is to show."""

    design: Design
    face: int


def dice_showing(design: Design, faces: Sequence[str], rng: random.Random | None = None) -> list[Die]:
    """Dice of one design that show these faces. Of several alike, `rng` picks one; without it, the last shows."""
    places = [[place for place, other in enumerate(design.faces) if other == face] for face in faces]
    return [Die(design, rng.choice(alike) if rng else alike[-1]) for alike in places]


def _rim_of(ui: Ui, design: Design) -> Rgb | None:
    """The colour of the rim that a die needs on this felt, if it needs one."""
    c = ui.colours
    body = design.material.body
    if ui.settings.high_contrast:
        return c.text if min(contrast(body, c.felt), contrast(body, c.felt_deep)) < LEAST_HIGH_CONTRAST else None
    return mix(body, c.text, 0.45) if contrast(body, c.felt_deep) < LEAST_CONTRAST else None


def _rimmed(scale: float, die: Sprite, rim: Rgb | None) -> Sprite:
    """A die is convex, so its own shape, a little larger, makes a rim."""
    if not rim:
        return die
    width = max(1, round(RIM * scale))
    surface = pygame.transform.smoothscale(die.surface, [side + 2 * width for side in die.surface.size])
    pygame.surfarray.pixels3d(surface)[:] = rim
    surface.blit(die.surface, (width, width))
    return Sprite(surface, (die.offset[0] - width, die.offset[1] - width))


def _die(scale: float, design: Design, pose: Pose, ppu: float, top: int | None, rim: Rgb | None) -> Sprite:
    camera = Camera((0, 0), ppu * scale)
    return _rimmed(scale, _anchored(*render_die(design, pose, camera, top), camera.project(pose)), rim)


def _shadow(scale: float, design: Design, pose: Pose, ppu: float) -> Sprite:
    camera = Camera((0, 0), ppu * scale)
    return _anchored(*render_shadow(design, pose, camera), camera.foot(pose))


def _anchored(surface: pygame.Surface, corner: Point, anchor: Point) -> Sprite:
    return Sprite(surface, (corner[0] - anchor[0], corner[1] - anchor[1]))


@lru_cache(maxsize=48)  # small but slow to paint, so they outlive the window's own cache
def _portrait(scale: float, design: Design, face: int, size: float, rim: Rgb | None) -> Sprite:
    pixels = round(size * scale)
    return _rimmed(scale, Sprite(portrait(design, face, pixels), (-(pixels // 2), -(pixels // 2))), rim)


def portrait_ready(ui: Ui, design: Design, size: float) -> bool:
    """Whether a portrait can be drawn without a hitch. If not, spare time will see to it."""
    ppu = size * ui.view.scale / 2
    if not (baked := ready(design, ppu)):
        ui.chores.add((design, ppu), prepare(design, ppu))
        ui.gaps += 1
    return baked


def draw_portrait(ui: Ui, design: Design, face: str, x: float, y: float, size: float) -> None:
    """An upright die centred on a point, once it is ready."""
    if portrait_ready(ui, design, size):
        ui.stamp(_portrait, x, y, design, design.faces.index(face), size, _rim_of(ui, design))


class Scatter(NamedTuple):
    """A tray's dice at one moment. The first `fine` of them have their resting look."""

    camera: Camera
    dice: Sequence[Die]
    poses: Sequence[Pose]
    throw: Throw | None  # while it is under way
    fine: int
    reach: float  # a die further than this from the middle has not entered the tray, and is not drawn


def draw_scatter(ui: Ui, scatter: Scatter) -> None:
    """The shadows, then the dice from far and low to near and high. Draw `ui.tray(box)` first."""
    ppu = scatter.camera.ppu
    placed = sorted(enumerate(scatter.poses), key=lambda pair: pair[1].position[2] * 3 - pair[1].position[1])
    placed = [(index, pose) for index, pose in placed if abs(pose.position[0]) < scatter.reach]
    for index, pose in placed:
        with ui.fleeting(scatter.throw and (scatter.throw, index)):
            ui.stamp(_shadow, *scatter.camera.foot(pose), scatter.dice[index].design, pose, ppu)
    for index, pose in placed:
        design, face = scatter.dice[index]
        top = face if index < scatter.fine else None
        with ui.fleeting(scatter.throw and (scatter.throw, index)):
            ui.stamp(_die, *scatter.camera.project(pose), design, pose, ppu, top, _rim_of(ui, design))


class Tray:
    """A felt tray and the dice in it. `side` is -1 for a throw from the left and +1 from the right."""

    def __init__(self, host: Host, box: Box, half: Point = DUEL_HALF, ppu: float = DUEL_PPU, drop: float = 8) -> None:
        self.host = host
        self.box = box
        self.half = half
        self.ppu = ppu
        self.camera = Camera((box.cx, box.cy + drop), ppu)
        self.dice: Sequence[Die] = ()
        self._throw: Throw | None = None
        self._poses: Sequence[Pose] = ()
        self._spots: tuple[Box, ...] = ()
        self._time = self._seconds = self._linger_from = 0.0
        self._fine = 0  # resting dice get their fine look one a frame, since each costs milliseconds

    @property
    def progress(self) -> float:
        """How much of the throw has passed; 1 when the dice are at rest."""
        return min(1.0, self._time / self._seconds) if self._throw and self.dice else 1.0

    def skins(self, design: Design) -> Iterator[None]:
        """The work that a design needs before it can be drawn here without a hitch."""
        return prepare(design, self.ppu * self.host.display.view.scale)

    def expect(self, design: Design, count: int) -> None:
        """Get a throw and its dice ready in spare time."""
        self.host.chores.add((design, self.ppu * self.host.display.view.scale), self.skins(design))
        self.host.chores.add((len(design.faces), count, self.half), self.flight(design, count))

    def flight(self, design: Design, count: int) -> Iterator[None]:
        """The work that a throw needs before it can start without a hitch."""
        return self.host.thrower.prepare(len(design.faces), count, self.half, -1)

    def fling(self, start: Point, end: Point, velocity: Point) -> Point | None:
        """A mouse drag as a fling for `throw`, if it was one."""
        if not self.box.holds(start) or abs(end[0] - start[0]) + abs(end[1] - start[1]) < SHORTEST_FLING:
            return None
        return velocity[0] / self.ppu or (end[0] - start[0]) / self.ppu, -velocity[1] / self.ppu

    def throw(self, dice: Sequence[Die], side: int, fling: Point | None = None, linger: bool = False) -> float:
        """Start a throw and return its length in seconds. A fling picks its own side; `linger` slows the last die."""
        if fling and fling[0]:
            side = -1 if fling[0] > 0 else 1
        sides = len(dice[0].design.faces)
        self._throw = self.host.thrower.throw(sides, [die.face for die in dice], self.half, side, fling)
        self.dice = dice
        self._time = 0.0
        self._fine = 0
        self._poses = self._throw.at(0)
        centres = map(self.camera.project, self._throw.rest)
        size = round(self.ppu * 1.9)
        self._spots = tuple(Box.around(round(x), round(y), size, size) for x, y in centres)
        slowed = min(LINGER_FOR, self._throw.duration * 0.7) * linger
        self._linger_from = self._throw.duration - slowed
        self._seconds = self._linger_from + slowed / LINGER_RATE
        return self._seconds

    def lay(self, dice: Sequence[Die]) -> None:
        """Put dice down at rest, or clear the tray."""
        self.dice = dice
        self._poses = ()
        if dice:
            self.show(self.throw(dice, -1), audible=False)

    def show(self, time: float, audible: bool = True) -> None:
        """Go to a moment of the throw, playing the knocks on the way."""
        if not self._throw:
            return
        if audible and time - self._time < LONGEST_AUDIBLE_STEP:
            knocks = [hit for hit in self._throw.impacts if self._time <= hit.time < time]
            for hit in sorted(knocks, key=lambda hit: -hit.strength)[:MOST_KNOCKS_A_FRAME]:
                self.host.sounds.impact(hit.surface, hit.strength, hit.pan)
        poses = self._throw.at(time)
        if self._linger_from < time < self._seconds:
            late = self._linger_from + (time - self._linger_from) * LINGER_RATE
            poses[self._throw.last] = self._throw.at(late)[self._throw.last]
        self._time = time
        self._poses = poses

    def update(self) -> None:
        """Call once a frame."""
        if self.progress == 1:
            self._fine += 1

    def spot(self, index: int) -> Box:
        """Where a die comes to rest."""
        return self._spots[index]

    @property
    def spots(self) -> tuple[Box, ...]:
        """Where each die comes to rest."""
        return self._spots[: len(self.dice)]

    def free_spots(self, count: int) -> list[Point]:
        """Places on the felt that are well clear of the dice and of each other."""
        floor = self.box.inset(76, 88)
        taken = [spot.centre for spot in self.spots]
        places = [(floor.x + floor.w * x / 12, floor.y + floor.h * y / 4) for y in range(4, -1, -1) for x in range(13)]
        for _ in range(count):
            taken.append(max(places, key=lambda place: min(math.dist(place, other) for other in taken)))
        return taken[len(self.dice) :]

    @property
    def scatter(self) -> Scatter:
        """The dice as they are now."""
        under_way = self._throw if self.progress < 1 else None
        return Scatter(self.camera, self.dice, self._poses, under_way, self._fine, self.box.w / 2 / self.ppu + 1)
