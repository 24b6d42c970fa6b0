"""A game being played: its record, its position and its dice source."""

from dataclasses import replace

from game.advice import Advisor, Decision, Pending
from game.rules.dice import stock_dice
from game.rules.fair import Seed, fingerprint, fresh_seed, seeded_roll
from game.rules.moves import D10, Choose, Move, Roll
from game.rules.play import Step, play, steps
from game.rules.position import Position
from game.storage.record import Player, Record
from game.storage.store import Store


def new_record(
    start: Position,
    players: tuple[Player, Player],
    pack: str = "stock",
    seed: Seed | None = None,
) -> Record:
    """The record of a game about to begin. A seed that someone chose marks the game."""
    marks = frozenset(() if seed is None else ("seed",))
    seed = fresh_seed() if seed is None else seed
    return Record(start, players, seed=seed, fingerprint=fingerprint(seed), marks=marks, pack=pack)


class Match:
    """Every move goes through `play`, which saves it."""

    scripted = False  # True in the tutorial, which needs no coach and keeps no record

    def __init__(self, record: Record, store: Store | None) -> None:
        self.position = record.start
        self._round_start = record.start, 0
        for made, step in enumerate(steps(record.start, record.moves), 1):
            self._follow(step, made)
        self._seed = fresh_seed() if record.seed is None else record.seed
        playing_on = self.position.phase != "over"
        self.record = replace(record, seed=self._seed, fingerprint=fingerprint(self._seed)) if playing_on else record
        # Only a computer player is worth the wait while new dice are solved: the coach can do without.
        self.prepared = self.scripted or record.start.dice == stock_dice() or all(map(self.is_human, (0, 1)))
        self.best_pace = store.best_pace(self.record) if store and record.start.mode == "endless" else []
        self.standing: float | None = None  # seat 0's value, as the win-chance bar last showed it
        self._store = store

    @property
    def players(self) -> tuple[Player, Player]:
        return self.record.players

    def is_human(self, seat: int | None) -> bool:
        """Whether a person plays this seat."""
        return seat is not None and self.players[seat].level is None

    def play(self, move: Move) -> Step:
        """Make a move and save it."""
        step = play(self.position, move)
        self._follow(step, len(self.record.moves) + 1)
        self.record = replace(self.record, moves=(*self.record.moves, move))
        self.save()
        return step

    def _follow(self, step: Step, made: int) -> None:
        self.position = step.after
        if isinstance(step.move, Choose):
            self._round_start = step.before, made - 1

    def last_round(self) -> tuple[Position, tuple[Move, ...]]:
        """Where the latest round began, and its moves."""
        start, first = self._round_start
        return start, self.record.moves[first:]

    def mark(self, reason: str) -> None:
        """Keep this game off the high-score tables."""
        if reason not in self.record.marks:
            self.record = replace(self.record, marks=self.record.marks | {reason})
            self.save()

    def save(self) -> None:
        """Write down what is new."""
        if self._store:
            self._store.save(self.record)

    def roll(self) -> D10 | Roll:
        """The roll that the seed makes here."""
        return seeded_roll(self._seed, self.position)

    def think(self, advisor: Advisor) -> Pending[Decision]:
        """Ask for the computer's move. Only the position goes to the advisor."""
        return advisor.decide(self.position, self.players[self.position.to_move or 0].level or "master")

    @property
    def next_move(self) -> Move | None:
        """The move that must come next; only the tutorial knows one."""
        return None

    def refusal(self, move: Move) -> str | None:
        """Why a legal move may not be made; only the tutorial has such reasons."""
        return None

    def lesson(self, position: Position, at_result: bool = False) -> str:
        """What the tutorial says in a position, or at the round result that leads to it."""
        return ""
