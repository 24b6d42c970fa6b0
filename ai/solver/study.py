"""How a round plays out under best play: who wins when that is the aim, and the rest when damage is."""

import numpy as np

from ai.arrays import Floats
from ai.progress import Progress, nth, part, silent
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.round import BLOCK, ROUGH_TOLERANCE, Seats, SolvedRound, damage_loss, round_loss, solve_round
from game.advice import RoundStudy
from game.rules.dice import Activity
from game.rules.meters import Meters
from game.rules.seat import plain_rules

TOLERANCE = 1e-4
SELDOM = 1e-4  # targets that a round meets less often than this are left out
SOLVES_SHARE = 0.7  # of the time
FRESH = (Meters(), Meters())


def study_round(
    dice: Activity, grid: Grid, meters: tuple[Meters, Meters] = FRESH, progress: Progress = silent
) -> RoundStudy:
    """Study a round that seat 0 opens."""
    rules, solving = plain_seats(dice, meters), part(progress, 0, SOLVES_SHARE)
    to_win = solve_round(rules, grid, round_loss, progress=nth(solving, 0, 2))
    for_damage = solve_round(rules, grid, damage_loss(rules), progress=nth(solving, 1, 2))
    played = _play_out(for_damage, part(progress, SOLVES_SHARE, 1))
    return RoundStudy(min(max(float(to_win.openings[0, 0]) + 0.5, 0.0), 1.0), *played)


def plain_seats(dice: Activity, meters: tuple[Meters, Meters] = FRESH) -> Seats:
    """The rules of two seats that have these dice and no effects."""
    return plain_rules(dice, meters[0]), plain_rules(dice, meters[1])


def _play_out(solved: SolvedRound, progress: Progress) -> tuple[float, float, float]:
    """Follow a round's chances from each target to the higher ones, for its damage, rolls and chance of a combo."""
    rules, grid, points = solved.rules, solved.grid, solved.grid.points
    met = np.zeros((2, 2, grid.cells))  # by [whether only rounds with no combo so far count, seat, target]
    met[:, 0, 0] = 1
    damage = rolls = ended_plain = 0.0
    for start in range(0, grid.cells, BLOCK):
        if (still_playing := met[0, :, start:].sum()) < SELDOM:
            break
        tolerance = min(TOLERANCE / still_playing, ROUGH_TOLERANCE)
        targets = points[start : start + BLOCK]
        flows = {}
        for seat in (0, 1) if rules[0] != rules[1] else (0,):
            turns = solved.turns(seat, solved.payoffs(seat, targets, points), tolerance)
            flows[rules[seat]] = follow(turns, tolerance / 4), follow(turns, tolerance / 4, past_combos=False)
        for row, target in enumerate(range(start, start + len(targets))):
            for seat in (0, 1):
                (whole, plain), (chance, plain_chance) = flows[rules[seat]], met[:, seat, target]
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
