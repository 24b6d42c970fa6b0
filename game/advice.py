"""What a screen may ask of an advisor, as a protocol and plain data.

A value is a chance, from 0 to 1, to win the duel or to clear the gauntlet's stage. That of a pick is the mean chance to
clear the next three stages. In a run that cannot be won, a value is the expected final score, which the Dom keeps low.
A few very long runs make that mean, so no screen shows it. A cost is a loss of chance, or a share of the score to come.
Answers hold no words: screens make those through `game.words`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from game.rules.dice import Activity, DicePack, Face
from game.rules.fair import Seed
from game.rules.moves import Move
from game.rules.position import Position

LEVELS = ("novice", "casual", "expert", "master")
Grade = Literal["doubtful", "mistake", "blunder"]
Answer = TypeVar("Answer")
BOON_PICK = "weigh-the-boons"  # the lesson of any mistake in a deal
NO_ONE_REASON = "weigh-it-all"  # and of one that no single reason explains


def stake_left(position: Position, value: float) -> float:
    """What a cost is a share of: a whole chance, or the score that is still to come."""
    return max(value - position.duel.score, 1.0) if position.duel and position.for_score else 1.0


@dataclass(frozen=True)
class Facts:
    """The numbers behind a move, as chances unless they say otherwise."""

    # Of choosing an activity.
    wins_round: float = 0.0
    knockout: float = 0.0  # that the first turn sets a target that would knock the other side out
    # Of banking or stopping. For a stop, the bank is the best one.
    beaten: float = 0.0  # that the other side passes the score so far
    bust: float = 0.0
    against_the_odds: bool = False  # best play would stop where this rolls, or roll where this stops


@dataclass(frozen=True)
class Decision:
    """A computer player's move, and the numbers behind it."""

    move: Move
    facts: Facts | None = None


@dataclass(frozen=True)
class Prospect:
    """Where a choice leads in this round, with best play after it. Chances and means are for the player to move."""

    wins: float
    dealt: float  # points of damage
    taken: float
    knockout: float
    knocked_out: float
    # The choice's worth is wins * prize - (1 - wins) * penalty, plus these four.
    dealt_worth: float
    taken_worth: float
    knockout_worth: float
    knocked_out_worth: float
    prize: float  # what a win with no damage is worth
    penalty: float  # and what such a loss costs
    bust: float = 0.0  # on the next roll, after this bank
    combo: float = 0.0


@dataclass(frozen=True)
class Matchup:
    """How one activity suits the two sides, at their present meters."""

    wins: float  # the chooser's chance to win the round, if both play for that alone
    averages: tuple[float, ...]  # by seat: the best mean score of a turn, with a bust as 0
    busts: tuple[float, ...]  # by seat: how often a turn busts when it is played for safety


@dataclass(frozen=True)
class StopLine:
    """With so many Fails made, best play stops from this score up."""

    fails: int
    score: int


@dataclass(frozen=True)
class Option:
    """A legal choice, valued for the player to move."""

    move: Move
    value: float
    lost: float = 0.0  # against the best choice, 0 or more
    grade: Grade | None = None
    toss_up: bool = False  # too near the best to matter
    prospect: Prospect | None = None
    cost: float = 0.0


@dataclass(frozen=True)
class Assessment:
    """How a position stands, in any phase."""

    value: float  # for seat 0
    options: tuple[Option, ...] = ()  # best first; none where the dice move next
    stop_lines: tuple[StopLine, ...] = ()  # before a turn's first roll


@dataclass(frozen=True)
class Graded:
    """One decision of a game."""

    move: int  # its number, from 1
    seat: int
    best: Move
    lost: float
    grade: Grade | None
    lesson: str | None = None  # a key of `game.words.lessons.LESSONS`, unless the move was the best or a toss-up
    cost: float = 0.0
    turn: tuple[int, int] = (0, 0)  # its round, and its turn in that: 0 for the pick of dice, -1 for a deal


