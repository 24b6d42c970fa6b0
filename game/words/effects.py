"""What each effect does, in a sentence that is made from the same fields as its rule.

"You" is the holder of the card. Names are left as placeholders, for `Words.fill`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules import effects as kinds
from game.rules.dice import GROUPS
from game.rules.effects import HURT, LOWEST_MULTIPLIER, TOP_COMBO, TOP_FACE, DiceEffect, Effect, RoundEffect
from game.words.faces import face_name
from game.words.numbers import counted, factor, percent, signed, times

MULTIPLES = {50: "half", 200: "double", 300: "triple"}
COUNTS = {1: "one", 2: "two", 3: "three"}
EACH = ("fail", "spare-fail", "stop", "own-level", "rival-level")  # the counts that can pay more than once


def sentence(effect: Effect, holder: int = 0) -> str:
    """An effect, as the seat that holds its card reads it."""
    seat = holder ^ (effect.on == "rival")
    if isinstance(effect, DiceEffect):
        change = _on_dice(effect)
        return _side(effect, f"{change}.", f"{change}, on your rival’s dice.", f"{change}, on both sides’ dice.")
    if not isinstance(effect, RoundEffect):
        return f"{_on_meters_or_run(effect, seat)}."
    rule = _on_rounds(effect, seat)
    if effect.group:
        rule = f"{rule} in {rounds_of(effect.group, seat)}"
    return f"{_when(effect, rule)}."


def sentences(effects: Sequence[Effect], holder: int = 0) -> list[str]:
    """Several effects. A condition that they all share is said once, before them."""
    bends = [effect for effect in effects if isinstance(effect, RoundEffect)]
    shared = len(bends) == len(effects) > 1 and len({(each.on, each.group, each.when) for each in bends}) == 1
    if not (shared and (condition := _condition(bends[0], holder))):
        return [sentence(effect, holder) for effect in effects]
    return [condition, *(sentence(replace(effect, group="", when=""), holder) for effect in bends)]


def _condition(effect: RoundEffect, holder: int) -> str:
    if effect.group and not effect.when:
        return f"In {rounds_of(effect.group, holder ^ (effect.on == 'rival'))}:"
    if effect.group or effect.on != "you":
        return ""
    return {
        "": "",
        "choosing": "In rounds that you choose:",
        "answering": "In rounds that your rival chooses:",
        "hurt": f"While at {percent(HURT)} damage or more:",
    }[effect.when]


def rounds_of(place: str, seat: int = 0) -> str:
    """An activity, or the rounds of a group."""
    if place not in GROUPS:
        return f"{{{place}}}"
    return "knockout rounds" if place == "thrill" else f"{{{place}:{seat}}} rounds"


def _side(effect: Effect | DiceEffect | RoundEffect, you: str, rival: str, both: str) -> str:
    return {"you": you, "rival": rival, "both": both}[effect.on]


def _when(effect: RoundEffect, rule: str) -> str:
    yours = f"{rule} in rounds that you choose"
    theirs = f"{rule} in rounds that your rival chooses"
    match effect.when:
        case "choosing":
            return _side(effect, yours, theirs, f"{rule} in the rounds that they choose")
        case "answering":
            return _side(effect, theirs, yours, f"{rule} in the rounds that they did not choose")
        case "hurt":
            return f"{rule} while at {percent(HURT)} damage or more"
    return rule


def _on_dice(effect: DiceEffect) -> str:
    match effect:
        case kinds.PayFaces():
            return f"Every number pays {_pay(100 * effect.times, effect.plus)}, up to {TOP_FACE}"
        case kinds.PayCombo() if effect.percent > 100 or effect.plus > 0:
            return f"The combo pays {_pay(effect.percent, effect.plus)}, up to {TOP_COMBO}"
        case kinds.PayCombo():
            return f"The combo pays {_pay(effect.percent, effect.plus)}"
        case kinds.SwapFace(old="piece"):
            return f"The combo needs one piece fewer, and that face becomes {_a_face(effect.new)}"
        case kinds.SwapFace(old="fail"):
            return f"One Fail on each die becomes {_a_face(effect.new)}"
        case kinds.SwapFace():
            return f"The smallest number on each die becomes {_a_face(effect.new)}"
        case kinds.AddFaces(faces=(first, second)):
            return f"Each die gains two faces: {_a_face(first)} and {_a_face(second)}"
        case kinds.AddDie():
            return "One more die is rolled"
    raise NotImplementedError(effect)


def _on_rounds(effect: RoundEffect, seat: int) -> str:
    match effect:
        case kinds.Score():
            return _score(effect)
        case kinds.FailLimit(plus=plus):
            fails = _several(abs(plus), "Fail")
            if plus > 0:
                return _side(
                    effect,
                    f"You bust {fails} later",
                    f"Your rival busts {fails} later",
                    f"Both sides bust {fails} later",
                )
            return _side(
                effect,
                f"You bust {fails} sooner",
                f"Your rival busts {fails} sooner",
                f"Both sides bust {fails} sooner",
            )
        case kinds.StopsNeeded(plus=plus):
            stops = _several(plus, "more Stop") if plus > 0 else _several(-plus, "fewer Stop")
            return _side(effect, f"You need {stops}", f"Your rival needs {stops}", f"Both sides need {stops}")
        case kinds.Margin(points=points):
            return _side(
                effect,
                f"You must beat a target by more than {points:,}",
                f"Your rival must beat a target by more than {points:,}",
                f"Both sides must beat a target by more than {points:,}",
            )
        case kinds.Damage():
            pay = _pay(effect.percent)
            return _side(
                effect, f"You take {pay} damage", f"Your rival takes {pay} damage", f"Both sides take {pay} damage"
            )
        case kinds.LossCounts(ending="bust"):
            pay = _pay(effect.percent)
            return _side(effect, f"Your busts cost {pay}", f"Your rival’s busts cost {pay}", f"All busts cost {pay}")
        case kinds.LossCounts():
            pay = _pay(effect.percent)
            return _side(
                effect,
                f"Giving up with a score costs you {pay}",
                f"Giving up with a score costs your rival {pay}",
                f"Giving up with a score costs {pay}",
            )
        case kinds.ExtraLoss(points=points):
            return _side(
                effect,
                f"Each round that you lose costs {points:,} points more",
                f"Each round that your rival loses costs {points:,} points more",
                f"Every lost round costs {points:,} points more",
            )
        case kinds.LossCap(points=points):
            return _side(
                effect,
                f"You never lose a round by more than {points:,}",
                f"Your rival never loses a round by more than {points:,}",
                f"No round is lost by more than {points:,}",
            )
        case kinds.Penalty():
            return _penalty(effect, seat)
        case kinds.Lethal():
            return _side(
                effect,
                "Any round can knock you out",
                "Any round can knock your rival out",
                "Any round can be a knockout",
            )
    raise NotImplementedError(effect)


def _penalty(effect: kinds.Penalty, seat: int) -> str:
    multiplier = f"{{multiplier:{seat}}}"
    if not effect.times:
        return _side(
            effect,
            f"Your levels and {multiplier} never rise",
            f"Your rival’s levels and {multiplier} never rise",
            f"No level or {multiplier} ever rises",
        )
    often = "twice" if effect.times == 2 else f"{effect.times} times"
    return _side(
        effect,
        f"You get the loser’s penalty {often}",
        f"Your rival gets the loser’s penalty {often}",
        f"The loser of a round gets its penalty {often}",
    )


def _score(effect: kinds.Score) -> str:
    share = f"{signed(effect.percent)}%" if effect.per in EACH else _pay(100 + effect.percent)
    if effect.points and effect.percent:
        gain = f"{signed(effect.points)} and then {share}"
    else:
        gain = signed(effect.points) if effect.points else share
    scores = _side(effect, f"You score {gain}", f"Your rival scores {gain}", f"Both sides score {gain}")
    yours = f"{scores} for each level above 1 on your meters"
    theirs = f"{scores} for each level above 1 on your rival’s meters"
    return {
        "turn": scores,
        "fail": f"{scores} for each Fail",
        "spare-fail": f"{scores} for each Fail to spare",
        "no-fail": f"{scores} for a turn with no Fail",
        "last-fail": f"{scores} for stopping one Fail from a bust",
        "stop": f"{scores} for each Stop held",
        "stops": f"{scores} for holding {_several(effect.least, 'Stop')} or more",
        "points": f"{scores} for {effect.least:,} or more on the dice",
        "own-level": _side(effect, yours, theirs, f"{scores} for each level above 1 on their own meters"),
        "rival-level": _side(effect, theirs, yours, f"{scores} for each level above 1 on the other’s meters"),
    }[effect.per]


def _on_meters_or_run(effect: Effect, seat: int) -> str:
    def named(key: str) -> str:
        meter = f"{{{key}:{seat}}}"
        return _side(effect, f"Your {meter}", f"Your rival’s {meter}", f"Each side’s {meter}")

    match effect:
        case kinds.SetMeter(meter=meter, to=to):
            value = {"damage": percent(to), "multiplier": times(to)}.get(meter, f"level {to}")
            return f"{named(meter)} starts at {value}"
        case kinds.AddMultiplier(plus=plus) if plus > 0:
            return f"{named('multiplier')} starts {times(plus)[1:]} higher"
        case kinds.AddMultiplier(plus=plus):
            return f"{named('multiplier')} starts {times(-plus)[1:]} lower, down to {times(LOWEST_MULTIPLIER)}"
        case kinds.RaiseLevel():
            return f"{named(effect.meter)} starts a level higher"
        case kinds.Terms(plus=plus):
            cards, redraws = _several(abs(plus), "card"), _several(abs(plus), "redraw")
            return {
                "owed": f"You start with {_several(plus, 'extra boon')}",
                "cards": f"Every deal has {cards} more" if plus > 0 else f"Every deal has {cards} fewer",
                "redraws": f"You have {redraws} more" if plus > 0 else f"You have {redraws} fewer",
                "rivals_skipped": f"You skip {_several(plus, 'rival')}",
                "goal_percent": f"Every goal is {plus}% higher" if plus > 0 else f"Every goal is {-plus}% lower",
            }[effect.term]
    raise NotImplementedError(effect)


def _pay(share: int, plus: int = 0) -> str:
    """Such as "double", "×1.5" or "30 more"."""
    scaled = MULTIPLES.get(share, factor(share))
    if not plus:
        return scaled
    return f"{plus:,} more" if share == 100 else f"{scaled}, then {plus:,} more"


def _several(count: int, noun: str) -> str:
    return counted(count, noun).replace(str(count), COUNTS.get(count, str(count)))


def _a_face(face: str) -> str:
    return face if face.isdigit() else f"a {face_name(face)}"
