from itertools import pairwise
from pathlib import Path

import pytest

from ai.coach.hints import assessment
from game.rules.dice import Activity, arcade_dice, stock_dice
from game.rules.duel import Duel, with_meters
from game.rules.fair import seeded_roll
from game.rules.meters import Meters
from game.rules.moves import Bank, Choose, Stop
from game.rules.play import play
from game.rules.position import Position, new_game
from game.rules.turn import Turn
from game.storage.formats.record import read_game
from game.words import hints
from tests.ai.audit import STARTS, Audit, hint_checks

PLAIN = Activity(5, ("fail", "fail", "stop", "a", "b", "10", "30", "30"), 80)


def in_turn(pack, turn, meters=(Meters(), Meters())):  # noqa: B008
    return Position("duel", pack, duel=Duel(meters=meters, turn=turn))


@pytest.mark.parametrize("number", range(len(STARTS)))
def test_every_sentence_of_a_game_is_true_of_its_figures(engine, number):
    audit = Audit(engine)
    audit.play(number)
    assert audit.said and not audit.false
    assert audit.said["parts adrift"] <= 0.03 * audit.said["parts add up"]


def test_the_audit_catches_a_false_sentence_and_an_unknown_one(engine):
    position = new_game("duel", arcade_dice())
    best, *_, worst = engine.assess(position).options
    audit = Audit(engine)
    audit.number = 0
    for text in (hints.comparison(position, best, worst), "A toss-up: both are good.", "Trust me."):
        audit.check(text, hint_checks(position, best, worst))
    assert audit.false == ["game 0: A toss-up: both are good.", "game 0: Trust me."]


@pytest.mark.parametrize("meter", ["trance", "vulnerability"])
def test_no_figure_improves_as_your_own_level_rises(engine, meter):
    _, weak = read_game(Path(__file__).parents[1] / "data" / "typical-when-weaker.json")
    levels = [weak._replace(duel=with_meters(weak.duel, 0, Meters(**{meter: level}))) for level in range(1, 6)]
    chances = [{option.move: option.value for option in engine.assess(position).options} for position in levels]
    for level, (before, after) in enumerate(pairwise(chances), 2):
        # At the top, a loss in the meter's own row neither raises it nor delays its fading, so that row can gain.
        moves = [move for move in before if level < 5 or not move.activity.startswith(meter)]
        assert [move for move in moves if after[move] > before[move] + 0.002] == []
    for before, after in pairwise(map(engine.matchups, levels)):
        for was, now in zip(before, after, strict=True):
            assert now.wins <= was.wins + 0.002 and now.averages[0] <= was.averages[0] + 0.5
            assert now.busts[0] >= was.busts[0] - 0.002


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
    assert "“Bank Spark and roll”" in said and said.endswith("That roll busts 80% of the time.")


def test_a_stop_line_is_where_best_play_stops(engine):
    position = play(new_game("duel", arcade_dice()), Choose("thrill-2")).after
    judge = engine.judges(position).match
    lines = assessment(judge, position).stop_lines
    assert lines and "stop from about" in hints.plan(position, lines)
    for line in lines:
        for score, stops in ((line.score, True), (line.score - 10, False)):
            turn = position.turn._replace(score=score, fails=line.fails, showing=("stop",) + ("fail",) * 6)
            assert (judge.choices(in_turn(position.dice, turn))[0].move == Stop()) == stops