def one_a_turn(decisions: Iterable[Graded]) -> list[Graded]:
    """The costliest of each turn, costliest first. One mistake is often made again on the next roll."""
    worst = {decision.turn: decision for decision in sorted(decisions, key=lambda each: (each.cost, -each.move))}
    return sorted(worst.values(), key=lambda decision: (-decision.cost, decision.move))


@dataclass(frozen=True)
class PlayerReview:
    """What one player's rolls and decisions did to their chances."""

    luck: float
    errors: float
    rating: float  # 0 to 100, where 100 is no errors
    plays_like: str  # the level whose errors are nearest
    rated: bool = True  # False where there were too few real decisions for those two to mean anything
    decisions: int = 0  # with a real choice
    rating_range: tuple[float, float] = (0.0, 100.0)


@dataclass(frozen=True)
class StageReview:
    """One fight of a gauntlet, explained: result = forecast + luck - errors + rival_errors + drift."""

    stage: int
    forecast: float
    luck: float  # the player's, less the rival's
    errors: float
    rival_errors: float
    drift: float  # what the coach's own estimates moved by, from each round to the next
    result: float


@dataclass(frozen=True)
class Review:
    """A whole game, explained: values[-1] = values[0] + luck(0) - luck(1) - errors(0) + errors(1) + drift.

    In a gauntlet of fights that sum runs from all the stages' forecasts to all their results, and picks lie outside it.
    """

    values: tuple[float, ...]  # for seat 0: before the first move, then after each
    players: tuple[PlayerReview, PlayerReview]
    decisions: tuple[Graded, ...]
    drift: float
    stages: tuple[StageReview, ...] = ()

    def mistakes(self, seats: Collection[int]) -> list[Graded]:
        """The decisions of these seats that teach a lesson: one a turn, costliest first."""
        return one_a_turn(decision for decision in self.decisions if decision.seat in seats and decision.lesson)

    def count(self, seat: int, grade: Grade) -> int:
        """How many of a seat's decisions earned a grade."""
        return sum(decision.seat == seat and decision.grade == grade for decision in self.decisions)


@dataclass(frozen=True)
class Puzzle:
    """A round's start, and its moves up to a decision with one clearly best choice."""

    start: Position
    moves: tuple[Move, ...]
    best: Move
    gap: float  # over the next best
    lesson: str


@dataclass(frozen=True)
class RoundStudy:
    """How one activity's round plays at fresh meters when both sides play their best for damage."""

    opener_win_rate: float  # when both play to win the round instead
    mean_damage: float
    rolls: float  # a round
    combo_rate: float  # the share of rounds with a combo


@dataclass(frozen=True)
class Appraisal:
    """How one activity's rounds go in the course of a duel. `rolls` and `damage` are means, the rest shares."""

    rolls: float
    first_roll_busts: float
    no_damage: float
    damage: float
    picks: float

    @property
    def faults(self) -> dict[str, float]:
        """Each way in which the rounds are unsound and by how much, the worst first. A size of 1 is a whole fault."""
        sizes = {
            "drags": (self.rolls - 20) / 10,
            "too-short": (3 - self.rolls) / 2,
            "harsh": (self.first_roll_busts - 0.1) / 0.15,
            "harmless": (self.no_damage - 0.55) / 0.2,
            "one-blow": (self.damage - 400) / 400,
            "never-picked": (0.01 - self.picks) / 0.01,
            "always-picked": (self.picks - 0.45) / 0.3,
        }
        return {fault: sizes[fault] for fault in sorted(sizes, key=lambda fault: -sizes[fault]) if sizes[fault] > 0}


@dataclass(frozen=True)
class Remedy:
    """A new face for one slot of a die, and how the dice would then play. With no `after`, no face helps."""

    slot: int = 0
    face: Face = ""
    after: Appraisal | None = None


class Urgency(IntEnum):
    """The order in which questions are answered. A long answer pauses for any that comes earlier in this list."""

    INSTANT = auto()  # the player is waiting, and the answer takes milliseconds
    AWAITED = auto()  # the player is waiting
    DETAIL = auto()  # it refines an answer that is already on the screen
    NEEDED_SOON = auto()
    NEEDED_LATER = auto()
    BACKGROUND = auto()


