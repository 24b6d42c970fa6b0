"""The end of a round, as the steps that a player is shown one after another."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.dice import group_of
from game.rules.duel import Duel, RoundResult
from game.rules.endless import DOM, SUB
from game.rules.meters import FULL_DAMAGE, Meters
from game.scenes.words import Words, percent, raised_meter, times
from game.storage.daily import counted


class Beat(NamedTuple):
    """One step: its kind (which is also its sound), its words, the meters it touches and the duel after it."""

    kind: str
    text: str
    touched: tuple[tuple[int, str], ...]
    duel: Duel


def with_meters(duel: Duel, seat: int, meters: Meters) -> Duel:
    """A duel with one seat's meters replaced."""
    return duel._replace(meters=(meters, duel.meters[1]) if seat == 0 else (duel.meters[0], meters))


def cause(result: RoundResult) -> str:
    """How the round was lost."""
    if result.busted:
        return f"Bust, against a target of {result.target}" if result.target else "Bust on the opening turn"
    return f"Stopped at {result.score}, against a target of {result.target}"


def beats(words: Words, before: Duel, after: Duel, result: RoundResult) -> Iterator[Beat]:
    """Damage, penalty, knockout, relief and fading, as far as they happened."""
    loser, name, group = result.loser, words.name(result.loser), group_of(result.activity)
    old = before.meters[loser]
    hurt = old._replace(damage=old.damage + result.damage)
    taken = before.endless and after.endless and before.endless._replace(taken=after.endless.taken)
    duel = with_meters(before, loser, hurt)._replace(endless=taken)
    amount = percent if duel.can_fall(loser) else "{:,}".format
    change = f"rises from {amount(old.damage)} to" if result.damage else "stays at"
    text = f"{name}’s {words.term(loser, 'damage')} {change} {amount(hurt.damage)}."
    yield Beat("damage", text, ((loser, "damage"),) if result.damage else (), duel)

    meter, meters = raised_meter(group), hurt.penalised(group, result.round)
    duel, term = with_meters(duel, loser, meters), words.term(loser, meter)
    if group == "thrill":
        text = f"{term} rises to {times(meters.multiplier)}, for good."
    elif not result.penalised:
        text = f"{term} is already at its highest."
    elif group == "trance":
        text = f"{term} rises to {meters.trance}: {name} now needs {meters.stops_needed} Stops to stop."
    else:
        text = f"{term} rises to {meters.vulnerability}: {name} now busts on {counted(meters.fail_limit, 'Fail')}."
    yield Beat("penalty", text, ((loser, meter),) if result.penalised else (), duel)

    if result.knockout:
        yield Beat("knockout", f"Over 100% in a knockout round: {name} is out.", ((loser, "damage"),), duel)
        return
    if hurt.damage > FULL_DAMAGE and duel.can_fall(loser):
        yield Beat("turn", f"{name} is over 100%, but only a knockout round can end it.", (), duel)
    if result.reliefs and after.endless:
        duel = with_meters(duel, SUB, duel.meters[SUB]._replace(damage=after.meters[SUB].damage))
        text = f"{words.name(SUB)} sheds {percent(sum(result.reliefs))} {words.term(SUB, 'damage')}."
        if after.endless.second_wind:
            duel = with_meters(duel, DOM, after.meters[DOM])
            text += f" {words.name(DOM)} gets a second wind: both levels are back to 1."
        yield Beat("relief", text, ((SUB, "damage"),), duel._replace(endless=after.endless))
    if result.fades:
        falls = (f"{words.name(s)}’s {words.term(s, m)} falls to {after.meters[s].level(m)}." for s, m in result.fades)
        yield Beat("fade", " ".join(falls), result.fades, after)
