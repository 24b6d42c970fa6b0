"""Where best play leads: the solver's sums run forward, to give the chance of each way that a turn ends."""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from ai.solver.odds import Gains, RollOdds, gains, roll_odds
from ai.solver.turn import Turns, best_leaving, best_of_spans

LABELS = 64  # more than there are banks, so that a choice's number can ride in the low digits of its value
PRECISION = 2.0**20


class Flow(NamedTuple):
    """How solved turns play out."""

    stops: Floats  # [turn, score]: the chance to stop on each score
    busts: Floats  # [turn]
    rolls: Floats  # [turn]: the mean number


def follow(turns: Turns, tolerance: float, past_combos: bool = True) -> Flow:
    """Play solved turns from their start. Without `past_combos`, play that makes a combo is dropped from the count."""
    count, limit, dice, pieces, cells = turns.roll.shape
    moves, stopped = gains(turns.dice, turns.grid), dice * pieces
    labelled = _labelled(turns.roll, np.arange(stopped).reshape(dice, pieces, 1))
    mass = np.zeros((count, limit, stopped + 1, cells), np.float32)  # by choice made: each bank, then stopping
    mass[:, 0, 0, 0] = 1
    rolls, busts = np.zeros(count), np.zeros(count)

    for stops in range(dice):
        odds = roll_odds(turns.dice, stops)
        here = slice(stops * pieces, stops * pieces + odds.holdings)
        leaving = best_leaving(labelled, _labelled(turns.stop, np.array(stopped)), stops, odds, turns.limits)
        offered = np.zeros((count, limit, odds.offers, cells), np.float32)
        for fails in range(limit):
            staying = best_of_spans(labelled[:, fails, stops, : odds.holdings])
            chosen = np.maximum(leaving[:, fails], staying[:, :, None]).astype(np.int64) % LABELS
            places = (np.arange(count).reshape(-1, 1, 1, 1) * (stopped + 1) + chosen) * cells + np.arange(cells)
            now, offers = mass[:, fails], offered[:, fails]
            visits = np.zeros_like(now[:, here])
            while True:
                now += _choose(offers, places, moves.combo * past_combos, now.shape)
                visits += now[:, here]
                if now[:, here].sum(axis=(1, 2)).max() < tolerance:
                    break
                offers = _spread(now[:, here], odds.with_fails(0, 0), odds, moves)
                now[:, here] = 0
            later = _spread(visits, odds.with_fails(1, limit - 1 - fails), odds, moves)
            offered[:, fails + 1 :] += later.reshape(count, limit - 1 - fails, odds.offers, cells)
            survives = odds.with_fails(0, limit - 1 - fails).reshape(odds.holdings, -1).sum(axis=1)
            rolls += visits.sum(axis=(1, 2))
            busts += visits.sum(axis=2) @ (1 - survives)
    return Flow(mass[:, :, stopped].sum(axis=1, dtype=np.float64), busts, rolls)


def _labelled(values: Floats, labels: Ints) -> Floats:
    """Values that still tell, after taking the best of several, which choice they came from."""
    return np.asarray(np.round(values.astype(np.float64) * PRECISION) * LABELS + labels)


def _spread(mass: Floats, chances: Floats, odds: RollOdds, moves: Gains) -> Floats:
    """Roll: from chances by pieces banked and score to chances by offer and score."""
    count, _, cells = mass.shape
    scored = mass.reshape(-1, cells) @ moves.points[: (odds.loose + 1) * cells].T
    return chances.T @ scored.reshape(count, -1, cells)


def _choose(offers: Floats, places: Ints, combo: Floats, shape: tuple[int, ...]) -> Floats:
    """Decide: from chances by offer and score to chances by the choice made and score."""
    count, spans, shown, cells = places.shape
    by_span = offers.reshape(count, spans + 1, shown, cells)
    by_span[:, 0] += by_span[:, -1] @ combo.T
    return np.asarray(np.bincount(places.ravel(), by_span[:, :-1].ravel(), np.prod(shape)), float).reshape(shape)
