"""A duel's position, and the end of a round."""

from typing import NamedTuple

from game.rules.dice import group_of
from game.rules.endless import DOM, SUB, Endless, relief
from game.rules.gauntlet import Gauntlet, pressed
from game.rules.meters import FADING, FULL_DAMAGE, Meters
from game.rules.turn import Turn


class Duel(NamedTuple):
    """A duel position. With no turn and no winner, the chooser is to pick an activity."""

    dom: int = 0
    chooser: int = 0
    round: int = 1
    meters: tuple[Meters, Meters] = (Meters(), Meters())
    turn: Turn | None = None
    winner: int | None = None
    endless: Endless | None = None

    @property
    def score(self) -> int:
        """The endless score so far."""
        return self.meters[DOM].damage + (self.endless.taken if self.endless else 0)

    @property
    def gauntlet(self) -> Gauntlet | None:
        """The gauntlet's state, in a run that is one."""
        return self.endless.gauntlet if self.endless else None

    def with_gauntlet(self, gauntlet: Gauntlet) -> "Duel":
        """This run with its gauntlet moved on."""
        assert self.endless
        return self._replace(endless=self.endless._replace(gauntlet=gauntlet))

    def can_fall(self, seat: int) -> bool:
        """Whether this seat can be knocked out at all."""
        return self.endless is None or seat == SUB


class RoundResult(NamedTuple):
    """How a round ended, step by step."""

    round: int
    activity: str
    loser: int
    target: int
    score: int
    busted: bool
    multiplier: int
    damage: int
    penalised: bool  # False when the level was already at the top
    knockout: bool
    reliefs: tuple[int, ...] = ()  # the damage that each relief removed
    fades: tuple[tuple[int, str], ...] = ()  # seat and meter


def end_round(duel: Duel, turn: Turn) -> tuple[Duel, RoundResult]:
    """Settle the round that `turn` has lost."""
    loser, group = turn.seat, group_of(turn.activity)
    meters = list(duel.meters)
    before = meters[loser]

    damage = before.damage_from(turn.target - turn.score)
    hurt = before._replace(damage=before.damage + damage)
    meters[loser] = hurt.penalised(group, duel.round)
    endless = duel.endless
    if endless and loser == SUB:
        endless = endless._replace(taken=endless.taken + damage)
    knockout = group == "thrill" and hurt.damage > FULL_DAMAGE and duel.can_fall(loser)
    result = RoundResult(
        round=duel.round,
        activity=turn.activity,
        loser=loser,
        target=turn.target,
        score=turn.score,
        busted=turn.busted,
        multiplier=before.multiplier,
        damage=damage,
        penalised=meters[loser] != hurt,
        knockout=knockout,
    )
    if knockout:
        return duel._replace(meters=(meters[0], meters[1]), turn=None, winner=1 - loser, endless=endless), result

    reliefs = []
    while endless and meters[DOM].damage >= endless.next_relief:
        reliefs.append(relief(meters[SUB].damage))
        meters[SUB] = meters[SUB]._replace(damage=meters[SUB].damage - reliefs[-1])
        if endless.second_wind:
            meters[DOM] = meters[DOM]._replace(trance=1, vulnerability=1)
        endless = endless._replace(reliefs=endless.reliefs + 1)
    if endless and (gauntlet := endless.gauntlet):
        meters[SUB] = pressed(meters[SUB], endless.stage - len(reliefs), duel.round)
        endless = endless._replace(gauntlet=gauntlet._replace(owed=len(reliefs)))

    faded = (meters[0].faded(duel.round), meters[1].faded(duel.round))
    fades = tuple((s, meter) for s in (0, 1) for meter in FADING if faded[s].level(meter) < meters[s].level(meter))
    following = Duel(duel.dom, 1 - duel.chooser, duel.round + 1, faded, endless=endless)
    return following, result._replace(reliefs=tuple(reliefs), fades=fades)


def after_taking(duel: Duel, id_: str | None) -> Duel:
    """A gauntlet once a boon on offer is taken, or none."""
    assert duel.gauntlet
    gauntlet, boon = duel.gauntlet.taking(id_)
    return duel.with_gauntlet(gauntlet)._replace(
        meters=boon.meters_after(duel.meters, duel.round) if boon else duel.meters
    )
