"""Every choice in a position, ranked by a full solve of the round."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from ai.evaluator.fight import is_fight
from ai.evaluator.fit_cache import FitCache
from ai.evaluator.value import AnyEvaluator
from ai.progress import Progress, nth, silent
from ai.search.judge import Choice, Judge, for_seat, seats_in
from ai.solver import roll_off
from ai.solver.odds import Grid
from ai.solver.options import TurnTable
from ai.solver.reach import exact_grid, grid_for_both, is_exact, shared_grids
from ai.solver.round import TOLERANCE, Loss, Seats, SolvedRound, damage_loss, round_loss, solve_round, stop_scores
from ai.solver.styles import score_grid
from game.rules.dice import ACTIVITIES
from game.rules.errors import BadInput
from game.rules.moves import Choose
from game.rules.position import Position

OBJECTIVES = ("round", "damage", "match")
SECONDS = 14.0  # the forecast for all of an analysis's solves; dice that need more get a coarser grid
SCORED_SECONDS = 0.5  # the same for each seat's points, in a round with bonuses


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

    if position.phase in ("boon", "won") and objective != "match":
        raise BadInput("a choice between stages is weighed over the run, so use the objective match")

    if objective == "match":
        fits = FitCache(cache_dir)
        evaluator = fits.evaluator(position)
        zero = evaluator.standing(position)
        if position.phase == "boon" or is_fight(duel):
            choices, exact = Judge(fits.fit(position.dice).playbooks, evaluator).choices(position), False
        else:
            choices, exact = solve_choices(position, match_losses(evaluator, position), progress or silent)
        values = [for_seat(position, seat, zero + (-worth if seat else worth)) for _, worth in choices]
        report |= {"fitted": fits.is_fitted(position)}
        report |= {"unit": "score"} if position.for_score else {}
    else:
        losses = (
            (lambda name: round_loss) if objective == "round" else lambda name: damage_loss(seats_in(position, name))
        )
        choices, exact = solve_choices(position, losses, progress or silent)
        values = [min(max(worth + 0.5, 0.0), 1.0) if objective == "round" else worth + 0.0 for _, worth in choices]
        report |= {"unit": "points"} if objective == "damage" else {}
    options = [{"move": str(move), "value": value} for (move, _), value in zip(choices, values, strict=True)]
    return report | {"exact": exact, "options": options}


def match_losses(evaluator: AnyEvaluator, position: Position) -> Callable[[str], Loss]:
    """What losing costs in each activity, from the evaluator's value of the round's start."""
    return lambda activity: evaluator.loss(position, activity, evaluator.standing(position))


def solve_choices(
    position: Position, losses: Callable[[str], Loss], progress: Progress, among: Collection[str] = ACTIVITIES
) -> tuple[list[Choice], bool]:
    """Every choice, or the activities `among`, by a full solve, best first; and whether every grid was exact."""
    if turn := position.turn:
        rules = seats_in(position, turn.activity)
        floor = turn.target if rules[turn.seat].scoring else max(turn.target, turn.score)
        own_grids = exact_grid(rules[0].dice, SECONDS, floor), exact_grid(rules[1].dice, SECONDS, floor)
        solved, exact = _solved(rules, own_grids, losses(turn.activity), floor, progress)
        table = TurnTable(solved, turn.seat, turn.target, turn.score, solved.turn_grids[turn.seat], TOLERANCE / 10)
        choices = [Choice(move, table.value(turn, move)) for move in position.choices()]
    else:
        choices, exact = [], True
        first, second = (shared_grids(list(position.pack_of(seat).values()), SECONDS) for seat in (0, 1))
        for number, name in enumerate(ACTIVITIES):
            if name in among:
                own_grids, step = (first[number], second[number]), nth(progress, number, len(ACTIVITIES))
                solved, is_fine = _solved(seats_in(position, name), own_grids, losses(name), 0, step)
                choices.append(Choice(Choose(name), float(solved.openings[position.to_move or 0, 0])))
                exact &= is_fine
    progress(1.0)
    return sorted(choices, key=lambda choice: -choice.worth), exact


def _solved(
    rules: Seats, own_grids: tuple[Grid, Grid], loss: Loss, floor: int, progress: Progress
) -> tuple[SolvedRound, bool]:
    """A round, and whether its grids tell every score apart."""
    if not (rules[0].scoring or rules[1].scoring):
        grid = grid_for_both(*own_grids, rules[0].dice, rules[1].dice)
        return solve_round(rules, grid, loss, floor, progress), all(is_exact(each.dice, grid) for each in rules)
    # Bonuses spread scores over far more targets than could each be solved.
    top = max(stop_scores(each, grid.points).max() for each, grid in zip(rules, own_grids, strict=True))
    first, second = (exact_grid(each.dice, SCORED_SECONDS) for each in rules)
    return solve_round(rules, score_grid(int(top)), loss, floor, progress, (first, second)), False
