"""A duel position as the coach sees it."""

from ai.coach.grades import TOSS_UP, error_scale, grade
from ai.coach.prospects import prospects, stop_lines
from ai.coach.review import scale_for
from ai.search.judge import Judge, for_seat
from game.advice import Assessment, Option, stake_left
from game.rules.position import Position


def assessment(judge: Judge, position: Position) -> Assessment:
    """Its value, and every choice with where it leads."""
    value, choices, seat = for_seat(position, 0, judge.value(position)), judge.choices(position), position.to_move or 0
    if not choices:
        turn = position.turn
        return Assessment(value, stop_lines=stop_lines(judge.search(position), turn) if turn and not turn.rolls else ())
    search, whole, scale = judge.search(position), error_scale(position, value), scale_for(position.dice)
    in_a_round = position.phase in ("choose", "decide")
    leads_to = prospects(search, position, [choice.move for choice in choices]) if in_a_round else {}
    options = []
    for move, worth in choices:
        lost, standing = choices[0].worth - worth, for_seat(position, seat, search.value(seat, worth))
        error, cost = lost / whole, lost / stake_left(position, value)
        options.append(Option(move, standing, lost, grade(error, scale), error <= TOSS_UP, leads_to.get(move), cost))
    return Assessment(value, tuple(options))
