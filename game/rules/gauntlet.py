"""What the gauntlet adds to endless: stages, a boon after each, pressure at the end, and the daily's twists."""

from collections.abc import Collection
from typing import Any, NamedTuple

from game.rules.boons import ALL_BOONS, Boon, Pair
from game.rules.dice import DicePack
from game.rules.errors import IllegalMove
from game.rules.meters import Meters

GAUNTLET = "gauntlet"  # the house rule
LAST_CALM_STAGE = 8
PRESSURE = 50  # percentage points on the Sub's multiplier each round, for each stage past that one


class Gauntlet(NamedTuple):
    """A gauntlet's own state. Its stage is one more than the run's reliefs."""

    boons: tuple[Boon, ...] = ()  # those taken, in order
    owed: int = 0  # deals to come before the next round, the one on offer included
    offer: tuple[Boon, ...] = ()
    deals: int = 0  # settled so far, with a boon or without
    cards: int = 3  # in each deal
    rivals_skipped: int = 0

    def offered(self, offer: tuple[Boon, ...], useful: Collection[Boon]) -> "Gauntlet":
        """The gauntlet with these boons on the table."""
        for boon in offer:
            if boon not in useful:
                raise IllegalMove(f"{boon} would change nothing here, so it cannot be dealt")
        size = min(self.cards, len({boon.id for boon in useful}))
        if not len(offer) == len({boon.id for boon in offer}) == size:
            raise IllegalMove(f"a deal is {size} different boons")
        return self._replace(offer=offer)

    def taking(self, id_: str | None) -> tuple["Gauntlet", Boon | None]:
        """The gauntlet once a boon on offer is taken, or none, and that boon."""
        taken = tuple(boon for boon in self.offer if boon.id == id_)
        if id_ and not taken:
            raise IllegalMove(f"{id_} is not on offer: take {', '.join(boon.id for boon in self.offer)} or none")
        after = self._replace(boons=self.boons + taken, owed=self.owed - 1, offer=(), deals=self.deals + 1)
        return after, taken[0] if taken else None


class _Twist(NamedTuple):
    """How a run starts, if not as usual."""

    gauntlet: dict[str, Any]
    sub: dict[str, int]
    dom: dict[str, int]


TWISTS = {
    "head-start": _Twist({"owed": 1}, {}, {}),
    "high-stakes": _Twist({}, {"multiplier": 150}, {"multiplier": 180}),
    "slim-pickings": _Twist({"cards": 2, "owed": 1}, {}, {}),
    "last-legs": _Twist({"owed": 2}, {"damage": 700}, {}),
    "dazed": _Twist({}, {"trance": 3}, {"trance": 3}),
    "veterans": _Twist({"rivals_skipped": 3, "owed": 1}, {}, {}),
}


def start_of(house_rules: Collection[str]) -> tuple[Gauntlet, Pair]:
    """A new gauntlet and its meters, with any twists among the house rules."""
    gauntlet, sub, dom = Gauntlet(), Meters(), Meters()
    for name, twist in TWISTS.items():
        if name in house_rules:
            gauntlet, sub, dom = (
                gauntlet._replace(**twist.gauntlet),
                sub._replace(**twist.sub),
                dom._replace(**twist.dom),
            )
    return gauntlet, (sub, dom)


def useful_boons(pack: DicePack, meters: Pair, round_: int) -> list[Boon]:
    """Every boon that would change the player's dice or the meters."""
    return [boon for boon in ALL_BOONS if boon.changes(pack) or boon.meters_after(meters, round_) != meters]


def pressure(stage: int) -> int:
    """What each round of a stage adds to the Sub's multiplier."""
    return PRESSURE * max(stage - LAST_CALM_STAGE, 0)


def pressed(meters: Meters, stage: int, round_: int) -> Meters:
    """The Sub's meters after a round of a stage. A multiplier alone would never end a run that wins every round."""
    if meters.vulnerability <= stage - LAST_CALM_STAGE:
        meters = meters.penalised("vulnerability", round_)
    return meters._replace(multiplier=meters.multiplier + pressure(stage))
