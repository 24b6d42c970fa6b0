"""The rules, in a few illustrated pages."""

from game.scenes.screens.rules.screen import Rules

__all__ = ["Rules"]
