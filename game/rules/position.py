"""A whole game's position, in any mode."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules.builds import dice_changes, meters_after
from game.rules.dice import ACTIVITIES, Activity, DicePack, stock_dice
from game.rules.duel import Duel
from game.rules.editions import Edition, edition
from game.rules.effects import RoundEffect
from game.rules.endless import DOM, SUB, Endless
from game.rules.gauntlet import GAUNTLET, Gauntlet, Setup
from game.rules.moves import Boon, Choose, Move, Overtime, Redraw, Stop, Take
from game.rules.roll_off import RollOff
from game.rules.seat import SeatRules
from game.rules.setting_up import SUDDEN_DEATH, new_duel, new_gauntlet
from game.rules.turn import Turn

MODES = ("roll-off", "duel", "full", "endless")
TWISTS = tuple(edition(1).twists)  # every edition has these, each in its own way
HOUSE_RULES = ("mercy", "second-wind", SUDDEN_DEATH, GAUNTLET, *TWISTS)
Phase = Literal["roll-off", "choose", "roll", "decide", "deal", "boon", "won", "over"]
PLAIN = Setup()


class Position(NamedTuple):
    """Everything that the rules need. It holds no seed, so it is safe to show to the computer."""

    mode: str
    dice: DicePack
    house_rules: frozenset[str] = frozenset()
    roll_off: RollOff | None = None
    duel: Duel | None = None
    setup: Setup = PLAIN

    @property
    def turn(self) -> Turn | None:
        """The duel turn under way."""
        return self.duel.turn if self.duel else None

    @property
    def gauntlet(self) -> Gauntlet | None:
        """The gauntlet's state, in a run that is one."""
        return self.duel.gauntlet if self.duel else None

    @property
    def edition(self) -> Edition:
        """The edition that this game's boons come from."""
        return edition(self.setup.edition)

    @property
    def for_score(self) -> bool:
        """Whether the game cannot be won, so that its value is an expected score and no chance."""
        return self.duel is not None and self.duel.endless is not None

    def rules_of(self, seat: int, activity: str) -> SeatRules:
        """A seat's rules in this round, if it is of this activity."""
        return (self.duel or Duel()).rules_of(seat, activity, self.dice)

    @property
    def turn_rules(self) -> SeatRules:
        """The rules of the turn under way."""
        assert self.turn
        return self.rules_of(self.turn.seat, self.turn.activity)

    def pack_of(self, seat: int) -> DicePack:
        """The dice that a seat rolls in this round. `dice` is only what the game began with."""
        return DicePack({name: self.dice_of(seat, name) for name in ACTIVITIES})

    def dice_of(self, seat: int, activity: str) -> Activity:
        """The dice that a seat rolls in one activity, in this round."""
        return self.rules_of(seat, activity).dice

    @property
    def turn_dice(self) -> Activity:
        """The dice of the turn under way."""
        return self.turn_rules.dice

    def fatal_target(self, seat: int) -> int | None:
        """The lowest target, in any activity, against which a bust knocks a seat out; None if there is none."""
        targets = (self.rules_of(seat, name).cost.fatal_target for name in ACTIVITIES)
        return min((target for target in targets if target is not None), default=None)

    def places_for(self, id_: str, seat: int = SUB) -> list[str]:
        """Where a boon would change something for a seat. One that needs no place has the place ""."""
        duel, card = self.duel or Duel(), self.edition.boons[id_]
        bends = any(isinstance(effect, RoundEffect) for effect in card.all_effects)
        if bends or meters_after(duel.meters, seat, card, duel.round) != duel.meters:
            return list(card.places)
        return [place for place in card.places if dice_changes(card, place, duel.builds[seat].pack(self.dice))]

    def dealable(self) -> list[Boon]:
        """The boons that a deal can hold. Between fights the player places them; otherwise the deal does."""
        assert self.duel and self.gauntlet
        if not self.duel.fights:
            return [Boon(id_, place) for id_ in self.edition.boons for place in self.places_for(id_)]
        gone = {boon.id for boon in self.duel.builds[SUB].boons + self.gauntlet.spurned}
        return [Boon(id_) for id_ in self.setup.pool or self.edition.boons if id_ not in gone and self.places_for(id_)]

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
            if gauntlet.won and not gauntlet.overtime:
                return "won"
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
        phase, run = self.phase, self.gauntlet
        if phase == "choose":
            return [Choose(activity) for activity in ACTIVITIES]
        if phase == "won":
            return [Overtime(), Stop()]
        if phase == "boon" and run:
            places = {boon.id: [""] if boon.place else self.places_for(boon.id) for boon in run.offer}
            redraw = [Redraw()] if run.redraws else []
            return [*(Take(id_, place) for id_ in places for place in places[id_]), *redraw, Take()]
        if phase != "decide" or not (turn := self.turn):
            return []
        rules = self.turn_rules
        banks: list[Move] = list(turn.banks(rules.dice))
        return [Stop(), *banks] if rules.may_stop(turn) else banks


def new_game(
    mode: str, dice: DicePack | None = None, house_rules: Iterable[str] = (), dom: int = 0, setup: Setup = PLAIN
) -> Position:
    """The first position of a mode. `dom` counts in a plain duel only."""
    start = Position(mode, dice or stock_dice(), frozenset(house_rules), setup=setup)
    if mode == "duel":
        return start._replace(duel=new_duel(start.dice, start.house_rules, setup, dom))
    if mode == "endless" and GAUNTLET in start.house_rules:
        return start._replace(duel=new_gauntlet(start.dice, start.house_rules, setup))
    if mode == "endless":
        return start._replace(duel=Duel(DOM, DOM, endless=Endless(second_wind="second-wind" in start.house_rules)))
    return start._replace(roll_off=RollOff())
