"""The controllers: each has its own stick and, in a game for two, its own seat."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

STICK_PUSHED = 20_000
STICK_RELEASED = 10_000
STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}


class Pads:
    """A pad is known by SDL's instance id, which changes when it is plugged in again. Its model's GUID does not."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # SDL sends events only for those kept open
        self._models: dict[int, str] = {}
        self._pushed: set[tuple[int, int]] = set()  # pad and axis
        self._seated: list[int | None] = [None, None]
        self._last_models: list[str | None] = [None, None]  # of the pad that each seat had last
        self._keyboard_seated = False  # whether the keyboard has the seat that a lone pad leaves free
        self.latest: int | None = None  # the pad that was last pressed

    @property
    def connected(self) -> bool:
        """Whether any pad is plugged in."""
        return any(pad.attached() for pad in self._open)

    @property
    def in_use(self) -> int:
        """How many pads have a seat."""
        return sum(pad is not None for pad in self._seated)

    @property
    def shared(self) -> bool:
        """Whether one pad is passed round."""
        return self.in_use == 1 and not self._keyboard_seated

    def pad_of(self, seat: int) -> int | None:
        """The pad that plays a seat."""
        return self._seated[1 - seat] if self.shared and self._seated[seat] is None else self._seated[seat]

    def number(self, pad: int) -> int:
        """A seated pad's place, from 1, in the order that they were plugged in."""
        return sorted(each for each in self._seated if each is not None).index(pad) + 1

    def rearrange(self) -> None:
        """Swap two pads. A lone one goes from being shared to the left seat, to the right, and back."""
        if self.shared:
            self._keyboard_seated = True
            if self._seated[0] is None:
                self._swap()
        elif self._seated[0] is None:
            self._keyboard_seated = False
        else:
            self._swap()

    def _swap(self) -> None:
        self._seated.reverse()
        self._last_models.reverse()

    def keyboard_may_play(self, seat: int | None) -> bool:
        """Whether the keyboard and mouse may act for a seat. With no seat of their own, they play both."""
        return seat is None or not (self._keyboard_seated and self.in_use == 1) or self._seated[seat] is None

    def plug(self, index: int) -> bool:
        """Listen to a new pad, unless it is gone again already."""
        with suppress(pygame.error):
            pad = controller.Controller(index)
            self._open = [*(each for each in self._open if each.attached()), pad]
            joystick = pad.as_joystick()
            self._models[joystick.get_instance_id()] = joystick.get_guid()
            return True
        return False

    def unplug(self, pad: int) -> None:
        """Free a pad's seat, for its own return or for another pad."""
        self._seated = [None if each == pad else each for each in self._seated]
        self._pushed = {pushed for pushed in self._pushed if pushed[0] != pad}

    def tilt(self, pad: int, axis: int, value: int) -> str | None:
        """The direction that a stick has just been pushed in, if it has."""
        if abs(value) < STICK_RELEASED:
            self._pushed.discard((pad, axis))
        elif axis in STICK and abs(value) > STICK_PUSHED and (pad, axis) not in self._pushed:
            self._pushed.add((pad, axis))
            return STICK[axis][value > 0]
        return None

    def may_play(self, pad: int, seat: int | None) -> bool:
        """Whether a pad may act for a seat. One pad that is passed round plays both."""
        self.latest = pad
        if pad not in self._seated:
            self._find_seat(pad, seat)
        return seat is None or self.shared or not self.in_use or self._seated[seat] == pad

    def _find_seat(self, pad: int, to_move: int | None) -> None:
        """A pad that comes back takes its old seat, and a new one the first that is free."""
        model = self._models.get(pad, "")
        free = [seat for seat, seated in enumerate(self._seated) if seated is None]
        seats = [seat for seat in free if self._last_models[seat] == model] or free[:1]
        if len(seats) > 1:  # two pads of one model cannot be told apart, except by whose turn it is
            seats = [] if to_move is None else [to_move]
        for seat in seats:
            self._seated[seat] = pad
            self._last_models[seat] = model
        if self.in_use == 2:
            self._keyboard_seated = False
