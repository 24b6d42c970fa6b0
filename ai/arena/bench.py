"""How fast the solver and the worker are, and what their speed gives up."""

import shlex
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

import numpy as np

from ai.engine import Engine
from ai.progress import Progress, nth, part, silent
from ai.search.analysis import match_losses, solve_choices
from ai.solver import odds, reach
from ai.solver.round import damage_loss, solve_round
from ai.solver.study import plain_seats
from ai.worker import WorkerAdvisor
from game.advice import Pending
from game.rivals import LADDER
from game.rules.dice import ACTIVITIES, STEP, Activity, DicePack, arcade_dice, stock_dice
from game.rules.errors import BadInput
from game.rules.fair import seeded_roll
from game.rules.gauntlet import GAUNTLET
from game.rules.meters import Meters
from game.rules.moves import Choose, Move, Take
from game.rules.play import Step, play
from game.rules.position import Position, new_game

Answer = TypeVar("Answer")
BASELINE_SECONDS = 600
DUELS, GAUNTLETS = 8, 6
GLANCE_SECONDS = 0.3  # after a pick or a choice of activity; the table takes longer to show either
COMPARED = 100  # decisions that are checked against a full solve
REVIEW_ROUNDS = 20
RICHEST = Activity(8, ("fail", "stop", "a", "b", "c", "d", "50", "60", "70", "80", "90", "100"), 500)


def bench_solver(
    baseline: str | None = None, *, dice: DicePack | None = None, progress: Progress | None = None
) -> dict[str, Any]:
    """Time a cold, exact solve of all nine activities for damage, and another solver's command beside it."""
    pack = dice or stock_dice()
    their_seconds = None if baseline is None else _time_command(baseline)
    activities, uneven_seconds = {}, 0.0
    for number, (name, each) in enumerate(pack.items()):
        activities[name] = _time_solve(each, Meters())
        uneven_seconds += _time_solve(each, Meters(multiplier=110))
        nth(progress, number, len(pack))(1.0)
    seconds = sum(activities.values())
    report = {"seconds": seconds, "activities": activities, "uneven_seconds": uneven_seconds}
    return report | ({"baseline_seconds": their_seconds, "ratio": seconds / their_seconds} if their_seconds else {})


def _time_solve(dice: Activity, second: Meters) -> float:
    rules = plain_seats(dice, (Meters(), second))
    for cached in (odds.roll_odds, odds.gains, reach.survey):
        cached.cache_clear()
    began = time.perf_counter()
    solve_round(rules, reach.exact_grid(dice, seconds=float("inf")), damage_loss(rules))
    return time.perf_counter() - began


def _time_command(command: str) -> float:
    began = time.perf_counter()
    try:
        if not command.strip():
            raise ValueError("it is empty")
        words = command if sys.platform == "win32" else shlex.split(command)  # there, a backslash is part of a path
        done = subprocess.run(words, capture_output=True, stdin=subprocess.DEVNULL, timeout=BASELINE_SECONDS)
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise BadInput(f"cannot run the baseline {command!r}: {getattr(error, 'strerror', None) or error}") from error
    if done.returncode:
        raise BadInput(f"the baseline {command!r} failed with status {done.returncode}")
    return time.perf_counter() - began


