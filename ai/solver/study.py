"""How a round plays out under best play: who wins when that is the aim, and the rest when damage is."""

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, nth, part, silent
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.round import BLOCK, ROUGH_TOLERANCE, Round, damage_loss, limits_of, round_loss, solve_round
from ai.solver.turn import solve_turns
from game.advice import RoundStudy
from game.rules.dice import Activity
from game.rules.meters import Meters

TOLERANCE = 1e-4
SELDOM = 1e-4  # targets that a round meets less often than this are left out
SOLVES_SHARE = 0.7  # of the time
FRESH = (Meters(), Meters())


def study_round(
    dice: Activity, grid: Grid, meters: tuple[Meters, Meters] = FRESH, progress: Progress = silent
) -> RoundStudy:
    """Study a round that seat 0 opens."""
    limits, solving = (limits_of(meters[0]), limits_of(meters[1])), part(progress, 0, SOLVES_SHARE)
    to_win = solve_round(dice, grid, limits, round_loss, progress=nth(solving, 0, 2))
    for_damage = solve_round(dice, grid, limits, damage_loss(meters), progress=nth(solving, 1, 2))
    played = _play_out(for_damage, meters, part(progress, SOLVES_SHARE, 1))
    return RoundStudy(min(max(float(to_win.openings[0, 0]) + 0.5, 0.0), 1.0), *played)


def _play_out(solved: Round, meters: tuple[Meters, Meters], progress: Progress) -> tuple[float, float, float]:
    """Follow a round's chances from each target to the higher ones, for its damage, rolls and chance of a combo."""
    dice, grid, limits, points = solved.dice, solved.grid, solved.limits, solved.grid.points
    met = np.zeros((2, 2, grid.cells))  # by [whether only rounds with no combo so far count, seat, target]
    met[:, 0, 0] = 1
    damage = rolls = ended_plain = 0.0
    for start in range(0, grid.cells, BLOCK):
        if (still_playing := met[0, :, start:].sum()) < SELDOM:
            break
        tolerance = min(TOLERANCE / still_playing, ROUGH_TOLERANCE)
        targets = points[start : start + BLOCK]
        flows = {}
        for seat in (0, 1) if meters[0] != meters[1] else (0,):
            turns = solve_turns(dice, grid, limits[seat], solved.payoffs(seat, targets, points), tolerance)
            flows[meters[seat]] = follow(turns, tolerance / 4), follow(turns, tolerance / 4, past_combos=False)
        for row, target in enumerate(range(start, start + len(targets))):
            for seat in (0, 1):
                (whole, plain), (chance, plain_chance) = flows[meters[seat]], met[:, seat, target]
                lost: Floats = whole.stops[row, : target + 1].copy()
                lost[0] += whole.busts[row]
                damage += chance * lost @ solved.loss(seat, points[target] - points[: target + 1])
                rolls += chance * whole.rolls[row]
                ended_plain += plain_chance * (plain.stops[row, : target + 1].sum() + plain.busts[row])
                met[0, 1 - seat, target + 1 :] += chance * whole.stops[row, target + 1 :]
                met[1, 1 - seat, target + 1 :] += plain_chance * plain.stops[row, target + 1 :]
        progress((start + len(targets)) / grid.cells)
    progress(1.0)
    return float(damage), float(rolls), max(float(1 - ended_plain), 0.0)
