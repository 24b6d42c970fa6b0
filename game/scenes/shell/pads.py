"""The controllers: each has its own stick and, in a game for two, its own seat."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

STICK_PUSHED, STICK_RELEASED = 20_000, 10_000
STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}


class Pads:
    """A pad is known by SDL's instance id. The first two that are used take the two seats."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # SDL sends events only for those kept open
        self._pushed: set[tuple[int, int]] = set()  # pad and axis
        self._seated: list[int | None] = [None, None]

    def plug(self, index: int) -> bool:
        """Listen to a new pad, unless it is gone again already."""
        with suppress(pygame.error):
            self._open = [*filter(controller.Controller.attached, self._open), controller.Controller(index)]
            return True
        return False

    def unplug(self, pad: int) -> None:
        """Free a pad's seat for the next."""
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
        if pad not in self._seated and None in self._seated:
            self._seated[self._seated.index(None)] = pad
        return seat is None or None in self._seated or self._seated[seat] == pad
