"""The main clause of each kind of effect. `game.words.effects` adds where and when it holds, and the full stop."""

from game.language import _, ngettext, percentage
from game.rules import effects as kinds
from game.rules.effects import LOWEST_MULTIPLIER, TOP_COMBO, TOP_FACE, DiceEffect, Effect, RoundEffect
from game.words.faces import face_name
from game.words.numbers import factor, percent, signed, times

EACH = ("fail", "spare-fail", "stop", "own-level", "rival-level")  # the counts that can pay more than once


def by_side(effect: Effect | DiceEffect | RoundEffect, you: str, rival: str, both: str) -> str:
    """The wording that suits whom an effect acts on."""
    return {"you": you, "rival": rival, "both": both}[effect.on]


def on_dice(effect: DiceEffect) -> str:
    """How the dice change."""
    match effect:
        case kinds.PayFaces():
            # Translators: what a card does, with no full stop. {gain} is a figure, such as "×2" or "20 more".
            return _(
                "Every number pays {gain}, up to {most}", gain=_gain(effect.times * 100, effect.plus), most=TOP_FACE
            )
        case kinds.PayCombo() if effect.percent > 100 or effect.plus > 0:
            return _("The combo pays {gain}, up to {most}", gain=_gain(effect.percent, effect.plus), most=TOP_COMBO)
        case kinds.PayCombo():
            return _("The combo pays {gain}", gain=_gain(effect.percent, effect.plus))
        case kinds.SwapFace(old="piece"):
            return _("The combo needs one piece fewer, and that face becomes {face}", face=_quoted(effect.new))
        case kinds.SwapFace(old="fail"):
            # Translators: {face} is a number, or a face's name in quotation marks.
            return _("One Fail on each die becomes {face}", face=_quoted(effect.new))
        case kinds.SwapFace():
            return _("The smallest number on each die becomes {face}", face=_quoted(effect.new))
        case kinds.AddFaces(faces=(first, second)):
            return _("Each die gains two faces: {first} and {second}", first=_quoted(first), second=_quoted(second))
        case kinds.AddDie():
            return _("One more die is rolled")
    raise NotImplementedError(effect)


def on_rounds(effect: RoundEffect, seat: int) -> str:
    """How a round's rules bend."""
    match effect:
        case kinds.Score():
            gain = _score_gain(effect)
            return by_side(
                effect,
                # Translators: {gain} is a figure such as "×2", or a phrase such as "+20 for each Fail".
                _("You score {gain}", gain=gain),
                _("Your rival scores {gain}", gain=gain),
                _("Both sides score {gain}", gain=gain),
            )
        case kinds.FailLimit():
            return _fail_limit(effect)
        case kinds.StopsNeeded():
            return _stops_needed(effect)
        case kinds.Margin(points=points):
            return by_side(
                effect,
                _("You must beat a target by more than {points}", points=points),
                _("Your rival must beat a target by more than {points}", points=points),
                _("Both sides must beat a target by more than {points}", points=points),
            )
        case kinds.Penalty():
            return _penalty(effect, seat)
        case kinds.Lethal():
            return by_side(
                effect,
                _("Any round can knock you out"),
                _("Any round can knock your rival out"),
                _("Any round can be a knockout"),
            )
    return _cost(effect)


def on_meters_or_run(effect: Effect, seat: int) -> str:
    """How a fight or a run begins."""
    if isinstance(effect, kinds.Terms):
        return _terms(effect)
    setting = _setting(effect, seat)
    return by_side(
        effect,
        # Translators: {setting} is such as "{meter} at level 3", so "At your start: {setting}" will do.
        _("You start with {setting}", setting=setting),
        _("Your rival starts with {setting}", setting=setting),
        _("Both sides start with {setting}", setting=setting),
    )


