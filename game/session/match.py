"""A game being played: its record, its position and its dice source."""

from dataclasses import replace
from functools import cached_property

from game.advice import Advisor, Decision, Pending
from game.rules.duel import RoundResult
from game.rules.errors import IllegalMove
from game.rules.fair import fingerprint, fresh_seed, seeded_roll
from game.rules.moves import Chance, Choose, Move, Roll
from game.rules.play import Step, play, steps
from game.rules.position import Position
from game.session.kind import Kind
from game.session.kinds import kind_of
from game.session.pair import help_of, is_for_two
from game.session.presence import Presence
from game.storage.formats.record import SEAT_MARKS, Player, Record
from game.storage.formats.settings import Settings
from game.storage.store import Store


class Match:
    """Every move goes through `play`, which saves it."""

    def __init__(self, record: Record, store: Store | None, kind: Kind | None = None) -> None:
        self.kind = kind or kind_of(record)
        self.record = record
        self.position = record.start
        self._round_start = record.start, 0
        self._decided = 0  # the move number of a person's last choice
        self._revealed = 0  # and of the last roll or round result
        self.last_result: RoundResult | None = None
        for made, step in enumerate(steps(record.start, record.moves), 1):
            self._follow(step, made)
        self._seed = fresh_seed() if record.seed is None else record.seed
        playing_on = self.position.phase != "over"
        self.record = replace(record, seed=self._seed, fingerprint=fingerprint(self._seed)) if playing_on else record
        self.prepared = self.scripted  # whether the computer has been asked to learn the dice
        self.best_pace = store.best_pace(self.record) if store and record.start.mode == "endless" else []
        self.standing: float | None = None  # seat 0's value, as the win-chance bar last showed it
        self._store = store if self.kind.saved else None

    @property
    def over(self) -> bool:
        return self.kind.is_over(self.record, self.position)

    @property
    def scripted(self) -> bool:
        """Whether a guide leads the game."""
        return self.kind.guide is not None

    @property
    def must_repeat(self) -> bool:
        """Whether the computer's play has to follow from a chosen seed alone, and not from how far a fit has come."""
        return "seed" in self.record.marks and not all(map(self.is_human, (0, 1)))

    @property
    def players(self) -> tuple[Player, Player]:
        return self.record.players

    @cached_property
    def presences(self) -> dict[int, Presence]:
        """The mood of each rival, or of two people's masks, by seat."""
        return {seat: Presence(self.record, seat) for seat in (0, 1) if self.for_two or not self.is_human(seat)}

    @property
    def for_two(self) -> bool:
        """Whether two people play against each other."""
        return is_for_two(self.record)

    def settings_for(self, seat: int | None, settings: Settings) -> Settings:
        """The settings in a seat's turn. Each of two people has their own tutor and figures."""
        if seat is None or not self.for_two:
            return settings
        own = help_of(self.players[seat], settings)
        return replace(settings, tutor="tutor" in own, figures="figures" in own)

    def set_help(self, seat: int, kinds: frozenset[str]) -> None:
        """Change the help that one of two people has, here and in their later games."""
        player = replace(self.players[seat], help=kinds)
        self.record = replace(self.record, players=(self.players[0], player) if seat else (player, self.players[1]))
        if self._store:
            self._store.keep_person(player)

    def medals(self) -> tuple[tuple[str, int], ...]:
        """The medals to be had, with their scores. They may be set while the game goes on."""
        return tuple(self.kind.medals(self.record, self._store).items()) if self._store else ()

    def is_human(self, seat: int | None) -> bool:
        """Whether a person plays this seat."""
        return seat is not None and self.players[seat].rival is None

    def play(self, move: Move) -> Step:
        """Make a move and save it."""
        step = play(self.position, move)
        self._follow(step, len(self.record.moves) + 1)
        self.record = replace(self.record, moves=(*self.record.moves, move))
        self.save()
        return step

    def _follow(self, step: Step, made: int) -> None:
        self.position = step.after
        self.last_result = step.result or self.last_result
        if isinstance(step.move, Choose):
            self._round_start = step.before, made - 1
        if self.is_human(step.seat) and len(choices := step.before.choices()) > 1 and step.move in choices:
            self._decided = made
        if step.result or isinstance(step.move, Chance):
            self._revealed = made

    @property
    def can_take_back(self) -> bool:
        """Whether a person's last choice may be undone. Between two people, only while it has shown nothing."""
        if not self._decided or self.over or self.scripted or self.record.daily:
            return False
        return not (self.take_back_marks and all(map(self.is_human, (0, 1))))

    @property
    def take_back_marks(self) -> bool:
        """Whether undoing it would mark the game, because a die has been rolled or a round settled since."""
        return self._revealed >= self._decided

    def taken_back(self) -> "Match":
        """The same game as it stood before that choice. The saved game is rewritten."""
        marks = self.record.marks | ({"take-back"} if self.take_back_marks else set())
        record = replace(self.record, moves=self.record.moves[: self._decided - 1], marks=marks)
        if self._store:
            self._store.take_back(record)
        earlier = Match(record, self._store, self.kind)
        earlier.presences = self.presences  # a rival remembers what it has said
        return earlier

    def last_round(self) -> tuple[Position, tuple[Move, ...]]:
        """Where the latest round began, and its moves."""
        start, first = self._round_start
        return start, self.record.moves[first:]

    def mark(self, reason: str) -> None:
        """Keep this game off the high-score tables."""
        if reason not in self.record.marks:
            self.record = replace(self.record, marks=self.record.marks | {reason})
            self.save()

    def mark_help(self, reason: str) -> None:
        """Mark the game for help that the side to move has had. Of two people, the other's result stays clean."""
        record = self.record
        seat = self.position.to_move or 0
        if self.for_two and not record.marks & SEAT_MARKS:
            record = replace(record, unaided=1 - seat)
        elif record.unaided == seat:
            record = replace(record, unaided=None)
        if reason not in record.marks or record is not self.record:
            self.record = replace(record, marks=record.marks | {reason})
            self.save()

    def save(self) -> None:
        """Write down what is new. A finished game then counts for whatever the store says that it does."""
        if self._store:
            self._store.save(self.record)
            if self.over and (stored := self._store.summary(self.record.id)):
                self.record = stored.applied_to(self.record)  # another window may have marked it, or played on
                self.kind = kind_of(self.record)

    def roll(self) -> Chance:
        """The roll that the seed, or the guide, makes here."""
        return self.next_move if isinstance(self.next_move, Roll) else seeded_roll(self._seed, self.position)

    def think(self, advisor: Advisor) -> Pending[Decision]:
        """Ask for the computer's move. Only the position goes to the advisor."""
        if move := self.next_move:
            return Pending(Decision(move))
        return advisor.decide(self.position, self.players[self.position.to_move or 0].rival or "master")

    @property
    def next_move(self) -> Move | None:
        """The move that the guide has next."""
        return self.kind.guide.next_move(self.position) if self.kind.guide else None

    def refusal(self, move: Move) -> str | None:
        """Why a move may not be made."""
        try:
            play(self.position, move)
        except IllegalMove as error:
            return str(error)
        return None

    def hidden(self, position: Position) -> frozenset[str]:
        """What the guide has not taught by a position."""
        return self.kind.guide.hidden(position) if self.kind.guide else frozenset()

    def lesson(self, position: Position, at_result: bool = False) -> str:
        """What the guide says in a position, or at the round result that leads to it."""
        return self.kind.guide.lesson(position, self.last_result if at_result else None) if self.kind.guide else ""
