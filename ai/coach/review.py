"""What each move did to seat 0's value: by luck, by error, and by drift where one estimate gives way to the next."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from ai.coach.grades import (
    FEWEST_DECISIONS,
    SCALES,
    TOSS_UP,
    Scale,
    error_scale,
    grade,
    plays_like,
    rating,
    rating_range,
    typical,
    weighed,
)
from ai.coach.lessons import lesson_of
from ai.lru_cache import LruCache
from ai.progress import Progress
from ai.search.judge import Judge
from ai.solver.roll_off import win_chance
from game.advice import Graded, PlayerReview, Review, StageReview, stake_left
from game.rules.dice import DicePack, nearest_built_in
from game.rules.moves import D10, Choose, Deal, Move, Redraw, Resign, Roll, Take
from game.rules.play import Step, steps
from game.rules.position import Position
from game.rules.setting_up import new_duel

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
    weighed: float = 0.0  # the error as it counts toward a rating
    lesson: str | None = None
    cost: float = 0.0
    turn: tuple[int, int] = (0, 0)
    stage: int | None = 0  # of a gauntlet's fights; None between them, where a move is in no stage's sum


@lru_cache(maxsize=8)
def scale_for(dice: DicePack) -> Scale:
    """The grades and ratings for a pack: its own if it is built in, or else those of the one most like it."""
    return SCALES[nearest_built_in(dice)]


class Reviewer:
    """Accounts for games with one judge, and remembers the rounds that it has been through."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._rounds: LruCache[bytes, list[Entry]] = LruCache(ROUNDS_KEPT)

    def value(self, position: Position) -> float:
        """Seat 0's value in any phase. The roll-off of a full match is worth only the first choice in its duel."""
        if position.duel or position.roll_off is None:
            value = self.judge.value(position)
            return value if position.for_score else min(max(value, 0.0), 1.0)
        chance = win_chance(position.roll_off, "mercy" in position.house_rules)
        if position.mode != "full":
            return chance
        duels = (new_duel(position.dice, position.house_rules, position.setup, dom) for dom in (0, 1))
        as_dom, as_sub = (self.value(position._replace(duel=duel)) for duel in duels)
        return chance * as_dom + (1 - chance) * as_sub

    def entry(self, step: Step, before: float) -> Entry:
        """Account for one move, from the value before it."""
        if not (step.before.duel and (run := step.before.duel.fights)):
            return self._entry(step, before)
        if not run.owed:
            return self._entry(step, before)._replace(stage=run.stage)
        entry = Entry(step.seat, self.value(step.after), stage=None)
        if not isinstance(step.move, Take | Redraw):
            return entry
        choices = self.judge.choices(step.before)
        lost = choices[0].worth - dict(choices)[step.move]
        return entry._replace(lost=lost, best=choices[0].move, error=lost)

    def _entry(self, step: Step, before: float) -> Entry:
        move, duel, after = step.move, step.before.duel, self.value(step.after)
        seat = step.seat
        sign = -1 if seat else 1
        if isinstance(move, Deal):  # the estimate before a deal is not the mean of those after it, so this is no luck
            return Entry(seat, after, drift=after - before)
        if duel is None or isinstance(move, Roll | D10):
            landed = self._bust_value(step.before) if duel and step.result else after
            return Entry(seat, after, luck=sign * (landed - before), drift=after - landed)
        choices = self.judge.choices(step.before)
        if isinstance(move, Resign):
            lost = max(sign * (before - after), 0.0)
        else:
            lost = choices[0].worth - next(choice.worth for choice in choices if choice.move == move)
        whole, best = error_scale(step.before, before), choices[0].move if choices else Roll(())
        entry = Entry(seat, after, lost=lost, drift=after - (before - sign * lost), best=best, error=lost / whole)
        activity = duel.turn.activity if duel.turn else best.activity if isinstance(best, Choose) else None
        if len(choices) < 2 or isinstance(move, Resign) or not activity:
            return entry
        stake = abs(sum(self.judge.search(step.before).round(activity).stakes())) / whole
        return entry._replace(rated=True, weighed=weighed(entry.error, stake))

    def _explained(self, step: Step, before: float) -> Entry:
        """A move's entry, with what a player is told of it."""
        entry, position = self.entry(step, before), step.before
        if entry.best and entry.error > TOSS_UP and not isinstance(step.move, Resign):
            entry = entry._replace(lesson=lesson_of(self.judge, position, entry.best, step.move))
        turn = position.turn.number if position.turn else 0 if position.phase == "choose" else -1
        return entry._replace(cost=entry.lost / stake_left(position, before), turn=(position.round, turn))

    def review(self, start: Position, moves: Sequence[Move], progress: Progress) -> Review:
        """Account for a whole game."""
        first = self.value(start)
        entries: list[Entry] = []
        for _, grouped in groupby(steps(start, moves), lambda step: (step.before.duel is None, step.before.round)):
            played = list(grouped)
            before = entries[-1].value if entries else first
            entries += self._round(played, before, partial(progress, len(entries) / len(moves)))
        progress(1.0)
        return summary(first, entries, scale_for(start.dice))

    def _round(self, played: list[Step], before: float, pause: Callable[[], None]) -> list[Entry]:
        def account() -> list[Entry]:
            entries: list[Entry] = []
            for step in played:
                pause()
                entries.append(self._explained(step, entries[-1].value if entries else before))
            return entries

        start = played[0].before
        story = (
            start.mode,
            sorted(start.house_rules),
            start.setup,
            start.duel or start.roll_off,
            [step.move for step in played],
        )
        return self._rounds.get(hashlib.sha256(repr(story).encode()).digest(), account)

    def _bust_value(self, position: Position) -> float:
        """The value of a bust as the round's solve saw it."""
        assert position.turn
        search = self.judge.search(position)
        return search.value(position.turn.seat, search.bust_worth(position.turn))


def summary(first: float, entries: Sequence[Entry], scale: Scale) -> Review:
    """Total the entries of a game that began at this value."""

    def player(seat: int) -> PlayerReview:
        own = [entry for entry in entries if entry.seat == seat and entry.stage is not None]
        rated = [entry.weighed for entry in own if entry.rated]
        mean = typical(rated)
        luck, errors = sum((e.luck for e in own), 0.0), sum((e.lost for e in own), 0.0)
        skill = rating(mean, scale), plays_like(mean, scale), len(rated) >= FEWEST_DECISIONS
        return PlayerReview(luck, errors, *skill, len(rated), rating_range(rated, scale))

    return Review(
        values=(first, *(entry.value for entry in entries)),
        players=(player(0), player(1)),
        decisions=tuple(
            Graded(number, e.seat, e.best, e.lost, grade(e.error, scale), e.lesson, e.cost, e.turn)
            for number, e in enumerate(entries, 1)
            if e.best
        ),
        drift=sum((entry.drift for entry in entries), 0.0),
        stages=tuple(_stages(first, entries)),
    )


def _stages(first: float, entries: Sequence[Entry]) -> Iterator[StageReview]:
    for stage, grouped in groupby(entries, lambda entry: entry.stage):
        own = list(grouped)
        if stage:
            luck = sum(-entry.luck if entry.seat else entry.luck for entry in own)
            errors, rival_errors = (sum((entry.lost for entry in own if entry.seat == seat), 0.0) for seat in (0, 1))
            yield StageReview(stage, first, luck, errors, rival_errors, sum(e.drift for e in own), own[-1].value)
        first = own[-1].value
