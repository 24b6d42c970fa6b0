"""Values positions and choices at the speed of play: the turn is solved, and plans serve for the turns after it."""

from collections.abc import Iterable, Mapping
from math import ceil
from typing import NamedTuple

import numpy as np

from ai.evaluator.fight import is_fight
from ai.evaluator.profile import grid_of
from ai.evaluator.value import AnyEvaluator
from ai.lru_cache import LruCache
from ai.search.picks import pick_values
from ai.solver.odds import Grid
from ai.solver.options import TurnTable
from ai.solver.plans import Pairing, PlannedRound, planned_rounds
from ai.solver.playbook import Playbook, pairing_of, sketchbook
from ai.solver.reach import rough_reach
from ai.solver.round import Loss, Seats, damage_loss
from ai.solver.styles import styled_pairing
from game.rules.dice import ACTIVITIES, group_of
from game.rules.moves import Choose, Move, Overtime
from game.rules.position import Position
from game.rules.turn import Turn

TURN_OVERRUN = 0.002  # how often the boldest play may pass the top of a turn's grid
CLIMB = 0.4  # a score this far towards that top has the turn solved again, on a grid that starts there
TOLERANCE = 1e-4


class Choice(NamedTuple):
    """A legal move and its worth to the player who makes it: higher is better for either seat."""

    move: Move
    worth: float


def seats_in(position: Position, activity: str) -> Seats:
    """Both seats' rules for a round."""
    return position.rules_of(0, activity), position.rules_of(1, activity)


class RoundSearch:
    """One round, from where it began. A worth is a seat's gain on `zero`, the evaluator's value for seat 0."""

    def __init__(self, start: Position, playbooks: Mapping[str, Playbook], evaluator: AnyEvaluator | None) -> None:
        self.zero = evaluator.standing(start) if evaluator else 0.0
        self._start = start
        self._playbooks = playbooks
        self._evaluator = evaluator
        self._losses: dict[object, Loss] = {}
        self._rounds: dict[str, PlannedRound] = {}
        self._turns: LruCache[tuple[str, int, int, float], TurnTable] = LruCache(4)

    def pairing(self, activity: str) -> Pairing:
        """The round of one activity, with its plans found, ready to be solved."""
        rules = seats_in(self._start, activity)
        loss = self._loss(activity, rules)
        if (duel := self._start.duel) and is_fight(duel):
            return styled_pairing(rules, grid_of(duel), loss)
        usual = self._playbooks[activity]
        first, second = (usual if each.dice == usual.dice else sketchbook(each.dice) for each in rules)
        return pairing_of((first, second), rules, loss)

    def _loss(self, activity: str, rules: Seats) -> Loss:
        if self._evaluator is None:
            return damage_loss(rules)
        key = group_of(activity), rules[0].cost, rules[1].cost
        if key not in self._losses:
            self._losses[key] = self._evaluator.loss(self._start, activity, self.zero)
        return self._losses[key]

    def rounds(self, activities: Iterable[str] = ACTIVITIES) -> Mapping[str, PlannedRound]:
        """The rounds that have been solved, these among them."""
        if new := [name for name in activities if name not in self._rounds]:
            self._rounds.update(zip(new, planned_rounds([self.pairing(name) for name in new]), strict=True))
        return self._rounds

    def round(self, activity: str) -> PlannedRound:
        """The round of one activity."""
        return self.rounds([activity])[activity]

    def table(self, turn: Turn) -> TurnTable:
        """A turn, solved."""
        round_ = self.round(turn.activity)
        rules = round_.rules[turn.seat]
        # Every score has its own cell: a coarser grid blurs the line between passing a target and missing it.
        unit = rules.dice.unit
        ahead = ceil(rough_reach(rules.dice, TURN_OVERRUN, rules.fail_limit) / unit)
        climb = ceil(ahead * CLIMB)
        grid, floor = Grid(climb + ahead, unit), turn.score - turn.score % (climb * unit)
        return self._turns.get(
            (turn.activity, turn.seat, turn.target, floor),
            lambda: TurnTable(round_, turn.seat, turn.target, floor, grid, TOLERANCE),
        )

    def bust_worth(self, turn: Turn) -> float:
        """What a bust is worth to a turn's player."""
        return -float(self.round(turn.activity).cost(turn.seat, 0, np.array([float(turn.target)]))[0])

    def value(self, seat: int, worth: float) -> float:
        """A seat's worth as a value for seat 0."""
        return self.zero + (-worth if seat else worth)


class Judge:
    """Judges games with one pack of dice: for the match, or with no evaluator for this round's damage alone."""

    def __init__(self, playbooks: Mapping[str, Playbook], evaluator: AnyEvaluator | None) -> None:
        self.evaluator = evaluator
        self.playbooks = playbooks
        self._searches: LruCache[Position, RoundSearch] = LruCache(12)
        self._choices: LruCache[Position, list[Choice]] = LruCache(4)

    def search(self, position: Position) -> RoundSearch:
        """The round that a duel is in."""
        assert position.duel
        start = position._replace(duel=position.duel._replace(turn=None))
        return self._searches.get(start, lambda: RoundSearch(start, self.playbooks, self.evaluator))

    def choices(self, position: Position) -> list[Choice]:
        """Every legal choice, best first."""
        return list(self._choices.get(position, lambda: self._ranked(position, position.choices())))

    def _ranked(self, position: Position, moves: list[Move]) -> list[Choice]:
        if not moves or not (duel := position.duel):
            return []
        if Overtime() in moves:  # the win is kept either way
            return [Choice(move, 0.0) for move in moves]
        search = self.search(position)
        if duel.turn:
            table = search.table(duel.turn)
            worths = [table.value(duel.turn, move) for move in moves]
        elif position.phase == "boon":
            assert self.evaluator
            values = pick_values(position, self.evaluator.standing)
            worths = [values[move] - search.zero for move in moves]
        else:
            rounds = search.rounds()
            worths = [float(rounds[m.activity].openings[duel.chooser, 0]) for m in moves if isinstance(m, Choose)]
        return sorted(map(Choice, moves, worths), key=lambda choice: -choice.worth)

    def value(self, position: Position) -> float:
        """Seat 0's chance to win the duel or the stage, or the expected final score, with best play from here."""
        duel, seat = position.duel, position.to_move
        if duel is None:
            raise ValueError("a judge values duels only")
        if seat is None or position.phase == "deal" or (duel.fights and duel.fights.owed):
            return self.evaluator.standing(position) if self.evaluator else 0.0
        search = self.search(position)
        if duel.turn and not duel.turn.showing:
            return search.value(seat, search.table(duel.turn).roll(duel.turn))
        return search.value(seat, self.choices(position)[0].worth)


def for_seat(position: Position, seat: int, value: float) -> float:
    """Seat 0's value as a seat reads it: its own win chance, or in endless the same score."""
    if position.for_score:
        return value
    return min(max(1 - value if seat else value, 0.0), 1.0)
