"""Turning a frame's stamps into pixels: paint each once, and redraw only what changed."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import pygame

from art.kit.box import View
from art.kit.sheet import Sprite

CACHE_WINDOWS = 7  # the sprite cache holds this many windows' worth of pixels
MOST_DIRTY_RECTS = 16
OPAQUE = 255


class Stamp(NamedTuple):
    """One thing to draw: `paint(scale, *arguments)`, anchored at a point of the stage."""

    paint: Callable[..., Sprite]
    arguments: tuple[Any, ...]
    x: float
    y: float
    alpha: int = OPAQUE
    zoom: float = 1
    keep: bool = True  # False for a picture that is not wanted again once it has gone


class Placed(NamedTuple):
    """A stamp's pixels, and where they go."""

    surface: pygame.Surface
    rect: pygame.Rect


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these and do not overlap."""
    apart: list[pygame.Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(touching))
        apart.append(rect)
    return apart if len(apart) <= MOST_DIRTY_RECTS else [apart[0].unionall(apart)]


class Compositor:
    """Keeps one surface in step with the stamps that it is given."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._sprites: OrderedDict[tuple[Any, ...], Sprite] = OrderedDict()
        self._fleeting: dict[tuple[Any, ...], Sprite] = {}  # kept only while they show, in case they move
        self._pixels = self._repeats = 0
        self._placed: dict[Stamp, Placed] = {}
        self._last: Sequence[Stamp] = ()

    def bake(self, stamps: Sequence[Stamp], seconds: float = math.inf) -> bool:
        """Paint missing sprites for about this long; True once none is missing."""
        deadline = time.perf_counter() + seconds
        for stamp, last in zip_longest(stamps, self._last[: len(stamps)]):
            if (
                stamp != last
                and stamp.keep
                and stamp not in self._placed
                and (stamp.paint, stamp.arguments) not in self._sprites
            ):
                if time.perf_counter() > deadline:
                    return False
                self._sprite(stamp)
        return True

    def draw(self, target: pygame.Surface, stamps: Sequence[Stamp]) -> list[pygame.Rect]:
        """Bring `target` up to date, and say which parts of it changed."""
        if stamps == self._last:
            return []
        now: dict[Stamp, Placed] = {}
        gone, layers, changed = self._placed, [], []
        for stamp in stamps:
            if not (placed := gone.pop(stamp, None) or now.get(stamp)):
                placed = self._place(stamp)
                changed.append(placed.rect)
            now[stamp] = placed
            layers.append(placed)
        if len(layers) - len(now) != self._repeats:  # a stamp drawn twice has come or gone, which is rare
            changed.append(target.get_rect())
        self._repeats = len(layers) - len(now)
        changed += [placed.rect for placed in gone.values()]
        dirty = _merged([seen for rect in changed if (seen := rect.clip(target.get_rect()))])
        rects = [placed.rect for placed in layers]
        for area in dirty:
            target.set_clip(area)
            for index in area.collidelistall(rects):
                stamp, (surface, rect) = stamps[index], layers[index]
                if (surface.get_alpha() or OPAQUE) != stamp.alpha:  # 255 puts an opaque surface on a very slow path
                    surface.set_alpha(stamp.alpha)
                target.blit(surface, rect)
        target.set_clip(None)
        self._placed, self._last = now, stamps
        showing = [(stamp.paint, stamp.arguments) for stamp in stamps if not stamp.keep]
        self._fleeting = {key: self._fleeting[key] for key in showing}
        self._trim()
        return dirty

    def _sprite(self, stamp: Stamp) -> Sprite:
        key = stamp.paint, stamp.arguments
        if not stamp.keep:
            if key not in self._fleeting:
                self._fleeting[key] = stamp.paint(self.view.scale, *stamp.arguments)
            return self._fleeting[key]
        if key not in self._sprites:
            sprite = self._sprites[key] = stamp.paint(self.view.scale, *stamp.arguments)
            self._pixels += sprite.surface.width * sprite.surface.height
        self._sprites.move_to_end(key)
        return self._sprites[key]

    def _place(self, stamp: Stamp) -> Placed:
        surface, (x, y) = self._sprite(stamp)
        if stamp.zoom != 1:
            surface = pygame.transform.smoothscale_by(surface, stamp.zoom)
        (left, top), scale = self.view.origin, self.view.scale
        corner = left + round(stamp.x * scale + x * stamp.zoom), top + round(stamp.y * scale + y * stamp.zoom)
        return Placed(surface, surface.get_rect(topleft=corner))

    def _trim(self) -> None:
        limit = CACHE_WINDOWS * self.view.width * self.view.height
        if self._pixels <= limit:
            return
        showing = {(stamp.paint, stamp.arguments) for stamp in self._placed}
        for key in [key for key in self._sprites if key not in showing]:
            surface = self._sprites.pop(key).surface
            self._pixels -= surface.width * surface.height
            if self._pixels <= limit * 0.9:
                break