class Question(NamedTuple):
    """A call of the engine's method of this name."""

    method: str
    urgency: Urgency
    arguments: tuple[Any, ...]


@dataclass
class Pending(Generic[Answer]):
    """An answer on its way. Nothing here blocks."""

    answer: Answer | None = None
    progress: float = 0.0  # the share of the work that is done
    error: str | None = None  # why no answer will come
    cancel: Callable[[], None] = lambda: None

    @property
    def done(self) -> bool:
        """Whether the answer or an error has come."""
        return self.answer is not None or self.error is not None


class Advisor(ABC):
    """The opponent and coach. It is given positions and past moves, never a seed.

    Each question is declared here alone, and is answered by the engine's method of the same name.
    """

    @abstractmethod
    def submit(self, question: Question) -> Pending[Any]:
        """Pass a question to the engine."""

    @abstractmethod
    def poll(self) -> bool:
        """Collect what has arrived, and say whether anything has."""

    @abstractmethod
    def close(self) -> None:
        """Stop thinking for good."""

    def _ask(self, method: str, urgency: Urgency, *arguments: object) -> Pending[Any]:
        return self.submit(Question(method, urgency, arguments))

    def prepare(self, position: Position) -> Pending[bool]:
        """Get ready for a game with these dice and rules; slow only the first time for a custom pack."""
        return self._ask("prepare", Urgency.NEEDED_SOON, position)

    def decide(self, position: Position, level: str) -> Pending[Decision]:
        """A level's move in a `choose`, `decide` or `boon` position."""
        return self._ask("decide", Urgency.INSTANT, position, level)

    def ponder(self, position: Position, level: str) -> Pending[Decision]:
        """The same, for a game that nobody is watching."""
        return self._ask("ponder", Urgency.BACKGROUND, position, level)

    def assess(self, position: Position) -> Pending[Assessment]:
        """The standing of any position, roll-off included."""
        return self._ask("assess", Urgency.INSTANT, position)

    def matchups(self, position: Position) -> Pending[tuple[Matchup, ...]]:
        """How each activity suits the two sides in a `choose` position. This is no hint, and marks no game."""
        return self._ask("matchups", Urgency.INSTANT, position)

    def lessons(self, position: Position) -> Pending[dict[Move, str]]:
        """The lesson that each choice but the best would teach."""
        return self._ask("lessons", Urgency.AWAITED, position)

    def review(self, start: Position, moves: Sequence[Move], urgency: Urgency = Urgency.AWAITED) -> Pending[Review]:
        """Grade a game, finished or not. Rounds that were graded before are reused."""
        return self._ask("review", urgency, start, tuple(moves))

    def drills(self, dice: DicePack, count: int, seed: Seed) -> Pending[list[Puzzle]]:
        """Fresh drills from self-play. The seed is that play's, and no game's."""
        return self._ask("drills", Urgency.AWAITED, dice, count, seed)

    def mistakes(self, start: Position, moves: Sequence[Move], numbers: Sequence[int]) -> Pending[list[Puzzle]]:
        """The drills that the moves of a duel with these numbers make."""
        return self._ask("mistakes", Urgency.BACKGROUND, start, tuple(moves), tuple(numbers))

    def study(self, dice: Activity) -> Pending[RoundStudy]:
        """Solve one activity's round, for the workshop."""
        return self._ask("study", Urgency.DETAIL, dice)

    def sketch(self, dice: Activity) -> Pending[RoundStudy]:
        """Roughly the same, at once."""
        return self._ask("sketch", Urgency.INSTANT, dice)

    def appraise(self, pack: DicePack, activity: str) -> Pending[Appraisal]:
        """How one activity plays beside the rest of its pack."""
        return self._ask("appraise", Urgency.AWAITED, pack, activity)

    def remedy(self, pack: DicePack, activity: str) -> Pending[Remedy]:
        """The change of one face that helps it most."""
        return self._ask("remedy", Urgency.DETAIL, pack, activity)
