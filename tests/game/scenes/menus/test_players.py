from dataclasses import replace
from pathlib import Path

import pytest

from game.advice import Pending
from game.rules.moves import Resign
from game.rules.position import new_game
from game.scenes.screens.players import Players
from game.storage.formats.packs import read_pack

STARTER = Path(__file__).parents[3] / "data" / "starter-dice.toml"


@pytest.fixture
def store(menus, stored_game):
    store = menus.app.store
    stored_game(store, name="Bo")
    for seed, rival in enumerate(["Cy", "master", "master"]):
        record = stored_game(store, name="Ada", rival=rival, seed=seed, start=new_game("duel", read_pack(STARTER)))
        store.save_ratings(record.id, (60 + seed, 50))
    return store


def test_statistics_and_achievements_are_the_chosen_players(menus, store):
    menus.open(Players)
    ada = store.statistics("Ada")
    assert menus.says(f"DUELS {ada.wins} – {ada.losses}") and menus.says("A rating gathers")
    assert menus.says("Zenith {} – {}".format(*ada.rivals["master"]))
    assert menus.says("Cy {} – {}".format(*ada.friends["Cy"]))
    assert menus.says(menus.app.host.theme.activities[ada.favourites[0][0]])
    menus.click("tab:1")
    assert menus.text().count("Earned") == len(ada.achievements) > 0
    menus.click("tab:0")
    menus.keys("left", "down", "down")
    assert menus.says("No two-player games yet")


def test_a_rename_reaches_the_next_set_up(menus, store):
    menus.app.change_settings(names=("Ada", "Cy"))
    menus.open(Players)
    menus.click("Rename")
    menus.click("New name")
    menus.type("Åsa")
    assert store.statistics("Åsa").games == 3
    assert menus.app.host.settings.names == ("Åsa", "Cy")


def test_joining_two_names_asks_first(menus, store):
    menus.open(Players)
    for answer, games in (("Cancel", 1), ("Join", 4)):
        menus.click("Rename")
        menus.click("New name")
        menus.type("bo")
        menus.click(answer)
        assert store.statistics("Bo").games == games


def test_two_who_have_met_are_told_why_they_cannot_be_joined(menus, store):
    menus.open(Players)
    menus.click("Rename")
    menus.click("New name")
    menus.type("cy")
    assert menus.says("have played each other") and store.players() == ["Ada", "Cy", "Bo"]
    menus.check_layout()


def test_a_controller_deletes_the_first_name_only_once_it_confirms(menus, store):
    menus.open(Players)
    menus.pad(*menus.routes()["delete"], "a", "a")
    assert store.players() == ["Ada", "Cy", "Bo"]
    menus.pad("a", "right", "a")
    assert store.players() == ["Cy", "Bo"]


def test_a_reviews_ratings_go_to_the_players_who_earned_them(menus, advisor, stored_game, monkeypatch):
    record = stored_game(menus.app.store, name="Ada", rival="Bo", start=new_game("duel", read_pack(STARTER)), moves=12)
    record = replace(record, moves=(*record.moves, Resign(0)))
    menus.app.store.save(record)
    review = advisor.review(record.start, record.moves).answer
    rated = tuple(replace(player, rating=r, rated=True) for player, r in zip(review.players, (20, 80), strict=True))
    monkeypatch.setattr(advisor, "review", lambda start, moves: Pending(answer=replace(review, players=rated)))
    menus.app.host.go_to(record)
    menus.frame()
    assert [menus.app.store.statistics(name).ratings[0][1] for name in ("Ada", "Bo")] == [20, 80]
