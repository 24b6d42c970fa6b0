"""How bad an error is, and how good a player. The steps come from the levels' measured errors with each set of dice."""

import json
from collections.abc import Mapping, Sequence
from math import exp, sqrt
from pathlib import Path
from statistics import fmean, pstdev
from typing import NamedTuple

import numpy as np

from game.advice import Grade, stake_left
from game.rules.position import Position


class Scale(NamedTuple):
    """What is measured for one pack."""

    steps: tuple[tuple[Grade, float], ...]  # the error that each level reaches in one decision of ten
    errors: Mapping[str, float]  # each level's typical error, in its median duel


SCALES_FILE = Path(__file__).with_name("scales.json")
SCALES = {
    pack: Scale(tuple(scale["steps"].items()), scale["errors"])
    for pack, scale in json.loads(SCALES_FILE.read_text(encoding="utf-8")).items()
}
LEVEL_RATINGS = {"master": 100, "expert": 80, "casual": 60, "novice": 40}
FEWEST_DECISIONS = 10  # that earn a rating
TOSS_UP = 0.002
USUAL_STAKE, LEAST_STAKE = 0.25, 0.02  # between winning and losing a round
SURENESS = 2.5  # standard errors: errors have a long tail, so it takes this many to be right about nine times in ten


def error_scale(position: Position, value: float) -> float:
    """What counts as a whole game. In endless, the score still to come is taken as an even chance is in a duel."""
    return stake_left(position, value) * (2 if position.for_score else 1)


def weighed(error: float, stake: float) -> float:
    """An error as it would be in a round of the usual stake, so that one tense round does not make a rating."""
    return error * USUAL_STAKE / max(stake, LEAST_STAKE)


def typical(errors: Sequence[float]) -> float:
    """The root mean square, in which a few blunders are not lost among many easy decisions."""
    return sqrt(fmean(error**2 for error in errors)) if errors else 0.0


def grade(error: float, scale: Scale) -> Grade | None:
    """The grade of an error, given as a share of a whole game."""
    return next((name for name, step in scale.steps if error >= step), None)


def rating(mean_error: float, scale: Scale) -> float:
    """From 100 for no errors, through each level's own rating, and halving as errors double beyond the novice's."""
    weakest = scale.errors["novice"]
    if mean_error > weakest:
        return LEVEL_RATINGS["novice"] * weakest / mean_error
    return float(np.interp(mean_error, list(scale.errors.values()), list(LEVEL_RATINGS.values())))


def plays_like(mean_error: float, scale: Scale) -> str:
    """The level whose errors are nearest."""
    return min(scale.errors, key=lambda level: abs(scale.errors[level] - mean_error))


def rating_range(errors: Sequence[float], scale: Scale) -> tuple[float, float]:
    """Where the rating over many games is likely to lie."""
    if not errors:
        return 0.0, 100.0
    # Errors are rare and large, so a short clean run proves little: allow for one that has not come yet.
    squares = [error**2 for error in (*errors, dict(scale.steps)["blunder"])]
    spread = exp(SURENESS * pstdev(squares) / sqrt(len(squares)) / fmean(squares) / 2)
    return rating(sqrt(fmean(squares)) * spread, scale), rating(typical(errors) / spread, scale)
