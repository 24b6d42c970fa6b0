"""What each effect does, in a sentence that is made from the same fields as its rule.

"You" is the holder of the card. Names are left as placeholders, for `Words.fill`.
"""

from game.rules import effects as kinds
from game.rules.dice import GROUPS
from game.rules.effects import HURT, LOWEST_MULTIPLIER, TOP_COMBO, TOP_FACE, DiceEffect, Effect, RoundEffect
from game.rules.meters import MULTIPLIER_PENALTY
from game.words.faces import face_name
from game.words.numbers import counted, percent, times

WHO = {"you": "You", "rival": "They", "both": "Both sides"}
WHOSE = {"you": "Your", "rival": "Their", "both": "Everyone’s"}
WHEN = {
    ("choosing", "you"): "when you choose",
    ("choosing", "rival"): "when they choose",
    ("choosing", "both"): "in rounds of their own choosing",
    ("answering", "you"): "when they choose",
    ("answering", "rival"): "when you choose",
    ("answering", "both"): "in rounds of the other’s choosing",
}
MULTIPLES = {50: "half", 200: "double", 300: "triple"}
COUNTS = {1: "one", 2: "two", 3: "three"}


def sentence(effect: Effect, holder: int = 0) -> str:
    """An effect, as the seat that holds its card reads it."""
    seat = holder ^ (effect.on == "rival")
    if isinstance(effect, DiceEffect):
        text = _on_dice(effect)
        return f"{text}." if effect.on == "you" else f"{text}, on {WHOSE[effect.on].lower()} dice."
    if not isinstance(effect, RoundEffect):
        return f"{_on_meters_or_run(effect, seat)}."
    limits = [f"in {rounds_of(effect.group, seat)}"] if effect.group else []
    if effect.when:
        limits.append(WHEN.get((effect.when, effect.on), f"from {percent(HURT)} damage up"))
    return f"{' '.join([_on_rounds(effect, seat), *limits])}."


def rounds_of(place: str, seat: int = 0) -> str:
    """An activity, or the rounds of a group."""
    if place not in GROUPS:
        return f"{{{place}}}"
    return "knockout rounds" if place == "thrill" else f"{{{place}:{seat}}} rounds"


def _on_dice(effect: DiceEffect) -> str:
    match effect:
        case kinds.PayFaces():
            return f"Every face pays {_pay(100 * effect.times, effect.plus)}, up to {TOP_FACE}"
        case kinds.PayCombo():
            cap = f", up to {TOP_COMBO}" if effect.percent > 100 or effect.plus > 0 else ""
            return f"The combo pays {_pay(effect.percent, effect.plus)}{cap}"
        case kinds.SwapFace(old="piece"):
            return f"The combo needs one piece fewer, and that face becomes {_a_face(effect.new)}"
        case kinds.SwapFace():
            return f"{'A Fail' if effect.old == 'fail' else 'The smallest face'} becomes {_a_face(effect.new)}"
        case kinds.AddFaces(faces=(first, second)):
            return f"Each die gains two faces: {_a_face(first)} and {_a_face(second)}"
        case kinds.AddDie():
            return "One die more is rolled"
    raise NotImplementedError(effect)


