"""The head start that would make two players' duels even."""

from collections.abc import Sequence
from itertools import pairwise
from math import log
from statistics import fmean

from game.rules.dice import DicePack
from game.rules.handicap import HANDICAPS, stated_chance

FEWEST_RATINGS = 3  # of each player: one duel's rating is often a whole level out
# The log-odds of each level's rating against a novice's, from how often each beats the one below (docs/opponent.md).
# Under the novice's rating, the line to it goes on.
STRENGTHS = {0: -1.68, 40: 0.0, 60: 0.84, 80: 1.27, 100: 1.74}
SKILL_KEPT = 0.6  # a head start shortens the duel, so only this much of a gap in strength still tells
STEPS = range(1 - len(HANDICAPS), len(HANDICAPS))


def even_step(ratings: tuple[Sequence[float], Sequence[float]], dice: DicePack) -> int | None:
    """Steps of head start for the first player, or below 0 for the second. None with too few ratings to go on."""
    if min(map(len, ratings)) < FEWEST_RATINGS:
        return None
    first, second = (_strength(fmean(own)) for own in ratings)
    return min(STEPS, key=lambda steps: abs((first - second) * (SKILL_KEPT if steps else 1) + _log_odds(steps, dice)))


def _log_odds(steps: int, dice: DicePack) -> float:
    chance = stated_chance(abs(steps), dice)
    return log(chance / (1 - chance)) * (1 if steps > 0 else -1)


def _strength(rating: float) -> float:
    spans = pairwise(STRENGTHS.items())
    return sum((high - low) * min(max((rating - start) / (end - start), 0), 1) for (start, low), (end, high) in spans)
