"""Where best play leads: the solver's sums run forward, to give the chance of each way that a turn ends."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from ai.progress import Progress, silent
from ai.solver.odds import Gains, RollOdds, gains, roll_odds
from ai.solver.turn import Turns, best_leaving, best_of_spans

LABELS = (
    64  # more than there are banks and ways to stop, so that a choice's number can ride in the low digits of its value
)
PRECISION = 2.0**17  # what a 32-bit float has left for the value


class Flow(NamedTuple):
    """How solved turns play out."""

    endings: Floats  # the chance to stop in each way, laid out as the turns' payoffs are
    busts: Floats  # [turn]
    rolls: Floats  # [turn]: the mean number

    @property
    def stops(self) -> Floats:
        """The chance to stop on so many points: [turn, points]."""
        return np.asarray(self.endings.sum(axis=(1, 2)))


def follow(turns: Turns, tolerance: float, past_combos: bool = True, banks: Ints | int = 0) -> Flow:
    """Play solved turns from their start, or each from a bank, numbered Stops x the die's pieces + pieces held.

    Without `past_combos`, play that makes a combo is dropped from the count.
    """
    return follow_from(turns, 1, tolerance, past_combos, banks)[0]


def follow_from(
    turns: Turns,
    starts: int,
    tolerance: float,
    past_combos: bool = True,
    banks: Ints | int = 0,
    progress: Progress = silent,
) -> list[Flow]:
    """Play solved turns from each of the first `starts` counts of Fails made, which is to play lower Fail limits."""
    count, limit, dice, pieces, cells = turns.roll.shape
    moves, stopped = gains(turns.dice, turns.grid), dice * pieces
    labelled = _labelled(turns.roll, np.arange(stopped).reshape(dice, pieces, 1))
    ways = turns.stop.shape[2]
    stopping = _labelled(turns.stop, stopped + np.arange(ways)[:, None])
    # By [Fails made, start x turn, choice made: each bank, then stopping with each count of Stops, score]
    mass = np.zeros((limit, starts * count, stopped + ways, cells), np.float32)
    for start in range(starts):
        mass[start, start * count + np.arange(count), banks, 0] = 1
    rolls, busts = np.zeros((2, starts * count))

    for stops in range(dice):
        odds = roll_odds(turns.dice, stops)
        here = slice(stops * pieces, stops * pieces + odds.holdings)
        leaving = best_leaving(labelled, stopping, stops, odds, turns.limits)
        offered = np.zeros((limit, starts * count, odds.offers, cells), np.float32)
        for fails in range(limit):
            begun = min(fails + 1, starts) * count
            staying = best_of_spans(labelled[:, fails, stops, : odds.holdings])
            chosen = np.maximum(leaving[:, fails], staying[:, :, None]).astype(np.int32) & (LABELS - 1)
            choose = _chooser(chosen, stops * pieces, odds.holdings, moves.combo * past_combos)
            now, offers = mass[fails, :begun], offered[fails, :begun]
            visits, rolling = np.zeros_like(now[:, here]), now[:, here] + choose(offers)
            while rolling.sum(axis=(1, 2)).max() >= tolerance:
                visits += rolling
                more = _spread(rolling, odds.with_fails(0, 0), odds, moves)
                rolling = choose(more)
                offers += more
            visits += rolling
            now += _scatter(offers, chosen, now.shape)
            later = _spread(visits, odds.with_fails(1, limit - 1 - fails), odds, moves)
            offered[fails + 1 :, :begun] += later.reshape(begun, limit - 1 - fails, odds.offers, cells).swapaxes(0, 1)
            survives = odds.with_fails(0, limit - 1 - fails).reshape(odds.holdings, -1).sum(axis=1)
            rolls[:begun] += visits.sum(axis=(1, 2))
            busts[:begun] += visits.sum(axis=2) @ (1 - survives)
            progress((stops + (fails + 1) / limit) / dice)
    ended = mass[:, :, stopped:].swapaxes(0, 1).astype(np.float64)
    if turns.stop.shape[1] == 1:
        ended = ended.sum(axis=1, keepdims=True)
    return [Flow(*parts) for parts in zip(*(np.split(each, starts) for each in (ended, busts, rolls)), strict=True)]


def _labelled(values: Floats, labels: Ints) -> Floats:
    """Values that still tell, after taking the best of several, which choice they came from."""
    return np.asarray(np.round(np.maximum(values, -2) * PRECISION) * LABELS + labels.astype(np.float32))


def _spread(mass: Floats, chances: Floats, odds: RollOdds, moves: Gains) -> Floats:
    """Roll: from chances by pieces banked and score to chances by offer and score."""
    count, _, cells = mass.shape
    scored = mass.reshape(-1, cells) @ moves.points[: (odds.loose + 1) * cells].T
    return chances.T @ scored.reshape(count, -1, cells)


def _chooser(chosen: Ints, first: int, holdings: int, combo: Floats) -> Callable[[Floats], Floats]:
    """A function from chances by offer and score to the chances of rolling on with no more Stops banked.

    It also turns the offers after a combo, in place, into the empty-handed offers at the higher score.
    """
    count, spans, shown, cells = chosen.shape
    stays = (chosen < first + holdings).astype(np.float32)
    # Whatever Stops show, a span that stays keeps the same pieces.
    held = (chosen.min(axis=2)[:, None] == first + np.arange(holdings).reshape(-1, 1, 1)).astype(np.float32)

    def choose(offers: Floats) -> Floats:
        by_span = offers.reshape(-1, count, spans + 1, shown, cells)
        by_span[:, :, 0] += by_span[:, :, -1] @ combo.T
        staying = np.einsum("btpsc,tpsc->btpc", by_span[:, :, :-1], stays)
        return np.asarray(np.einsum("btpc,thpc->bthc", staying, held)).reshape(-1, holdings, cells)

    return choose


def _scatter(offers: Floats, chosen: Ints, shape: tuple[int, ...]) -> Floats:
    """Decide: from chances by offer and score to chances by the choice made and score."""
    count, spans, shown, cells = chosen.shape
    turns = np.arange(len(offers)).reshape(-1, count, 1, 1, 1)
    places = turns * (shape[1] * cells) + (chosen * cells + np.arange(cells))
    weights = offers[:, : spans * shown].ravel()
    return np.asarray(np.bincount(places.ravel(), weights, np.prod(shape)), float).reshape(shape)
