"""All that the table shows, as frozen values. Whatever is not in here cannot be drawn, so it is also the cache key."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from art.kit.box import Box
from game.advice import Assessment, Option
from game.rules.dice import Face
from game.rules.duel import Duel, RoundResult
from game.rules.meters import Meters
from game.rules.moves import Choose, Move
from game.session.beats import Beat
from game.session.selection import Selection
from game.words.seats import Words


class Toggle(NamedTuple):
    """A press on a die."""

    die: int


class PointOut(NamedTuple):
    """A press on one of a hint's options."""

    move: Move


Press = Choose | Toggle | PointOut | Literal["roll", "stop", "hint", "more options", "continue"]
Act = Callable[[Press], object]


class Picker(NamedTuple):
    """The nine cards. With `ranked`, each shows its value."""

    lit: str | None = None
    ranked: tuple[Option, ...] = ()
    line: str = ""
    note: str = ""


class Felt(NamedTuple):
    """A turn: its strip, the dice on the felt and the bank."""

    selection: Selection
    meters: Meters
    score: int  # as far as it has counted up
    spots: tuple[Box, ...]  # where the dice rest
    resting: bool = True
    in_reach: bool = False  # whether the dice can be pointed at
    pickable: bool = False
    advised: Move | None = None
    advice: str = "Best"  # the word on the advised dice
    caption: str = ""
    on_the_way: tuple[tuple[Face, int], ...] = ()  # bank slots whose dice have not yet arrived
    real_dice: bool = False


class Receipt(NamedTuple):
    """A round's end: the steps told so far, each with how far it has faded in."""

    result: RoundResult
    told: tuple[tuple[Beat, float], ...]
    steps: int


class Heading(NamedTuple):
    """A title, and the small line over it."""

    over: str
    title: str


class Hint(NamedTuple):
    """The coach's answer, once it has come."""

    assessment: Assessment | None
    error: str | None
    page: int


class TableView(NamedTuple):
    """One picture of the table, but for the dice in the air."""

    words: Words  # with the players, and the position that is shown
    centre: Picker | Felt | Receipt
    tag: str = ""  # on the panel of the side to move
    header: Heading | Hint | str | None = None  # a string is a lesson
    footer: float | str = ""  # seat 0's value, or a note
    best_pace: tuple[int, ...] = ()
    buttons: bool = False
    listening: bool = False  # whether a press may make a move
    coached: bool = False

    @property
    def duel(self) -> Duel:
        return self.words.position.duel or Duel()
