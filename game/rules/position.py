"""A whole game's position, in any mode."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules.dice import ACTIVITIES, Activity, DicePack, stock_dice
from game.rules.duel import Duel
from game.rules.endless import DOM, Endless
from game.rules.moves import Choose, Move, Stop
from game.rules.roll_off import RollOff
from game.rules.turn import Turn

MODES = ("roll-off", "duel", "full", "endless")
HOUSE_RULES = ("mercy", "second-wind")
Phase = Literal["roll-off", "choose", "roll", "decide", "over"]


class Position(NamedTuple):
    """Everything that the rules need. It holds no seed, so it is safe to show to the computer."""

    mode: str
    dice: DicePack
    house_rules: frozenset[str] = frozenset()
    roll_off: RollOff | None = None
    duel: Duel | None = None

    @property
    def turn(self) -> Turn | None:
        """The duel turn under way."""
        return self.duel.turn if self.duel else None

    def pack_of(self, seat: int) -> DicePack:
        """The dice that a seat rolls. `dice` is only what the game began with."""
        return self.dice

    def dice_of(self, seat: int, activity: str) -> Activity:
        """The dice that a seat rolls in one activity."""
        return self.pack_of(seat)[activity]

    @property
    def turn_dice(self) -> Activity:
        """The dice of the turn under way."""
        assert self.turn
        return self.dice_of(self.turn.seat, self.turn.activity)

    @property
    def winner(self) -> int | None:
        """The winning seat, once the game is over."""
        stage = self.duel or self.roll_off
        return stage.winner if stage else None

    @property
    def dom(self) -> int | None:
        """The Dom's seat, once it is known."""
        return self.duel.dom if self.duel else self.winner

    @property
    def round(self) -> int:
        """The round under way, or the last one."""
        stage = self.duel or self.roll_off
        return stage.round if stage else 1

    @property
    def phase(self) -> Phase:
        """The kind of move that comes next."""
        if self.winner is not None:
            return "over"
        if self.duel is None:
            return "roll-off"
        if self.duel.turn is None:
            return "choose"
        return "decide" if self.duel.turn.showing else "roll"

    @property
    def to_move(self) -> int | None:
        """The seat that chooses, rolls or decides next."""
        if self.winner is not None:
            return None
        if self.duel:
            return self.duel.turn.seat if self.duel.turn else self.duel.chooser
        return self.roll_off.to_move if self.roll_off else None

    def choices(self) -> list[Move]:
        """Every legal decision, resigning aside; none where the dice move next."""
        if self.phase == "choose":
            return [Choose(activity) for activity in ACTIVITIES]
        if self.duel is None or (turn := self.duel.turn) is None or not turn.showing:
            return []
        banks: list[Move] = list(turn.banks(self.turn_dice))
        return [Stop(), *banks] if turn.stops_held >= self.duel.meters[turn.seat].stops_needed else banks


def new_game(mode: str, dice: DicePack | None = None, house_rules: Iterable[str] = (), dom: int = 0) -> Position:
    """The first position of a mode. `dom` counts in a plain duel only."""
    start = Position(mode, dice or stock_dice(), frozenset(house_rules))
    if mode == "duel":
        return start._replace(duel=Duel(dom, dom))
    if mode == "endless":
        return start._replace(duel=Duel(DOM, DOM, endless=Endless(second_wind="second-wind" in start.house_rules)))
    return start._replace(roll_off=RollOff())
