"""How long work reports the share that is done. A caller may raise from its callback to abandon the work."""

from collections.abc import Callable

Progress = Callable[[float], None]


def silent(share: float) -> None:
    """Report to nobody."""


def part(progress: Progress | None, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole from `start` to `end`."""
    report = progress or silent
    return lambda share: report(start + share * (end - start))


def nth(progress: Progress | None, index: int, count: int) -> Progress:
    """The progress of one of `count` equal steps."""
    return part(progress, index / count, (index + 1) / count)
