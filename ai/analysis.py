"""Every choice in a position, ranked by a full solve of the round."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ai.judge import Choice, for_seat
from ai.match.evaluator import Evaluator
from ai.match.library import Library
from ai.match.state import kind_of
from ai.progress import Progress, nth, silent
from ai.solver import roll_off
from ai.solver.options import TurnTable
from ai.solver.reach import exact_grid, is_exact, shared_grids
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

    if objective == "match":
        library = Library(cache_dir)
        evaluator = library.evaluator(position.dice, kind_of(duel))
        zero = evaluator.standing(duel)
        choices, exact = solve_choices(position, duel, match_losses(evaluator, duel), progress or silent)
        values = [for_seat(duel, seat, zero + (-worth if seat else worth)) for _, worth in choices]
        report |= {"fitted": library.is_fitted(position.dice, kind_of(duel))}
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
    position: Position, duel: Duel, losses: Callable[[str], Loss], progress: Progress
) -> tuple[list[Choice], bool]:
    """Every choice by a full solve, best first, and whether every grid was exact."""
    limits = limits_of(duel.meters[0]), limits_of(duel.meters[1])
    if turn := duel.turn:
        dice, floor = position.turn_dice, max(turn.target, turn.score)
        grid = exact_grid(dice, SECONDS, floor)
        solved = solve_round(dice, grid, limits, losses(group_of(turn.activity)), floor, progress)
        table = TurnTable(solved, turn.seat, turn.target, turn.score, grid, TOLERANCE / 10)
        choices, exact = [Choice(move, table.value(turn, move)) for move in position.choices()], is_exact(dice, grid)
    else:
        grids = shared_grids([position.dice[name] for name in ACTIVITIES], SECONDS)
        choices, exact = [], True
        for number, (name, grid) in enumerate(zip(ACTIVITIES, grids, strict=True)):
            dice, step = position.dice[name], nth(progress, number, len(grids))
            solved = solve_round(dice, grid, limits, losses(group_of(name)), progress=step)
            choices.append(Choice(Choose(name), float(solved.openings[duel.chooser, 0])))
            exact &= is_exact(dice, grid)
    progress(1.0)
    return sorted(choices, key=lambda choice: -choice.worth), exact
