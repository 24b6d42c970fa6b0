"""All that the table shows, as frozen values. Whatever is not in here cannot be drawn, so it is also the cache key."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from art.kit.box import Box, Point
from game.advice import Assessment, Matchup, Option
from game.rules.dice import Face
from game.rules.duel import Duel, RoundResult
from game.rules.gauntlet import Clear
from game.rules.moves import Bank, Choose, Move, Redraw, Take
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.session.in_play import Causes, Tally
from game.session.presence import Appearance
from game.session.selection import Selection
from game.storage.formats.series import Series
from game.words.seats import Words


class Toggle(NamedTuple):
    """A press on a die."""

    die: int


class PointOut(NamedTuple):
    """A press on one of a hint's options."""

    move: Move


class Place(NamedTuple):
    """A press on a boon that needs a place; with none, a press that goes back to the cards."""

    boon: str = ""


Press = (
    Choose
    | Take
    | Redraw
    | Place
    | Toggle
    | PointOut
    | Literal["roll", "stop", "pick", "hint", "more options", "continue"]
)
Act = Callable[[Press], object]


class Picker(NamedTuple):
    """The nine cards. With `ranked`, each shows its value."""

    lit: str | None = None
    ranked: tuple[Option, ...] = ()
    line: str = ""
    note: str = ""
    focus: str | None = None  # the card that the keys or the controller have moved to
    matchups: tuple[Matchup, ...] = ()  # for each activity, once they are known


class Offer(NamedTuple):
    """The gauntlet's boons. With `ranked`, each shows its value."""

    lit: Take | None = None
    ranked: tuple[Option, ...] = ()
    focus: str | None = None  # the id of the control in focus
    placing: str = ""  # the boon whose places show, in place of the cards
    dealt: int | None = None  # how many cards show, while they are being laid down


class Sum(NamedTuple):
    """A round's end on the felt: how many of its three terms show, and whether its damage has landed."""

    result: RoundResult
    terms: int = 0
    landed: bool = False
    changes: tuple[str, ...] = ()  # a sentence for each thing besides the damage
    causes: Causes = Causes()
    clear: Clear | None = None  # once this is set, the terms are what the stage has paid


class Count(NamedTuple):
    """A stopped turn's score, as far as it has been told."""

    points: int  # on the dice
    steps: tuple[Tally, ...]
    told: int = 0


class Felt(NamedTuple):
    """A turn: its strip, the dice on the felt and the bank."""

    selection: Selection
    rules: SeatRules
    score: int  # as far as it has counted up
    spots: tuple[Box, ...]  # where the dice rest
    resting: bool = True
    in_reach: bool = False  # whether the dice can be pointed at
    pickable: bool = False
    advised: Move | None = None
    caption: str = ""
    on_the_way: tuple[tuple[Face, int], ...] = ()  # bank slots whose dice have not yet arrived
    real_dice: bool = False
    plain: Bank | None = None  # what one press picks, where one may
    rolls_on: bool = False  # whether Roll goes on while it is safe
    decisive: bool = False  # whether the coming roll, or the one in the air, can end the game
    clears: bool = False  # whether it is a gauntlet's rival who would fall
    freed: tuple[tuple[Face, Point], ...] = ()  # the dice that a combo has put back on the felt
    sum: Sum | None = None
    changed: tuple[int, ...] = ()  # the dice that show a face from a boon
    counted: Count | None = None

    @property
    def turn(self) -> Turn:
        """The turn, with its score as far as it has counted up."""
        return self.selection.turn._replace(score=self.score)


Centre = Picker | Felt | Offer


def card_id(move: Move) -> str:
    """The id of the control that picks an activity, a boon or its place, or redraws."""
    match move:
        case Take(boon, place):
            return f"boon:{boon}:{place}" if place else f"boon:{boon or 'none'}"
        case Choose(activity):
            return activity
    return "redraw" if isinstance(move, Redraw) else ""


class Heading(NamedTuple):
    """A title, and the small line over it."""

    over: str
    title: str
    alarm: bool = False


class Hint(NamedTuple):
    """The coach's answer, once it has come."""

    assessment: Assessment | None
    error: str | None
    page: int
    tried: Move | None = None  # to compare with the best, in place of what is picked


class TableView(NamedTuple):
    """One picture of the table, but for the dice in the air."""

    words: Words  # with the players, and the position that is shown
    centre: Centre
    tag: str = ""  # on the panel of the side to move
    header: Heading | Hint | str | None = None  # a string is a lesson
    footer: float | str = ""  # seat 0's value, or a note
    best_pace: tuple[int, ...] = ()
    buttons: bool = False
    listening: bool = False  # whether a press may make a move
    coached: bool = False
    last: RoundResult | None = None  # of the round before
    hidden: frozenset[str] = frozenset()  # parts not yet taught: meters, activities, "odds", "combo" or "hint"
    medals: tuple[tuple[str, int], ...] = ()
    series: Series | None = None
    looks: tuple[Appearance | None, ...] = (None, None)  # of the computer players, by seat

    @property
    def duel(self) -> Duel:
        return self.words.position.duel or Duel()
