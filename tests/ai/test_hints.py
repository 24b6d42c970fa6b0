import random
import re
from collections import Counter

import pytest

from ai.coach.hints import assessment
from game.rules.dice import Activity, arcade_dice, stock_dice
from game.rules.duel import Duel
from game.rules.fair import seeded_roll
from game.rules.meters import Meters
from game.rules.moves import Bank, Choose, Roll, Stop
from game.rules.play import play
from game.rules.position import Position, new_game
from game.rules.turn import Turn
from game.words import hints

# What a hint may cite, and which way is good.
CITED = {"wins the round": 1, "deals": 1, "takes": -1, "lands a knockout": 1, "risks a knockout": -1}
PLAIN = Activity(5, ("fail", "fail", "stop", "a", "b", "10", "30", "30"), 80)
CLAIM = re.compile(rf"({'|'.join(CITED)}) ([\d.]+)(%?)[a-z ]+, against ([\d.]+)\3")


def in_turn(pack, turn, meters=(Meters(), Meters())):  # noqa: B008
    return Position("duel", pack, duel=Duel(meters=meters, turn=turn))


def other_rolls(position, rng):
    """The same moment with other faces showing."""
    before = position._replace(duel=position.duel._replace(turn=position.turn._replace(showing=(), combo=False)))
    dice = position.turn_dice
    while True:
        yield play(before, Roll(tuple(rng.choices(dice.faces, k=before.turn.loose(dice))))).after


def sample(play_game, count):
    rng, found = random.Random(1), {}
    for seed in range(100):
        mode, dice = (("duel", arcade_dice()), ("duel", stock_dice()), ("endless", arcade_dice()))[seed % 3]
        for step in play_game(new_game(mode, dice), ("casual", "novice"), seed, rounds=12):
            others = [next(other_rolls(step.before, rng)) for _ in range(2)] if step.before.phase == "decide" else []
            for position in (step.before, *others):
                if len(set(map(hints.worth_key, position.choices()))) > 1 and position not in found:
                    found[position] = None
                    yield position
                    if len(found) == count:
                        return


def test_no_hint_cites_only_figures_that_favour_the_other_move(engine, play_game):
    kinds = Counter()
    for position in sample(play_game, 2000):
        best, *others = engine.assess(position).options
        kinds["positions"] += 1
        for other in hints.alternatives(position, [best, *others]):
            said = hints.comparison(position, best, other)
            if claim := CLAIM.search(re.sub(r"(?<=\d),(?=\d)", "", said)):
                assert CITED[claim[1]] * (float(claim[2]) - float(claim[4])) > 0, said
                assert (not claim[3]) == (claim[1] == "deals" and position.mode == "endless" and not position.to_move)
                kinds[claim[1]] += 1
            else:  # then it cites no figure at all
                assert "%" not in said, said
                kinds["toss-up" if "toss-up" in said else "stakes" if position.turn is None else "unseen"] += 1
            if position.mode == "duel":
                assert ("toss-up" in said) == (other.lost <= 0.002)
                # The reason comes from the solve: the things that are weighed add up to the gap.
                gap = sum(hints.weights(best.prospect, other.prospect).values())
                kinds["adrift"] += abs(gap - other.lost) > 0.002 + 0.1 * other.lost
    print(kinds)
    assert kinds["positions"] == 2000 and set(kinds) >= {*CITED, "toss-up", "stakes"}
    assert kinds["unseen"] + kinds["adrift"] < 0.01 * kinds.total()


def test_a_prospect_is_what_best_play_comes_to(engine):
    turn = Turn("thrill-1", 0, target=90, score=70, fails=2, showing=("stop", "a", "10", "30", "30"))
    start = in_turn(stock_dice().changed({"thrill-1": PLAIN}), turn)
    prospect = next(option.prospect for option in engine.assess(start).options if option.move == Bank(1, ("a",)))
    judge, results = engine.judges(start).match, []
    for seed in range(400):
        step = play(start, Bank(1, ("a",)))
        while not step.result:
            here = step.after
            step = play(here, judge.choices(here)[0].move if here.choices() else seeded_roll(seed, here))
        results.append(step.result)
    assert prospect.wins == pytest.approx(sum(result.loser for result in results) / 400, abs=0.07)
    assert prospect.taken == pytest.approx(sum(r.damage for r in results if not r.loser) / 400, rel=0.2)
    assert prospect.bust == pytest.approx(1 / 64)


def test_a_hint_answers_the_move_that_is_picked(engine, small_pack):
    position = in_turn(small_pack, Turn("thrill-1", 0, score=200, fails=4, showing=("stop", "a", "10", "10", "10")))
    options = engine.assess(position).options
    assert options[0].move == Stop()
    picked, *_ = hints.alternatives(position, options, Bank(0, ("a",)))
    said = hints.comparison(position, options[0], picked)
    assert "rolling with Spark banked" in said and said.endswith("That roll busts 80% of the time.")


def test_a_stop_line_is_where_best_play_stops(engine):
    position = play(new_game("duel", arcade_dice()), Choose("thrill-2")).after
    judge = engine.judges(position).match
    lines = assessment(judge, position).stop_lines
    assert lines and "stop at about" in hints.plan(position, lines)
    for line in lines:
        for score, stops in ((line.score, True), (line.score - 10, False)):
            turn = position.turn._replace(score=score, fails=line.fails, showing=("stop",) + ("fail",) * 6)
            assert (judge.choices(in_turn(position.dice, turn))[0].move == Stop()) == stops
