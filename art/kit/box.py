"""Rectangles on the stage, and how the stage sits in a window."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle in stage units."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        """A box centred on a point."""
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        """Whether a point is inside."""
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def inset(self, x: float, y: float | None = None) -> "Box":
        """This box shrunk on every side; negative amounts grow it."""
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Box":
        """This box, shifted."""
        return Box(self.x + x, self.y + y, self.w, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Equal boxes side by side."""
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """Equal boxes one under another."""
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (height + gap), self.w, height) for n in range(count)]


STAGE = Box(0, 0, 1280, 720)
SMALLEST_SCALE = 0.25


class View(NamedTuple):
    """The stage, as large as fits and centred, in a window of this many pixels."""

    width: int
    height: int

    @property
    def scale(self) -> float:
        """Pixels to a stage unit."""
        return max(SMALLEST_SCALE, min(self.width / STAGE.w, self.height / STAGE.h))

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the stage's top left."""
        return round((self.width - STAGE.w * self.scale) / 2), round((self.height - STAGE.h * self.scale) / 2)

    def to_stage(self, pixel: Point) -> Point:
        """Where a pixel of the window is on the stage."""
        left, top = self.origin
        return (pixel[0] - left) / self.scale, (pixel[1] - top) / self.scale
