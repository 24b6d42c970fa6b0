"""The system's window: where it stands, how big it is, and full screen."""

import math
import time

import pygame

from art.icon import icon
from art.kit.box import STAGE, Point
from game.storage.formats.settings import Placement

ROOM = 0.9  # of a small desktop, which leaves space for the title bar and the task bar
SMALLEST = (320, 180)
GRIP = 60  # so much of the title bar must be on a screen
SETTLING_SECONDS = 0.4  # a new place is not kept until then, since maximising also begins with a move
ICON_SIZE = 64
HIDING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
SHOWING = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The stage's size, larger on a big desktop and smaller on one that it would not fit."""
    fit = min(desktop[0] / STAGE.w, desktop[1] / STAGE.h)
    scale = min(max(1.0, fit * 2 / 3), fit * ROOM)
    return round(STAGE.w * scale), round(STAGE.h * scale)


def screens() -> list[pygame.Rect]:
    """Where each monitor lies on the desktop. pygame gives only their sizes, so a hidden window is centred on each."""
    found = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        centred = pygame.WINDOWPOS_CENTERED | number
        probe = pygame.Window(size=SMALLEST, position=(centred, centred), hidden=True, borderless=True)
        found.append(pygame.Rect((0, 0), size).move_to(center=pygame.Rect(probe.position, SMALLEST).center))
        probe.destroy()
    return found


def fits(place: Placement, monitors: list[pygame.Rect]) -> bool:
    """Whether some monitor is large enough for a window, and some monitor shows enough of its top to drag it by."""
    top = pygame.Rect(place.x, place.y, place.width, GRIP)
    has_room = any(SMALLEST[0] <= place.width <= m.w and SMALLEST[1] <= place.height <= m.h for m in monitors)
    return has_room and any(top.clip(m).w >= GRIP and top.clip(m).h == GRIP for m in monitors)


class Frame:
    """Keeps the ordinary size and place through maximising and full screen."""

    def __init__(self, size: tuple[int, int] | None, remembered: Placement | None, fullscreen: bool) -> None:
        place = remembered if remembered and not size and fits(remembered, screens()) else None
        size = (place.width, place.height) if place else size or first_size(pygame.display.get_desktop_sizes()[0])
        where = (place.x, place.y) if place else pygame.WINDOWPOS_CENTERED
        self.native = pygame.Window("Upper Hand", size, where, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.set_icon(icon(ICON_SIZE))
        self.native.get_surface()  # SDL may make the window again for this
        if place:
            self.native.position = place.x, place.y  # only now is the title bar's height known
        self._place = place or Placement(*self.native.position, *size, maximised=False)
        self._fullscreen = False
        self._minimised = False
        self.hidden = False  # minimised, or on another virtual desktop
        self._settled_at = math.inf
        if remembered and remembered.maximised:
            self._place = self._place._replace(maximised=True)
        self._opened = self._place
        if fullscreen:  # not maximised as well, or the system forgets the ordinary place
            self.set_fullscreen(True)
        elif self._place.maximised:
            self.native.maximize()

    @property
    def placement(self) -> Placement:
        """The window as it should open next time."""
        self.settle(at_once=True)
        return self._place

    @property
    def moved(self) -> bool:
        """Whether it is not as it opened."""
        return self.placement != self._opened

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the screen, or go back to the window as it was."""
        if fullscreen == self._fullscreen:
            return
        place = self.placement
        self._fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
            return
        self.native.set_windowed()
        if place.maximised:
            self.native.maximize()
        else:
            self.native.size = place.width, place.height
            self.native.position = (place.x, place.y) if fits(place, screens()) else pygame.WINDOWPOS_CENTERED

    def handle(self, event: pygame.Event) -> None:
        """Follow what the player does to the window."""
        if event.type in HIDING + SHOWING:
            self.hidden = event.type in HIDING
        if self._fullscreen:
            return
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._settled_at = time.monotonic() + SETTLING_SECONDS
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            maximised = event.type == pygame.WINDOWMAXIMIZED or (self._minimised and self._place.maximised)
            self._place = self._place._replace(maximised=maximised)
            self._minimised = False

    def settle(self, at_once: bool = False) -> None:
        """Note the size and place, once they have stopped changing."""
        if self._settled_at < (math.inf if at_once else time.monotonic()):
            self._settled_at = math.inf
            if not (self._fullscreen or self._minimised or self._place.maximised):
                self._place = Placement(*self.native.position, *self.native.size, maximised=False)

    def to_pixels(self, point: Point) -> Point:
        """Where the pointer is on the picture: a dense screen has several pixels to each of the system's points."""
        density = self.native.get_surface().width / self.native.size[0]
        return point[0] * density, point[1] * density
