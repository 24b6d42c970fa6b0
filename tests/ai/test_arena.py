import json
import sys
from collections import Counter

import pytest

from ai.arena import bench, game, series
from ai.arena.game import Forecast, Outcome
from ai.arena.results import duel_results, wilson
from ai.arena.series import arena
from ai.arena.texture import Texture, texture_figures
from ai.coach.grades import SCALES
from ai.workshop.balance import balance
from game.rules.dice import ACTIVITIES, DicePack
from game.rules.duel import Duel
from game.rules.errors import BadInput
from game.rules.meters import Meters
from game.rules.moves import parse_move
from game.rules.play import steps
from game.rules.position import new_game


def outcome(result, luck=0.0, stated=0.5):
    picks = (Counter(["thrill-1"]), Counter(["trance-1"]))
    return Outcome(result, result, luck, 0.0, True, 9, 50, picks, ([0.0], [0.5]), [Forecast(stated, 0.0)])


def test_all_cores_give_what_one_core_gives(monkeypatch):
    monkeypatch.setattr(series, "GAMES_WORTH_A_CORE", 1)
    shared = arena("master", "random", 2, seed=4)
    monkeypatch.setattr(series, "GAMES_WORTH_A_CORE", 100)
    assert json.loads(json.dumps(shared)) == arena("master", "random", 2, seed=4)
    assert (shared["win_rate"], shared["unfinished"], shared["first_chooser_win_rate"]) == (1, 0, 0.5)


def test_a_game_is_cut_off_at_the_last_round(monkeypatch):
    monkeypatch.setattr(game, "LAST_ROUND", 2)
    duel = arena("threshold", "damage", 1)
    assert (duel["unfinished"], duel["win_rate"], duel["median_rounds"]) == (1, 0.5, 2)
    assert len(arena("master", "casual", 2, "endless", house_rules=["second-wind"])["scores"]) == 2


def test_results_follow_a_from_seat_to_seat():
    results = duel_results(
        [outcome(1, 0.3), outcome(0, -0.4), outcome(0, -0.6), outcome(0, -0.3)], [0, 1, 0, 1], SCALES["stock"]
    )
    assert (results["win_rate"], results["first_chooser_win_rate"]) == (0.75, 0.25)
    assert results["adjusted"]["win_rate"] == pytest.approx(0.65)
    assert results["picks"]["thrill-1"] == 0.5
    (tenth,) = results["calibration"]
    assert (tenth["low"], tenth["stated"], tenth["won"]) == (0.5, 0.5, 0.25)


def test_wilson_interval():
    assert wilson(0.5, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert wilson(1.0, 10) == pytest.approx([0.7225, 1], abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("master", "wizard", 2), "unknown player"),
        (("master", "random", 0), "1 to"),
        (("master", "random", 2, "full"), "unknown mode"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        arena(*arguments)


def test_balance_shows_how_the_meters_hurt(starter_dice):
    ((name, figures),) = balance(starter_dice, "trance-1")["activities"].items()
    assert (name, figures["exact"], figures["warnings"]) == ("trance-1", True, [])
    for rates in figures["meters"].values():
        assert rates[0] == figures["opener_win_rate"]
        assert rates == sorted(rates, reverse=True)
    with pytest.raises(BadInput, match="unknown activity"):
        balance(starter_dice, "chess")


def test_the_solver_bench_runs_a_baseline(small_dice):
    pack = DicePack(dict.fromkeys(ACTIVITIES, small_dice))
    report = bench.bench_solver(f'"{sys.executable}" -c pass', dice=pack)
    assert report["ratio"] == report["seconds"] / report["baseline_seconds"]
    for command in ("", "'", "no-such-solver", f'"{sys.executable}" -c "1/0"'):
        with pytest.raises(BadInput, match="baseline"):
            bench.bench_solver(command)


def test_answers_in_play_give_up_little(play_game):
    steps = play_game(new_game("duel"), ("master", "master"), seed=1, rounds=2)
    assert max(bench.given_up([step for step in steps if step.before.phase == "decide"][:2])) < 0.002


def test_texture_counts_what_happened(engine):
    hurt = Duel(meters=(Meters(vulnerability=5, damage=900), Meters(damage=900)))
    moves = [
        *("choose thrill-1", "roll fail 20 20 20 20"),
        *(
            "choose thrill-1",
            "roll stop 20 a a a",
            "stop",
            "roll stop 40 40 40 40",
            "stop",
            "roll stop 20 a a a",
            "stop",
        ),
    ]
    texture, values = Texture(), iter((0.2, 0.05))
    for step in steps(new_game("duel")._replace(duel=hurt), map(parse_move, moves)):
        texture.note(step, next(values) if step.before.phase == "choose" else 0.5, engine.judges(step.before).match)
    figures = texture_figures([texture])
    assert texture.counts["decisions"] == 3
    assert figures.pop("idle") == texture.counts["idle"] / 3 < 1
    halves = dict.fromkeys(("first_roll_busts", "no_damage", "three_turns", "decided"), 0.5)
    assert figures == halves | {"comebacks": 1, "biggest_hit": 140}
