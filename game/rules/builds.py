"""A seat's build: its boons, and all that the cards in play have done to its dice and its rules."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.dice import ACTIVITIES, Activity, DicePack, group_of
from game.rules.editions import Card
from game.rules.effects import DiceEffect, MeterEffect, RoundEffect, Situation, within_limits
from game.rules.meters import Meters
from game.rules.moves import Boon
from game.rules.seat import SeatRules

Pair = tuple[Meters, Meters]


def covers(place: str, activity: str) -> bool:
    """Whether an activity lies in a place. No place means everywhere."""
    return place in ("", activity, group_of(activity))


class InPlay(NamedTuple):
    """An effect on a seat's rounds, and where it came from. Only the shelf asks about that."""

    effect: RoundEffect
    source: Boon  # or a table rule, a kit and so on, under its own id
    holder: int


class Build(NamedTuple):
    """One seat's build. Its effects are those that act on this seat, whoever holds their cards."""

    boons: tuple[Boon, ...] = ()  # in the order taken
    dice: tuple[tuple[str, Activity], ...] = ()  # where they are not the table's
    home_dice: Activity | None = None  # rolled in every round that this seat chooses
    effects: tuple[InPlay, ...] = ()

    def pack(self, table: DicePack) -> DicePack:
        """Its dice, with those of the table where it has none of its own."""
        return _changed(table, self.dice) if self.dice else table

    def acting(self, activity: str, now: Situation) -> list[InPlay]:
        """The effects that act in a round."""
        return [each for each in self.effects if covers(each.source.place, activity) and each.effect.holds(now)]

    def bent(self, rules: SeatRules, activity: str, now: Situation) -> SeatRules:
        """The rules that the meters make, with this build's effects."""
        for each in self.acting(activity, now):
            rules = each.effect.bend(rules, now)
        return within_limits(rules)


Builds = tuple[Build, Build]


@lru_cache(maxsize=256)
def _changed(table: DicePack, dice: tuple[tuple[str, Activity], ...]) -> DicePack:
    return table.changed(dict(dice))


def dice_changes(card: Card, place: str, pack: DicePack, whose: str = "you") -> dict[str, Activity]:
    """The new dice of each activity that a card changes, in its holder's pack or the "rival"'s."""
    effects = tuple(e for e in card.all_effects if isinstance(e, DiceEffect) and e.on in (whose, "both"))
    changed = {name: _worked(pack[name], effects) for name in ACTIVITIES if effects and covers(place, name)}
    return {name: dice for name, dice in changed.items() if dice != pack[name]}


@lru_cache(maxsize=2048)
def _worked(dice: Activity, effects: tuple[DiceEffect, ...]) -> Activity:
    worked = dice
    for effect in effects:
        if (changed := effect.change(worked)) is None:
            return dice
        worked = changed
    return worked


def with_card(builds: Builds, table: DicePack, holder: int, card: Card, source: Boon) -> Builds:
    """Both builds once a seat has a card."""

    def grown(seat: int) -> Build:
        build, whose = builds[seat], "you" if seat == holder else "rival"
        dice = dict(build.dice) | dice_changes(card, source.place, build.pack(table), whose)
        effects = [e for e in card.all_effects if isinstance(e, RoundEffect) and e.on in (whose, "both")]
        in_play = tuple(InPlay(effect, source, holder) for effect in effects)
        return build._replace(dice=tuple(sorted(dice.items())), effects=build.effects + in_play)

    return grown(0), grown(1)


def meters_after(meters: Pair, holder: int, card: Card, round_: int) -> Pair:
    """Both seats' meters once a seat has a card, before this round."""

    def moved(seat: int) -> Meters:
        own = meters[seat]
        for effect in card.all_effects:
            if isinstance(effect, MeterEffect) and effect.on in ("you" if seat == holder else "rival", "both"):
                own = effect.move(own, round_)
        return own

    return moved(0), moved(1)
