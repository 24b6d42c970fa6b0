"""What the meters do, and what is at stake on them."""

from collections.abc import Sequence

from game.rules.dice import group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL, Meters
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


def penalty(words: Words, duel: Duel, group: str) -> str:
    """What losing a round of a group does."""
    if group == "thrill":
        return "Loser takes more damage"
    topped = [words.name(seat) for seat in (0, 1) if duel.meters[seat].level(group) == TOP_LEVEL]
    if len(topped) == 2:
        return "For damage alone"
    if group == "trance":
        return f"Loser needs another Stop, unless it is {topped[0]}" if topped else "Loser needs another Stop"
    return f"Loser busts sooner, unless it is {topped[0]}" if topped else "Loser busts sooner"


def penalty_tip(words: Words, group: str) -> str:
    """The meter that a group raises, in both roles' words."""
    meter = raised_meter(group)
    names = " / ".join(dict.fromkeys(side[meter] for side in (words.theme.sub, words.theme.dom)))
    if group == "thrill":
        return f"The loser’s {names} rises for good. A loser who ends the round over 100% is knocked out."
    return f"The loser’s {names} rises by one level, which fades after some rounds."


def fade_note(meters: Meters, meter: str, round_: int) -> str:
    """When a level will fall; empty at level 1."""
    rounds = meters.rounds_to_fade(meter, round_)
    return "" if not rounds else "Fades after this round" if rounds == 1 else f"Fades in {rounds} rounds"


def knockout_note(words: Words, duel: Duel) -> str:
    """How near a knockout is."""
    seat = max((seat for seat in (0, 1) if duel.can_fall(seat)), key=lambda seat: duel.meters[seat].damage)
    room = FULL_DAMAGE - duel.meters[seat].damage
    if room < 0:
        both = duel.can_fall(1 - seat) and duel.meters[1 - seat].damage > FULL_DAMAGE
        return "Knockout for whoever loses" if both else f"Knockout if {words.name(seat)} loses"
    return f"Knockout: {words.name(seat)} has {percent(room)} left" if room < FULL_DAMAGE / 2 else "Knockout round"


def stake(words: Words, turn: Turn) -> str:
    """What the round of a turn is played for."""
    group = group_of(turn.activity)
    if group == "thrill":
        return "Knockout round"
    topped = words.position.duel and words.position.duel.meters[turn.seat].level(group) == TOP_LEVEL
    return "For damage alone" if topped else f"{words.term(turn.seat, group)} at stake"


def best_note(score: int, best: Sequence[int]) -> str:
    """A run's score against the best on its table, given that run's score after each round."""
    if not best:
        return ""
    return f"Best {best[-1]:,}" if score <= best[-1] else f"{signed(score - best[-1])} on your best"
