"""The window: its size, full screen, and getting a frame's stamps onto it."""

import os
from collections.abc import Sequence

import pygame

from art.kit.box import STAGE, View
from art.kit.compositor import Compositor, Stamp
from art.kit.sheet import Sprite
from game.rules.errors import BadInput

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
CROSS_FADE_SECONDS = 0.18
FADE_FROM = 254  # an alpha of 255 would put the old picture on a slow path
BAKING_SECONDS = 0.005  # a frame with more painting to do is put off, and the last picture stays


def open_display() -> None:
    """Start SDL's video, and refuse to run where nobody could see it unless that was asked for."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"no display to open the game on: {error}") from None
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise BadInput("no display to open the game on. The commands in --help need none.")


def _snapshot(scale: float, surface: pygame.Surface, view: View) -> Sprite:
    return Sprite(surface, (-view.origin[0], -view.origin[1]))


class Window:
    """A resizable window that is always drawn at its real size."""

    def __init__(self, fullscreen: bool = False, size: tuple[int, int] | None = None) -> None:
        pygame.display.set_caption("Upper Hand")
        desktop = pygame.display.get_desktop_sizes()[0]
        grow = max(1.0, min(desktop[0] / STAGE.w, desktop[1] / STAGE.h) * 2 / 3)
        self._windowed_size = size or (round(STAGE.w * grow), round(STAGE.h * grow))
        self._open(fullscreen)

    @property
    def view(self) -> View:
        """How the stage sits in the window now."""
        return self._compositor.view

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the screen, or go back to the window as it was."""
        if fullscreen != self._fullscreen:
            if fullscreen:
                self._windowed_size = self.surface.get_size()
            self._open(fullscreen)

    def _open(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        size, flags = ((0, 0), pygame.FULLSCREEN) if fullscreen else (self._windowed_size, pygame.RESIZABLE)
        self.surface = pygame.display.set_mode(size, flags)
        self.refresh()

    def refresh(self) -> None:
        """Start from a blank picture, as after a resize."""
        self.surface = pygame.display.get_surface() or self.surface
        self._compositor = Compositor(View(*self.surface.get_size()))
        self._old_picture = self.surface.copy()  # kept, since finding this much memory afresh can take a frame or two
        self._fade_left, self._blank = 0.0, True

    def cross_fade(self) -> None:
        """Let the picture that is showing melt into the next ones."""
        if not self._blank:
            self._old_picture.blit(self.surface)
            self._fade_left = CROSS_FADE_SECONDS

    def bake(self, stamp: Stamp) -> None:
        """Paint a sprite ahead of need."""
        self._compositor.bake([stamp])

    def show(self, stamps: Sequence[Stamp], seconds: float) -> list[pygame.Rect] | None:
        """Show a frame and return the parts that changed, or None if its sprites need another go."""
        if not self._blank and not self._compositor.bake(stamps, BAKING_SECONDS):
            return None
        self._fade_left -= seconds
        if self._fade_left > 0:
            alpha = round(FADE_FROM * self._fade_left / CROSS_FADE_SECONDS)
            stamps = [*stamps, Stamp(_snapshot, (self._old_picture, self.view), 0, 0, alpha, keep=False)]
        changed = self._compositor.draw(self.surface, stamps)
        if changed:
            pygame.display.update(changed)
        self._blank = False
        return changed
