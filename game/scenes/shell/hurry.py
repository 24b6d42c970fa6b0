"""Telling a press that decides from one that only hurries the game along."""

import math

from art.kit.box import Point

RUN_GAP = 0.8  # seconds: presses closer together than this are one run
SAME_SPOT = 40
ALIKE = {"confirm": "roll"}

Stroke = str | Point | None  # a key's action, or where a click fell


class Hurry:
    """Notices a player who mashes a key through animations, so that one press too many makes no move.

    A run begins with a press that skips something or does nothing, and lasts while that press repeats.
    """

    def __init__(self) -> None:
        self._presses: list[Stroke] = []
        self._until = 0.0
        self._press: Stroke = None
        self.running = False  # whether the latest press carries on a run

    def note(self, press: Stroke, now: float) -> None:
        """Take in a press, before it is acted on."""
        self._press = ALIKE.get(press, press) if isinstance(press, str) else press
        if now >= self._until:
            self._presses = []
        self.running = any(map(self._repeats, self._presses))
        self._until = now + RUN_GAP

    def _repeats(self, earlier: Stroke) -> bool:
        if isinstance(earlier, tuple) and isinstance(self._press, tuple):
            return math.dist(earlier, self._press) < SAME_SPOT
        return earlier == self._press

    def skipped(self) -> None:
        """The latest press decided nothing."""
        if not self.running:
            self._presses.append(self._press)

    def decided(self) -> None:
        """The latest press was acted on, which ends any run that it was no part of."""
        if not self.running:
            self._presses = []
