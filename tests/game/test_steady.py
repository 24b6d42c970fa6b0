"""The plain rule for banking, and the figures that the cards and panels take from it."""

import random

import pytest

from game.rules.dice import Activity, stock_dice
from game.rules.meters import Meters
from game.rules.moves import Bank
from game.rules.seat import plain_rules
from game.rules.thumb import plain_bank
from game.rules.turn import Turn
from game.session.steady import NERVE, prospect


def steady_turn(rules, rng):
    dice = rules.dice
    turn = Turn("trance-1", 0)
    while True:
        turn = turn.rolled(tuple(rng.choices(dice.faces, k=turn.loose(dice))), dice, rules.fail_limit)
        if turn.busted:
            return None
        planned = turn.banked(plain_bank(turn, rules), dice)  # raises if the bank is not legal
        wary = turn.fails == rules.fail_limit - 1 or rules.risk(planned) > NERVE
        if wary and turn.stops_held >= rules.stops_needed:
            return turn.score
        turn = planned


@pytest.mark.parametrize(("activity", "levels"), [("trance-1", (1, 1)), ("thrill-3", (3, 2)), ("thrill-2", (5, 1))])
def test_a_prospect_is_what_playing_by_the_rule_gives(activity, levels):
    rng, dice = random.Random(1), stock_dice()[activity]
    scores = [steady_turn(plain_rules(dice, Meters(*levels)), rng) for _ in range(3000)]
    bust, mean = prospect(plain_rules(dice, Meters(*levels)))
    assert scores.count(None) / len(scores) == pytest.approx(bust, abs=0.03)
    assert sum(filter(None, scores)) / len(scores) == pytest.approx(mean, rel=0.05, abs=3)


def test_a_spare_stop_stays_out_of_the_bank_if_it_would_spoil_the_combo():
    dice = Activity(5, ("fail", "stop", "a", "b", "c", "10"), 100)
    turn = Turn("trance-1", 0, showing=("stop", "stop", "stop", "stop", "a"))
    assert plain_bank(turn, plain_rules(dice, Meters())) == Bank(2, ("a",))
    assert plain_bank(turn, plain_rules(dice, Meters(trance=3))) == Bank(3, ("a",))
