"""The dice workshop."""

from game.scenes.menus.workshop.screen import Workshop

__all__ = ["Workshop"]
