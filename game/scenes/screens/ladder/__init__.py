"""The ladder of rivals, its prizes and its ending."""

from game.scenes.screens.ladder.screen import LadderScreen

__all__ = ["LadderScreen"]
