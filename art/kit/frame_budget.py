"""Keeping a frame short: a thing in motion may go on with its last picture while there is no time for a new one."""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from art.kit.compositor import Stamp

FEWEST_RENEWED = 2  # in a frame, however late it is


class FrameBudget:
    """The stamps that were last painted for each subject."""

    def __init__(self, paint: Callable[[Stamp], object]) -> None:
        self._paint = paint
        self._last: dict[Hashable, list[Stamp]] = {}  # the stalest first
        self.renewed = 1.0  # in the last frame, the share of the changed subjects that got a new picture

    def fill(self, stamps: Sequence[Stamp], deadline: float) -> list[Stamp]:
        """Paint newcomers, then the stalest, until the deadline. Other newcomers wait, and the rest only move."""
        wanted: defaultdict[Hashable, list[Stamp]] = defaultdict(list)
        for stamp in stamps:
            if stamp.subject is not None:
                wanted[stamp.subject].append(stamp)
        newcomers: dict[Hashable, list[Stamp]] = {subject: [] for subject in wanted if subject not in self._last}
        self._last = newcomers | {subject: last for subject, last in self._last.items() if subject in wanted}
        changed = [subject for subject, last in self._last.items() if _looks(last) != _looks(wanted[subject])]
        self.renewed = 1.0
        for done, subject in enumerate(changed):
            if done >= FEWEST_RENEWED and time.perf_counter() > deadline:
                self.renewed = done / len(changed)
                break
            for stamp in wanted[subject]:
                self._paint(stamp)
            del self._last[subject]
            self._last[subject] = wanted[subject]
        return self._as_painted(stamps)

    def _as_painted(self, stamps: Sequence[Stamp]) -> list[Stamp]:
        shown = []
        painted = {subject: iter(last) for subject, last in self._last.items()}
        for stamp in stamps:
            if stamp.subject is None:
                shown.append(stamp)
            elif last := next(painted[stamp.subject], None):
                shown.append(stamp._replace(arguments=last.arguments))
        return shown


def _looks(stamps: list[Stamp]) -> list[object]:
    return [stamp.arguments for stamp in stamps]
