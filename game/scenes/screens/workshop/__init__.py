"""The dice workshop."""

from game.scenes.screens.workshop.screen import Workshop

__all__ = ["Workshop"]
