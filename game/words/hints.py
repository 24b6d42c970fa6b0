"""A hint: the best move beside another, and the reason that decides between them. Names are left as placeholders."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.advice import Option, Prospect, StopLine
from game.language import N_, _, ngettext, numeral, percentage, pgettext
from game.rules.dice import STEP, group_of
from game.rules.meters import TOP_LEVEL
from game.rules.moves import Bank, Choose, Move, Redraw, Stop, Take
from game.rules.position import Position
from game.words.boons import pick_name
from game.words.faces import bank_contents
from game.words.meters import raised_meter
from game.words.numbers import chance

WORTH_NAMING = 0.25  # of the gap between two moves
WORTH_CONCEDING = 0.25  # of the deciding reason's weight
WORTH_SAYING = 0.03  # a gap in the next roll's odds
MOST_LINES = 2
TEMPTING_RISK = 0.4  # of a bust, from which giving up comes to mind


class Figure(NamedTuple):
    """A visible figure: how to read it, its worth in the match, and which way is good."""

    read: Callable[[Prospect], float]
    worth: Callable[[Prospect], float]
    sign: int


FIGURES = {
    "round": Figure(lambda p: p.wins, lambda p: 0, 1),
    "dealt": Figure(lambda p: p.dealt / 1000, lambda p: p.dealt_worth, 1),
    "taken": Figure(lambda p: p.taken / 1000, lambda p: p.taken_worth, -1),
    "knockout": Figure(lambda p: p.knockout, lambda p: p.knockout_worth, 1),
    "knocked out": Figure(lambda p: p.knocked_out, lambda p: p.knocked_out_worth, -1),
}
CLAIMS = {
    # Translators: {this} and {that} are moves or cards, and {first} and {second} their figures. Keep each hint short.
    "round": N_("“{this}” wins the round {first} of the time, against {second} for “{that}”."),
    "dealt": N_("“{this}” deals {first} damage on average, against {second} for “{that}”."),
    "taken": N_("“{this}” takes {first} damage on average, against {second} for “{that}”."),
    "knockout": N_("“{this}” lands a knockout {first} of the time, against {second} for “{that}”."),
    "knocked out": N_("“{this}” risks a knockout {first} of the time, against {second} for “{that}”."),
}
CLEARS_THE_STAGE = N_("“{this}” clears the stage in this round {first} of the time, against {second} for “{that}”.")
CONCESSIONS = {
    "round": N_("“{that}” wins the round more often, but is worse overall."),
    "dealt": N_("“{that}” deals more damage, but is worse overall."),
    "taken": N_("“{that}” takes less damage, but is worse overall."),
    "knockout": N_("“{that}” knocks out more often, but is worse overall."),
    "knocked out": N_("“{that}” is safer from a knockout, but is worse overall."),
}


def worth_key(move: Move) -> object:
    """What a move's worth depends on: banks that differ only in which pieces they take are alike."""
    return (move.stops, len(move.pieces)) if isinstance(move, Bank) else move


def alternatives(position: Position, options: Sequence[Option], picked: Move | None = None) -> list[Option]:
    """One of each kind of move but the best. The one picked leads, or else the most tempting."""
    kinds = {worth_key(option.move): option for option in reversed(options)}
    kinds |= {worth_key(option.move): option for option in options if option.move == picked}
    others = sorted((o for key, o in kinds.items() if key != worth_key(options[0].move)), key=lambda o: o.lost)
    if not others:
        return []
    first = next((option for option in others if option.move == picked), None) or _tempting(
        position, options[0], others
    )
    return [first, *(option for option in others if option is not first)]


def _tempting(position: Position, best: Option, others: list[Option]) -> Option:
    if position.phase in ("boon", "won"):
        return others[0]
    if not (turn := position.turn):
        return max(others, key=lambda option: _seen(option).wins)
    if isinstance(best.move, Stop):
        return others[0]
    stop = next((option for option in others if isinstance(option.move, Stop)), None)
    if stop and (position.turn_rules.is_ahead(turn) or _seen(best).bust >= TEMPTING_RISK):
        return stop
    return max(others, key=lambda option: len(option.move.faces) if isinstance(option.move, Bank) else -1)


def _seen(option: Option) -> Prospect:
    assert option.prospect
    return option.prospect


