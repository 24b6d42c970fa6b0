"""A duel position as the coach sees it."""

from ai.coach.grades import TOSS_UP, error_scale, grade
from ai.coach.prospects import prospects, stop_lines
from ai.coach.review import scale_for
from ai.search.judge import Judge, for_seat
from game.advice import Assessment, Option
from game.rules.duel import Duel
from game.rules.position import Position
from game.words import hints


def assessment(judge: Judge, position: Position, duel: Duel) -> Assessment:
    """Its value, every choice with where it leads, and why the best beats the most tempting other."""
    value, choices, seat = for_seat(duel, 0, judge.value(position)), judge.choices(position), position.to_move or 0
    if not choices:
        beginning = duel.turn and not duel.turn.rolls
        return Assessment(
            value, stop_lines=stop_lines(judge.search(duel), duel, duel.turn) if duel.turn and beginning else ()
        )
    search, whole, scale = judge.search(duel), error_scale(duel, value), scale_for(position.dice)
    boons = position.phase == "boon"
    leads_to, options = {} if boons else prospects(search, duel, [choice.move for choice in choices]), []
    for move, worth in choices:
        lost, standing = choices[0].worth - worth, for_seat(duel, seat, search.value(seat, worth))
        options.append(
            Option(move, standing, lost, grade(lost / whole, scale), lost / whole <= TOSS_UP, leads_to.get(move))
        )
    other = next(iter(hints.alternatives(position, options)), None)
    return Assessment(value, tuple(options), hints.comparison(position, options[0], other))
