"""One seat's rules for one round. Whatever shaped them, they are all that the move checker, solver and table need.

The sums here are plain arithmetic, so that the solver can ask them about whole arrays of turns at once.
"""

from bisect import bisect_left
from typing import Any, Literal, NamedTuple, TypeVar

from game.rules.dice import STEP, Activity
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL, Meters
from game.rules.turn import Turn, bust_chance

Points = TypeVar("Points", bound=Any)  # a number, or an array of them
Count = Literal["turn", "fail", "spare-fail", "no-fail", "last-fail", "stop", "stops", "points"]
MOST_FAILS = 8  # the highest Fail limit that effects can give


class Bonus(NamedTuple):
    """One step in what a stopped turn scores: points, or a percentage of the score so far, for each thing counted."""

    points: int = 0
    percent: int = 0
    per: Count = "turn"
    least: int = 0  # of "stops" or "points", which count once from here up

    def times(self, points: Any, fails: Any, spare_fails: Any, stops: Any) -> Any:
        """How many times a turn earns this."""
        match self.per:
            case "fail" | "spare-fail" | "stop":
                return {"fail": fails, "spare-fail": spare_fails, "stop": stops}[self.per]
            case "no-fail" | "last-fail":
                return (fails if self.per == "no-fail" else spare_fails) == 0
            case "stops" | "points":
                return (stops if self.per == "stops" else points) >= self.least
        return 1

    def paid(self, score: Points, count: Any) -> Points:
        """A score after this step, to the nearest ten."""
        hundredths = (score + self.points * count) * (100 + self.percent * count)
        rounded: Points = (hundredths + 50 * STEP) // (100 * STEP) * STEP
        return rounded


class Cost(NamedTuple):
    """What losing a round costs a seat."""

    multiplier: int = 100  # percent
    room: int = FULL_DAMAGE  # the damage that it can still take; below 0 once it is over
    lethal: bool = False  # whether taking more than that is a knockout, in this round
    penalties: int = 1  # how many times it gets the group's penalty
    give_up: int = 100  # the percentage of the gap that counts, when it stops short with a score
    bust: int = 100  # and when it ends with none
    extra: int = 0  # points added to every loss
    most: int | None = None  # that it can lose a round by

    @property
    def counting(self) -> "Cost":
        """Only the parts that say what a round is lost by."""
        return Cost(give_up=self.give_up, bust=self.bust, extra=self.extra, most=self.most)

    def shortfall(self, score: Any, target: Points) -> Points:
        """The points that a round is lost by. A bust scores 0."""
        short: Points = (target - score) * (target > score)
        if (self.give_up, self.bust) != (100, 100):
            share = self.bust + (self.give_up - self.bust) * (score > 0)
            short = short * share // (100 * STEP) * STEP
        short = short + self.extra
        if self.most is not None:
            short = short - (short - self.most) * (short > self.most)
        return short

    def damage(self, shortfall: Points) -> Points:
        """The damage for losing by so many points."""
        damage: Points = shortfall * self.multiplier // 100
        return damage

    def knocks_out(self, shortfall: Any) -> Any:
        """Whether losing by so many points is a knockout."""
        return (self.damage(shortfall) > self.room) & self.lethal

    @property
    def fatal_target(self) -> int | None:
        """The lowest target against which a bust is a knockout; None if there is none."""
        targets = range(0, max(self.room, 0) * 100 * 100 // (self.multiplier * self.bust) + 4 * STEP, STEP)
        place = bisect_left(targets, True, key=lambda target: self.knocks_out(self.shortfall(0, target)))
        return targets[place] if place < len(targets) else None

    def safe_score(self, target: int) -> int | None:
        """The lowest score from which giving up against a target is no knockout; None if every loss is one."""
        scores = range(0, target + STEP, STEP)
        place = bisect_left(scores, True, lo=1, key=lambda score: not self.knocks_out(self.shortfall(score, target)))
        return 0 if not self.knocks_out(self.shortfall(0, target)) else scores[place] if place < len(scores) else None


class SeatRules(NamedTuple):
    """How one seat plays one round."""

    dice: Activity
    stops_needed: int = 1
    fail_limit: int = TOP_LEVEL
    scoring: tuple[Bonus, ...] = ()  # in the order that they are paid
    margin: int = 0  # by which it must beat a target
    cost: Cost = Cost()

    def score(self, points: Points, fails: Any, stops: Any) -> Points:
        """What stopping scores, with so many points, Fails made and Stops held."""
        score = points
        for bonus in self.scoring:
            score = bonus.paid(score, bonus.times(points, fails, self.fail_limit - 1 - fails, stops))
        return score

    def line(self, target: Points) -> Points:
        """The score that must be beaten to pass a target. A round's first turn has no margin to make."""
        line: Points = target + self.margin * (target > 0)
        return line

    def score_of(self, turn: Turn) -> int:
        """What a turn scores if it ends now. `turn.score` is only the points on its dice."""
        return 0 if turn.busted else self.score(turn.score, turn.fails, turn.stops_held)

    def is_ahead(self, turn: Turn) -> bool:
        """Whether a turn's score passes its target."""
        return self.score_of(turn) > self.line(turn.target)

    def may_stop(self, turn: Turn) -> bool:
        """Whether a turn holds the Stops that it needs."""
        return turn.stops_held >= self.stops_needed

    def shortfall_of(self, turn: Turn) -> int:
        """The points that a turn loses its round by, if it ends now without passing."""
        return self.cost.shortfall(self.score_of(turn), turn.target)

    def risk(self, turn: Turn) -> float:
        """The chance that rolling a turn's unbanked dice busts it."""
        return bust_chance(self.dice, turn.loose(self.dice), max(self.fail_limit - turn.fails, 0))


def plain_rules(dice: Activity, meters: Meters, lethal: bool = False, health: int = FULL_DAMAGE) -> SeatRules:
    """The rules that a seat's meters make, before any effect."""
    cost = Cost(meters.multiplier, health - meters.damage, lethal)
    return SeatRules(dice, stops_needed=meters.trance, fail_limit=TOP_LEVEL + 1 - meters.vulnerability, cost=cost)