def _score_gain(effect: kinds.Score) -> str:
    share = factor(100 + effect.percent)
    if effect.per in EACH:
        share = ("+" if effect.percent > 0 else "−") + percentage(abs(effect.percent) / 100)
    gain = signed(effect.points) if effect.points else share
    if effect.points and effect.percent:
        gain = _("{first} and then {second}", first=gain, second=share)
    # Translators: like the other "{gain} for", this follows "You score". {gain} is such as "+20" or "+10%".
    yours = _("{gain} for each level that your meters are raised", gain=gain)
    theirs = _("{gain} for each level that your rival’s meters are raised", gain=gain)
    own = _("{gain} for each level that their own meters are raised", gain=gain)
    others = _("{gain} for each level that the other’s meters are raised", gain=gain)
    return {
        "turn": gain,
        "fail": _("{gain} for each Fail", gain=gain),
        # Translators: a safe Fail is one that could still be rolled without a bust.
        "spare-fail": _("{gain} for each safe Fail left", gain=gain),
        "no-fail": _("{gain} for a turn with no Fail", gain=gain),
        "last-fail": _("{gain} for stopping one Fail from a bust", gain=gain),
        "stop": _("{gain} for each Stop held", gain=gain),
        "stops": ngettext(
            "{gain} for holding {n} Stop or more", "{gain} for holding {n} Stops or more", effect.least, gain=gain
        ),
        "points": _("{gain} for {points} or more on the dice", gain=gain, points=effect.least),
        "own-level": by_side(effect, yours, theirs, own),
        "rival-level": by_side(effect, theirs, yours, others),
    }[effect.per]


def _fail_limit(effect: kinds.FailLimit) -> str:
    n = abs(effect.plus)
    if effect.plus > 0:
        return by_side(
            effect,
            ngettext("You bust {n} Fail later", "You bust {n} Fails later", n),
            ngettext("Your rival busts {n} Fail later", "Your rival busts {n} Fails later", n),
            ngettext("Both sides bust {n} Fail later", "Both sides bust {n} Fails later", n),
        )
    return by_side(
        effect,
        ngettext("You bust {n} Fail sooner", "You bust {n} Fails sooner", n),
        ngettext("Your rival busts {n} Fail sooner", "Your rival busts {n} Fails sooner", n),
        ngettext("Both sides bust {n} Fail sooner", "Both sides bust {n} Fails sooner", n),
    )


def _stops_needed(effect: kinds.StopsNeeded) -> str:
    n = abs(effect.plus)
    if effect.plus > 0:
        return by_side(
            effect,
            ngettext("You need {n} more Stop", "You need {n} more Stops", n),
            ngettext("Your rival needs {n} more Stop", "Your rival needs {n} more Stops", n),
            ngettext("Both sides need {n} more Stop", "Both sides need {n} more Stops", n),
        )
    return by_side(
        effect,
        ngettext("You need {n} fewer Stop", "You need {n} fewer Stops", n),
        ngettext("Your rival needs {n} fewer Stop", "Your rival needs {n} fewer Stops", n),
        ngettext("Both sides need {n} fewer Stop", "Both sides need {n} fewer Stops", n),
    )


def _cost(effect: RoundEffect) -> str:
    match effect:
        case kinds.Damage(percent=share):
            return by_side(
                effect,
                # Translators: {factor} is such as "×1.5".
                _("You take {factor} damage", factor=factor(share)),
                _("Your rival takes {factor} damage", factor=factor(share)),
                _("Both sides take {factor} damage", factor=factor(share)),
            )
        case kinds.LossCounts(ending="bust", percent=share):
            return by_side(
                effect,
                _("Your busts cost {factor}", factor=factor(share)),
                _("Your rival’s busts cost {factor}", factor=factor(share)),
                _("All busts cost {factor}", factor=factor(share)),
            )
        case kinds.LossCounts(percent=share):
            return by_side(
                effect,
                _("Giving up with a score costs you {factor}", factor=factor(share)),
                _("Giving up with a score costs your rival {factor}", factor=factor(share)),
                _("Giving up with a score costs {factor}", factor=factor(share)),
            )
        case kinds.ExtraLoss(points=points):
            return by_side(
                effect,
                # Translators: {points} is always a multiple of ten.
                _("Each round that you lose costs {points} points more", points=points),
                _("Each round that your rival loses costs {points} points more", points=points),
                _("Every lost round costs {points} points more", points=points),
            )
        case kinds.LossCap(points=points):
            return by_side(
                effect,
                _("You never lose a round by more than {points}", points=points),
                _("Your rival never loses a round by more than {points}", points=points),
                _("No round is lost by more than {points}", points=points),
            )
    raise NotImplementedError(effect)


