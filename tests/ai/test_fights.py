"""The computer and the coach in the gauntlet's edition 2."""

import random

import numpy as np
import pytest

from ai.arena import game
from ai.arena.series import arena
from ai.evaluator import fight_learning
from ai.evaluator.td_learning import Effort
from ai.progress import silent
from ai.search.analysis import analyse
from game.rules.dice import arcade_dice
from game.rules.duel import with_meters
from game.rules.editions import edition
from game.rules.errors import BadInput
from game.rules.gauntlet import Setup
from game.rules.meters import Meters
from game.rules.moves import Boon, Deal, Stop, TableRule, Take, parse_move
from game.rules.play import play, steps
from game.rules.position import new_game
from game.storage.formats.start import set_up

START = new_game("endless", arcade_dice(), ["gauntlet"])


def after(position, *moves):
    return list(steps(position, map(parse_move, moves)))[-1].after


def test_no_pure_upgrade_ranks_below_nothing(engine):
    ruled = play(START, TableRule("shiny-things")).after
    pure = [Boon(id_) for id_, card in edition().boons.items() if not card.price and not card.place]
    for boons in (random.Random(seed).sample(pure, 3) for seed in range(3)):
        options = engine.assess(play(ruled, Deal(tuple(boons))).after).options
        assert options[-1].move == Take() and options[-2].value > options[-1].value


def test_the_forecast_follows_the_build_and_the_meters(engine):
    def chance(*boons, damage=0):
        position = set_up(START, {"stage": 4, "boons": list(boons)})
        return engine.assess(position._replace(duel=with_meters(position.duel, 0, Meters(damage=damage)))).value

    assert chance(damage=800) < chance() < chance("daredevil") < chance("daredevil", "nine-lives", "provoke") < 1


def test_the_rival_keeps_away_from_the_players_best_dice(engine):
    position = set_up(START, {"stage": 8, "chooser": 1, "boons": ["specialist:thrill-3"]})
    ranked = [option.move.activity for option in engine.assess(position).options]
    assert ranked.index("thrill-3") > max(ranked.index("thrill-1"), ranked.index("thrill-2"))


def test_a_stop_is_valued_by_its_score_and_not_its_points(engine):
    position = after(set_up(START, {"stage": 1, "chooser": 0, "boons": ["nest-egg", "steady-hand"]}), "choose thrill-2")
    turn = position.turn._replace(target=100, score=30, fails=4, stops=3, showing=("stop", "fail"), rolls=3)
    position = position._replace(duel=position.duel._replace(turn=turn))
    best = engine.assess(position).options[0]
    assert best.move == Stop() and best.prospect.wins > 0.2
    assert analyse(position, "round")["options"][0]["move"] == "stop"


def test_a_review_adds_up_stage_by_stage(engine, play_game):
    played = play_game(START, ("casual", "ladder"), seed=3, rounds=9)
    review = engine.review(START, [step.move for step in played])
    assert len(review.stages) >= 2 and review.stages[0].result == 1
    for stage in review.stages:
        assert stage.forecast + stage.luck - stage.errors + stage.rival_errors + stage.drift == pytest.approx(
            stage.result
        )
    assert review.drift == pytest.approx(sum(stage.drift for stage in review.stages))


def test_the_arena_follows_a_rule_for_boons_and_reports_each_stage(monkeypatch):
    monkeypatch.setattr(game, "LAST_ROUND", 1)

    def runs(rule):
        return arena("master", "ladder", 2, "endless", 1, arcade_dice(), ["gauntlet"], boons=rule)

    assert runs("none")["boons"] == [[], []]
    report = runs("poise")
    assert all(edition().boons[boons[0].split(":")[0]].family == "poise" for boons in report["boons"])
    assert report["won"] == [False, False] and report["stage_rounds"] == [[1], [1]]
    assert all(0.5 < run[0] < 1 for run in report["forecasts"])
    with pytest.raises(BadInput, match="gauntlet alone"):
        arena("master", "ladder", 1, setup=Setup(tier=2))


def test_a_duel_between_builds_favours_the_better_one(engine):
    boons = (Boon("daredevil"), Boon("provoke")), ()
    ahead, behind = (new_game("duel", arcade_dice(), setup=Setup(boons=each)) for each in (boons, boons[::-1]))
    assert engine.assess(ahead).value > 0.6 and engine.assess(behind).value < 0.4


def test_training_repeats(monkeypatch):
    monkeypatch.setattr(fight_learning, "ROUNDS_A_MATCHUP", 2)
    (first, error), (second, _) = (fight_learning.train(Effort(1, 2, 1, 3, 1e-3), 1, silent) for _ in range(2))
    assert np.array_equal(first, second) and 0 < error < 1
