"""What each move did to seat 0's value: by luck, by error, and by drift where one estimate gives way to the next."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ai.grades import FEWEST_DECISIONS, error_scale, grade, plays_like, rating
from ai.judge import Judge
from ai.progress import Progress
from ai.recent import Recent
from ai.solver.roll_off import win_chance
from game.advice import Graded, PlayerReview, Review
from game.rules.dice import group_of
from game.rules.duel import Duel
from game.rules.moves import D10, Deal, Move, Resign, Roll, Take
from game.rules.play import Step, steps
from game.rules.position import Position

ROUNDS_KEPT = 1200


class Entry(NamedTuple):
    """One move. Luck and loss are the mover's."""

    seat: int
    value: float  # for seat 0, after the move
    luck: float = 0.0
    lost: float = 0.0
    drift: float = 0.0
    best: Move | None = None  # set for a decision
    error: float = 0.0  # the loss as a share of a whole game
    rated: bool = False  # whether there was a real choice


class Ledger:
    """Accounts for games with one judge, and remembers the rounds that it has been through."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._rounds: Recent[bytes, list[Entry]] = Recent(ROUNDS_KEPT)

    def value(self, position: Position) -> float:
        """Seat 0's value in any phase. The roll-off of a full match is worth only the first choice in its duel."""
        if position.duel or position.roll_off is None:
            value = self.judge.value(position)
            return value if position.mode == "endless" else min(max(value, 0.0), 1.0)
        chance = win_chance(position.roll_off, "mercy" in position.house_rules)
        as_dom = self.value(position._replace(duel=Duel())) if position.mode == "full" else 1.0
        return chance * as_dom + (1 - chance) * (1 - as_dom)

    def entry(self, step: Step, before: float) -> Entry:
        """Account for one move, from the value before it."""
        move, duel, after = step.move, step.before.duel, self.value(step.after)
        seat = step.seat
        sign = -1 if seat else 1
        if isinstance(move, Deal):  # the estimate before a deal is not the mean of those after it, so this is no luck
            return Entry(seat, after, drift=after - before)
        if duel is None or isinstance(move, Roll | D10):
            landed = self._bust_value(duel) if duel and step.result else after
            return Entry(seat, after, luck=sign * (landed - before), drift=after - landed)
        choices = self.judge.choices(step.before)
        if isinstance(move, Resign):
            lost = max(sign * (before - after), 0.0)
        else:
            lost = choices[0].worth - next(choice.worth for choice in choices if choice.move == move)
        return Entry(
            seat,
            after,
            lost=lost,
            drift=after - (before - sign * lost),
            best=choices[0].move if choices else Roll(()),
            error=lost / error_scale(duel, before),
            rated=len(choices) > 1 and not isinstance(move, Resign | Take),
        )

    def review(self, start: Position, moves: Sequence[Move], progress: Progress) -> Review:
        """Account for a whole game."""
        first = self.value(start)
        entries: list[Entry] = []
        for _, grouped in groupby(steps(start, moves), lambda step: (step.before.duel is None, step.before.round)):
            played = list(grouped)
            before = entries[-1].value if entries else first
            entries += self._round(played, before, partial(progress, len(entries) / len(moves)))
        progress(1.0)
        return summary(first, entries)

    def _round(self, played: list[Step], before: float, pause: Callable[[], None]) -> list[Entry]:
        def account() -> list[Entry]:
            entries: list[Entry] = []
            for step in played:
                pause()
                entries.append(self.entry(step, entries[-1].value if entries else before))
            return entries

        start = played[0].before
        story = (start.mode, sorted(start.house_rules), start.duel or start.roll_off, [step.move for step in played])
        return self._rounds.get(hashlib.sha256(repr(story).encode()).digest(), account)

    def _bust_value(self, duel: Duel) -> float:
        """The value of a bust as the round's solve saw it."""
        assert duel.turn
        outlook, turn = self.judge.outlook(duel), duel.turn
        cost = outlook.loss(group_of(turn.activity))(turn.seat, np.array([float(turn.target)]))
        return outlook.value(turn.seat, -float(cost[0]))


def summary(first: float, entries: Sequence[Entry]) -> Review:
    """Total the entries of a game that began at this value."""

    def player(seat: int) -> PlayerReview:
        own = [entry for entry in entries if entry.seat == seat]
        rated = [entry.error for entry in own if entry.rated]
        mean = sum(rated) / max(len(rated), 1)
        luck, errors = sum((e.luck for e in own), 0.0), sum((e.lost for e in own), 0.0)
        return PlayerReview(luck, errors, rating(mean), plays_like(mean), len(rated) >= FEWEST_DECISIONS)

    return Review(
        values=(first, *(entry.value for entry in entries)),
        players=(player(0), player(1)),
        decisions=tuple(
            Graded(number, entry.seat, entry.best, entry.lost, grade(entry.error))
            for number, entry in enumerate(entries, 1)
            if entry.best
        ),
        drift=sum((entry.drift for entry in entries), 0.0),
    )
