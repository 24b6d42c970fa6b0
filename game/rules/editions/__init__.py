"""The gauntlet's editions. Each is one data file, with all that a run's record depends on, and it never changes."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert, field

from game.language import pgettext
from game.rules.dice import ACTIVITIES, GROUPS, Activity
from game.rules.effects import Effect, RoundEffect
from game.rules.meters import Meters

EDITIONS = (1, 2)
LATEST = EDITIONS[-1]
Rarity = Literal["common", "uncommon", "rare"]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Card(_Table, frozen=True):
    """Some effects under a name: a boon, a table rule, a tier's hardship, a kit or a twist. "You" is its holder."""

    english: str = field(name="name")
    effects: tuple[Effect, ...] = ()
    price: tuple[Effect, ...] = ()  # those that work against its holder, or may
    place: Literal["", "activity", "group"] = ""  # what a boon must be put on
    family: str = ""
    rarity: Rarity = "common"
    locked: bool = False  # whether a boon is missing from a new player's pool

    @property
    def name(self) -> str:
        """In the player's language."""
        return pgettext("card", self.english)

    @property
    def places(self) -> tuple[str, ...]:
        """Where it can be put; only nowhere, for a card with no place."""
        return {"": ("",), "activity": ACTIVITIES, "group": GROUPS}[self.place]

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        return self.effects + self.price

    @property
    def changes_a_rule(self) -> bool:
        """Whether it changes how a round is played or scored, and not only the size of a die's face or a meter."""
        return any(isinstance(effect, RoundEffect) and not effect.is_flat for effect in self.all_effects)


class Stage(_Table, frozen=True):
    """A stage. Where stages are fights of their own, it has all of these."""

    rival: str
    goal: int = 0
    strength: int = 100  # the percentage of its points that the rival scores
    dice: Activity | None = None  # that the rival rolls in the rounds that it chooses
    rules: dict[str, Card] = {}  # the seed draws one
    kit: Card | None = None  # with those dice in `kit_place`, for a player who has beaten this rival on the ladder
    kit_place: str = ""


class Pressure(_Table, frozen=True):
    """What ends a run that cannot be won."""

    after_stage: int
    multiplier: int  # percentage points on the player's multiplier each round, for each stage past that one

    def rise(self, stage: int) -> int:
        """What each round of a stage adds to the player's multiplier."""
        return self.multiplier * max(stage - self.after_stage, 0)

    def pressed(self, meters: Meters, stage: int, round_: int) -> Meters:
        """The player's meters after a round. A multiplier alone would never end a run that wins every round."""
        if meters.vulnerability <= stage - self.after_stage:
            meters = meters.penalised("vulnerability", round_)
        return meters._replace(multiplier=meters.multiplier + self.rise(stage))


class Fights(_Table, frozen=True):
    """The terms of a run whose stages are fights of their own."""

    redraws: int
    rarities: dict[Rarity, int]  # in a hundred cards
    stage_points: int  # for clearing a stage, times its number
    speed_points: int  # for each round fewer than `slow_rounds`
    slow_rounds: int
    health_points: int  # for a stage cleared unhurt, and in proportion
    overtime_goal: int  # each stage of overtime, as a percentage of the one before
    overtime_strength: int


class Edition(_Table, frozen=True):
    """One edition. It has either `pressure`, and is endless in stages, or `fights`."""

    cards: int  # in a deal
    stages: tuple[Stage, ...]
    boons: dict[str, Card]
    twists: dict[str, Card]  # in the order of the daily's calendar
    tiers: tuple[Card, ...] = ()  # the hardship that each tier after the first adds
    pressure: Pressure | None = None
    fights: Fights | None = None

    @property
    def top_tier(self) -> int:
        return len(self.tiers) + 1

    @property
    def families(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card.family for card in self.boons.values() if card.family))

    @property
    def kits(self) -> dict[str, Stage]:
        """The stage that each kit comes from, by its rival."""
        return {stage.rival: stage for stage in self.stages if stage.kit}

    @property
    def last_stage(self) -> int:
        """Overtime meets each rival once more."""
        return 2 * len(self.stages)

    def stage(self, number: int) -> Stage:
        """A stage, counting from 1. Past the last, its rival stays on; but overtime starts over, ever harder."""
        last, past = self.stages[-1], number - len(self.stages)
        if past <= 0 or not self.fights:
            return self.stages[min(number, len(self.stages)) - 1]
        again = self.stages[past - 1]
        goal = last.goal * self.fights.overtime_goal**past // 100**past // 100 * 100
        strength = last.strength * self.fights.overtime_strength**past // 100**past // 10 * 10
        return Stage(again.rival, goal, strength, again.dice, again.rules)


def edition_file(number: int) -> Path:
    """Where an edition is written."""
    return Path(__file__).with_name(f"{number}.toml")


def edition(number: int = LATEST) -> Edition:
    """An edition, by its number."""
    return _read(number)


@cache
def _read(number: int) -> Edition:
    return convert(tomllib.loads(edition_file(number).read_text(encoding="utf-8")), Edition)
