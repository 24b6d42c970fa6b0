"""Buttons and their kin: each call draws a widget and declares its control."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from art.colour import BLACK, WHITE, Rgb, mix
from art.kit.box import Box, Point, View
from art.kit.canvas import CAPS_TRACKING, CENTRE, RIGHT, Canvas
from art.kit.lettering import SMALLEST_SIZE, Type, measure
from art.kit.plates import Plate
from art.themes import Palette, Theme
from game.scenes.ui.chores import Chores
from game.scenes.ui.controls import Action, Control, Device
from game.scenes.ui.keys import cap_of
from game.storage.formats.settings import Settings

Value = TypeVar("Value")
Inputs = ParamSpec("Inputs")
KEY_CAP_TYPE = Type(13)
TALL_BUTTON = 70


class Look(NamedTuple):
    """All that a drawing may depend on, besides its arguments and the pointer."""

    view: View
    theme: Theme
    colours: Palette
    settings: Settings
    device: Device
    dozing: bool


class Drawing(NamedTuple):
    """What a part of a screen added to a frame, and what that depended on."""

    inputs: object
    outputs: list[list[Any]]  # its stamps, labels and so on
    controls: list[Control]
    hovered: list[bool]  # for each of the controls


class Ui(Canvas):
    """A canvas that also collects the frame's controls."""

    def __init__(self, look: Look, pointer: Point, chores: Chores, drawings: dict[Hashable, Drawing]) -> None:
        super().__init__(look.view, look.colours, look.settings.large_text)
        self.theme = look.theme
        self.settings = look.settings
        self.device = look.device
        self.dozing = look.dozing
        self.chores = chores
        self._look = look
        self._pointer = pointer
        self._drawings = drawings
        self.controls: list[Control] = []
        self.live = True  # False while a scene is drawn under an overlay
        self.gaps = 0  # things left out because they were not ready

    def add(self, control: Control) -> bool:
        """Declare a control; True if the mouse is on it."""
        if self.live:
            self.controls.append(control)
        return self.live and self.hovers(control)

    def hovers(self, control: Control) -> bool:
        """Whether the mouse is on a control."""
        return self.device == "mouse" and control.box.holds(self._pointer)

    def reuse(
        self, name: Hashable, draw: Callable[Concatenate["Ui", Inputs], None], *args: Inputs.args, **_: Inputs.kwargs
    ) -> None:
        """Call `draw`, or repeat what it drew last time from equal arguments. It may depend on nothing else."""
        inputs = args, self._look, self.live, self._shift, self._alpha
        known = self._drawings.get(name)
        outputs: list[list[Any]] = [self.stamps, self.labels, self.asides, self.cuts, self.controls]
        if known and known.inputs == inputs and known.hovered == list(map(self.hovers, known.controls)):
            for output, drawn in zip(outputs, known.outputs, strict=True):
                output += drawn
            return
        starts = [len(output) for output in outputs]
        gaps = self.gaps
        draw(self, *args, **_)
        if self.gaps == gaps:
            added = [output[start:] for output, start in zip(outputs, starts, strict=True)]
            controls = added[-1]
            self._drawings[name] = Drawing(inputs, added, controls, list(map(self.hovers, controls)))

    def explain(self, name: str, box: Box, tip: str) -> None:
        """Give a part of the screen a tip, shown on hover or focus."""
        self.add(Control(name, box, tip=tip))

    def cap(self, action: str | None) -> str:
        """The key or button for an action, on the device in use."""
        return cap_of(action, self.settings.keys, self.device == "controller") if action else ""

    def key_cap_width(self, cap: str) -> float:
        """The room that a key cap takes."""
        return min(96, max(24, round(measure(cap, KEY_CAP_TYPE)) + 14)) if cap else 0

    def key_cap(self, cap: str, x: float, y: float, colour: Rgb, ground: Rgb | None = None) -> None:
        """A key's name in a small frame, centred on a point."""
        if cap:
            box = Box.around(x, y, self.key_cap_width(cap), 22)
            ground = ground or self.colours.night
            self.plate(box, Plate(ground, ground, 6, line=mix(colour, ground, 0.35)))
            with self.aside():
                self.text(cap, x, y, KEY_CAP_TYPE.size, colour, align=CENTRE, width=box.w - 6)

    def button(
        self,
        name: str,
        box: Box,
        label: str,
        act: Action | None,
        *,
        shortcut: str | None = None,
        primary: bool = False,
        default: bool = False,
        note: str = "",
        tip: str = "",
        refusal: str | None = None,
        repeats: bool = False,
        harmless: bool = False,
    ) -> None:
        """A button with an optional second line. A `refusal` disables it and says why; with no `act` it is inert."""
        c = self.colours
        usable = act is not None and not refusal
        bound = shortcut if act or refusal else None  # so that an inert button's key can skip an animation
        control = Control(name, box, act, bound, tip, refusal, default=default or primary, repeats=repeats, label=label)
        control.harmless = harmless
        hovered = self.add(control) and usable
        if not usable:
            top = c.night
            bottom = c.night
            ink = mix(c.muted, c.night, 0.3)
            soft = c.muted
        elif primary:
            top = mix(c.gold, WHITE, 0.15)
            bottom = mix(c.stop, c.gold, 0.15)
            ink = c.night
            soft = c.night
        else:
            top = c.button
            bottom = mix(c.button, c.night, 0.4)
            ink = c.text
            soft = mix(c.muted, c.text, 0.3)
        if hovered:
            top, bottom = mix(top, WHITE, 0.1), mix(bottom, WHITE, 0.1)
        glow = c.stop if primary and usable else None
        self.plate(box.moved(0, 3), Plate(bottom, mix(bottom, BLACK, 0.5), 14, glow=glow, shadow=True))
        self.plate(box, Plate(top, bottom, 14, line=mix(top, WHITE, 0.3 if usable else 0.14), line_bottom=top))

        cap = self.cap(shortcut)
        size = min(box.h * (0.4 if note or not primary else 0.48), 28)
        note_size, spread = (13, 1.0) if box.h < TALL_BUTTON else (15, 1.4)
        cap_room = self.key_cap_width(cap) + 10 if cap else 0
        room = box.w - 18 - cap_room
        width = min(room, max(measure(label, self.type(size, "Black")), measure(note, self.type(note_size))))
        middle = box.cx - cap_room / 2
        self.text(
            label, middle, box.cy - (9 * spread if note else 0), size, ink, weight="Black", align=CENTRE, width=room
        )
        self.text(note, middle, box.cy + 13 * spread, note_size, soft, align=CENTRE, width=room)
        self.key_cap(
            cap, middle + width / 2 + 5 + cap_room / 2, box.cy, ink, mix(bottom, top if primary else BLACK, 0.2)
        )

    def tile(self, control: Control, chosen: bool = False) -> None:
        """A pressable ground for a row or card; the caller draws on it."""
        c = self.colours
        hovered = self.add(control) and not control.refusal
        ground = mix(c.night, c.button, 0.75 if chosen else 0.6 if hovered else 0.3)
        line = c.gold if chosen else c.muted if hovered else mix(c.line, c.night, 0.25)
        style = Plate(ground, mix(ground, c.night, 0.3), control.radius - 2, line=line, line_width=2 if chosen else 1.2)
        self.plate(control.box, style)

    def options(
        self, name: str, box: Box, labels: Mapping[Value, str], current: Value, pick: Callable[[Value], object]
    ) -> None:
        """A row of choices, one of which is ticked."""
        for cell, (value, label) in zip(box.columns(len(labels), 8), labels.items(), strict=True):
            chosen = value == current
            self.tile(Control(f"{name}:{value}", cell, partial(pick, value)), chosen)
            colour, shift = (self.colours.gold, 9) if chosen else (self.colours.text, 0)
            width = self.text(label, cell.cx + shift, cell.cy, 16, colour, align=CENTRE, width=cell.w - 34)
            if chosen:
                self.icon("check", cell.cx + shift - width / 2 - 12, cell.cy, 13, colour)

    def switch(self, name: str, box: Box, label: str, on: bool, flip: Action, tip: str = "") -> None:
        """A labelled tick box."""
        c = self.colours
        self.tile(Control(name, box, flip, tip=tip, repeats=True, label=label))
        self.well(Box.around(box.x + 23, box.cy, 22, 22), c.gold if on else c.muted, 6)
        if on:
            self.icon("check", box.x + 23, box.cy, 15, c.gold)
        self.text(label, box.x + 44, box.cy, 16, width=box.w - 54)

    def stepper(self, name: str, box: Box, value: str, step: Callable[[int], object], label: str = "") -> None:
        """A value between two arrows, with an optional label on its left."""
        self.tile(Control(name, box, partial(step, 1), adjust=step, repeats=True))
        label_room = box.w * 0.45 if label else 0
        self.text(label, box.x + 14, box.cy, 16, width=label_room - 16)
        inner = Box(box.x + label_room, box.y, box.w - label_room, box.h)
        self.text(value, inner.cx, box.cy, 16, self.colours.gold, align=CENTRE, width=inner.w - 68)
        for sign, direction, x in (("left", -1, inner.x), ("right", 1, inner.right - 36)):
            self.arrow(f"{name}:{sign}", Box(x, box.y, 36, box.h), sign, partial(step, direction), focusable=False)

    def arrow(self, name: str, box: Box, sign: str, act: Action, focusable: bool = True) -> None:
        """A bare arrow that takes quick clicks."""
        hovered = self.add(Control(name, box, act, repeats=True, focusable=focusable, cue="focus"))
        self.icon(sign, box.cx, box.cy, 16, self.colours.text if hovered else self.colours.brass)

    def figure(self, box: Box, label: str, value: str, colour: Rgb | None = None, size: float = 20) -> None:
        """A small label on the left and its value on the right."""
        colour = colour or self.colours.gold
        room = max(box.w / 3, box.w - measure(label.upper(), Type(SMALLEST_SIZE, tracking=CAPS_TRACKING)) - 9)
        used = self.text(value, box.right, box.cy, size, colour, weight="Black", align=RIGHT, width=room)
        self.caps(label, box.x, box.cy, width=box.w - used - 8)
