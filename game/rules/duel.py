"""A duel's position, the rules that it gives each seat, and the end of a round."""

from typing import NamedTuple

from game.rules.builds import Build, Builds, Pair
from game.rules.dice import DicePack, group_of
from game.rules.effects import Situation
from game.rules.endless import DOM, SUB, Endless, relief, relief_mark
from game.rules.gauntlet import Gauntlet
from game.rules.meters import FADING, FULL_DAMAGE, Meters
from game.rules.seat import SeatRules, plain_rules
from game.rules.turn import Turn


class Goal(NamedTuple):
    """How far a run is on its way to the next relief, or through its stage."""

    dealt: int
    needed: int


class Duel(NamedTuple):
    """A duel position. With no turn and no winner, the chooser is to pick an activity."""

    dom: int = 0
    chooser: int = 0
    round: int = 1
    meters: Pair = (Meters(), Meters())
    turn: Turn | None = None
    winner: int | None = None
    endless: Endless | None = None  # in a run that cannot be won, and so is played for its score
    gauntlet: Gauntlet | None = None
    builds: Builds = (Build(), Build())
    sudden_death: bool = False  # once both seats are over 100%, any round is a knockout round

    @property
    def fights(self) -> Gauntlet | None:
        """The gauntlet, if its stages are fights of their own."""
        return None if self.endless else self.gauntlet

    @property
    def score(self) -> int:
        """A run's score so far."""
        if self.endless:
            return self.meters[DOM].damage + self.endless.taken
        return self.gauntlet.score if self.gauntlet else 0

    @property
    def stages_cleared(self) -> int:
        """A run's reliefs, or the fights that it has won."""
        return self.endless.reliefs if self.endless else len(self.gauntlet.cleared) if self.gauntlet else 0

    @property
    def goal(self) -> Goal | None:
        """What a run is heading for."""
        if self.endless:
            last = relief_mark(self.endless.reliefs)
            return Goal(self.meters[DOM].damage - last, self.endless.next_relief - last)
        return Goal(self.meters[DOM].damage, self.gauntlet.goal) if self.gauntlet else None

    @property
    def both_over(self) -> bool:
        """Whether both seats are over 100%, so that the next knockout round decides the duel."""
        return all(meters.damage > FULL_DAMAGE for meters in self.meters) and not self.in_points(DOM)

    @property
    def every_round_decides(self) -> bool:
        """Whether sudden death has begun."""
        return self.sudden_death and self.both_over

    def in_points(self, seat: int) -> bool:
        """Whether a seat's damage counts toward a run's goal, in points, and is no percentage."""
        return seat == DOM and not (self.endless is None and self.gauntlet is None)

    def health(self, seat: int) -> int:
        """The most damage that a seat can take and be sure to stand."""
        return self.fights.goal - 1 if self.fights and seat == DOM else FULL_DAMAGE

    def situation(self, seat: int, activity: str) -> Situation:
        """How a round of an activity begins for a seat."""
        return Situation(group_of(activity), seat == self.chooser, self.meters[seat], self.meters[1 - seat])

    def rules_of(self, seat: int, activity: str, table: DicePack) -> SeatRules:
        """A seat's rules in this round, if it is of this activity."""
        meters, build = self.meters[seat], self.builds[seat]
        if self.in_points(seat):
            lethal = self.endless is None
        else:
            lethal = group_of(activity) == "thrill" or self.every_round_decides
        dice = build.home_dice if build.home_dice and seat == self.chooser else build.pack(table)[activity]
        rules = plain_rules(dice, meters, lethal, self.health(seat))
        return build.bent(rules, activity, self.situation(seat, activity)) if build.effects else rules


class RoundResult(NamedTuple):
    """How a round ended, step by step."""

    round: int
    activity: str
    loser: int
    target: int
    score: int
    busted: bool
    shortfall: int  # the target less the score, unless an effect counts it otherwise
    multiplier: int
    damage: int
    penalised: bool  # False when the penalty changed nothing
    hurt: Meters  # the loser's, after the damage and the penalty
    knockout: bool  # of a gauntlet's rival, this clears the stage
    reliefs: tuple[int, ...] = ()  # the damage that each relief removed
    pressed: Meters | None = None  # the Sub's, if a late stage's pressure then raised them
    fades: tuple[tuple[int, str], ...] = ()  # seat and meter


def end_round(duel: Duel, turn: Turn, rules: SeatRules) -> tuple[Duel, RoundResult]:
    """Settle the round that `turn` has lost, under its player's rules."""
    loser, cost, shortfall = turn.seat, rules.cost, rules.shortfall_of(turn)
    damage = cost.damage(shortfall)
    hurt = damaged = duel.meters[loser]._replace(damage=duel.meters[loser].damage + damage)
    for _ in range(cost.penalties):
        hurt = hurt.penalised(group_of(turn.activity), duel.round)
    result = RoundResult(
        round=duel.round,
        activity=turn.activity,
        loser=loser,
        target=turn.target,
        score=rules.score_of(turn),
        busted=turn.busted,
        shortfall=shortfall,
        multiplier=cost.multiplier,
        damage=damage,
        penalised=hurt != damaged,
        hurt=hurt,
        knockout=cost.knocks_out(shortfall),
    )
    duel = with_meters(duel, loser, hurt)._replace(turn=None)
    if duel.endless and loser == SUB:
        duel = duel._replace(endless=duel.endless._replace(taken=duel.endless.taken + damage))
    if result.knockout:
        return (_cleared(duel, duel.fights) if duel.fights and loser == DOM else conceded(duel, loser)), result
    if duel.endless:
        duel, result = _relieved(duel, duel.endless, result)

    meters = duel.meters
    faded = (meters[0].faded(duel.round), meters[1].faded(duel.round))
    fades = tuple((s, meter) for s in (0, 1) for meter in FADING if faded[s].level(meter) < meters[s].level(meter))
    return duel._replace(chooser=1 - duel.chooser, round=duel.round + 1, meters=faded), result._replace(fades=fades)


def with_meters(duel: Duel, seat: int, meters: Meters) -> Duel:
    """A duel with one seat's meters replaced."""
    return duel._replace(meters=(meters, duel.meters[1]) if seat == 0 else (duel.meters[0], meters))


def conceded(duel: Duel, loser: int) -> Duel:
    """The duel once a seat is out or has resigned. A gauntlet that has been won stays won."""
    return duel._replace(turn=None, winner=SUB if duel.fights and duel.fights.won else 1 - loser)


def _cleared(duel: Duel, run: Gauntlet) -> Duel:
    run = run.after_clearing(duel.round, duel.meters[SUB].damage)
    return duel._replace(gauntlet=run, winner=SUB if run.stage == run.edition.last_stage else None)


def _relieved(duel: Duel, endless: Endless, result: RoundResult) -> tuple[Duel, RoundResult]:
    sub, dom = duel.meters
    reliefs = []
    while dom.damage >= endless.next_relief:
        reliefs.append(relief(sub.damage))
        sub = sub._replace(damage=sub.damage - reliefs[-1])
        if endless.second_wind:
            dom = dom._replace(trance=1, vulnerability=1)
        endless = endless._replace(reliefs=endless.reliefs + 1)
    if run := duel.gauntlet:
        if (pressure := run.edition.pressure) and pressure.rise(run.stage):
            sub = pressure.pressed(sub, run.stage, duel.round)
            result = result._replace(pressed=sub)
        run = run._replace(stage=run.stage + len(reliefs), owed=len(reliefs))
    return duel._replace(meters=(sub, dom), endless=endless, gauntlet=run), result._replace(reliefs=tuple(reliefs))
