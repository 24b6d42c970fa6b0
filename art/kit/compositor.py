"""Turning a frame's stamps into pixels: paint each once, and redraw only what changed."""

import math
import time
from bisect import bisect_left
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import compress, count
from operator import ne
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
    subject: Hashable = None  # the thing in motion that it shows, whose last picture may be shown instead


class Placed(NamedTuple):
    """A stamp's pixels, and where they go."""

    surface: pygame.Surface
    rect: pygame.Rect


def _alike(first: Sequence[Stamp], second: Sequence[Stamp]) -> int:
    """The length of the start that two lists share."""
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))


def _hides(stamp: Stamp, placed: Placed) -> bool:
    """Whether nothing shows through a layer."""
    return stamp.alpha == OPAQUE and placed.surface.get_alpha() is None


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
        self._pixels = 0
        self._stamps: Sequence[Stamp] = ()  # the last frame's, and where each one went
        self._layers: list[Placed] = []

    def _changed_span(self, stamps: Sequence[Stamp]) -> tuple[int, int]:
        """How many stamps at the start and at the end are as in the last frame."""
        head = _alike(stamps, self._stamps)
        return head, _alike(stamps[head:][::-1], self._stamps[head:][::-1])

    def bake(self, stamps: Sequence[Stamp], seconds: float = math.inf) -> bool:
        """Paint missing sprites for about this long; True once none is missing."""
        deadline = time.perf_counter() + seconds
        head, tail = self._changed_span(stamps)
        for stamp in stamps[head : len(stamps) - tail]:
            if stamp.keep and (stamp.paint, stamp.arguments) not in self._sprites:
                if time.perf_counter() > deadline:
                    return False
                self.sprite(stamp)
        return True

    def draw(self, target: pygame.Surface, stamps: Sequence[Stamp]) -> list[pygame.Rect]:
        """Bring `target` up to date, and say which parts of it changed."""
        head, tail = self._changed_span(stamps)
        layers = self._layers
        fresh = []
        changed = []
        if head == len(stamps) == len(layers):
            return []
        span = slice(head, len(layers) - tail)
        gone: defaultdict[Stamp, list[Placed]] = defaultdict(list)
        for stamp, placed in zip(self._stamps[span], layers[span], strict=True):
            gone[stamp].append(placed)
        for stamp in stamps[head : len(stamps) - tail]:
            if twins := gone.get(stamp):
                fresh.append(twins.pop())
            else:
                fresh.append(self._place(stamp))
                changed.append(fresh[-1].rect)
        changed += [placed.rect for twins in gone.values() for placed in twins]
        layers[span] = fresh
        dirty = _merged([seen for rect in changed if (seen := rect.clip(target.get_rect()))])
        rects = [placed.rect for placed in layers]
        for area in dirty:
            target.set_clip(area)
            touching = area.collidelistall(rects)
            floor = max((n for n in touching if rects[n].contains(area) and _hides(stamps[n], layers[n])), default=0)
            for index in touching[bisect_left(touching, floor) :]:
                stamp = stamps[index]
                surface, rect = layers[index]
                if (surface.get_alpha() or OPAQUE) != stamp.alpha:  # 255 puts an opaque surface on a very slow path
                    surface.set_alpha(stamp.alpha)
                target.blit(surface, rect)
        target.set_clip(None)
        self._stamps = stamps
        showing = [(stamp.paint, stamp.arguments) for stamp in stamps if not stamp.keep]
        self._fleeting = {key: self._fleeting[key] for key in showing}
        self._trim()
        return dirty

    def sprite(self, stamp: Stamp) -> Sprite:
        """A stamp's picture, painted now if it is not known."""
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
        surface, (x, y) = self.sprite(stamp)
        if stamp.zoom != 1:
            surface = pygame.transform.smoothscale_by(surface, stamp.zoom)
        left, top = self.view.origin
        scale = self.view.scale
        corner = left + round(stamp.x * scale + x * stamp.zoom), top + round(stamp.y * scale + y * stamp.zoom)
        return Placed(surface, surface.get_rect(topleft=corner))

    def _trim(self) -> None:
        limit = CACHE_WINDOWS * self.view.width * self.view.height
        if self._pixels <= limit:
            return
        showing = {(stamp.paint, stamp.arguments) for stamp in self._stamps}
        for key in [key for key in self._sprites if key not in showing]:
            surface = self._sprites.pop(key).surface
            self._pixels -= surface.width * surface.height
            if self._pixels <= limit * 0.9:
                break