def weights(best: Prospect, other: Prospect) -> dict[str, float]:
    """How much of the gap between two moves each thing accounts for. They add up to the gap."""
    wins, swing = (best.wins + other.wins) / 2, (best.prize + best.penalty + other.prize + other.penalty) / 2
    return {name: figure.worth(best) - figure.worth(other) for name, figure in FIGURES.items()} | {
        "round": (best.wins - other.wins) * swing,
        "prize": (best.prize - other.prize) * wins,
        "penalty": (other.penalty - best.penalty) * (1 - wins),
    }


def deciding(best: Prospect, other: Prospect) -> str | None:
    """The weightiest thing that visibly favours the best move, if it is a fair part of the gap."""
    weighed = weights(best, other)
    least = max(WORTH_NAMING * sum(weighed.values()), 0)
    visible = [name for name in weighed if weighed[name] > least and (name not in FIGURES or _apart(name, best, other))]
    return max(visible, key=weighed.__getitem__, default=None)


def _apart(name: str, best: Prospect, other: Prospect) -> tuple[str, str] | None:
    """A figure for both, with as few digits as show that it favours the first."""
    figure = FIGURES[name]
    both = [100 * figure.read(each) for each in (best, other)]
    nearly_sure = any(99.5 <= round(each, 1) < 100 for each in both)  # which must not read as 100%
    for digits in (1,) if nearly_sure else (0, 1):
        first, second = (round(each, digits) for each in both)
        if figure.sign * (first - second) > 0 and (digits or abs(first - second) > 1):
            return percentage(first / 100, digits), percentage(second / 100, digits)
    return None


def damage_figure(position: Position, loser: int, points: float) -> str:
    """A mean of damage, in the unit that the table counts it in."""
    return numeral(points) if position.duel and position.duel.in_points(loser) else percentage(points / 1000)


def comparison(position: Position, best: Option, other: Option | None) -> str:
    """Why the best move is better than another, or that it hardly is."""
    if other is None:
        return _("There is nothing to choose here: roll.")
    if position.phase == "won":
        return _("The win is yours either way. Overtime can only add to the score.")
    this, that = _label(position, best.move, other.move), _label(position, other.move, best.move)
    if other.toss_up:
        return _("A toss-up: “{this}” and “{that}” are as good as each other.", this=this, that=that)
    reason = deciding(best.prospect, other.prospect) if best.prospect and other.prospect else None
    if reason in FIGURES:
        claim = _claim(position, reason, _seen(best), _seen(other), this, that)
    elif not (reason and (claim := _stakes(position, best.move, other.move, this, that, winning=reason == "prize"))):
        return _overall(position, best, other, this, that)
    return f"{claim} {_afterthought(position, best, other, reason, that)}".rstrip()


def _overall(position: Position, best: Option, other: Option, this: str, that: str) -> str:
    if position.for_score:
        wording = N_("Choosing “{that}” over “{this}” gives up {share} of the score still to come.")
        return _(wording, this=this, that=that, share=percentage(other.cost, 1))
    if position.phase == "boon":
        wording = N_("With “{this}”, your mean chance in the next stages is {first}, against {second} with “{that}”.")
    elif position.duel and position.duel.fights:
        wording = N_("All told, “{this}” wins the stage {first} of the time, against {second} for “{that}”.")
    else:
        wording = N_("All told, “{this}” wins the duel {first} of the time, against {second} for “{that}”.")
    return _(wording, this=this, that=that, first=percentage(best.value, 1), second=percentage(other.value, 1))


def _claim(position: Position, reason: str, ours: Prospect, theirs: Prospect, this: str, that: str) -> str:
    assert position.duel
    first, second = _apart(reason, ours, theirs) or ("", "")
    seat = position.to_move or 0
    if reason in ("dealt", "taken") and position.duel.in_points(seat ^ (reason == "dealt")):
        first, second = (numeral(round(100 * FIGURES[reason].read(each), 1) * 10) for each in (ours, theirs))
    wording = CLEARS_THE_STAGE if reason == "knockout" and position.duel.in_points(1 - seat) else CLAIMS[reason]
    return _(wording, this=this, that=that, first=first, second=second)


