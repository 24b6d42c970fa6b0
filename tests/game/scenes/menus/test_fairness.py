from dataclasses import replace

import pytest

from game.scenes.screens.fairness import FairDice, together, verdict
from game.session.tally import Count, SeatTally, face_tally


def test_a_finished_game_shows_its_faces_and_its_seed(menus, stored_game):
    record = stored_game(menus.app.store, "full")
    menus.open(FairDice, record)
    assert menus.says(record.fingerprint) and menus.says(record.seed) and menus.says("--verify")
    for tally in face_tally(record):
        assert menus.says(f"Fails {tally.faces['fail'].seen} {tally.faces['fail'].expected:.1f}")
    menus.click("tab:1")
    assert menus.says(f"{face_tally(record)[0].d10s} dice rolled")


def test_an_unfinished_game_hides_its_seed(menus, stored_game):
    record = stored_game(menus.app.store, moves=9)
    menus.open(FairDice, record)
    assert menus.says(record.fingerprint) and not menus.says(record.seed) and not menus.control("Save record")


@pytest.mark.parametrize(("mark", "words"), [("real-dice", "entered by hand"), ("load", "may not have come")])
def test_nothing_is_claimed_for_rolls_from_elsewhere(menus, stored_game, mark, words):
    menus.open(FairDice, replace(stored_game(menus.app.store), marks=frozenset({mark})))
    assert menus.says(words) and not menus.says("fixed before")


def test_recent_games_count_each_fresh_seed_once(menus, stored_game, monkeypatch):
    store = menus.app.store
    counted = [stored_game(store, seed=seed) for seed in (1, 2)]
    stored_game(store, seed=2)
    stored_game(store, seed=3, marks=frozenset({"real-dice"}))
    monkeypatch.setattr(menus.app.host.chores, "add", lambda name, steps: isinstance(name, FairDice) and list(steps))
    menus.open(FairDice)
    assert menus.says("2 RECENT GAMES")
    for seat in (0, 1):
        assert menus.says(f"{sum(face_tally(record)[seat].dice for record in counted):,} dice rolled")


def test_deviations_add_as_squares():
    first, second = (SeatTally({"fail": count}, {}) for count in (Count(20, 18, 3), Count(30, 33, 4)))
    assert together(first, second).faces == {"fail": Count(50, 51, 5)}


@pytest.mark.parametrize(("seen", "word"), [(39, "low"), (40, "usual"), (60, "usual"), (61, "high")])
def test_the_usual_range_is_two_deviations(seen, word):
    assert verdict(Count(seen, 50, 5)) == word
