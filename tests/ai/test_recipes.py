"""Made data: the fits, the grade scales and the pars."""

import json
from dataclasses import replace
from statistics import median

import pytest

from ai import recipes
from ai.arena import pars, ratings
from ai.arena.game import BY_NAME, play_game
from ai.coach.grades import SCALES
from ai.evaluator import features
from game.rivals import RIVALS
from game.rules.dice import arcade_dice
from game.rules.editions import edition
from game.rules.position import new_game


def stale():
    return {name: inputs for name in recipes.RECIPES if (inputs := recipes.changed_inputs(name))}


def test_no_made_data_is_stale():
    assert stale() == {}, "run: upper-hand fit --stale"


@pytest.fixture
def stamped(tmp_path, monkeypatch):
    """Everything is current, and is recorded apart from what ships."""
    monkeypatch.setattr(recipes, "STAMPS", tmp_path / "made-from.json")
    recipes.STAMPS.write_text("{}")
    for name in recipes.RECIPES:
        recipes.stamp(name)


def test_a_change_makes_stale_just_what_is_made_from_it(stamped, monkeypatch):
    monkeypatch.setitem(edition().boons, "new", edition().boons["daredevil"])
    assert stale() == {}
    with monkeypatch.context() as patch:
        patch.setitem(RIVALS, "novice", replace(RIVALS["novice"], faults={"slip": 0.9}))
        assert set(stale()) == {"gauntlet", "scales", "pars"}
    real = features.features
    monkeypatch.setattr(features, "features", lambda state: [each * 1.1 for each in real(state)])
    assert stale() == {"arcade": ["evaluator's inputs"], "stock": ["evaluator's inputs"]}


def test_only_what_is_stale_is_remade(stamped, monkeypatch, tmp_path):
    monkeypatch.setattr(recipes, "PARS_FILE", tmp_path / "pars.json")
    monkeypatch.setattr(pars, "TABLES", (("arcade", "master"),))
    monkeypatch.setattr(pars, "RUNS", 3)
    monkeypatch.setattr(pars, "LAST_ROUND", 3)
    assert recipes.remake(None, 0, lambda _: None)["remade"] == ["pars"] and stale() == {}
    assert len(json.loads(recipes.PARS_FILE.read_text())["arcade"]["master"]["casual"]) == 3


def test_a_par_is_the_median_of_whole_runs(engine):
    start, levels = new_game("endless", arcade_dice()), ("novice", "master")
    players, judges = tuple(BY_NAME[level] for level in levels), engine.judges(start)
    scores = [play_game(start, players, judges, f"{pars.SEED}/{number}").result for number in range(7)]
    assert pars.median_score(start, levels, judges, 7) == [sorted(scores)[1], median(scores), sorted(scores)[5]]


def test_a_measured_scale_has_the_shape_of_those_that_ship():
    scale = ratings.measure_scale(arcade_dice(), lambda _: None, duels=3)
    assert list(scale["steps"]) == list(dict(SCALES["arcade"].steps))
    assert list(scale["errors"]) == list(SCALES["arcade"].errors) and scale["errors"]["novice"] > 0
