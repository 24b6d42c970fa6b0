"""Effects: the typed pieces that boons, table rules, tiers, kits and twists are made of.

Each kind says here what it does, and `game.words.effects` says the same in a sentence, from the same fields.
Released editions are replayed through these, so what a kind does must never change: add a field or a kind instead.
"""

import re
from dataclasses import replace
from typing import Literal, NamedTuple

from msgspec import Struct

from game.rules.dice import COMBO_POINTS, DICE_COUNTS, FACE_POINTS, FAIL, SOLIDS, STEP, Activity, Face
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL, Meters
from game.rules.seat import MOST_FAILS, Bonus, Count, SeatRules

TOP_FACE = FACE_POINTS[-1]
TOP_COMBO = COMBO_POINTS[-1]
LOWEST_MULTIPLIER = 50
HURT = FULL_DAMAGE // 2


def _kind(class_name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "-", class_name).lower()


class _Effect(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="kind", tag=_kind):
    on: Literal["you", "rival", "both"] = "you"


class DiceEffect(_Effect, frozen=True):
    """Changes a seat's dice, for good."""

    def change(self, dice: Activity) -> Activity | None:
        """The new dice, or None if these cannot take the change. The whole card then leaves them alone."""
        raise NotImplementedError


class PayFaces(DiceEffect, frozen=True):
    times: int = 1
    plus: int = 0

    def change(self, dice: Activity) -> Activity:
        faces = (str(min(int(f) * self.times + self.plus, TOP_FACE)) if f.isdigit() else f for f in dice.faces)
        return replace(dice, faces=tuple(faces))


class PayCombo(DiceEffect, frozen=True):
    percent: int = 100
    plus: int = 0

    def change(self, dice: Activity) -> Activity:
        combo = dice.combo * self.percent // (100 * STEP) * STEP + self.plus
        return replace(dice, combo=min(max(combo, STEP), TOP_COMBO))


class SwapFace(DiceEffect, frozen=True):
    old: Literal["fail", "smallest", "piece"]
    new: Face

    def change(self, dice: Activity) -> Activity | None:
        # A die keeps one Fail and two pieces.
        small = sorted((face for face in dice.faces if face.isdigit() and int(face) < TOP_FACE), key=int)
        spare = {"fail": [FAIL] * (dice.faces.count(FAIL) - 1), "smallest": small[:1], "piece": [*dice.pieces[2:]]}
        if not spare[self.old]:
            return None
        at = len(dice.faces) - 1 - dice.faces[::-1].index(spare[self.old][-1])
        return replace(dice, faces=(*dice.faces[:at], self.new, *dice.faces[at + 1 :]))


class AddDie(DiceEffect, frozen=True):
    def change(self, dice: Activity) -> Activity | None:
        return replace(dice, dice=dice.dice + 1) if dice.dice + 1 in DICE_COUNTS else None


class AddFaces(DiceEffect, frozen=True):
    faces: tuple[Face, Face]

    def change(self, dice: Activity) -> Activity | None:
        return replace(dice, faces=dice.faces + self.faces) if len(dice.faces) + 2 in SOLIDS else None


class MeterEffect(_Effect, frozen=True):
    """Moves a seat's meters once: when it is taken, or as each fight begins."""

    def move(self, meters: Meters, round_: int) -> Meters:
        """The meters that a round then starts with."""
        raise NotImplementedError


class SetMeter(MeterEffect, frozen=True):
    meter: Literal["trance", "vulnerability", "multiplier", "damage"]
    to: int

    def move(self, meters: Meters, round_: int) -> Meters:
        changes: dict[str, int] = {self.meter: self.to}
        if self.meter in ("trance", "vulnerability") and self.to > 1:
            changes[f"{self.meter}_raised"] = round_ - 1
        return meters._replace(**changes)


class AddMultiplier(MeterEffect, frozen=True):
    plus: int

    def move(self, meters: Meters, round_: int) -> Meters:
        return meters._replace(multiplier=max(meters.multiplier + self.plus, LOWEST_MULTIPLIER))


class RaiseLevel(MeterEffect, frozen=True):
    meter: Literal["trance", "vulnerability"]

    def move(self, meters: Meters, round_: int) -> Meters:
        return meters.penalised(self.meter, round_ - 1)


