"""What the meters do, and what is at stake on them."""

from collections.abc import Sequence

from game.rules.dice import group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE, Meters
from game.rules.turn import Turn
from game.words.numbers import counted, percent, signed
from game.words.seats import Words


def raised_meter(group: str) -> str:
    """The meter that losing a round of this group raises."""
    return "multiplier" if group == "thrill" else group


def level_effect(meter: str, level: int) -> tuple[str, str]:
    """What a level does to its player, as a verb and its object: "need", "2 Stops"."""
    if meter == "trance":
        return "need", counted(Meters(trance=level).stops_needed, "Stop")
    return "bust", f"on {counted(Meters(vulnerability=level).fail_limit, 'Fail')}"


def level_cost(meter: str, level: int) -> str:
    """What a level costs, such as "needs 2 Stops to stop"."""
    verb, what = level_effect(meter, level)
    return f"{verb}s {what}" + " to stop" * (meter == "trance")


def penalty(words: Words, group: str) -> str:
    """What the loser of a group's round gets, in both roles' words."""
    meter = raised_meter(group)
    names = " / ".join(dict.fromkeys(side[meter] for side in (words.theme.sub, words.theme.dom)))
    effect = {"trance": "+1 (one more Stop to stop)", "vulnerability": "+1 (one Fail fewer to bust)"}
    return f"{names} {effect.get(group, '+0.1 for good')}"


def knockout_note(words: Words, duel: Duel) -> str:
    """How near a knockout is."""
    seat = max((seat for seat in (0, 1) if duel.can_fall(seat)), key=lambda seat: duel.meters[seat].damage)
    room = FULL_DAMAGE - duel.meters[seat].damage
    if room < 0:
        both = duel.can_fall(1 - seat) and duel.meters[1 - seat].damage > FULL_DAMAGE
        return "Knockout for whoever loses" if both else f"Knockout if {words.name(seat)} loses"
    return "Knockout over 100%" + (f": {words.name(seat)} has {percent(room)} left" if room < FULL_DAMAGE / 2 else "")


def stake(words: Words, turn: Turn) -> str:
    """What the round of a turn is played for."""
    group = group_of(turn.activity)
    return "Knockout round" if group == "thrill" else f"{words.term(turn.seat, group)} at stake"


def pace(duel: Duel, best: Sequence[int]) -> str:
    """The score beside the best run's after as many rounds."""
    played = duel.round - 1
    if not best:
        return "No best run yet"
    if not played:
        return f"Your best is {best[-1]:,}"
    if played >= len(best):
        return f"{signed(duel.score - best[-1])} on your best score"
    return f"{signed(duel.score - best[played - 1])} on your best pace"
