"""What each effect does, in a sentence that is made from the same fields as its rule.

"You" is the holder of the card. Names are left as placeholders, for `Words.fill`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game.language import _
from game.rules.dice import GROUPS
from game.rules.effects import HURT, DiceEffect, Effect, RoundEffect
from game.words.clauses import by_side, on_dice, on_meters_or_run, on_rounds
from game.words.numbers import percent


def sentence(effect: Effect, holder: int = 0) -> str:
    """An effect, as the seat that holds its card reads it."""
    seat = holder ^ (effect.on == "rival")
    if isinstance(effect, DiceEffect):
        return f"{_whose_dice(effect, on_dice(effect))}."
    if not isinstance(effect, RoundEffect):
        return f"{on_meters_or_run(effect, seat)}."
    rule = on_rounds(effect, seat)
    if effect.group:
        # Translators: {rule} is always a whole sentence without its full stop, such as "You score ×2".
        # {rounds} is a name, such as "knockout rounds", so "{rule} ({rounds})" will do.
        rule = _("{rule} in {rounds}", rule=rule, rounds=rounds_of(effect.group, seat))
    return f"{_when(effect, rule)}."


def sentences(effects: Sequence[Effect], holder: int = 0) -> list[str]:
    """Several effects. A condition that they all share is said once, before them."""
    bends = [effect for effect in effects if isinstance(effect, RoundEffect)]
    shared = len(bends) == len(effects) > 1 and len({(each.on, each.group, each.when) for each in bends}) == 1
    if not (shared and (condition := _condition(bends[0], holder))):
        return [sentence(effect, holder) for effect in effects]
    return [condition, *(sentence(replace(effect, group="", when=""), holder) for effect in bends)]


def rounds_of(place: str, seat: int = 0) -> str:
    """An activity, or the rounds of a group."""
    if place not in GROUPS:
        return f"{{{place}}}"
    return _("knockout rounds") if place == "thrill" else _("{meter} rounds", meter=f"{{{place}:{seat}}}")


def where(place: str, seat: int = 0) -> str:
    """The label of what acts only in an activity, or in the rounds of a group."""
    # Translators: where a boon acts. {rounds} is an activity's name, or "knockout rounds"; "Only: {rounds}" will do.
    return _("In {rounds}", rounds=rounds_of(place, seat))


def _condition(effect: RoundEffect, holder: int) -> str:
    if effect.group and not effect.when:
        return f"{where(effect.group, holder ^ (effect.on == 'rival'))}:"
    if effect.group or effect.on != "you":
        return ""
    return {
        "": "",
        "choosing": _("In rounds that you choose:"),
        "answering": _("In rounds that your rival chooses:"),
        "hurt": _("While at {damage} damage or more:", damage=percent(HURT)),
    }[effect.when]


def _whose_dice(effect: DiceEffect, rule: str) -> str:
    # Translators: {rule} is a whole sentence without its full stop.
    rivals = _("{rule}, on your rival’s dice", rule=rule)
    return by_side(effect, rule, rivals, _("{rule}, on both sides’ dice", rule=rule))


def _when(effect: RoundEffect, rule: str) -> str:
    # Translators: {rule} is a whole sentence without its full stop, here and in the next few. Brackets will do.
    yours = _("{rule} in rounds that you choose", rule=rule)
    theirs = _("{rule} in rounds that your rival chooses", rule=rule)
    match effect.when:
        case "choosing":
            # Translators: {rule} begins "Both sides"; it holds for whichever side chose the round.
            return by_side(effect, yours, theirs, _("{rule} in the rounds that they choose", rule=rule))
        case "answering":
            return by_side(effect, theirs, yours, _("{rule} in the rounds that they did not choose", rule=rule))
        case "hurt":
            return _("{rule} while at {damage} damage or more", rule=rule, damage=percent(HURT))
    return rule