def _afterthought(position: Position, best: Option, other: Option, reason: str, that: str) -> str:
    """What the next roll has to do with it, or else what the other move has in its favour."""
    ours, theirs, turn = _seen(best), _seen(other), position.turn
    if isinstance(other.move, Bank) and theirs.bust - ours.bust >= WORTH_SAYING:
        first, second = chance(ours.bust), chance(theirs.bust)
        if isinstance(best.move, Stop):
            return _("That roll busts {chance} of the time.", chance=second)
        # Translators: "It" is the better move, here and in the next three. The figures are chances.
        return _("Its next roll busts {first}, not {second}.", first=first, second=second)
    if turn and isinstance(best.move, Bank) and isinstance(other.move, Bank):
        if ours.combo - theirs.combo >= WORTH_SAYING:
            first, second = chance(ours.combo), chance(theirs.combo)
            return _("Its next roll makes the combo {first}, not {second}.", first=first, second=second)
        if other.move.stops < min(best.move.stops, position.turn_rules.stops_needed - turn.stops):
            return _("It banks a Stop that you need.")
        if len(best.move.faces) < len(other.move.faces):
            return _("It leaves more dice to roll.")
    weighed = weights(ours, theirs)
    against = min(FIGURES, key=weighed.__getitem__)
    if -weighed[against] > WORTH_CONCEDING * weighed[reason] and _apart(against, theirs, ours):
        return _(CONCESSIONS[against], that=that)
    return ""


def _stakes(position: Position, best: Move, other: Move, this: str, that: str, winning: bool) -> str:
    """How two cards differ in what a win or a loss does; empty if a player could see no difference."""
    assert isinstance(best, Choose) and isinstance(other, Choose)
    first, second = (_effect(position, move.activity, winning) for move in (best, other))
    if first == second:
        return ""
    if winning:
        # Translators: the brackets hold what comes of it: "a knockout", "damage alone", or a meter's new level.
        wording = N_("A win is worth more at “{this}” ({first}) than at “{that}” ({second}).")
    else:
        wording = N_("A loss costs less at “{this}” ({first}) than at “{that}” ({second}).")
    return _(wording, this=this, that=that, first=first, second=second)


def _effect(position: Position, activity: str, winning: bool) -> str:
    """What comes of winning or losing a round by nothing."""
    assert position.duel
    loser, group = position.duel.chooser ^ winning, group_of(activity)
    meters, cost = position.duel.meters[loser], position.rules_of(loser, activity).cost
    meter = f"{{{raised_meter(group)}:{loser}}}"
    if cost.fatal_target == 0:
        return pgettext("in brackets", "a knockout")
    if not cost.penalties or (group != "thrill" and meters.level(group) == TOP_LEVEL):
        return pgettext("in brackets", "damage alone")
    if group == "thrill":
        return pgettext("in brackets", "{meter} rises", meter=meter)
    level = min(meters.level(group) + cost.penalties, TOP_LEVEL)
    return pgettext("in brackets", "{meter} rises to {level}", meter=meter, level=level)


def _label(position: Position, move: Move, beside: Move) -> str:
    """A move's name, for quoting. Beside a stop, a bank says that it rolls on."""
    if isinstance(move, Redraw):
        return _("Redraw")
    if isinstance(move, Take):
        return pick_name(position, move) if move.boon else _("Take none")
    if isinstance(move, Choose):
        return f"{{{move.activity}}}"
    if not isinstance(move, Bank):
        ahead = position.turn and position.turn_rules.is_ahead(position.turn)
        return pgettext("end the turn", "Stop") if ahead else _("Give up")
    if not move.faces:
        return _("Roll, bank nothing")
    faces = bank_contents(move)
    return _("Bank {faces}", faces=faces) if isinstance(beside, Bank) else _("Bank {faces} and roll", faces=faces)


def plan(position: Position, lines: Sequence[StopLine]) -> str:
    """Where best play stops in the turn that is beginning."""
    if not (lines and (turn := position.turn)):
        return _("There is no simple line to stop at here. Roll, and ask again.")
    at_once = {line.fails for line in lines if line.score <= turn.target + STEP}
    always = position.turn_rules.fail_limit  # from so many Fails up, best play stops at once
    while always - 1 in at_once:
        always -= 1
    said = [_stop_line(line) for line in lines if line.fails < always][-MOST_LINES:]
    if not always:
        said.append(_("Stop as soon as you are ahead."))
    elif always in at_once:
        said.append(
            ngettext(
                "From {n} Fail on, stop as soon as you are ahead.",
                "From {n} Fails on, stop as soon as you are ahead.",
                always,
            )
        )
    # Translators: whole sentences follow, such as "With no Fail, stop from about 200."
    return " ".join([_("With just the Stops that you need, and no piece:"), *said])


def _stop_line(line: StopLine) -> str:
    if not line.fails:
        return _("With no Fail, stop from about {score}.", score=line.score)
    return ngettext(
        "With {n} Fail, stop from about {score}.",
        "With {n} Fails, stop from about {score}.",
        line.fails,
        score=line.score,
    )
