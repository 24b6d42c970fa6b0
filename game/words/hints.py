"""A hint: the best move beside another, and the reason that decides between them. Names are left as placeholders."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.advice import Option, Prospect, StopLine
from game.rules.dice import STEP, group_of
from game.rules.meters import TOP_LEVEL
from game.rules.moves import Bank, Choose, Move, Redraw, Stop, Take
from game.rules.position import Position
from game.words.boons import pick_name
from game.words.faces import bank_contents
from game.words.meters import raised_meter
from game.words.numbers import chance, counted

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
            return f"{first:.{digits}f}%", f"{second:.{digits}f}%"
    return None


def damage_figure(position: Position, loser: int, points: float) -> str:
    """A mean of damage, in the unit that the table counts it in."""
    return f"{points:,.0f}" if position.duel and position.duel.in_points(loser) else f"{points / 10:.0f}%"


def comparison(position: Position, best: Option, other: Option | None) -> str:
    """Why the best move is better than another, or that it hardly is."""
    if other is None:
        return "There is nothing to choose here: roll."
    if position.phase == "won":
        return "The win is yours either way. Overtime can only add to the score."
    this, that = _doing(position, best.move, other.move), _doing(position, other.move, best.move)
    if other.toss_up:
        return f"A toss-up: {this} and {that} are as good as each other."
    reason = deciding(best.prospect, other.prospect) if best.prospect and other.prospect else None
    if reason in FIGURES:
        claim = _claim(position, reason, _seen(best), _seen(other), this, that)
    elif not (reason and (claim := _stakes(position, best.move, other.move, this, that, winning=reason == "prize"))):
        return _capital(_overall(position, best, other, this, that))
    return f"{_capital(claim)} {_afterthought(position, best, other, reason, _capital(that))}".rstrip()


def _overall(position: Position, best: Option, other: Option, this: str, that: str) -> str:
    if position.for_score:
        share = f"{other.cost:.1%}"
        return f"Choosing {that} over {this} gives up {share} of the score still to come."
    first, second = f"{best.value:.1%}", f"{other.value:.1%}"
    if position.phase == "boon":
        return f"With {this}, your mean chance in the next stages is {first}, against {second} with {that}."
    if position.duel and position.duel.fights:
        return f"All told, {this} wins the stage {first} of the time, against {second} for {that}."
    return f"All told, {this} wins the duel {first} of the time, against {second} for {that}."


def _claim(position: Position, reason: str, ours: Prospect, theirs: Prospect, this: str, that: str) -> str:
    assert position.duel
    first, second = _apart(reason, ours, theirs) or ("", "")
    seat = position.to_move or 0
    if reason in ("dealt", "taken") and position.duel.in_points(seat ^ (reason == "dealt")):
        first, second = (f"{round(100 * FIGURES[reason].read(each), 1) * 10:,.0f}" for each in (ours, theirs))
    match reason:
        case "round":
            return f"{this} wins the round {first} of the time, against {second} for {that}."
        case "dealt":
            return f"{this} deals {first} damage on average, against {second} for {that}."
        case "taken":
            return f"{this} takes {first} damage on average, against {second} for {that}."
        case "knockout" if position.duel.in_points(1 - seat):
            return f"{this} clears the stage in this round {first} of the time, against {second} for {that}."
        case "knockout":
            return f"{this} lands a knockout {first} of the time, against {second} for {that}."
    return f"{this} risks a knockout {first} of the time, against {second} for {that}."


def _afterthought(position: Position, best: Option, other: Option, reason: str, that: str) -> str:
    """What the next roll has to do with it, or else what the other move has in its favour."""
    ours, theirs, turn = _seen(best), _seen(other), position.turn
    if isinstance(other.move, Bank) and theirs.bust - ours.bust >= WORTH_SAYING:
        first, second = chance(ours.bust), chance(theirs.bust)
        if isinstance(best.move, Stop):
            return f"That roll busts {second} of the time."
        return f"Its next roll busts {first}, not {second}."
    if turn and isinstance(best.move, Bank) and isinstance(other.move, Bank):
        if ours.combo - theirs.combo >= WORTH_SAYING:
            first, second = chance(ours.combo), chance(theirs.combo)
            return f"Its next roll makes the combo {first}, not {second}."
        if other.move.stops < min(best.move.stops, position.turn_rules.stops_needed - turn.stops):
            return "It banks a Stop that you need."
        if len(best.move.faces) < len(other.move.faces):
            return "It leaves more dice to roll."
    weighed = weights(ours, theirs)
    against = min(FIGURES, key=weighed.__getitem__)
    if -weighed[against] > WORTH_CONCEDING * weighed[reason] and _apart(against, theirs, ours):
        return {
            "round": f"{that} wins the round more often, but is worse overall.",
            "dealt": f"{that} deals more damage, but is worse overall.",
            "taken": f"{that} takes less damage, but is worse overall.",
            "knockout": f"{that} knocks out more often, but is worse overall.",
            "knocked out": f"{that} is safer from a knockout, but is worse overall.",
        }[against]
    return ""


def _stakes(position: Position, best: Move, other: Move, this: str, that: str, winning: bool) -> str:
    """How two cards differ in what a win or a loss does; empty if a player could see no difference."""
    assert isinstance(best, Choose) and isinstance(other, Choose)
    ours, theirs = (_effect(position, move.activity, winning) for move in (best, other))
    if ours == theirs:
        return ""
    if winning:
        return f"A win at {this} is worth more: it brings {ours}, where {that} brings {theirs}."
    return f"A loss at {this} costs less: it brings {ours}, where {that} brings {theirs}."


def _effect(position: Position, activity: str, winning: bool) -> str:
    """What comes of winning or losing a round by nothing."""
    assert position.duel
    loser, group = position.duel.chooser ^ winning, group_of(activity)
    meters, cost = position.duel.meters[loser], position.rules_of(loser, activity).cost
    meter = f"{{{raised_meter(group)}:{loser}}}"
    if cost.fatal_target == 0:
        return "a knockout"
    if not cost.penalties or (group != "thrill" and meters.level(group) == TOP_LEVEL):
        return "damage alone"
    if group == "thrill":
        return f"a higher {meter}"
    level = min(meters.level(group) + cost.penalties, TOP_LEVEL)
    return f"{meter} {level}"


def _doing(position: Position, move: Move, beside: Move) -> str:
    if isinstance(move, Take | Redraw):
        return pick_name(position, move)
    if isinstance(move, Choose):
        return f"{{{move.activity}}}"
    if isinstance(move, Bank):
        dice = bank_contents(move)
        if isinstance(beside, Bank):
            return f"banking {dice}"
        return f"rolling with {dice} banked" if move.faces else "rolling without banking"
    return "stopping" if position.turn and position.turn_rules.is_ahead(position.turn) else "giving up"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def plan(position: Position, lines: Sequence[StopLine]) -> str:
    """Where best play stops in the turn that is beginning."""
    if not (lines and (turn := position.turn)):
        return "There is no simple line to stop at here. Roll, and ask again."
    at_once = {line.fails for line in lines if line.score <= turn.target + STEP}
    always = position.turn_rules.fail_limit  # from so many Fails up, best play stops at once
    while always - 1 in at_once:
        always -= 1
    said = [_stop_line(line) for line in lines if line.fails < always][-MOST_LINES:]
    fails = counted(always, "Fail")
    if not always:
        said.append("Stop as soon as you are ahead.")
    elif always in at_once:
        said.append(f"From {fails} on, stop as soon as you are ahead.")
    return " ".join(["With just the Stops that you need, and no piece:", *said])


def _stop_line(line: StopLine) -> str:
    score, fails = f"{line.score:,}", counted(line.fails, "Fail")
    return f"With {fails}, stop from about {score}." if line.fails else f"With no Fail, stop from about {score}."
