import sqlite3
from contextlib import closing

import pytest

from game.scenes.screens import games
from game.scenes.screens.fairness import FairDice
from game.scenes.screens.games import PastGames
from game.scenes.screens.replay import Replay
from game.scenes.screens.review import ReviewScreen
from game.storage.formats.record import read_record
from game.storage.store import GAMES_FILE


def test_an_unfinished_game_continues_and_keeps_its_seed_secret(menus, stored_game, tmp_path):
    record = stored_game(menus.app.store, rival="Bo", moves=2)
    menus.open(PastGames)
    menus.click("Save record")
    assert menus.says("Finish the game first") and not (tmp_path / "records").exists()
    menus.keys("return", "return")
    assert menus.app.match.record == record


@pytest.mark.parametrize(("button", "screen"), [("Review", ReviewScreen), ("Replay", Replay), ("Fair dice", FairDice)])
def test_a_finished_game_opens(menus, stored_game, button, screen):
    record = stored_game(menus.app.store, "roll-off", marks=frozenset({"hints", "seed"}))
    stored_game(menus.app.store, "roll-off", seed=2)
    menus.open(PastGames)
    menus.click("game:1")
    assert menus.says("Played with hints, a chosen seed")
    menus.click(button)
    assert type(menus.app.scene) is screen and menus.app.scene.record.id == record.id


def test_a_record_is_saved_where_the_screen_says(menus, stored_game, tmp_path):
    record = stored_game(menus.app.store)
    menus.open(PastGames)
    menus.click("Save record")
    (file,) = (tmp_path / "records").iterdir()
    assert read_record(file).moves == record.moves
    assert str(file) in menus.text().replace("\n", "")


def test_a_damaged_game_gives_its_message(menus, stored_game, tmp_path):
    stored_game(menus.app.store)
    with closing(sqlite3.connect(tmp_path / GAMES_FILE)) as db, db:
        db.execute("DELETE FROM moves WHERE number = 3")
    menus.open(PastGames)
    menus.click("Replay")
    assert menus.says("some of its moves are missing")


def test_deleting_asks_first(menus, stored_game):
    store = menus.app.store
    kept = [stored_game(store, "roll-off", seed=seed).id for seed in range(3)][1::-1]
    menus.open(PastGames)
    for button in ("Delete", "Delete all history"):
        menus.click(button)
        menus.key("return")
        assert len(store.history()) == 3
    menus.click("Delete")
    menus.click("Delete")
    assert [game.id for game in store.history()] == kept
    menus.click("Delete all history")
    menus.click("Delete all")
    menus.until(lambda: menus.says("No finished games"))
    assert not store.history()


def test_a_long_history_is_read_as_the_keys_reach_it(menus, stored_game, monkeypatch):
    monkeypatch.setattr(games, "BATCH", 25)
    for seed in range(60):
        stored_game(menus.app.store, "roll-off", f"Name {seed}", seed=seed)
    screen = menus.open(PastGames)
    assert len(screen.games) == 25
    menus.keys(*["page down"] * 10, *["down"] * 9)
    assert menus.says("Name 0 PLAYER") and len(screen.games) == 60


def test_the_choice_survives_a_visit_to_the_buttons(menus, stored_game):
    for seed in range(6):
        stored_game(menus.app.store, "roll-off", f"Name {seed}", seed=seed)
    screen = menus.open(PastGames)
    menus.pad("down", "a", "down", "left")
    assert screen.focus == "game:1" and menus.says("Name 4 PLAYER")