class Situation(NamedTuple):
    """How a round begins, for the seat whose rules are being made."""

    group: str
    choosing: bool
    own: Meters
    other: Meters


class RoundEffect(_Effect, frozen=True, kw_only=True):
    """Bends a seat's rules in every round, or in those of one `group`, or only `when` something holds for that seat."""

    group: Literal["", "trance", "vulnerability", "thrill"] = ""
    when: Literal["", "choosing", "answering", "hurt"] = ""

    @property
    def is_flat(self) -> bool:
        """Whether it only makes every score or every blow bigger or smaller."""
        plain = isinstance(self, Damage) or (isinstance(self, Score) and self.per == "turn")
        return plain and not self.group and not self.when

    def holds(self, now: Situation) -> bool:
        """Whether it acts in a round."""
        met = {"": True, "choosing": now.choosing, "answering": not now.choosing, "hurt": now.own.damage >= HURT}
        return self.group in ("", now.group) and met[self.when]

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        """The rules with this effect."""
        raise NotImplementedError


class Score(RoundEffect, frozen=True):
    points: int = 0
    percent: int = 0
    per: Count | Literal["own-level", "rival-level"] = "turn"
    least: int = 0

    def bonus(self, now: Situation) -> Bonus:
        """Its step in a stopped turn's score. Levels are counted above the first, and stay fixed through a round."""
        if self.per == "own-level" or self.per == "rival-level":
            meters = now.own if self.per == "own-level" else now.other
            levels = meters.trance + meters.vulnerability - 2
            return Bonus(self.points * levels, self.percent * levels)
        return Bonus(self.points, self.percent, self.per, self.least)

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        # Points come before percentages, so that the order in which boons were taken costs nothing.
        return rules._replace(scoring=tuple(sorted((*rules.scoring, self.bonus(now)), key=lambda b: not b.points)))


class FailLimit(RoundEffect, frozen=True):
    plus: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(fail_limit=rules.fail_limit + self.plus)


class StopsNeeded(RoundEffect, frozen=True):
    plus: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(stops_needed=rules.stops_needed + self.plus)


class Margin(RoundEffect, frozen=True):
    points: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(margin=rules.margin + self.points)


class Damage(RoundEffect, frozen=True):
    percent: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(cost=rules.cost._replace(multiplier=rules.cost.multiplier * self.percent // 100))


class LossCounts(RoundEffect, frozen=True):
    ending: Literal["give_up", "bust"]
    percent: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        give_up, bust = rules.cost.give_up, rules.cost.bust
        if self.ending == "bust":
            return rules._replace(cost=rules.cost._replace(bust=bust * self.percent // 100))
        return rules._replace(cost=rules.cost._replace(give_up=give_up * self.percent // 100))


class ExtraLoss(RoundEffect, frozen=True):
    points: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(cost=rules.cost._replace(extra=rules.cost.extra + self.points))


class LossCap(RoundEffect, frozen=True):
    points: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(cost=rules.cost._replace(most=min(rules.cost.most or self.points, self.points)))


class Penalty(RoundEffect, frozen=True):
    times: int

    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(cost=rules.cost._replace(penalties=rules.cost.penalties * self.times))


class Lethal(RoundEffect, frozen=True):
    def bend(self, rules: SeatRules, now: Situation) -> SeatRules:
        return rules._replace(cost=rules.cost._replace(lethal=True))


def within_limits(rules: SeatRules) -> SeatRules:
    """Bent rules, brought back to what can be played."""
    stops_needed = min(max(rules.stops_needed, 0), TOP_LEVEL)
    return rules._replace(stops_needed=stops_needed, fail_limit=min(max(rules.fail_limit, 1), MOST_FAILS))


class Terms(_Effect, frozen=True):
    """Changes the terms of a whole run, by adding to one of them."""

    term: Literal["owed", "cards", "redraws", "rivals_skipped", "goal_percent"]
    plus: int


Effect = (
    PayFaces
    | PayCombo
    | SwapFace
    | AddDie
    | AddFaces
    | SetMeter
    | AddMultiplier
    | RaiseLevel
    | Score
    | FailLimit
    | StopsNeeded
    | Margin
    | Damage
    | LossCounts
    | ExtraLoss
    | LossCap
    | Penalty
    | Lethal
    | Terms
)
