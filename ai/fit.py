"""Fit plans and evaluators for a pack of dice from nothing."""

import time
from pathlib import Path
from typing import Any

import numpy as np

from ai.match.evaluator import Evaluator
from ai.match.features import input_count
from ai.match.knowledge import SHIPPED, Knowledge, save
from ai.match.network import random_weights
from ai.match.state import KINDS, Kind
from ai.match.training import Effort, train
from ai.progress import Progress, nth, part
from ai.solver.playbook import Playbook
from game.rules.dice import DicePack, stock_dice
from game.rules.errors import BadInput

PLANS_SHARE = 0.15  # of the time
EFFORTS = {  # passes over the plans, and training
    "full": (4, Effort(lessons=200, positions=3072, memory=24, steps=300, rate=2e-3)),
    "quick": (1, Effort(lessons=40, positions=1536, memory=6, steps=120, rate=3e-3)),
}


def fit(
    dice: DicePack, out: Path | None, seed: int = 0, *, effort: str = "full", progress: Progress | None = None
) -> dict[str, Any]:
    """Fit by seeded self-play and write the result; with no `out`, over the file that ships with the game."""
    if effort not in EFFORTS:
        raise BadInput(f"unknown effort {effort!r}: use {' or '.join(EFFORTS)}")
    if out is None and dice != stock_dice():
        raise BadInput("the shipped fit is for the stock dice: name a file for the fit of other dice")
    path, began = out or SHIPPED, time.perf_counter()
    _check_writable(path)
    passes, training = EFFORTS[effort]
    knowledge = Knowledge({name: Playbook(each) for name, each in dice.items()}, {})
    for number, book in enumerate(knowledge.playbooks.values()):
        book.complete(passes, nth(part(progress, 0, PLANS_SHARE), number, len(dice)))
    errors: dict[Kind, float] = {}
    for number, kind in enumerate(KINDS):
        random = np.random.default_rng([abs(seed), seed < 0, number])
        knowledge.evaluators[kind] = evaluator = Evaluator(kind, random_weights(input_count(kind), random))
        step = nth(part(progress, PLANS_SHARE, 1), number, len(KINDS))
        errors[kind] = train(evaluator, knowledge.playbooks, training, random, step)
    try:
        save(knowledge, path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
    return {"file": str(path), "bytes": path.stat().st_size, "seconds": time.perf_counter() - began, "errors": errors}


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
