"""Fit plans and evaluators for a pack of dice from nothing."""

import time
from pathlib import Path
from typing import Any

import numpy as np

from ai.arena.edges import rival_edges
from ai.evaluator import fight_learning
from ai.evaluator.features import input_count
from ai.evaluator.fight import FightEvaluator
from ai.evaluator.fit import Fit, save, save_fight, shipped_file
from ai.evaluator.fit_cache import save_own, shipped
from ai.evaluator.network import random_weights
from ai.evaluator.state import KINDS, Kind
from ai.evaluator.td_learning import Effort, train
from ai.evaluator.value import Evaluator
from ai.progress import Progress, nth, part
from ai.solver.playbook import Playbook
from game.rivals import RIVALS
from game.rules.dice import BUILT_IN, DicePack
from game.rules.errors import BadInput

PLANS_SHARE = 0.15  # of the time
EFFORTS = {  # passes over the plans, and training
    "full": (4, Effort(lessons=120, positions=3168, memory=20, steps=300, rate=2e-3)),
    "quick": (1, Effort(lessons=40, positions=1584, memory=6, steps=120, rate=3e-3)),
}
FIGHT_EFFORT = Effort(lessons=48, positions=1800, memory=34, steps=40, rate=2e-3)
RIVAL_EFFORT = Effort(lessons=16, positions=1584, memory=6, steps=120, rate=5e-4)


def fit(
    dice: DicePack, out: Path | None, seed: int = 0, *, effort: str = "full", progress: Progress | None = None
) -> dict[str, Any]:
    """Fit by seeded self-play and write the result; with no `out`, over the file that ships with the game."""
    if effort not in EFFORTS:
        raise BadInput(f"unknown effort {effort!r}: use {' or '.join(EFFORTS)}")
    path = out or next((shipped_file(name) for name, pack in BUILT_IN.items() if pack() == dice), None)
    if path is None:
        raise BadInput("the shipped fits are for the arcade and stock dice: name a file for the fit of other dice")
    began = time.perf_counter()
    _check_writable(path)
    passes, training = EFFORTS[effort]
    fitted = Fit({name: Playbook(each) for name, each in dice.items()}, {})
    for number, book in enumerate(fitted.playbooks.values()):
        book.complete(passes, nth(part(progress, 0, PLANS_SHARE), number, len(dice)))
    errors: dict[Kind, float] = {}
    for number, kind in enumerate(KINDS):
        random = np.random.default_rng([abs(seed), seed < 0, number])
        fitted.evaluators[kind] = evaluator = Evaluator(kind, random_weights(input_count(kind), random))
        step = nth(part(progress, PLANS_SHARE, 1), number, len(KINDS))
        errors[kind] = train(evaluator, fitted.playbooks, training, random, step)
    try:
        save(fitted, path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
    return {"file": str(path), "bytes": path.stat().st_size, "seconds": time.perf_counter() - began, "errors": errors}


def fit_rivals(seed: int, progress: Progress) -> dict[str, float]:
    """Fit each rival's dice, starting from the arcade fit, over the files that ship."""
    arcade = shipped("arcade")
    errors = {}
    for number, rival in enumerate(RIVALS.values()):
        _check_writable(path := shipped_file(rival.id))
        step, book = nth(progress, number, len(RIVALS)), Playbook(rival.dice)
        book.complete(EFFORTS["full"][0], part(step, 0, 0.5))
        books, evaluator = (
            arcade.playbooks | {rival.activity: book},
            Evaluator("duel", arcade.evaluators["duel"].network.weights.copy()),
        )
        random = np.random.default_rng([abs(seed), seed < 0, number])
        errors[rival.id] = train(evaluator, books, RIVAL_EFFORT, random, part(step, 0.5, 1))
        save_own(Fit(books, {"duel": evaluator}), path)
    return errors


def fit_gauntlet(seed: int, progress: Progress) -> dict[str, float]:
    """Fit the fight evaluator, over the file that ships."""
    arcade = shipped("arcade")
    _check_writable(path := shipped_file("fight"))
    weights, error = fight_learning.train(FIGHT_EFFORT, seed, part(progress, 0, 0.8))
    save_fight(FightEvaluator(weights, rival_edges(weights, arcade, seed, part(progress, 0.8, 1))), path)
    return {"gauntlet": error}


def _check_writable(path: Path) -> None:
    """Refuse before the long work, not after it."""
    try:
        existed = path.exists()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
