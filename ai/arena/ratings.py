"""Measures the levels' errors with some dice, and how well one duel's rating tells the levels apart."""

from collections.abc import Sequence
from contextlib import closing
from statistics import fmean, median
from typing import Any, NamedTuple

import numpy as np

from ai.arena.game import BY_NAME, play_game
from ai.coach.grades import FEWEST_DECISIONS, LEVEL_RATINGS, plays_like, rating, rating_range, typical
from ai.coach.review import scale_for
from ai.engine import Engine
from ai.players.view import Judges
from ai.processes import in_parallel, usable_cores
from ai.progress import Progress
from game.advice import LEVELS
from game.rules.dice import DicePack
from game.rules.fair import Seed
from game.rules.position import Position, new_game

DUELS = 300
SCALE_SEED = 11
GRADED_BY = {"blunder": "novice", "mistake": "casual", "doubtful": "expert"}
ERRING = LEVELS[:-1]  # the master is the judge, so it never errs


class _Duels(NamedTuple):
    start: Position
    judges: Judges
    seed: Seed

    def play(self, number: int) -> list[tuple[str, list[float], Sequence[float]]]:
        """Each level meets each of the others, from both seats."""
        first, second = ERRING[number % 3], ERRING[(number + 1 + number // 3 % 2) % 3]
        outcome = play_game(self.start, (BY_NAME[first], BY_NAME[second]), self.judges, f"{self.seed}/{number}")
        return list(zip((first, second), outcome.errors, outcome.weighed, strict=True))


def bench_ratings(dice: DicePack, seed: Seed, progress: Progress, duels: int = DUELS) -> dict[str, Any]:
    """For each level: the two figures that make a scale, and how the present scale rates its single duels."""
    start, engine, scale = new_game("duel", dice), Engine(), scale_for(dice)
    engine.fits.prepare(start, lambda _: None)
    sides = []
    with closing(in_parallel(_Duels(start, engine.judges(start), seed).play, range(duels), usable_cores())) as played:
        for done, pair in enumerate(played, 1):
            sides += pair
            progress(done / duels)
    report = {}
    for level in ERRING:
        own = [weighed for name, _, weighed in sides if name == level]
        rated = [weighed for weighed in own if len(weighed) >= FEWEST_DECISIONS]
        means, ranges = [typical(each) for each in rated], [rating_range(each, scale) for each in rated]
        steps_off = [abs(LEVELS.index(plays_like(mean, scale)) - LEVELS.index(level)) for mean in means]
        report[level] = {
            "median_error": median(means),
            "errors_p90": float(np.percentile([e for name, errors, _ in sides if name == level for e in errors], 90)),
            "duels": len(own),
            "rated": len(rated),
            "median_rating": rating(median(means), scale),
            "as_itself": fmean(off == 0 for off in steps_off),
            "or_a_neighbour": fmean(off <= 1 for off in steps_off),
            "range_holds_it": fmean(low <= LEVEL_RATINGS[level] <= high for low, high in ranges),
        }
    return report


def measure_scale(dice: DicePack, progress: Progress, duels: int = DUELS) -> dict[str, dict[str, float]]:
    """A pack's grades and ratings, as `scales.json` keeps them."""
    levels = bench_ratings(dice, SCALE_SEED, progress, duels)
    return {
        "steps": {grade: round(levels[level]["errors_p90"], 3) for grade, level in GRADED_BY.items()},
        "errors": {"master": 0.0} | {level: round(levels[level]["median_error"], 4) for level in reversed(ERRING)},
    }
