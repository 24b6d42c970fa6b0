"""What the meters do, and what is at stake on them."""

from collections.abc import Sequence
from statistics import mode

from game.rules.dice import ACTIVITIES, group_of
from game.rules.duel import Duel
from game.rules.endless import SUB
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL, Meters
from game.rules.position import Position
from game.rules.seat import Cost, SeatRules
from game.rules.turn import Turn
from game.words.numbers import counted, percent, signed
from game.words.seats import Words


def raised_meter(group: str) -> str:
    """The meter that losing a round of this group raises."""
    return "multiplier" if group == "thrill" else group


def usual_rules(position: Position, seat: int) -> SeatRules:
    """The Stops, Fails and penalties that a seat has in most activities. A boon may give a few their own."""
    rules = [position.rules_of(seat, name) for name in ACTIVITIES]
    cost = Cost(penalties=mode(each.cost.penalties for each in rules))
    stops_needed = mode(each.stops_needed for each in rules)
    return SeatRules(rules[0].dice, stops_needed, mode(each.fail_limit for each in rules), cost=cost)


def level_cost(meter: str, rules: SeatRules) -> str:
    """What a level leaves of a seat's rules, such as "needs 2 Stops to stop"."""
    if meter == "trance":
        return f"needs {counted(rules.stops_needed, 'Stop')} to stop" if rules.stops_needed else "needs no Stop"
    return f"busts on {counted(rules.fail_limit, 'Fail')}"


def _is_spared(position: Position, seat: int, activity: str) -> bool:
    """Whether a seat's loss in an activity would bring no penalty."""
    group = group_of(activity)
    topped = group != "thrill" and (position.duel or Duel()).meters[seat].level(group) == TOP_LEVEL
    return topped or not position.rules_of(seat, activity).cost.penalties


def penalty(words: Words, duel: Duel, group: str) -> str:
    """What losing a round of a group does."""
    topped = [words.name(seat) for seat in (0, 1) if _is_spared(words.position, seat, f"{group}-1")]
    if len(topped) == 2:
        return "For damage alone"
    if group == "thrill":
        return f"Loser takes more damage, unless it is {topped[0]}" if topped else "Loser takes more damage"
    if group == "trance" and any(words.position.rules_of(seat, f"{group}-1").cost.penalties > 1 for seat in (0, 1)):
        return f"Loser needs more Stops, unless it is {topped[0]}" if topped else "Loser needs more Stops"
    if group == "trance":
        return f"Loser needs another Stop, unless it is {topped[0]}" if topped else "Loser needs another Stop"
    return f"Loser busts sooner, unless it is {topped[0]}" if topped else "Loser busts sooner"


def penalty_tip(words: Words, group: str) -> str:
    """The meter that a group raises, in both roles' words."""
    meter = raised_meter(group)
    names = " / ".join(dict.fromkeys(side[meter] for side in (words.theme.sub, words.theme.dom)))
    if any(words.position.rules_of(seat, f"{group}-1").cost.penalties != 1 for seat in (0, 1)):
        return f"A loss here usually raises the loser’s {names} once. A card in play changes that."
    if group == "thrill":
        return f"The loser’s {names} rises, and does not fade. A loser who ends the round over 100% is knocked out."
    return f"The loser’s {names} rises by one level, which fades after some rounds."


def fade_note(meters: Meters, meter: str, round_: int) -> str:
    """When a level will fall; empty at level 1."""
    rounds = meters.rounds_to_fade(meter, round_)
    return "" if not rounds else "Fades after this round" if rounds == 1 else f"Fades in {rounds} rounds"


def is_knockout_round(position: Position, activity: str) -> bool:
    """Whether a round of an activity can knock out a seat whose damage is a percentage."""
    return position.rules_of(SUB, activity).cost.lethal


def knockout_note(words: Words, duel: Duel) -> str:
    """How near a knockout is."""
    seat = max((seat for seat in (0, 1) if not duel.in_points(seat)), key=lambda seat: duel.meters[seat].damage)
    room = duel.health(seat) - duel.meters[seat].damage
    if room < 0:
        return "Knockout for whoever loses" if duel.both_over else f"Knockout if {words.name(seat)} loses"
    return f"Knockout: {words.name(seat)} has {percent(room)} left" if room < FULL_DAMAGE / 2 else "Knockout round"


def stake(words: Words, turn: Turn) -> str:
    """What the round of a turn is played for."""
    group = group_of(turn.activity)
    if is_knockout_round(words.position, turn.activity):
        return "Knockout round"
    return (
        "For damage alone"
        if _is_spared(words.position, turn.seat, turn.activity)
        else f"{words.term(turn.seat, group)} at stake"
    )


def best_note(score: int, best: Sequence[int]) -> str:
    """A run's score against the best on its table, given that run's score after each round."""
    if not best:
        return ""
    return f"Best {best[-1]:,}" if score <= best[-1] else f"{signed(score - best[-1])} on your best"