def _penalty(effect: kinds.Penalty, seat: int) -> str:
    if not effect.times:
        meter = f"{{multiplier:{seat}}}"
        return by_side(
            effect,
            _("Levels and {meter} never rise for you", meter=meter),
            _("Levels and {meter} never rise for your rival", meter=meter),
            _("Levels and {meter} never rise", meter=meter),
        )
    often = factor(100 * effect.times)
    return by_side(
        effect,
        _("You get the loser’s penalty {factor}", factor=often),
        _("Your rival gets the loser’s penalty {factor}", factor=often),
        _("The loser of a round gets its penalty {factor}", factor=often),
    )


def _setting(effect: Effect, seat: int) -> str:
    multiplier = f"{{multiplier:{seat}}}"
    match effect:
        case kinds.SetMeter(meter="damage" | "multiplier" as meter, to=to):
            value = percent(to) if meter == "damage" else times(to)
            # Translators: like the next four, this follows "You start with".
            return _("{meter} at {value}", meter=f"{{{meter}:{seat}}}", value=value)
        case kinds.SetMeter(meter=meter, to=to):
            return _("{meter} at level {level}", meter=f"{{{meter}:{seat}}}", level=to)
        case kinds.AddMultiplier(plus=plus) if plus > 0:
            return _("{meter} {amount} higher", meter=multiplier, amount=times(plus)[1:])
        case kinds.AddMultiplier(plus=plus):
            least = times(LOWEST_MULTIPLIER)
            return _("{meter} {amount} lower, down to {least}", meter=multiplier, amount=times(-plus)[1:], least=least)
        case kinds.RaiseLevel(meter=meter):
            return _("{meter} a level higher", meter=f"{{{meter}:{seat}}}")
    raise NotImplementedError(effect)


def _terms(effect: kinds.Terms) -> str:
    n = abs(effect.plus)
    more = effect.plus > 0
    match effect.term:
        case "owed":
            return ngettext("You start with {n} extra boon", "You start with {n} extra boons", n)
        case "cards" if more:
            return ngettext("Every deal has {n} card more", "Every deal has {n} cards more", n)
        case "cards":
            return ngettext("Every deal has {n} card fewer", "Every deal has {n} cards fewer", n)
        case "redraws" if more:
            return ngettext("You have {n} redraw more", "You have {n} redraws more", n)
        case "redraws":
            return ngettext("You have {n} redraw fewer", "You have {n} redraws fewer", n)
        case "rivals_skipped":
            return ngettext("You skip {n} rival", "You skip {n} rivals", n)
        case "goal_percent" if more:
            return _("Every goal is {share} higher", share=percentage(n / 100))
        case "goal_percent":
            return _("Every goal is {share} lower", share=percentage(n / 100))
    raise NotImplementedError(effect)


def _gain(share: int, plus: int) -> str:
    """Such as "×1.5" or "30 more"."""
    if not plus:
        return factor(share)
    # Translators: follows "Every number pays" or "The combo pays".
    more = _("{points} more", points=plus)
    return more if share == 100 else _("{first} and then {second}", first=factor(share), second=more)


def _quoted(face: str) -> str:
    return face if face.isdigit() else _("“{face}”", face=face_name(face))