def _on_rounds(effect: RoundEffect, seat: int) -> str:
    who, whose = WHO[effect.on], WHOSE[effect.on]
    match effect:
        case kinds.Score():
            return _score(effect)
        case kinds.FailLimit(plus=plus):
            return f"{who} bust {_several(abs(plus), 'Fail')} {'later' if plus > 0 else 'sooner'}"
        case kinds.StopsNeeded(plus=plus):
            return f"{who} need {_several(abs(plus), 'Stop')} {'more' if plus > 0 else 'fewer'}"
        case kinds.Margin():
            return f"{who} must beat a target by more than {effect.points:,}"
        case kinds.Damage():
            return f"{who} take {_pay(effect.percent)} damage"
        case kinds.LossCounts(ending="bust"):
            return f"{whose} busts cost {_pay(effect.percent)}"
        case kinds.LossCounts():
            return f"{who} pay {_pay(effect.percent)} for giving up with a score"
        case kinds.ExtraLoss():
            return f"{who} lose each lost round by {effect.points:,} more"
        case kinds.LossCap():
            return f"{who} never lose a round by more than {effect.points:,}"
        case kinds.Penalty(times=0):
            return f"{whose} levels and {{multiplier:{seat}}} never rise"
        case kinds.Penalty(times=count):
            rise = times(count * MULTIPLIER_PENALTY)[1:]
            levels, multiplier = f"levels rise by {COUNTS.get(count, count)}", f"{{multiplier:{seat}}}"
            if effect.group:
                return f"{whose} {f'{multiplier} rises by {rise}' if effect.group == 'thrill' else levels} for a loss"
            return f"{whose} {levels} for a loss, and {multiplier} by {rise}"
        case kinds.Lethal():
            return f"{who} can be knocked out in any round"
    raise NotImplementedError(effect)


def _score(effect: kinds.Score) -> str:
    gains = [f"{effect.points:,} more"] * bool(effect.points)
    if effect.percent:
        each = effect.per in ("fail", "spare-fail", "stop", "own-level", "rival-level")
        gains.append(f"{effect.percent}% more" if each and effect.percent > 0 else _pay(100 + effect.percent))
    own, other = {"you": ("your", "their"), "rival": ("their", "your"), "both": ("their own", "the other’s")}[effect.on]
    how = {
        "turn": "",
        "fail": " for each Fail",
        "spare-fail": " for each Fail to spare",
        "no-fail": " with no Fail",
        "last-fail": " when one Fail from a bust",
        "stop": " for each Stop held",
        "stops": f" with {_several(effect.least, 'Stop')} or more",
        "points": f" with {effect.least:,} points or more on the dice",
        "own-level": f" for each of {own} levels above 1",
        "rival-level": f" for each of {other} levels above 1",
    }
    return f"{WHO[effect.on]} score {', then '.join(gains)}{how[effect.per]}"


def _on_meters_or_run(effect: Effect, seat: int) -> str:
    whose = WHOSE[effect.on]
    match effect:
        case kinds.SetMeter(meter=meter, to=to):
            value = {"damage": percent(to), "multiplier": times(to)}.get(meter, f"level {to}")
            return f"{whose} {{{meter}:{seat}}} starts at {value}"
        case kinds.AddMultiplier(plus=plus) if plus > 0:
            return f"{whose} {{multiplier:{seat}}} starts {times(plus)[1:]} higher"
        case kinds.AddMultiplier(plus=plus):
            return f"{whose} {{multiplier:{seat}}} starts {times(-plus)[1:]} lower, down to {times(LOWEST_MULTIPLIER)}"
        case kinds.RaiseLevel():
            return f"{whose} {{{effect.meter}:{seat}}} starts a level higher"
        case kinds.Terms(plus=plus):
            more = "more" if plus > 0 else "fewer"
            return {
                "owed": f"You start with {_several(plus, 'extra boon')}",
                "cards": f"Every deal has {_several(abs(plus), 'card')} {more}",
                "redraws": f"You have {_several(abs(plus), 'redraw')} {more}",
                "rivals_skipped": f"You skip {_several(plus, 'rival')}",
                "goal_percent": f"Every goal is {abs(plus)}% {'higher' if plus > 0 else 'lower'}",
                "first_chooser": "The rival chooses first in every stage",
            }[effect.term]
    raise NotImplementedError(effect)


def _pay(share: int, plus: int = 0) -> str:
    """Such as "double", "25% less" or "30 more"."""
    scaled = MULTIPLES.get(share, f"{abs(share - 100)}% {'more' if share > 100 else 'less'}")
    return ", then ".join([*([scaled] if share != 100 else []), *([f"{plus:,} more"] if plus else [])])


def _several(count: int, noun: str) -> str:
    return counted(count, noun).replace(str(count), COUNTS.get(count, str(count)))


def _a_face(face: str) -> str:
    return face if face.isdigit() else f"a {face_name(face)}"
