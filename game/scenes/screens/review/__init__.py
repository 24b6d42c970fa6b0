"""The review of a game."""

from game.scenes.screens.review.keeping import ask_for_review
from game.scenes.screens.review.screen import ReviewScreen

__all__ = ["ReviewScreen", "ask_for_review"]
