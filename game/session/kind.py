"""What differs between one kind of game and another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.language import N_
from game.rules.duel import RoundResult
from game.rules.moves import Move
from game.rules.position import Position
from game.storage.formats.record import Record
from game.storage.progress.summary import GameSummary
from game.storage.store import Store

Game = Record | GameSummary


class Sequel(NamedTuple):
    """The main button of the game-over screen, and the place that it leads to."""

    label: str
    note: str
    place: object


class Guide(Protocol):
    """A script that a game follows, in place of its seed and the computer's thought."""

    def next_move(self, position: Position) -> Move | None:
        """The roll or the computer's move that comes next; None leaves it to the player."""

    def hidden(self, position: Position) -> frozenset[str]:
        """The parts of the table that have not been taught yet."""

    def lesson(self, position: Position, result: RoundResult | None) -> str:
        """What to say in a position, or at the round result that leads to it."""


def _played_out(record: Record, position: Position) -> bool:
    return position.phase == "over"


@dataclass(frozen=True)
class Kind:
    """One kind of game. `game.session.kinds` lists them all."""

    title: str  # like `concede` and `leave`, in English until it is drawn
    claims: Callable[[Game], bool] = lambda game: False  # whether a stored game is of this kind; no kind is stored
    detail: Callable[[Record], str] = lambda record: ""  # what tells this game from others of its kind
    saved: bool = True
    coached: bool = True  # whether hints, the tutor and the win-chance bar are on offer
    prize: str = "achievement"  # what a marked game cannot earn
    guide: Guide | None = None
    concede: str | None = N_("Resign")  # the pause menu's word for giving up, if one may
    leave: str = N_("Save and leave")
    is_over: Callable[[Record, Position], bool] = _played_out
    ending: Callable[[Record], object] | None = None  # a place to go to instead of the game-over screen
    sequel: Callable[[Record, Store], Sequel] | None = None
    rivalry: Callable[[Record, Store], str] = lambda record, store: ""  # the all-time score between the players
    prizes: Callable[[Record, Store], tuple[str, ...]] = lambda record, store: ()  # what a finished game has earned
    goal: Callable[[Record, Store], str] = lambda record, store: ""  # what to try for next
    medals: Callable[[Record, Store], dict[str, int]] = lambda record, store: {}  # scores to chase, lowest first
    share: Callable[[Record, Store], str] | None = None  # the result, as a line to paste
