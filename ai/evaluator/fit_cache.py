"""Finds what is known about a pack: shipped with the game, kept from an earlier fit, or fitted now."""

from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np

from ai.evaluator.fight import FightEvaluator, is_fight
from ai.evaluator.fit import Fit, file_name, load, load_fight, save, shipped_file
from ai.evaluator.selfplay import Detail
from ai.evaluator.state import Kind, kind_of
from ai.evaluator.sudden_death import SuddenDeath
from ai.evaluator.td_learning import Effort, train
from ai.evaluator.value import AnyEvaluator, Evaluator
from ai.lru_cache import LruCache
from ai.progress import Progress, nth, part
from ai.solver.playbook import ALL_LIMITS, Playbook, sketchbook
from ai.solver.sketches import SKETCHES
from game.rivals import RIVALS
from game.rules.dice import BUILT_IN, Activity, DicePack, nearest_built_in
from game.rules.duel import Duel
from game.rules.errors import BadInput
from game.rules.position import Position
from game.rules.setting_up import new_duel

QUICK = Effort(lessons=10, positions=1056, memory=4, steps=60, rate=8e-4, detail=Detail(SKETCHES, knots=14))
PLANS_COST = 0.09  # sketching one activity, beside the training of a quick fit


@cache
def shipped(name: str = "stock") -> Fit:
    """The fit for a built-in pack, a rival's pack or the gauntlet's edition 1."""
    if (fit := load(shipped_file(name))) is None:
        raise BadInput(f"{shipped_file(name)} is missing or damaged: install the game again")
    return fit


@cache
def shipped_fight() -> FightEvaluator:
    """The evaluator for fights between builds."""
    if (evaluator := load_fight(shipped_file("fight"))) is None:
        raise BadInput(f"{shipped_file('fight')} is missing or damaged: install the game again")
    return evaluator


def shipped_book(dice: Activity) -> Playbook | None:
    """The plans that ship for these dice, wherever in a pack they stand."""
    owners = [name for name, pack in BUILT_IN.items() if dice in pack().values()]
    owners += [rival.id for rival in RIVALS.values() if rival.dice == dice]
    return next((book for name in owners for book in shipped(name).playbooks.values() if book.dice == dice), None)


def forget_shipped() -> None:
    """Read the shipped fits afresh, once one has been remade."""
    shipped.cache_clear()
    shipped_fight.cache_clear()


def save_own(fit: Fit, path: Path) -> None:
    """Save a fit without the plans that the built-in packs have too."""
    common = {dice for pack in BUILT_IN.values() for dice in pack().values()}
    books = {name: Playbook(book.dice) if book.dice in common else book for name, book in fit.playbooks.items()}
    save(fit._replace(playbooks=books), path)


def _duel_in(position: Position) -> Duel:
    """A game's duel, or the one that its roll-off leads to."""
    return position.duel or new_duel(position.dice, position.house_rules, position.setup, dom=0)


class FitCache:
    """Fit by pack. Until a pack is fitted, the evaluator of the nearest built-in pack serves for its own."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self._cache_dir = cache_dir
        self._packs: LruCache[DicePack, Fit] = LruCache(2)
        self._sudden: LruCache[tuple[DicePack, Evaluator], SuddenDeath] = LruCache(2)

    def fit(self, dice: DicePack) -> Fit:
        """What is known about a pack so far."""
        return self._packs.get(dice, lambda: self._find(dice))

    def is_fitted(self, position: Position) -> bool:
        """Whether a game has an evaluator fitted for its own dice, or needs none. Those for builds serve all dice."""
        duel = _duel_in(position)
        if position.mode == "roll-off" or duel.gauntlet or is_fight(duel):
            return True
        return kind_of(duel) in self.fit(position.dice).evaluators

    def evaluator(self, position: Position) -> AnyEvaluator:
        """A game's evaluator."""
        duel = _duel_in(position)
        if is_fight(duel):
            return shipped_fight()
        plain = self._evaluator(position.dice, kind_of(duel))
        if not duel.sudden_death:
            return plain
        return self._sudden.get((position.dice, plain), lambda: SuddenDeath(plain, self.fit(position.dice).playbooks))

    def _evaluator(self, dice: DicePack, kind: Kind) -> Evaluator:
        if kind == "gauntlet":
            return shipped("edition-1").evaluators[kind]
        return self.fit(dice).evaluators.get(kind) or shipped(nearest_built_in(dice)).evaluators[kind]

    def prepare(self, position: Position, progress: Progress) -> None:
        """Fit a game's dice quickly, unless that is done already, and keep the result."""
        if self.is_fitted(position):
            return
        dice, kind = position.dice, kind_of(_duel_in(position))
        fit = self.fit(dice)
        new = [book for book in fit.playbooks.values() if not book.endings.any(axis=(2, 3)).all()]
        share = 1 - 1 / (1 + PLANS_COST * len(new))
        wanted = list(product(ALL_LIMITS, new))  # the fewest Stops first, as a game that is under way will need them
        for number, (limits, book) in enumerate(wanted):
            book.plans(limits, progress=nth(part(progress, 0, share), number, len(wanted)))
        evaluator = Evaluator(kind, self._evaluator(dice, kind).network.weights.copy())
        train(evaluator, fit.playbooks, QUICK, np.random.default_rng(0), part(progress, share, 1))
        fit.evaluators[kind] = evaluator
        self._packs.put(dice, fit)  # questions about other packs may have pushed it out meanwhile
        if self._cache_dir:
            with suppress(OSError):  # without a disk to keep it on, the fit still serves this run
                save_own(fit, self._cache_dir / file_name(dice))

    def _find(self, dice: DicePack) -> Fit:
        for name, pack in BUILT_IN.items():
            if pack() == dice:
                return shipped(name)
        found = [shipped(rival.id) for rival in RIVALS.values() if rival.pack == dice]
        if self._cache_dir and (kept := load(self._cache_dir / file_name(dice))) and kept.dice == dice:
            found.append(kept)
        books = {book.dice: book for each in found for book in each.playbooks.values()}
        return Fit(
            {name: shipped_book(each) or books.get(each) or sketchbook(each) for name, each in dice.items()},
            {kind: evaluator for each in found for kind, evaluator in each.evaluators.items()},
        )
