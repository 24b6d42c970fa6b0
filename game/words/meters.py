"""What the meters do, and what is at stake on them."""

from collections.abc import Sequence
from statistics import mode

from game.language import _, ngettext
from game.rules.dice import ACTIVITIES, group_of
from game.rules.duel import Duel
from game.rules.endless import SUB
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL, Meters
from game.rules.position import Position
from game.rules.seat import Cost, SeatRules
from game.rules.turn import Turn
from game.words.numbers import percent, signed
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
    """What a level leaves of a seat's rules, such as "Needs 2 Stops to stop"."""
    if meter == "trance":
        stops = rules.stops_needed
        return ngettext("Needs {n} Stop to stop", "Needs {n} Stops to stop", stops) if stops else _("No Stop needed")
    return ngettext("Busts on {n} Fail", "Busts on {n} Fails", rules.fail_limit)


def level_sentence(name: str, meter: str, rules: SeatRules) -> str:
    """The same, as a sentence about a player."""
    if meter != "trance":
        return ngettext("{name} now busts on {n} Fail.", "{name} now busts on {n} Fails.", rules.fail_limit, name=name)
    if stops := rules.stops_needed:
        return ngettext("{name} now needs {n} Stop to stop.", "{name} now needs {n} Stops to stop.", stops, name=name)
    return _("{name} now needs no Stop.", name=name)


def _is_spared(position: Position, seat: int, activity: str) -> bool:
    """Whether a seat's loss in an activity would bring no penalty."""
    group = group_of(activity)
    topped = group != "thrill" and (position.duel or Duel()).meters[seat].level(group) == TOP_LEVEL
    return topped or not position.rules_of(seat, activity).cost.penalties


def penalty(words: Words, duel: Duel, group: str) -> str:
    """What losing a round of a group does."""
    topped = [words.name(seat) for seat in (0, 1) if _is_spared(words.position, seat, f"{group}-1")]
    if len(topped) == 2:
        return _("For damage alone")
    if group == "thrill":
        cost = _("Loser takes more damage")
    elif group == "vulnerability":
        cost = _("Loser busts sooner")
    elif any(words.position.rules_of(seat, f"{group}-1").cost.penalties > 1 for seat in (0, 1)):
        cost = _("Loser needs more Stops")
    else:
        cost = _("Loser needs another Stop")
    # Translators: {penalty} is a whole sentence, such as "Loser busts sooner". Keep it short.
    return _("{penalty}, unless it is {name}", penalty=cost, name=topped[0]) if topped else cost


def penalty_tip(words: Words, group: str) -> str:
    """The meter that a group raises, in both roles' words."""
    meter = raised_meter(group)
    names = " / ".join(dict.fromkeys(side[meter] for side in (words.theme.sub, words.theme.dom)))
    if any(words.position.rules_of(seat, f"{group}-1").cost.penalties != 1 for seat in (0, 1)):
        return _("{meter} usually rises once for the loser here. A card in play changes that.", meter=names)
    if group == "thrill":
        return _(
            "{meter} rises for the loser, and does not fade. A loser who ends the round over 100% is knocked out.",
            meter=names,
        )
    return _("{meter} rises for the loser by one level, which fades after some rounds.", meter=names)


def fade_note(meters: Meters, meter: str, round_: int) -> str:
    """When a level will fall; empty at level 1."""
    rounds = meters.rounds_to_fade(meter, round_)
    if rounds == 1:
        return _("Fades after this round")
    return ngettext("Fades in {n} round", "Fades in {n} rounds", rounds) if rounds else ""


def is_knockout_round(position: Position, activity: str) -> bool:
    """Whether a round of an activity can knock out a seat whose damage is a percentage."""
    return position.rules_of(SUB, activity).cost.lethal


def knockout_note(words: Words, duel: Duel) -> str:
    """How near a knockout is."""
    seat = max((seat for seat in (0, 1) if not duel.in_points(seat)), key=lambda seat: duel.meters[seat].damage)
    room = duel.health(seat) - duel.meters[seat].damage
    name = words.name(seat)
    if room < 0:
        return _("Knockout for whoever loses") if duel.both_over else _("Knockout if {name} loses", name=name)
    if room < FULL_DAMAGE / 2:
        return _("Knockout: {name} has {health} left", name=name, health=percent(room))
    return _("Knockout round")


def stake(words: Words, turn: Turn) -> str:
    """What the round of a turn is played for."""
    group = group_of(turn.activity)
    if is_knockout_round(words.position, turn.activity):
        return _("Knockout round")
    return (
        _("For damage alone")
        if _is_spared(words.position, turn.seat, turn.activity)
        else _("{meter} at stake", meter=words.term(turn.seat, group))
    )


def best_note(score: int, best: Sequence[int]) -> str:
    """A run's score against the best on its table, given that run's score after each round."""
    if not best:
        return ""
    if score <= best[-1]:
        return _("Best {score}", score=best[-1])
    # Translators: a tight label. {lead} is such as "+120".
    return _("{lead} on your best", lead=signed(score - best[-1]))
