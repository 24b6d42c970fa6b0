"""Work that waits for spare time."""

from collections.abc import Hashable, Iterator

MOST_JOBS = 64  # more than any one screen asks for


class Chores:
    """Jobs done a step at a time, newest first. When there are too many, the oldest is dropped."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Iterator[None]] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def add(self, name: Hashable, steps: Iterator[None]) -> None:
        """Take on a job, or bring the one of that name to the front."""
        self._jobs[name] = self._jobs.pop(name, steps)
        if len(self._jobs) > MOST_JOBS:
            del self._jobs[next(iter(self._jobs))]

    def step(self) -> None:
        """Do a little of the newest job."""
        name = next(reversed(self._jobs))
        if next(self._jobs[name], StopIteration) is StopIteration:
            del self._jobs[name]
