"""The things on a screen that answer to input, and how focus moves between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from art.kit.box import Box, Point

Action = Callable[[], object]
Device = Literal["mouse", "keyboard", "controller"]
NOWHERE = (-1e6, -1e6)
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDEWAYS_COST = 6  # focus prefers what lies straight ahead
OVERLAP = 8  # neighbours may overlap by this much


@dataclass(slots=True)
class Control:
    """A place that can be pointed at or focused. Screens declare theirs afresh with every frame."""

    id: str  # never its label, which may change or repeat
    box: Box
    act: Action | None = None
    shortcut: str | None = None  # an action that triggers it from anywhere on the screen
    tip: str = ""
    refusal: str | None = None  # why it cannot be used now
    adjust: Callable[[int], object] | None = None  # takes left (-1) and right (+1) while it has the focus
    default: bool = False  # has the focus until the player moves it
    repeats: bool = False  # a double click presses it twice
    harmless: bool = False  # may be pressed by a player who is hurrying through animations
    focusable: bool = True
    area: Box | None = None  # a region that holds several controls, such as dice; left and right step through them
    column: Box | None = None  # the box of its list, so that focus can enter the list from any row beside that
    radius: float = 14  # of its focus ring
    cue: str | None = "click"
    label: str = ""


def control_at(controls: Sequence[Control], point: Point) -> Control | None:
    """The topmost control under a point."""
    return next((control for control in reversed(controls) if control.box.holds(point)), None)


def focused(controls: Sequence[Control], wanted: str | None) -> Control | None:
    """The control with the wanted id, else the screen's default, else its first usable one."""
    reachable = [control for control in controls if control.focusable]
    return max(reachable, key=lambda c: (c.id == wanted, c.default, c.act is not None), default=None)


def neighbour(controls: Sequence[Control], start: Control, direction: str) -> Control:
    """Where focus goes from `start`: the nearest control that way, or the next or previous in order."""
    reachable = [control for control in controls if control.focusable]
    if direction not in DIRECTIONS:
        return reachable[(reachable.index(start) + (1 if direction == "next" else -1)) % len(reachable)]
    dx, dy = DIRECTIONS[direction]
    if start.area and dx:
        fellows = [control for control in reachable if control.area == start.area]
        if 0 <= (index := fellows.index(start) + dx) < len(fellows):
            return fellows[index]
    here = start.area or start.box

    def cost(control: Control) -> tuple[float, bool]:
        box = control.area or control.box
        gap_x = max(0, box.x - here.right, here.x - box.right)
        gap_y = max(0, box.y - here.bottom, here.y - box.bottom)
        between_centres = abs(box.cx - here.cx) + abs(box.cy - here.cy)
        return gap_y + gap_x * (SIDEWAYS_COST if dy else 1) + between_centres / 20, not control.shortcut

    return min((c for c in reachable if _lies(c, here, dx, dy, bool(start.column))), key=cost, default=start)


def _lies(control: Control, here: Box, dx: int, dy: int, from_list: bool) -> bool:
    """Whether a control is that way from here. Left and right keep to the row, except out of a list."""
    box = control.area or control.box
    if dy:
        return (box.y - here.bottom if dy > 0 else here.y - box.bottom) > -OVERLAP
    span = control.column or box
    same_row = from_list or (span.y < here.bottom and here.y < span.bottom)
    return same_row and (box.x - here.right if dx > 0 else here.x - box.right) > -OVERLAP
