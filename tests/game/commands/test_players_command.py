import shutil

import pytest

from game.storage.progress import daily
from game.storage.progress.feats import FEATS
from game.storage.store import GAMES_FILE, Store
from tests.game.storage.playing import SAMPLES
from tests.game.storage.runs import ended, new_run


@pytest.fixture
def played(data_dir, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: "2026-03-04")
    data_dir.mkdir()
    shutil.copy(SAMPLES / "ladder-games-v3.sqlite3", data_dir / GAMES_FILE)


def test_everyone_is_listed(command, played):
    assert [player["name"] for player in command("players", "--json").json["players"]] == ["Bo", "Eve", "Ada", "Cy"]
    assert command("players").text.splitlines()[3].split() == ["Ada", "5", "1", "2", "2", "2", "2", "5", "0"]


def test_one_player_in_full(command, played):
    (ada,) = command("players", " ADA", "--json").json["players"]
    figures = [ada[key] for key in ("name", "wins", "losses", "streak", "best_streak", "daily_streak")]
    assert (figures, ada["rungs"]) == (["Ada", 5, 1, 2, 2, 2], {"magpie": True, "novice": False})
    assert ada["achievements"] == ["knockout", "unscathed", "master", "double-combo", "all-nine"]
    assert (ada["best_tier"], ada["unlocks"], ada["kits"]) == (0, [], ["magpie", "novice"])
    text = " ".join(command("players", "ada").text.split())
    assert "Zenith 1 won, 1 lost" in text and "Ember with help" in text and "Regular 2 of 7" in text
    assert "no player called 'Dee'" in command("players", "Dee").refusal


def test_a_won_run_shows_its_tier_and_unlocks(command, data_dir):
    store = Store(data_dir)
    store.save(ended(new_run(tier=2), 8))
    store.close()
    (ada,) = command("players", "--json").json["players"]
    assert ada["best_tier"] == 2 and {*FEATS["spotless"].boons} <= {*ada["unlocks"]} and "spotless" in ada["feats"]
    assert "Best tier 2" in " ".join(command("players", "Ada").text.split())


def test_looking_for_players_makes_no_folder(command, data_dir):
    assert (command("players", "--json").json["players"], data_dir.exists()) == ([], False)
    assert "no player called" in command("players", "Ada").refusal
