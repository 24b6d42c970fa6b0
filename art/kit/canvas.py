"""What a screen draws with: calls in stage units that add stamps to the frame."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

from art.colour import BLACK, Rgb, mix
from art.fonts import Weight
from art.kit import plates, room, symbols
from art.kit.box import Box, View
from art.kit.compositor import Stamp
from art.kit.lettering import CAP_HEIGHT, LINE_SPACING, SMALLEST_SIZE, Type, fit, lettering, measure, wrap
from art.kit.plates import Plate
from art.kit.sheet import Sprite
from art.themes import Palette

Arguments = ParamSpec("Arguments")
Painter = Callable[Concatenate[float, Arguments], Sprite]
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
CAPS_TRACKING = 0.08
LARGER_TEXT = 1.2
LARGER_UP_TO = 21


class Canvas:
    """One frame's stamps, back to front. Text is placed by the middle of its capitals."""

    def __init__(self, view: View, colours: Palette, large_text: bool = False) -> None:
        self.view = view
        self.colours = colours
        self.large_text = large_text
        self.stamps: list[Stamp] = []
        self.labels: list[tuple[str, Box]] = []  # every line of text, and where it stands
        self.asides: list[tuple[str, Box]] = []  # those labels that are key caps, faces of dice or a rival's talk
        self.cuts: list[str] = []  # each text that did not fit, whole
        self._shift = (0.0, 0.0)
        self._alpha = 1.0
        self._zoom = (1.0, 0.0, 0.0)  # how much, and about which point

    def stamp(
        self, paint: Painter[Arguments], x: float, y: float, *args: Arguments.args, **_: Arguments.kwargs
    ) -> None:
        """Draw a painter's sprite. Its arguments must be hashable: they are the key of the cache."""
        zoom, about_x, about_y = self._zoom
        x, y = about_x + (x - about_x) * zoom + self._shift[0], about_y + (y - about_y) * zoom + self._shift[1]
        if (alpha := round(self._alpha * 255)) > 0:
            self.stamps.append(Stamp(paint, args, x, y, alpha, zoom))

    @contextmanager
    def shifted(self, x: float, y: float) -> Iterator[None]:
        """Move what is drawn inside."""
        before = self._shift
        self._shift = before[0] + x, before[1] + y
        yield
        self._shift = before

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        """Make what is drawn inside translucent."""
        before = self._alpha
        self._alpha *= max(0.0, min(1.0, alpha))
        yield
        self._alpha = before

    @contextmanager
    def zoomed(self, zoom: float, x: float, y: float) -> Iterator[None]:
        """Grow what is drawn inside about a point. It is resampled, so this is for things in motion."""
        before = self._zoom
        self._zoom = max(0.05, zoom), x, y
        yield
        self._zoom = before

    @contextmanager
    def fleeting(self, subject: Hashable = None) -> Iterator[None]:
        """Keep what is drawn inside out of the cache, because the next frame will differ. See `Stamp.subject`."""
        first = len(self.stamps)
        yield
        self.stamps[first:] = [stamp._replace(keep=False, subject=subject) for stamp in self.stamps[first:]]

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Leave the text drawn inside out of a screen's count of words and numbers."""
        first = len(self.labels)
        yield
        self.asides += self.labels[first:]

    def type(self, size: float, weight: Weight = "Bold", tracking: float = 0) -> Type:
        """A type as this player has asked to see it, and never too small to read."""
        size = max(size, SMALLEST_SIZE)
        if self.large_text and size < LARGER_UP_TO:
            size = min(size * LARGER_TEXT, LARGER_UP_TO)
        return Type(size, weight, tracking)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 17,
        colour: Rgb | None = None,
        *,
        weight: Weight = "Bold",
        align: float = LEFT,
        width: float = math.inf,
        tracking: float = 0,
        to: Rgb | None = None,
        glow: Rgb | None = None,
    ) -> float:
        """Draw one line, shrunk or cut to `width` and shaded down `to` a second colour. Returns its width."""
        text, type_ = self._fit(text, self.type(size, weight, tracking), width)
        return self._line(text, type_, x, y, align, colour, to, glow)

    def _fit(self, text: str, type_: Type, width: float) -> tuple[str, Type]:
        shown, type_ = fit(text, type_, width)
        if shown != text:
            self.cuts.append(text)
        return shown, type_

    def _line(
        self,
        text: str,
        type_: Type,
        x: float,
        y: float,
        align: float,
        ink: Rgb | None,
        to: Rgb | None,
        glow: Rgb | None,
    ) -> float:
        width = measure(text, type_)
        height = type_.size * CAP_HEIGHT
        if text:
            self.stamp(lettering, x - width * align, y, text, type_, ink or self.colours.text, to, glow)
            self.labels.append((text, Box(x - width * align, y - height / 2, width, height)))
        return width

    def heading(self, text: str, x: float, y: float, size: float, align: float = CENTRE, width: float = 1200) -> float:
        """Heavy, gilded text."""
        return self.text(text, x, y, size, weight="Black", align=align, width=width, to=self.colours.gold)

    def caps(
        self,
        text: str,
        x: float,
        y: float,
        colour: Rgb | None = None,
        align: float = LEFT,
        width: float = math.inf,
        size: float = SMALLEST_SIZE,
    ) -> float:
        """A small label in spaced capitals."""
        colour = colour or self.colours.muted
        return self.text(text.upper(), x, y, size, colour, align=align, width=width, tracking=CAPS_TRACKING)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: Rgb | None = None,
        *,
        weight: Weight = "Medium",
        align: float = LEFT,
        middle: bool = False,
    ) -> float:
        """Wrap text into a box, from its top or around its `middle`. Returns the height used."""
        lines, type_ = wrap(text, self.type(size, weight), box.w, box.h)
        if "".join("".join(lines).split()) != "".join(text.split()):
            self.cuts.append(text)
        pitch = type_.size * LINE_SPACING
        top = box.cy - len(lines) * pitch / 2 if middle else box.y
        for number, line in enumerate(lines):
            self._line(line, type_, box.x + box.w * align, top + (number + 0.5) * pitch, align, colour, None, None)
        return len(lines) * pitch

    def plate(self, box: Box, style: Plate) -> None:
        """A rounded rectangle in any style."""
        self.stamp(plates.plate, box.x, box.y, box.w, box.h, style)

    def panel(self, box: Box, lit: Rgb | None = None, radius: float = 18) -> None:
        """A raised, brass-edged panel; `lit` makes its edge glow."""
        c = self.colours
        style = Plate(c.panel, mix(c.panel, c.night, 0.7), radius, shadow=True)
        if lit:
            self.plate(box, style._replace(line=mix(lit, c.text, 0.3), line_bottom=lit, line_width=2, glow=lit))
        else:
            self.plate(box, style._replace(line=mix(c.brass, c.panel, 0.38), line_bottom=mix(c.brass, c.night, 0.68)))

    def well(self, box: Box, line: Rgb | None = None, radius: float = 12) -> None:
        """A dark hollow in a panel."""
        c = self.colours
        self.plate(box, Plate(c.night, c.night, radius, 0.75, line or mix(c.line, c.night, 0.45)))

    def bar(self, box: Box, share: float, colour: Rgb) -> None:
        """A track, filled from the left."""
        self.well(box, self.colours.line)
        if share > 0:
            lit = box._replace(w=max(box.h, round(box.w * min(1.0, share))))
            self.plate(lit, Plate(mix(colour, self.colours.text, 0.35), colour))

    def chip(
        self,
        text: str,
        x: float,
        y: float,
        colour: Rgb,
        solid: bool = False,
        width: float = 212,
        size: float | None = None,
    ) -> Box:
        """A short label in a pill, centred on a point. Without a size, it is in small capitals."""
        c = self.colours
        if size:
            text, type_ = self._fit(text, self.type(size, "Black"), width - 24)
        else:
            text, type_ = self._fit(text.upper(), self.type(SMALLEST_SIZE, "Black", CAPS_TRACKING), width - 24)
        box = Box.around(x, y, round(measure(text, type_)) + 24, size + 10 if size else 24)
        if solid:
            self.plate(box, Plate(mix(colour, c.text, 0.25), colour, glow=colour))
        else:
            self.plate(box, Plate(mix(c.night, colour, 0.14), mix(c.night, colour, 0.08), line=colour))
        self._line(text, type_, x, y, CENTRE, c.night if solid else colour, None, None)
        return box

    def icon(self, name: str, x: float, y: float, size: float, colour: Rgb) -> None:
        """A sign from `symbols.SIGNS`, or a die's glyph, centred on a point."""
        self.stamp(symbols.symbol, x, y, name, size, colour)

    def light(self, box: Box, colour: Rgb, strength: float) -> None:
        """A soft oval of light."""
        self.stamp(plates.light, box.cx, box.cy, box.w, box.h, colour, strength)

    def rule(self, x: float, y: float, width: float = 1, height: float = 1) -> None:
        """A brass hairline centred on a point."""
        self.stamp(plates.rule, x, y, width, height, self.colours.brass)

    def curve(self, box: Box, values: Sequence[float], colour: Rgb, base: float = 0) -> None:
        """A line chart of values from 0 to 1."""
        self.stamp(symbols.curve, box.x, box.y, box.w, box.h, tuple(values), base, colour)

    def tray(self, box: Box) -> None:
        """A felt-lined dice tray."""
        self.stamp(room.felt, box.x, box.y, box.w, box.h, self.colours)
        self.stamp(room.inlay, box.cx, box.cy + 5, box.h * 0.3, self.colours.gold)
        self.stamp(room.rail, box.x, box.y, box.w, box.h, self.colours)

    def wall(self) -> None:
        """The room, behind everything."""
        self.stamp(room.wall, 0, 0, self.view, self.colours)

    def veil(self, alpha: float, colour: Rgb = BLACK) -> None:
        """Dim or tint all that is drawn so far."""
        with self.faded(alpha):
            self.stamp(room.veil, 0, 0, self.view, colour)
