"""The numbers behind a move. `game.words.reasons` puts them into words."""

from dataclasses import replace
from typing import NamedTuple

from ai.coach.hints import assessment
from ai.search.judge import Judge
from game.advice import Facts
from game.rules.dice import STEP, Activity, group_of
from game.rules.duel import Duel
from game.rules.moves import Bank, Choose, Move, Stop, Take
from game.rules.position import Position
from game.rules.turn import Turn, bust_chance
from game.words import reasons


class Reason(NamedTuple):
    """One reason at two lengths: for the computer's own move, and for a hint."""

    brief: str
    full: str


def facts_for(judge: Judge, position: Position, duel: Duel, move: Move) -> Facts:
    """What the solve knows of a move."""
    if isinstance(move, Take):
        return Facts()
    if not (turn := duel.turn):
        activity = move.activity if isinstance(move, Choose) else ""
        seat, other, round_ = duel.chooser, 1 - duel.chooser, judge.search(duel).round(activity)
        ends = group_of(activity) == "thrill" and duel.can_fall(other)
        knockout = round_.chance_to_beat(seat, max(duel.meters[other].fatal_margin - STEP, 0)) if ends else 0
        return Facts(wins_round=round_.chance_to_win(seat), knockout=knockout)
    dice, round_ = position.turn_dice, judge.search(duel).round(turn.activity)
    ranked = [choice.move for choice in judge.choices(position)]
    bank = next(each for each in (move, *ranked) if isinstance(each, Bank))
    return Facts(
        beaten=round_.chance_to_beat(1 - turn.seat, turn.score) if turn.score > turn.target else 1,
        bust=_bust(duel, turn, dice, bank),
        against_the_odds=isinstance(move, Stop) != isinstance(ranked[0], Stop),
    )


def reason(judge: Judge, position: Position, duel: Duel, move: Move) -> Reason:
    """What speaks for a move in brief, and the hint for its position."""
    facts = replace(facts_for(judge, position, duel, move), against_the_odds=False)
    return Reason(reasons.reason(position, move, facts), assessment(judge, position, duel).why)


def excuse(judge: Judge, position: Position, duel: Duel, move: Move) -> str:
    """A computer player's brief reason, in words."""
    return reasons.reason(position, move, facts_for(judge, position, duel, move))


def _bust(duel: Duel, turn: Turn, dice: Activity, bank: Bank) -> float:
    return bust_chance(dice, turn.loose(dice) - len(bank.faces), duel.meters[turn.seat].fail_limit - turn.fails)
