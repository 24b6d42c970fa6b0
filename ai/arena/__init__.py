"""Computer players against each other, on all cores."""

from ai.arena.game import PLAYERS
from ai.arena.match import arena

__all__ = ["PLAYERS", "arena"]
