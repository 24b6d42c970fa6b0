"""Values positions and choices at the speed of play: the turn is solved, and plans stand in for the turns after it."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from ai.evaluator.value import Evaluator
from ai.lru_cache import LruCache
from ai.solver.odds import Grid
from ai.solver.options import TurnTable
from ai.solver.plans import PlannedRound
from ai.solver.playbook import Playbook, sketchbook
from ai.solver.reach import rough_reach
from ai.solver.round import Loss, damage_loss, limits_of
from game.rules.boons import built
from game.rules.dice import DicePack, group_of
from game.rules.duel import Duel, after_taking
from game.rules.moves import Choose, Move, Take
from game.rules.position import Position
from game.rules.turn import Turn

TURN_OVERRUN = 0.002  # how often the boldest play may pass the top of a turn's grid
CLIMB = 0.4  # a score this far towards that top has the turn solved again, on a grid that starts there
TOLERANCE = 1e-4


class Choice(NamedTuple):
    """A legal move and its worth to the player who makes it: higher is better for either seat."""

    move: Move
    worth: float


def own_playbooks(playbooks: Mapping[str, Playbook], duel: Duel) -> Mapping[str, Playbook]:
    """Seat 0's playbooks, which in a gauntlet are for the dice that it has built."""
    if not duel.gauntlet:
        return playbooks
    own = built(DicePack({name: book.dice for name, book in playbooks.items()}), duel.gauntlet.boons)
    return {name: book if book.dice == own[name] else sketchbook(own[name]) for name, book in playbooks.items()}


class RoundSearch:
    """One round, from where it began. A worth is a seat's gain on `zero`, the evaluator's value for seat 0."""

    def __init__(self, start: Duel, playbooks: Mapping[str, Playbook], evaluator: Evaluator | None) -> None:
        self.zero = evaluator.standing(start) if evaluator else 0.0
        self._start, self._playbooks, self._evaluator = start, playbooks, evaluator
        self._losses: dict[str, Loss] = {}
        self._rounds: dict[str, PlannedRound] = {}
        self._turns: LruCache[tuple[str, int, int, float], TurnTable] = LruCache(4)

    def loss(self, group: str) -> Loss:
        """What losing a round of this group costs."""
        if self._evaluator is None:
            return damage_loss(self._start.meters)
        if group not in self._losses:
            self._losses[group] = self._evaluator.loss(self._start, group, self.zero)
        return self._losses[group]

    def round(self, activity: str) -> PlannedRound:
        """The round of one activity."""
        if activity not in self._rounds:
            first, second = map(limits_of, self._start.meters)
            own, loss = own_playbooks(self._playbooks, self._start)[activity], self.loss(group_of(activity))
            self._rounds[activity] = own.round((first, second), loss, self._playbooks[activity])
        return self._rounds[activity]

    def table(self, turn: Turn) -> TurnTable:
        """A turn, solved."""
        round_ = self.round(turn.activity)
        dice = round_.dice_of(turn.seat)
        # Every score has its own cell: a coarser grid blurs the line between passing a target and missing it.
        ahead = ceil(rough_reach(dice, TURN_OVERRUN, round_.limits[turn.seat].fail_limit) / dice.unit)
        climb = ceil(ahead * CLIMB)
        grid, floor = Grid(climb + ahead, dice.unit), turn.score - turn.score % (climb * dice.unit)
        return self._turns.get(
            (turn.activity, turn.seat, turn.target, floor),
            lambda: TurnTable(round_, turn.seat, turn.target, floor, grid, TOLERANCE),
        )

    def value(self, seat: int, worth: float) -> float:
        """A seat's worth as a value for seat 0."""
        return self.zero + (-worth if seat else worth)


class Judge:
    """Judges duels with one pack of dice: for the match, or with no evaluator for this round's damage alone."""

    def __init__(self, playbooks: Mapping[str, Playbook], evaluator: Evaluator | None) -> None:
        self.evaluator = evaluator
        self.playbooks = playbooks
        self._searches: LruCache[Duel, RoundSearch] = LruCache(12)
        self._choices: LruCache[Duel, list[Choice]] = LruCache(4)

    def search(self, duel: Duel) -> RoundSearch:
        """The round that a duel is in."""
        start = duel._replace(turn=None)
        return self._searches.get(start, lambda: RoundSearch(start, self.playbooks, self.evaluator))

    def choices(self, position: Position) -> list[Choice]:
        """Every legal choice, best first."""
        duel = position.duel
        return [] if duel is None else list(self._choices.get(duel, lambda: self._ranked(duel, position.choices())))

    def _ranked(self, duel: Duel, moves: list[Move]) -> list[Choice]:
        if not moves:
            return []
        search = self.search(duel)
        if duel.turn:
            table = search.table(duel.turn)
            worths = [table.value(duel.turn, move) for move in moves]
        elif duel.gauntlet and duel.gauntlet.offer:
            afters = [after_taking(duel, move.boon) for move in moves if isinstance(move, Take)]
            worths = [self.search(after).zero - search.zero for after in afters]
        else:
            names = [move.activity for move in moves if isinstance(move, Choose)]
            worths = [float(search.round(name).openings[duel.chooser, 0]) for name in names]
        return sorted(map(Choice, moves, worths), key=lambda choice: -choice.worth)

    def value(self, position: Position) -> float:
        """Seat 0's chance to win the duel, or the expected final score, with best play from here."""
        duel, seat = position.duel, position.to_move
        if duel is None:
            raise ValueError("a judge values duels only")
        if seat is None or position.phase == "deal":
            return self.evaluator.standing(duel) if self.evaluator else 0.0
        search = self.search(duel)
        if duel.turn and not duel.turn.showing:
            return search.value(seat, search.table(duel.turn).roll(duel.turn))
        return search.value(seat, self.choices(position)[0].worth)


def for_seat(duel: Duel, seat: int, value: float) -> float:
    """Seat 0's value as a seat reads it: its own win chance, or in endless the same score."""
    if duel.endless:
        return value
    return min(max(1 - value if seat else value, 0.0), 1.0)
