"""A series of games in figures, each with its 95% interval.

Luck averages zero, so taking it from each result leaves the mean alone and narrows the interval several times over.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any

import numpy as np

from ai.arena.game import Outcome
from ai.arena.style import style_figures
from ai.arena.texture import Texture, texture_figures
from ai.arrays import Floats
from ai.coach.grades import Scale, grade
from game.rules.dice import ACTIVITIES

Z = 1.96
TENTHS = 10


def duel_results(outcomes: Sequence[Outcome], seats: Sequence[int], scale: Scale) -> dict[str, Any]:
    """A's results, given its seat in each game. An unfinished duel counts as half a win."""
    won, earned = [], []
    for outcome, seat in zip(outcomes, seats, strict=True):
        won.append(abs(seat - outcome.result))
        earned.append(won[-1] - (-outcome.luck if seat else outcome.luck))
    first_earned = [outcome.result - outcome.luck for outcome in outcomes]
    return {
        "games": len(outcomes),
        "win_rate": fmean(won),
        "interval": wilson(fmean(won), len(won)),
        "adjusted": _adjusted_rate(earned),
        "first_chooser_win_rate": fmean(outcome.result for outcome in outcomes),
        "first_chooser_adjusted": _adjusted_rate(first_earned),
        **_play_figures(outcomes, seats, scale),
        "texture": texture_figures([outcome.texture or Texture() for outcome in outcomes]),
        "calibration": calibration(outcomes),
    }


def endless_results(outcomes: Sequence[Outcome], seats: Sequence[int], scale: Scale) -> dict[str, Any]:
    """The Sub's scores. An unfinished run counts with its score so far, but in `adjusted` with its expected score."""
    scores = [int(outcome.result) for outcome in outcomes]
    earned = [outcome.value - outcome.luck for outcome in outcomes]
    own_picks = [outcome.picks[0] for outcome in outcomes]
    return {
        "games": len(outcomes),
        "win_rate": None,
        "scores": scores,
        "stages": [outcome.stages for outcome in outcomes],
        "boons": [list(outcome.boons) for outcome in outcomes],
        "median_top_pick": median(max(picks.values(), default=0) / max(picks.total(), 1) for picks in own_picks),
        "mean_score": fmean(scores),
        "median_score": median(scores),
        "interval": [max(end, 0.0) for end in _around_mean(scores, fmean(scores))],
        "expected_score": outcomes[0].forecasts[0].value,
        "adjusted": {"mean_score": fmean(earned), "interval": _around_mean(earned, earned[0])},
        **_play_figures(outcomes, seats, scale),
    }


def gauntlet_results(outcomes: Sequence[Outcome], seats: Sequence[int], scale: Scale) -> dict[str, Any]:
    """The runs of a gauntlet that can be won. Lists are by run, then by stage, the one that was lost included."""
    scores, win_rate = [outcome.result for outcome in outcomes], fmean(outcome.won for outcome in outcomes)
    fights = [fight for outcome in outcomes for fight in outcome.fights]
    # The coach forecasts no score, so luck cannot be taken from one.
    plain = {"mean_score": fmean(scores), "interval": _around_mean(scores, fmean(scores))}
    return endless_results(outcomes, seats, scale) | {
        "expected_score": None,
        "adjusted": plain,
        "win_rate": win_rate,
        "win_interval": wilson(win_rate, len(outcomes)),
        "won": [outcome.won for outcome in outcomes],
        "stage_rounds": [[fight.rounds for fight in outcome.fights] for outcome in outcomes],
        "forecasts": [[fight.forecast for fight in outcome.fights] for outcome in outcomes],
        "mean_forecast": fmean(fight.forecast for fight in fights),
        "cleared": fmean(fight.cleared for fight in fights),
        "cleared_adjusted": _adjusted_rate([fight.cleared - fight.luck for fight in fights]),
    }


def wilson(rate: float, count: int) -> list[float]:
    """Wilson's interval for a rate."""
    spread = Z * sqrt(rate * (1 - rate) / count + (Z / count / 2) ** 2)
    middle, weight = rate + Z**2 / count / 2, 1 + Z**2 / count
    return [max(min((middle - spread) / weight, rate), 0.0), min(max((middle + spread) / weight, rate), 1.0)]


def calibration(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    """Seat 0's stated chance at the start of each round against its results, by tenths.

    Rounds of one game share a result, so the intervals count games, not rounds. `adjusted` is less the later luck.
    """
    sums = np.zeros((TENTHS, 4, len(outcomes)))
    for game, outcome in enumerate(outcomes):
        for stated, luck in outcome.forecasts:
            earned = outcome.result - (outcome.luck - luck)
            sums[min(int(stated * TENTHS), TENTHS - 1), :, game] += (1, stated, outcome.result, earned)
    rows = []
    for tenth, (counts, stated_sums, won, adjusted) in enumerate(sums):
        if count := int(counts.sum()):
            rows.append(
                {"low": tenth / TENTHS, "high": (tenth + 1) / TENTHS, "count": count}
                | {"stated": float(stated_sums.sum() / count)}
                | _rate_by_game(won, counts)
                | {"adjusted": _rate_by_game(adjusted, counts)}
            )
    return rows


def _rate_by_game(totals: Floats, counts: Floats) -> dict[str, Any]:
    rate = float(totals.sum() / counts.sum())
    spread = Z * float(np.linalg.norm(totals - rate * counts) / counts.sum())
    if not spread:
        return {"won": _share(rate), "interval": wilson(_share(rate), int(np.count_nonzero(counts)))}
    return {"won": _share(rate), "interval": [_share(rate - spread), _share(rate + spread)]}


def _adjusted_rate(earned: Sequence[float]) -> dict[str, Any]:
    return {"win_rate": _share(fmean(earned)), "interval": [_share(end) for end in _around_mean(earned, 1.0)]}


def _around_mean(samples: Sequence[float], lone_spread: float) -> list[float]:
    spread = Z * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else lone_spread
    return [fmean(samples) - spread, fmean(samples) + spread]


def _share(rate: float) -> float:
    return min(max(rate, 0.0), 1.0)


def _play_figures(outcomes: Sequence[Outcome], seats: Sequence[int], scale: Scale) -> dict[str, Any]:
    games = list(zip(outcomes, seats, strict=True))
    picks = sum((outcome.picks[seat] for outcome, seat in games), Counter[str]())
    errors = [[error for outcome, seat in games for error in outcome.errors[seat ^ side]] for side in (0, 1)]
    grades = [Counter(grade(error, scale) for error in each) for each in errors]
    return {
        "unfinished": sum(not outcome.finished for outcome in outcomes),
        "median_rolls": median(outcome.rolls for outcome in outcomes),
        "median_rounds": median(outcome.rounds for outcome in outcomes),
        "longest_rounds": max(outcome.rounds for outcome in outcomes),
        "median_drift": median(abs(outcome.drift) for outcome in outcomes),
        "picks": {name: picks[name] / max(picks.total(), 1) for name in ACTIVITIES},
        "style": [style_figures(outcome.lapses[seat ^ side] for outcome, seat in games) for side in (0, 1)],
        "errors_per_decision": [fmean(each or [0.0]) for each in errors],
        "errors_p90": [float(np.percentile(each or [0.0], 90)) for each in errors],
        "grades_per_game": [{name: counts[name] / len(games) for name, _ in scale.steps} for counts in grades],
    }
