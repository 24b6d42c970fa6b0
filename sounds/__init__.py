"""Synthesised clatter, cues and music. Knows nothing of the rules."""

from sounds.cues import CUES
from sounds.mixer import Sounds

__all__ = ["CUES", "Sounds"]
