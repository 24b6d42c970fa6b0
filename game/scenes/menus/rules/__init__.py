"""The rules, in a few illustrated pages."""

from game.scenes.menus.rules.screen import Rules

__all__ = ["Rules"]
