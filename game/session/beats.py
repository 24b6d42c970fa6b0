"""The end of a round, as the steps that a player is shown one after another."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.dice import group_of
from game.rules.duel import Duel, RoundResult, with_meters
from game.rules.endless import DOM, SUB
from game.rules.meters import FULL_DAMAGE
from game.words.meters import raised_meter


class Beat(NamedTuple):
    """One step: its kind (which is also its sound), the meters it touches and the duel after it."""

    kind: str
    touched: tuple[tuple[int, str], ...]
    duel: Duel


def beats(before: Duel, after: Duel, result: RoundResult) -> Iterator[Beat]:
    """Damage, penalty, knockout, relief, pressure and fading, as far as they happened."""
    loser, group, old = result.loser, group_of(result.activity), before.meters[result.loser]
    hurt = old._replace(damage=old.damage + result.damage)
    taken = before.endless and after.endless and before.endless._replace(taken=after.endless.taken)
    duel = with_meters(before, loser, hurt)._replace(endless=taken)
    yield Beat("damage", ((loser, "damage"),) if result.damage else (), duel)
    if not (result.knockout and before.fights):  # a fight's meters end with it
        duel = with_meters(duel, loser, result.hurt)
        yield Beat("penalty", ((loser, raised_meter(group)),) if result.penalised else (), duel)
    if result.knockout:
        yield Beat("knockout", ((loser, "damage"),), after)
        return
    if hurt.damage > FULL_DAMAGE and not duel.in_points(loser) and not duel.every_round_decides:
        yield Beat("turn", (), duel)
    if result.reliefs and after.endless:
        duel = with_meters(duel, SUB, duel.meters[SUB]._replace(damage=after.meters[SUB].damage))
        if after.endless.second_wind:
            duel = with_meters(duel, DOM, after.meters[DOM])
        yield Beat("relief", ((SUB, "damage"),), duel)
    if sub := result.pressed:
        calm = duel.meters[SUB]
        duel = with_meters(duel, SUB, sub)
        raised = ("multiplier", "vulnerability") if sub.vulnerability > calm.vulnerability else ("multiplier",)
        yield Beat(
            "pressure",
            tuple((SUB, meter) for meter in raised),
            duel._replace(endless=after.endless, gauntlet=after.gauntlet),
        )
    if result.fades:
        yield Beat("fade", result.fades, after)