def bench_thinking(*, progress: Progress | None = None) -> dict[str, Any]:
    """Play master duels through a real worker, with no animation to think in, and time every answer."""
    advisor = WorkerAdvisor()
    waits: dict[str, list[float]] = {"choose": [], "decide": []}
    try:
        _timed(advisor, lambda: advisor.prepare(new_game("duel")))
        games = []
        for seed in range(DUELS):
            games.append(_duel(advisor, seed, waits))
            part(progress, 0, 0.25)((seed + 1) / DUELS)
        longest = [step.move for step in max(games, key=len) if step.before.round <= REVIEW_ROUNDS]
        _, cold = _timed(advisor, lambda: advisor.review(new_game("duel"), longest))
        _, warm = _timed(advisor, lambda: advisor.review(new_game("duel"), longest))
        megabytes = peak_megabytes(advisor.pid)
        gauntlet = _gauntlet_waits(advisor)
    finally:
        advisor.close()
    decisions = [step for game in games for step in game if len(step.before.choices()) > 1]
    sample = decisions[:: max(len(decisions) // COMPARED, 1)]
    return {
        "decisions": len(waits["choose"]) + len(waits["decide"]),
        "turn_p99_ms": _p99_ms(waits["decide"]),
        "choice_p99_ms": _p99_ms(waits["choose"]),
        "given_up_points": 100 * fmean(given_up(sample, part(progress, 0.25, 1))),
        "compared": len(sample),
        "review_20_rounds_s": cold,
        "review_just_played_ms": 1000 * warm,
        "worker_mb": megabytes,
        **gauntlet,
    }


def _gauntlet_waits(advisor: WorkerAdvisor) -> dict[str, float]:
    """Time both sides' moves, and each hint on a deal. As at the table, plans are sought while cards are shown."""
    waits: dict[int, list[float]] = defaultdict(list)  # by the boons held
    hints: list[float] = []
    after_boons: list[float] = []
    for seed in range(GAUNTLETS):
        position = new_game("endless", arcade_dice(), [GAUNTLET])
        while (duel := position.duel) and position.phase not in ("won", "over"):
            if not position.choices():
                position = play(position, seeded_roll(seed, position)).after
                continue
            ask = partial(advisor.decide, position, LADDER if position.to_move else "master")
            decision, seconds = _timed(advisor, ask)
            (hints if position.phase == "boon" else waits[len(duel.builds[0].boons)]).append(seconds)
            if position.phase != "boon" and duel.fights and duel.round == duel.fights.began:
                after_boons.append(seconds)
            if position.phase == "choose":
                advisor.prepare(position)
            position = play(position, decision.move).after
            if isinstance(decision.move, Take | Choose):
                advisor.prepare(position)
                time.sleep(GLANCE_SECONDS)
    return {
        "gauntlet_p99_ms": _p99_ms([wait for each in waits.values() for wait in each]),
        "after_boon_p99_ms": _p99_ms(after_boons),
        "most_boons": max(waits),
        "most_boons_p99_ms": _p99_ms(waits[max(waits)]),
        "longest_deal_hint_s": max(hints),
    }


def _p99_ms(seconds: list[float]) -> float:
    return 1000 * float(np.percentile(seconds, 99))


def bench_learning(*, progress: Progress | None = None) -> dict[str, Any]:
    """Time quick fits of changed dice, and the first moves with the richest dice while their fit goes on behind."""
    report: dict[str, Any] = {}
    for number, (key, names) in enumerate(
        {"one_changed_cpu_s": ACTIVITIES[-1:], "nine_changed_cpu_s": ACTIVITIES}.items()
    ):
        began = time.process_time()
        Engine().prepare(new_game("duel", _changed(arcade_dice(), names, number + 1)), nth(progress, number, 3))
        report[key] = time.process_time() - began
    richest = DicePack({name: replace(RICHEST, combo=RICHEST.combo - STEP * n) for n, name in enumerate(ACTIVITIES)})
    advisor, position = WorkerAdvisor(), new_game("duel", richest)
    waits: dict[str, list[float]] = {"choose": [], "decide": []}
    try:
        fitting = advisor.prepare(position)
        while position.round == 1:
            move = _master_move(advisor, position, waits) if position.choices() else seeded_roll(0, position)
            position = play(position, move).after
        _timed(advisor, lambda: fitting)
        megabytes = peak_megabytes(advisor.pid)
    finally:
        advisor.close()
    first, longest = waits["choose"][0], 1000 * max(waits["decide"], default=0)
    return report | {"richest_first_move_s": first, "richest_longest_turn_ms": longest, "worker_mb": megabytes}


def _changed(pack: DicePack, names: Iterable[str], steps: int) -> DicePack:
    return pack.changed({name: replace(pack[name], combo=pack[name].combo - STEP * steps) for name in names})


def given_up(decisions: list[Step], progress: Progress = silent) -> list[float]:
    """The win chance that each move gives up against a full solve of its round."""
    engine, losses = Engine(), []
    for number, step in enumerate(decisions):
        costs = match_losses(engine.fits.evaluator(step.before), step.before)
        choices, _ = solve_choices(step.before, costs, nth(progress, number, len(decisions)))
        losses.append(choices[0].worth - dict(choices)[step.move])
    return losses


def peak_megabytes(pid: int | None) -> float | None:
    """The most memory that a process has held, where the system tells."""
    status = Path(f"/proc/{pid}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")), None)


def _duel(advisor: WorkerAdvisor, seed: int, waits: dict[str, list[float]]) -> list[Step]:
    position, played = new_game("duel"), []
    while position.phase != "over":
        move = _master_move(advisor, position, waits) if position.choices() else seeded_roll(seed, position)
        played.append(play(position, move))
        position = played[-1].after
    return played


def _master_move(advisor: WorkerAdvisor, position: Position, waits: dict[str, list[float]]) -> Move:
    decision, seconds = _timed(advisor, lambda: advisor.decide(position, "master"))
    waits[position.phase].append(seconds)
    return decision.move


def _timed(advisor: WorkerAdvisor, ask: Callable[[], Pending[Answer]]) -> tuple[Answer, float]:
    began, pending = time.perf_counter(), ask()
    while pending.answer is None:
        if pending.error:
            raise RuntimeError(pending.error)
        time.sleep(0.001)
        advisor.poll()
    return pending.answer, time.perf_counter() - began
