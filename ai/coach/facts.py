"""The numbers behind a computer player's move. `game.words.reasons` puts them into words."""

from ai.search.judge import Judge
from game.advice import Facts
from game.rules.dice import STEP
from game.rules.moves import Bank, Choose, Move, Stop
from game.rules.position import Position


def facts_for(judge: Judge, position: Position, move: Move) -> Facts:
    """What the solve knows of a move."""
    if isinstance(move, Choose):
        seat, round_ = position.to_move or 0, judge.search(position).round(move.activity)
        fatal = round_.rules[1 - seat].cost.fatal_target
        knockout = 0 if fatal is None else round_.chance_to_beat(seat, max(fatal - STEP, 0))
        return Facts(wins_round=round_.chance_to_win(seat), knockout=knockout)
    if not (turn := position.turn):
        return Facts()
    rules, round_ = position.turn_rules, judge.search(position).round(turn.activity)
    ranked = [choice.move for choice in judge.choices(position)]
    bank = next(each for each in (move, *ranked) if isinstance(each, Bank))
    return Facts(
        beaten=round_.chance_to_beat(1 - turn.seat, rules.score_of(turn)) if rules.is_ahead(turn) else 1,
        bust=rules.risk(turn.banked(bank, rules.dice)),
        against_the_odds=isinstance(move, Stop) != isinstance(ranked[0], Stop),
    )
