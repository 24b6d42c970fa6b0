"""Finds what is known about a pack: shipped with the game, kept from an earlier fit, or fitted now."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from ai.match.evaluator import Evaluator
from ai.match.knowledge import SHIPPED, Knowledge, file_name, load, save
from ai.match.state import Kind
from ai.match.training import Effort, train
from ai.progress import Progress, nth, part
from ai.recent import Recent
from ai.solver.playbook import Playbook
from game.rules.dice import DicePack
from game.rules.errors import BadInput

QUICK_PASSES = 1
QUICK = Effort(lessons=24, positions=1536, memory=4, steps=60, rate=6e-4)
PLANS_SHARE = 0.06  # of a quick fit's time, for each activity that needs plans


@cache
def shipped() -> Knowledge:
    """The fit for the stock dice."""
    if (knowledge := load(SHIPPED)) is None:
        raise BadInput(f"{SHIPPED} is missing or damaged: install the game again")
    return knowledge


class Library:
    """Knowledge by pack. Until a pack is fitted, the stock evaluator stands in for its own."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self._cache_dir = cache_dir
        self._packs: Recent[DicePack, Knowledge] = Recent(2)

    def knowledge(self, dice: DicePack) -> Knowledge:
        """What is known about a pack so far."""
        return self._packs.get(dice, lambda: self._find(dice))

    def is_fitted(self, dice: DicePack, kind: Kind) -> bool:
        """Whether a pack has an evaluator of its own."""
        return kind in self.knowledge(dice).evaluators

    def evaluator(self, dice: DicePack, kind: Kind) -> Evaluator:
        """The pack's own evaluator, or its stand-in."""
        return self.knowledge(dice).evaluators.get(kind) or shipped().evaluators[kind]

    def prepare(self, dice: DicePack, kind: Kind, progress: Progress) -> None:
        """Fit a pack quickly, unless that is done already, and keep the result."""
        knowledge = self.knowledge(dice)
        if kind in knowledge.evaluators:
            return
        new = [book for book in knowledge.playbooks.values() if not book.endings.any(axis=(2, 3)).all()]
        share = PLANS_SHARE * len(new) / (1 - PLANS_SHARE * (len(dice) - len(new)))
        for number, book in enumerate(new):
            book.complete(QUICK_PASSES, nth(part(progress, 0, share), number, len(new)))
        evaluator = Evaluator(kind, shipped().evaluators[kind].network.weights.copy())
        train(evaluator, knowledge.playbooks, QUICK, np.random.default_rng(0), part(progress, share, 1))
        knowledge.evaluators[kind] = evaluator
        self._packs.put(dice, knowledge)  # questions about other packs may have pushed it out meanwhile
        if self._cache_dir:
            with suppress(OSError):  # without a disk to keep it on, the fit still serves this run
                save(knowledge, self._cache_dir / file_name(dice))

    def _find(self, dice: DicePack) -> Knowledge:
        stock = shipped()
        if stock.dice == dice:
            return stock
        if self._cache_dir and (kept := load(self._cache_dir / file_name(dice))) and kept.dice == dice:
            return kept
        books = {book.dice: book for book in stock.playbooks.values()}
        for each in dice.values():
            if each not in books:
                books[each] = Playbook(each)
        return Knowledge({name: books[each] for name, each in dice.items()}, {})
