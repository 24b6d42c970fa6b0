"""How bad an error is, and how good a player. The steps come from the levels' measured errors."""

import numpy as np

from game.advice import Grade
from game.rules.duel import Duel

# The error that the novice, the casual player and the expert each reach in one decision of ten, rounded.
STEPS: tuple[tuple[Grade, float], ...] = (("blunder", 0.04), ("mistake", 0.02), ("doubtful", 0.01))
# The mean error a decision, and the rating that it earns.
LEVEL_ERRORS = {"master": 0.0, "expert": 0.0036, "casual": 0.0071, "novice": 0.0117}
LEVEL_RATINGS = {"master": 100, "expert": 80, "casual": 60, "novice": 40}
FEWEST_DECISIONS = 10  # that earn a rating


def error_scale(duel: Duel, value: float) -> float:
    """What counts as a whole game. In endless, the score still to come is taken as an even chance is in a duel."""
    return 2 * max(value - duel.score, 1.0) if duel.endless else 1.0


def grade(error: float) -> Grade | None:
    """The grade of an error, given as a share of a whole game."""
    return next((name for name, step in STEPS if error >= step), None)


def rating(mean_error: float) -> float:
    """From 100 for no errors, through each level's own rating, and halving as errors double beyond the novice's."""
    weakest = LEVEL_ERRORS["novice"]
    if mean_error > weakest:
        return LEVEL_RATINGS["novice"] * weakest / mean_error
    return float(np.interp(mean_error, list(LEVEL_ERRORS.values()), list(LEVEL_RATINGS.values())))


def plays_like(mean_error: float) -> str:
    """The level whose errors are nearest."""
    return min(LEVEL_ERRORS, key=lambda level: abs(LEVEL_ERRORS[level] - mean_error))
