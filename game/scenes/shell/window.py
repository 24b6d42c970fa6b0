"""The window: getting a frame's stamps onto it."""

import math
import os
from collections.abc import Sequence

import pygame

from art.colour import BLACK
from art.kit.box import Box, Point, View
from art.kit.compositor import Compositor, Stamp
from art.kit.frame_budget import FrameBudget
from art.kit.sheet import Sprite
from game.language import _
from game.rules.errors import BadInput
from game.scenes.shell.frame import Frame
from game.storage.formats.settings import Placement

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
}
CROSS_FADE_SECONDS = 0.18
FADE_FROM = 254  # an alpha of 255 would put the old picture on a slow path
BAKING_SECONDS = 0.005  # a frame with more painting to do is put off, and the last picture stays
SHADING_SECONDS = 0.004  # once a frame has taken this long at 1280x720, the other dice reuse their last picture
LARGEST_SCALE = 2.5  # pixels to a stage unit; painting any finer is too slow
LONGEST_SHADING = 0.010  # the same limit, in the largest windows


def open_display() -> None:
    """Start SDL's video, and refuse to run where nobody could see it unless that was asked for."""
    for hint, value in SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(_("no display to open the game on: {error}", error=error)) from None
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise BadInput(_("no display to open the game on. The commands in --help need none."))


def _snapshot(scale: float, surface: pygame.Surface, view: View) -> Sprite:
    return Sprite(surface, (-view.origin[0], -view.origin[1]))


class Window:
    """A resizable window. It is drawn at its real size or, if that is very large, smaller and then enlarged."""

    def __init__(
        self, fullscreen: bool = False, size: tuple[int, int] | None = None, remembered: Placement | None = None
    ) -> None:
        self.frame = Frame(size, remembered, fullscreen)
        self.shown = False  # whether the first picture is on the screen
        self.refresh()

    @property
    def view(self) -> View:
        """How the stage sits in the window now."""
        return self._compositor.view

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the screen, or go back to the window as it was."""
        self.frame.set_fullscreen(fullscreen)
        if self.frame.native.get_surface().size != self._size:
            self.refresh()

    def refresh(self) -> None:
        """Start from a blank picture, as after a resize."""
        self._screen = self.frame.native.get_surface()
        self._size = self._screen.size
        self._zoom = math.ceil(View(*self._size).scale / LARGEST_SCALE)  # whole, so that changed parts join up
        if self._zoom == 1 and self._screen.get_bitsize() == 32:  # the painters need 32 bits to a pixel
            self.surface = self._screen
        else:
            self._screen.fill(BLACK)  # an odd row or column is left over
            self.surface = pygame.Surface([side // self._zoom for side in self._size], 0, 32)
        self._compositor = Compositor(View(*self.surface.get_size()))
        self.budget = FrameBudget(self._compositor.sprite)
        self._old_picture = self.surface.copy()  # kept, since finding this much memory afresh can take a frame or two
        self._fade_left = 0.0
        self._blank = True

    def handle(self, event: pygame.Event) -> None:
        """Follow a change to the window."""
        self.frame.handle(event)
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self.refresh()
        elif event.type == pygame.WINDOWEXPOSED:
            self.frame.native.flip()

    def to_stage(self, point: Point) -> Point:
        """Where the pointer is."""
        x, y = self.frame.to_pixels(point)
        return self.view.to_stage((x / self._zoom, y / self._zoom))

    def from_stage(self, point: Point) -> tuple[int, int]:
        """Where a point of the stage is in the window, in the system's points."""
        points = self._zoom / self.frame.to_pixels((1, 1))[0]
        left, top = self.view.origin
        scale = self.view.scale
        return round((left + point[0] * scale) * points), round((top + point[1] * scale) * points)

    def type_at(self, box: Box) -> None:
        """Tell an input method where the text is, for its candidates."""
        left, top = self.from_stage((box.x, box.y))
        right, bottom = self.from_stage((box.right, box.bottom))
        pygame.key.set_text_input_rect(pygame.Rect(left, top, right - left, bottom - top))

    def cross_fade(self) -> None:
        """Let the picture that is showing melt into the next ones."""
        if not self._blank:
            self._old_picture.blit(self.surface)
            self._fade_left = CROSS_FADE_SECONDS

    def bake(self, stamp: Stamp) -> None:
        """Paint a sprite ahead of need."""
        self._compositor.bake([stamp])

    def show(self, stamps: Sequence[Stamp], seconds: float, began: float = math.inf) -> list[pygame.Rect] | None:
        """Show a frame, and return the parts that changed, or None if its sprites need another go."""
        if not self._blank and not self._compositor.bake(stamps, BAKING_SECONDS):
            return None
        stamps = self.budget.fill(stamps, began + min(SHADING_SECONDS * max(self.view.scale, 1), LONGEST_SHADING))
        self._fade_left -= seconds
        if self._fade_left > 0:
            alpha = round(FADE_FROM * self._fade_left / CROSS_FADE_SECONDS)
            stamps = [*stamps, Stamp(_snapshot, (self._old_picture, self.view), 0, 0, alpha, keep=False)]
        changed = self._compositor.draw(self.surface, stamps)
        if changed:
            if self.surface is not self._screen:
                for area in changed:
                    self._copy_to_screen(area)
            self.frame.native.flip()
        self._blank = False
        self.shown = True
        return changed

    def _copy_to_screen(self, area: pygame.Rect) -> None:
        place = pygame.Rect([value * self._zoom for value in area])
        part = self.surface.subsurface(area)
        if self._screen.get_masks() == part.get_masks():
            pygame.transform.scale(part, place.size, self._screen.subsurface(place))
        else:
            self._screen.blit(pygame.transform.scale(part, place.size), place)
