"""A whole game's position, in any mode."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules.boons import Boon, built
from game.rules.dice import ACTIVITIES, Activity, DicePack, stock_dice
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB, Endless
from game.rules.gauntlet import GAUNTLET, TWISTS, Gauntlet, start_of, useful_boons
from game.rules.moves import Choose, Move, Stop, Take
from game.rules.roll_off import RollOff
from game.rules.turn import Turn

MODES = ("roll-off", "duel", "full", "endless")
HOUSE_RULES = ("mercy", "second-wind", GAUNTLET, *TWISTS)
Phase = Literal["roll-off", "choose", "roll", "decide", "deal", "boon", "over"]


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

    @property
    def gauntlet(self) -> Gauntlet | None:
        """The gauntlet's state, in a run that is one."""
        return self.duel.gauntlet if self.duel else None

    def useful_boons(self) -> list[Boon]:
        """The boons that can be dealt here."""
        return useful_boons(self.pack_of(SUB), self.duel.meters, self.round) if self.duel else []

    def pack_of(self, seat: int) -> DicePack:
        """The dice that a seat rolls. `dice` is only what the game began with."""
        return built(self.dice, self.gauntlet.boons) if seat == SUB and self.gauntlet else self.dice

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
        if (gauntlet := self.duel.gauntlet) and gauntlet.owed:
            return "boon" if gauntlet.offer else "deal"
        if self.duel.turn is None:
            return "choose"
        return "decide" if self.duel.turn.showing else "roll"

    @property
    def to_move(self) -> int | None:
        """The seat that chooses, rolls or decides next."""
        if self.winner is not None:
            return None
        if self.gauntlet and self.gauntlet.owed:
            return SUB
        if self.duel:
            return self.duel.turn.seat if self.duel.turn else self.duel.chooser
        return self.roll_off.to_move if self.roll_off else None

    def choices(self) -> list[Move]:
        """Every legal decision, resigning aside; none where the dice move next."""
        if self.phase == "choose":
            return [Choose(activity) for activity in ACTIVITIES]
        if self.phase == "boon" and self.gauntlet:
            return [*(Take(boon.id) for boon in self.gauntlet.offer), Take()]
        if self.duel is None or (turn := self.duel.turn) is None or not turn.showing:
            return []
        banks: list[Move] = list(turn.banks(self.turn_dice))
        return [Stop(), *banks] if turn.stops_held >= self.duel.meters[turn.seat].stops_needed else banks


def new_game(mode: str, dice: DicePack | None = None, house_rules: Iterable[str] = (), dom: int = 0) -> Position:
    """The first position of a mode. `dom` counts in a plain duel only."""
    start = Position(mode, dice or stock_dice(), frozenset(house_rules))
    if mode == "duel":
        return start._replace(duel=Duel(dom, dom))
    if mode == "endless" and GAUNTLET in start.house_rules:
        gauntlet, meters = start_of(start.house_rules)
        return start._replace(duel=Duel(DOM, DOM, meters=meters, endless=Endless(second_wind=True, gauntlet=gauntlet)))
    if mode == "endless":
        return start._replace(duel=Duel(DOM, DOM, endless=Endless(second_wind="second-wind" in start.house_rules)))
    return start._replace(roll_off=RollOff())
