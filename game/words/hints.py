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
from game.words.numbers import counted

WORTH_CONCEDING = 0.25  # of the deciding reason's weight
WORTH_SAYING = 0.03  # a gap in the next roll's odds
MOST_LINES = 2
TEMPTING_RISK = 0.4  # of a bust, from which giving up comes to mind


class Figure(NamedTuple):
    """A visible figure: how to read it, its worth in the match, which way is good, and its words."""

    read: Callable[[Prospect], float]
    worth: Callable[[Prospect], float]
    sign: int
    claim: str
    concession: str


FIGURES = {
    "round": Figure(lambda p: p.wins, lambda p: 0, 1, "wins the round {} of the time", "wins the round more often"),
    "dealt": Figure(
        lambda p: p.dealt / 1000, lambda p: p.dealt_worth, 1, "deals {} damage on average", "deals more damage"
    ),
    "taken": Figure(
        lambda p: p.taken / 1000, lambda p: p.taken_worth, -1, "takes {} damage on average", "takes less damage"
    ),
    "knockout": Figure(
        lambda p: p.knockout, lambda p: p.knockout_worth, 1, "lands a knockout {} of the time", "knocks out more often"
    ),
    "knocked out": Figure(
        lambda p: p.knocked_out, lambda p: p.knocked_out_worth, -1, "risks a knockout {} of the time", "is safer"
    ),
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
    """The weightiest thing that visibly favours the best move."""
    weighed = weights(best, other)
    visible = [name for name in weighed if weighed[name] > 0 and (name not in FIGURES or _apart(name, best, other))]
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


def deals_points(position: Position) -> bool:
    """Whether the side to move deals damage that the table counts in points, as the Sub does in endless."""
    return bool(position.duel and position.duel.in_points(1 - (position.to_move or 0)))


def comparison(position: Position, best: Option, other: Option | None) -> str:
    """Why the best move is better than another, or that it hardly is."""
    if other is None:
        return "There is nothing to choose here: roll."
    this, that = _doing(position, best.move, other.move), _doing(position, other.move, best.move)
    if other.toss_up:
        return f"A toss-up: {this} and {that} are as good as each other."
    if position.phase == "boon" and not position.for_score:
        first, second = f"{best.value:.1%}", f"{other.value:.1%}"
        return f"With {this} you clear each of the next stages {first} of the time, against {second} for {that}."
    if position.phase == "boon":
        return f"{_capital(this)} leads to a score of about {best.value:,.0f}, against {other.value:,.0f} for {that}."
    ours, theirs = _seen(best), _seen(other)
    reason = deciding(ours, theirs)
    if reason is None:
        return f"{_capital(this)} comes out ahead of {that} over the rounds to come, though this one looks no better."
    if reason in FIGURES:
        first, second = _apart(reason, ours, theirs) or ("", "")
        if reason == "dealt" and deals_points(position):
            first, second = (f"{each.dealt:,.0f}" for each in (ours, theirs))
        text = f"{_capital(this)} {FIGURES[reason].claim.format(first)}, against {second} for {that}."
    else:
        text = _stakes(position, best.move, other.move, this, that, winning=reason == "prize")
    return " ".join(filter(None, (text, _afterthought(position, best, other, reason))))


def _afterthought(position: Position, best: Option, other: Option, reason: str) -> str:
    """What the next roll has to do with it, or else what the other move has in its favour."""
    ours, theirs = _seen(best), _seen(other)
    if isinstance(other.move, Bank) and theirs.bust - ours.bust >= WORTH_SAYING:
        if isinstance(best.move, Stop):
            return f"That roll busts {theirs.bust:.0%} of the time."
        return f"Its next roll busts {ours.bust:.0%}, not {theirs.bust:.0%}."
    if isinstance(best.move, Bank) and isinstance(other.move, Bank):
        if ours.combo - theirs.combo >= WORTH_SAYING:
            return f"Its next roll makes the combo {ours.combo:.0%}, not {theirs.combo:.0%}."
        if best.move.stops > other.move.stops:
            return "A banked Stop is a way out."
        if len(best.move.faces) < len(other.move.faces):
            return "More dice score more."
    weighed = weights(ours, theirs)
    against = min(FIGURES, key=weighed.__getitem__)
    if -weighed[against] > WORTH_CONCEDING * weighed[reason] and _apart(against, theirs, ours):
        that = _capital(_doing(position, other.move, best.move))
        return f"{that} {FIGURES[against].concession}, but that matters less."
    if reason == "round" and position.turn:
        return f"A loss {_effect(position, position.turn.activity, position.turn.seat, 'your')}."
    return ""


def _stakes(position: Position, best: Move, other: Move, this: str, that: str, winning: bool) -> str:
    assert isinstance(best, Choose) and isinstance(other, Choose)
    seat, whose = (position.to_move or 0) ^ winning, "their" if winning else "your"
    ours, theirs = (_effect(position, move.activity, seat, whose) for move in (best, other))
    if winning:
        return f"A win at {this} is worth more: it {ours}, where {that} {theirs}."
    return f"A loss at {this} costs less: it {ours}, where {that} {theirs}."


def _effect(position: Position, activity: str, loser: int, whose: str) -> str:
    """What losing with no damage does."""
    assert position.duel
    group, meters = group_of(activity), position.duel.meters[loser]
    meter = f"{whose} {{{raised_meter(group)}:{loser}}}"
    cost = position.rules_of(loser, activity).cost
    if cost.fatal_target == 0:
        return "ends the duel"
    if group != "thrill":
        level = meters.level(group)
        raised = min(level + cost.penalties, TOP_LEVEL)
        return f"raises {meter} to {raised}" if raised > level else f"leaves {meter} at {level}"
    return f"raises {meter} for good" if cost.penalties else f"leaves {meter} as it is"


def _doing(position: Position, move: Move, beside: Move) -> str:
    if isinstance(move, Take | Redraw):
        return pick_name(position, move)
    if isinstance(move, Choose):
        return f"{{{move.activity}}}"
    if isinstance(move, Bank):
        if isinstance(beside, Bank):
            return f"banking {bank_contents(move)}"
        return f"rolling with {bank_contents(move)} banked" if move.faces else "rolling without banking"
    return "stopping" if position.turn and position.turn_rules.is_ahead(position.turn) else "giving up"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def plan(position: Position, lines: Sequence[StopLine]) -> str:
    """Where best play stops in the turn that is beginning."""
    target = position.turn.target if position.turn else 0
    if not lines:
        return "Best play has no one score to stop at here. Roll, and ask again."
    numbers = [f"at about {line.score:,} with {_fails(line)}" for line in lines if line.score > target + STEP]
    at_once = [line for line in lines if line.score <= target + STEP]
    said = [f"stop {', or '.join(numbers[-MOST_LINES:])}"] if numbers else []
    if at_once:
        fails = f"at {_fails(at_once[0])}{' or more' * (len(at_once) > 1)}, "
        always = len(at_once) > 1 and not at_once[0].fails
        said.append(f"{fails * (not always)}stop as soon as you {'are ahead' if target else 'have any points'}")
    return f"With no pieces banked: {'; '.join(said)}."


def _fails(line: StopLine) -> str:
    return counted(line.fails, "Fail") if line.fails else "no Fail"
