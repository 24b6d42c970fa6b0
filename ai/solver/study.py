"""How a round plays out when both sides play their best for damage."""

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, part, silent
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.round import BLOCK, damage_loss, limits_of, solve_round
from ai.solver.turn import solve_turns
from game.advice import RoundStudy
from game.rules.dice import Activity
from game.rules.meters import Meters

TOLERANCE = 1e-4
SELDOM = 1e-5  # targets that a round meets less often than this are left out
SOLVE_SHARE = 0.6  # of the time


def study_round(
    dice: Activity, grid: Grid, meters: tuple[Meters, Meters] = (Meters(), Meters()), progress: Progress = silent
) -> RoundStudy:
    """Solve a round that seat 0 opens, then follow its chances from each target to the higher ones."""
    limits, points = (limits_of(meters[0]), limits_of(meters[1])), grid.points
    solved = solve_round(dice, grid, limits, damage_loss(meters), progress=part(progress, 0, SOLVE_SHARE))
    met = np.zeros((2, 2, grid.cells))  # by [whether only rounds with no combo so far count, seat, target]
    met[:, 0, 0] = 1
    wins = damage = rolls = ended_plain = 0.0
    for start in range(0, grid.cells, BLOCK):
        if met[0, :, start:].sum() < SELDOM:
            break
        targets = points[start : start + BLOCK]
        flows = {}
        for seat in (0, 1) if meters[0] != meters[1] else (0,):
            turns = solve_turns(dice, grid, limits[seat], solved.payoffs(seat, targets, points), TOLERANCE)
            flows[meters[seat]] = follow(turns, SELDOM), follow(turns, SELDOM, past_combos=False)
        for row, target in enumerate(range(start, start + len(targets))):
            for seat in (0, 1):
                (whole, plain), (chance, plain_chance) = flows[meters[seat]], met[:, seat, target]
                lost: Floats = whole.stops[row, : target + 1].copy()
                lost[0] += whole.busts[row]
                wins += chance * lost.sum() * seat
                damage += chance * lost @ solved.loss(seat, points[target] - points[: target + 1])
                rolls += chance * whole.rolls[row]
                ended_plain += plain_chance * (plain.stops[row, : target + 1].sum() + plain.busts[row])
                met[0, 1 - seat, target + 1 :] += chance * whole.stops[row, target + 1 :]
                met[1, 1 - seat, target + 1 :] += plain_chance * plain.stops[row, target + 1 :]
        progress(SOLVE_SHARE + (1 - SOLVE_SHARE) * (start + len(targets)) / grid.cells)
    progress(1.0)
    return RoundStudy(float(wins), float(damage), float(rolls), float(1 - ended_plain))
