"""Every choice in a position, ranked by a full solve of the round."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from ai.evaluator.fit_cache import FitCache
from ai.evaluator.state import kind_of
from ai.evaluator.value import Evaluator
from ai.progress import Progress, nth, silent
from ai.search.judge import Choice, Judge, for_seat
from ai.solver import roll_off
from ai.solver.options import TurnTable
from ai.solver.reach import exact_grid, grid_for_both, is_exact, shared_grids
from ai.solver.round import TOLERANCE, Loss, damage_loss, limits_of, round_loss, solve_round
from game.rules.dice import ACTIVITIES, group_of
from game.rules.duel import Duel
from game.rules.errors import BadInput
from game.rules.moves import Choose
from game.rules.position import Position

OBJECTIVES = ("round", "damage", "match")
SECONDS = 14.0  # the forecast for all of an analysis's solves; dice that need more get a coarser grid


def analyse(
    position: Position, objective: str = "match", *, progress: Progress | None = None, cache_dir: Path | None = None
) -> dict[str, Any]:
    """Rank the legal moves for the player to move, best first."""
    if objective not in OBJECTIVES:
        raise BadInput(f"unknown objective {objective!r}: use {', '.join(OBJECTIVES)}")
    duel, seat = position.duel, position.to_move
    if seat is None:
        raise BadInput("the game is over, so there is nothing to analyse")
    report: dict[str, Any] = {"objective": objective, "exact": True, "seat": seat, "unit": "chance", "options": []}
    if duel is None:
        assert position.roll_off
        chance = roll_off.win_chance(position.roll_off, "mercy" in position.house_rules)
        return report | {"win_chance": [chance, 1 - chance], "exact": roll_off.is_exact(position.roll_off)}
    if not position.choices():
        raise BadInput("the dice are to be rolled here, so there is no choice to analyse")

    if position.phase == "boon" and objective != "match":
        raise BadInput("a boon is weighed over the whole run, so use the objective match")

    if objective == "match":
        fits = FitCache(cache_dir)
        evaluator = fits.evaluator(position.dice, kind_of(duel))
        zero = evaluator.standing(duel)
        if position.phase == "boon":
            choices, exact = Judge(fits.fit(position.dice).playbooks, evaluator).choices(position), False
        else:
            choices, exact = solve_choices(position, duel, match_losses(evaluator, duel), progress or silent)
        values = [for_seat(duel, seat, zero + (-worth if seat else worth)) for _, worth in choices]
        report |= {"fitted": fits.is_fitted(position.dice, kind_of(duel))}
        report |= {"unit": "score"} if duel.endless else {}
    else:
        loss = round_loss if objective == "round" else damage_loss(duel.meters)
        choices, exact = solve_choices(position, duel, lambda group: loss, progress or silent)
        values = [min(max(worth + 0.5, 0.0), 1.0) if objective == "round" else worth + 0.0 for _, worth in choices]
        report |= {"unit": "points"} if objective == "damage" else {}
    options = [{"move": str(move), "value": value} for (move, _), value in zip(choices, values, strict=True)]
    return report | {"exact": exact, "options": options}


def match_losses(evaluator: Evaluator, duel: Duel) -> Callable[[str], Loss]:
    """What losing costs in each group, from the evaluator's value of the round's start."""
    return lambda group: evaluator.loss(duel, group, evaluator.standing(duel))


def solve_choices(
    position: Position,
    duel: Duel,
    losses: Callable[[str], Loss],
    progress: Progress,
    among: Collection[str] = ACTIVITIES,
) -> tuple[list[Choice], bool]:
    """Every choice, or the activities `among`, by a full solve, best first; and whether every grid was exact."""
    limits = limits_of(duel.meters[0]), limits_of(duel.meters[1])
    first, second = position.pack_of(0), position.pack_of(1)
    if turn := duel.turn:
        name, floor = turn.activity, max(turn.target, turn.score)
        pair = first[name], second[name]
        grid = grid_for_both(exact_grid(pair[0], SECONDS, floor), exact_grid(pair[1], SECONDS, floor), *pair)
        solved = solve_round(pair[0], grid, limits, losses(group_of(name)), floor, progress, pair[1])
        table = TurnTable(solved, turn.seat, turn.target, turn.score, grid, TOLERANCE / 10)
        choices = [Choice(move, table.value(turn, move)) for move in position.choices()]
        exact = all(is_exact(dice, grid) for dice in pair)
    else:
        choices, exact = [], True
        grids = zip(*(shared_grids(list(pack.values()), SECONDS) for pack in (first, second)), strict=True)
        for number, (name, own_grids) in enumerate(zip(ACTIVITIES, grids, strict=True)):
            if name not in among:
                continue
            pair, step = (first[name], second[name]), nth(progress, number, len(ACTIVITIES))
            grid = grid_for_both(*own_grids, *pair)
            solved = solve_round(pair[0], grid, limits, losses(group_of(name)), 0, step, pair[1])
            choices.append(Choice(Choose(name), float(solved.openings[duel.chooser, 0])))
            exact &= all(is_exact(dice, grid) for dice in pair)
    progress(1.0)
    return sorted(choices, key=lambda choice: -choice.worth), exact
