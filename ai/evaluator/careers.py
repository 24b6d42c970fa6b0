"""Self-play for the gauntlet. Each lane follows one of a few careers: a list of boons, taken one after each stage."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Flags, Floats, Ints
from ai.evaluator.builds import strength
from ai.evaluator.selfplay import Detail, Played, play_round
from ai.evaluator.state import FADE_DELAY, Side, State, from_columns, state_of
from ai.evaluator.value import Evaluator
from ai.progress import Progress, nth, silent
from ai.solver.odds import Grid
from ai.solver.playbook import CELLS, Playbook
from game.rules.boons import Boon, built
from game.rules.dice import Activity, DicePack
from game.rules.duel import Duel
from game.rules.gauntlet import useful_boons
from game.rules.meters import TOP_LEVEL, Meters

LENGTH = 10  # boons; past them a career's dice stay as they are
GRID = Grid(CELLS, stretch=0.25)  # wide enough for nearly every build
WORN = (Meters(2, 2, 200, 500), Meters())  # meters that every boon would change


class Careers:
    """The careers, and the place that each lane has reached in one."""

    def __init__(
        self, base: Mapping[str, Playbook], count: int, random: np.random.Generator, progress: Progress
    ) -> None:
        self.plans = {name: Playbook(book.dice, GRID, book.moved_to(GRID, book.endings)) for name, book in base.items()}
        pack, self._random = DicePack({name: book.dice for name, book in base.items()}), random
        self._boons = [self._career(pack) for _ in range(count)]
        packs = [[built(pack, boons[:taken]) for taken in range(LENGTH + 1)] for boons in self._boons]
        self._strengths = np.array([[strength(pack, own) for own in career] for career in packs])
        known = {book.dice: book.endings for book in self.plans.values()}
        new = list(
            dict.fromkeys(dice for career in packs for own in career for dice in own.values() if dice not in known)
        )
        for number, dice in enumerate(new):
            known[dice] = _sketched(dice)
            nth(progress, number, len(new))(1.0)
        numbers = {dice: number for number, dice in enumerate(known)}
        self._endings = np.array(list(known.values()))
        self._books = np.array([[[numbers[dice] for dice in own.values()] for own in career] for career in packs])
        self._lanes: Ints = np.zeros((2, 0), np.int64)  # the career, and the stages that have had their boon

    def play(self, evaluator: Evaluator, state: State, explore: float, detail: Detail) -> tuple[State, Played]:
        """Hand out the boons that are owed and play a round. Also gives the state as it was before those boons."""
        if self._lanes.shape[1] != len(state.reliefs):
            self._lanes = np.zeros((2, len(state.reliefs)), np.int64)
            self.restart(np.ones(len(state.reliefs), bool), state.reliefs)
        career, settled = self._lanes
        before = state._replace(
            build=self._strengths[career, np.minimum(settled, LENGTH)], owed=state.reliefs - settled
        )
        columns = state.columns()
        for lane in np.flatnonzero(before.owed):
            for boon in self._boons[career[lane]][settled[lane] : state.reliefs[lane]]:
                columns[:-1, lane] = _after(boon, columns[:-1, lane])
        settled[:] = state.reliefs
        reached = career, np.minimum(settled, LENGTH)
        after = from_columns(state.kind, state.chooser, columns)._replace(build=self._strengths[reached])
        sub = after.sides[0]
        own = self._endings[self._books[reached].T, sub.trance - 1, TOP_LEVEL - sub.vulnerability, :, : detail.plans]
        return before, play_round(evaluator, self.plans, after, explore, self._random, detail, own)

    def restart(self, lanes: Flags, reliefs: Ints) -> None:
        """Put some lanes on new careers, with a boon taken for each relief that they start with."""
        self._lanes[:, lanes] = self._random.integers(len(self._boons), size=lanes.sum()), reliefs[lanes]

    def _career(self, pack: DicePack) -> tuple[Boon, ...]:
        boons: tuple[Boon, ...] = ()
        while len(boons) < LENGTH:
            useful = useful_boons(built(pack, boons), WORN, 1)
            id_ = self._random.choice(sorted({boon.id for boon in useful}))
            places = [boon for boon in useful if boon.id == id_]
            boons += (places[self._random.integers(len(places))],)
        return boons


def _sketched(dice: Activity) -> Floats:
    book = Playbook(dice)
    book.complete(0, silent)
    return book.moved_to(GRID, book.endings)


def _after(boon: Boon, columns: Ints) -> Ints:
    """One lane's meters once a boon is taken."""

    def meters(side: Side) -> Meters:
        raised = (wait - level - FADE_DELAY for level, wait in (side[:2], side[2:4]))
        return Meters(*map(int, (side.trance, side.vulnerability, side.multiplier, side.damage, *raised)))

    sub, dom = (meters(Side(*half)) for half in np.split(columns, 2))
    return state_of(Duel(meters=boon.meters_after((sub, dom), 1))).columns()[:-1, 0]
