"""Short animations that never hold up the game."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.scenes.ui.widgets import Ui

Paint = Callable[[Ui, float], object]  # given the share of its time that has passed


def ease(share: float) -> float:
    """Quick at first, then settling."""
    return 1 - (1 - share) ** 3


def swell(share: float) -> float:
    """From 0 up to 1 and back."""
    return 4 * share * (1 - share)


@dataclass
class _Effect:
    seconds: float
    elapsed: float
    paint: Paint | None
    cue: Callable[[], object] | None


class Effects:
    """Named timers. One may paint itself over the screen, or a widget may ask how far it has got."""

    def __init__(self) -> None:
        self._running: dict[Hashable, _Effect] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def start(
        self,
        name: Hashable,
        seconds: float,
        paint: Paint | None = None,
        delay: float = 0,
        cue: Callable[[], object] | None = None,
    ) -> None:
        """Start a timer, or start it afresh. `cue` is called once the delay is over, unless it is skipped whole."""
        self._running[name] = _Effect(seconds, -delay, paint, cue)

    def share(self, name: Hashable) -> float:
        """How far a timer has got; 1 if it is not running."""
        effect = self._running.get(name)
        return max(0.0, effect.elapsed / effect.seconds) if effect else 1.0

    def update(self, seconds: float) -> None:
        """Let time pass."""
        for effect in self._running.values():
            effect.elapsed += seconds
            if effect.cue and 0 <= effect.elapsed < effect.seconds:
                effect.cue()
                effect.cue = None
        self._running = {name: effect for name, effect in self._running.items() if effect.elapsed < effect.seconds}

    def draw(self, ui: Ui) -> None:
        """Paint the effects that paint themselves."""
        for effect in self._running.values():
            if effect.paint and effect.elapsed >= 0:
                effect.paint(ui, effect.elapsed / effect.seconds)
