"""Files as each version wrote them. They must open in every later release, so a sample is never changed."""

import shutil

import pytest

from game.commands.replay import verify
from game.rules.dice import Activity
from game.storage.database import schema
from game.storage.formats import packs, record, settings, themes
from game.storage.formats.record import Player
from game.storage.progress.scores import table_of
from game.storage.store import GAMES_FILE, SETTINGS_FILE
from tests.game.storage.playing import SAMPLES, STARTER, fresh, played, saved

FORMATS = {"record": record, "pack": packs, "theme": themes, "settings": settings, "games": schema}


@pytest.mark.parametrize("kind", FORMATS)
def test_every_version_has_a_sample(kind):
    versions = {path.stem for path in SAMPLES.glob(f"{kind}-v*")}
    assert versions == {f"{kind}-v{number}" for number in range(1, FORMATS[kind].VERSION + 1)}


def test_record_v1():
    game, position = record.read_game(SAMPLES / "record-v1.json")
    assert (game.players, game.marks) == ((Player("Zoë"), Player("Computer", "master")), {"hints"})
    assert (position.round, [meters.damage for meters in position.duel.meters]) == (11, [380, 444])
    assert verify(game) == sum(str(move).startswith(("d10", "roll")) for move in game.moves)


def test_a_gauntlets_record_v1():
    """A record holds only the names of its boons and twist, so what they do can never change."""
    game, position = record.read_game(SAMPLES / "gauntlet-record-v1.json")
    assert list(map(str, position.duel.builds[0].boons)) == ["sure-footing:thrill-2", "provoke", "polish:thrill"]
    assert (position.phase, position.round, position.duel.score) == ("over", 18, 5871) and verify(game)


def test_record_v2():
    game, position = record.read_game(SAMPLES / "record-v2.json")
    assert (position.setup.edition, position.setup.tier, position.setup.kit) == (2, 2, "wisp")
    assert position.phase == "over" and position.duel.stages_cleared >= 2 and verify(game)


def test_pack_v1():
    pack = packs.read_pack(SAMPLES / "pack-v1.toml")
    assert pack["trance-1"] == Activity(6, ("fail", "fail", "stop", "a", "b", "20"), 70)
    assert pack["thrill-3"].combo == 200


def test_theme_v1(folder):
    theme = themes.read_theme(SAMPLES / "theme-v1.toml", folder)
    assert (theme["name"], theme["dom"]["role"], theme["dom"]["damage"]) == ("Café", "Host", "Strain")
    assert (theme["colours"]["felt"], theme["dice"]["thrill-1"]["finish"]) == ("#5A3A22", "wood")


def test_settings_v1(folder, launch):
    folder.mkdir()
    shutil.copy(SAMPLES / "settings-v1.json", folder / SETTINGS_FILE)
    store = launch()
    found = store.settings
    assert (found.theme, found.speed, found.music_volume, found.large_text) == ("neutral", "fast", 0.25, True)
    assert (found.names, found.keys, found.real_dice) == (("Ada", "Zoë"), {"hint": "j"}, (True, False))
    assert store.notices() == []


def test_settings_v2(folder, launch):
    folder.mkdir()
    shutil.copy(SAMPLES / "settings-v2.json", folder / SETTINGS_FILE)
    store = launch()
    found = store.settings
    assert (found.pack, found.opponent, found.best_of, found.rival_lines) == ("arcade", "magpie", 5, False)
    assert store.notices() == [] and not found.figures


def test_settings_v3(folder, launch):
    folder.mkdir()
    shutil.copy(SAMPLES / "settings-v3.json", folder / SETTINGS_FILE)
    store = launch()
    assert (store.settings.figures, store.settings.keys["figures"], store.notices()) == (True, "g", [])


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_games(folder, launch, version):
    folder.mkdir()
    shutil.copy(SAMPLES / f"games-v{version}.sqlite3", folder / GAMES_FILE)
    store = launch()
    assert [game.id for game in store.history()] == ["daily", "knockout", "match", "run"]
    assert [game.score for game in store.high_scores(table_of(fresh(dice=STARTER)))] == [6462]
    assert [game.score for game in store.daily_scores("2026-03-01")] == [4675]
    assert store.daily_tried("2026-03-01", "Ada")
    assert len(store.best_pace(fresh())) == 97
    ada = store.statistics("Ada")
    assert (ada.friends, ada.ratings[0][1], len(ada.achievements)) == ({"Zoë": (1, 0)}, 80.0, 7)
    unfinished = store.load("unfinished")
    assert (len(unfinished.moves), unfinished.marks) == (14, {"hints"})
    saved(store, played(unfinished))
    assert store.unfinished() == store.notices() == []


def test_pack_v2(folder):
    theme = themes.read_theme(SAMPLES / "pack-v2.toml", folder)
    assert packs.read_pack(SAMPLES / "pack-v2.toml")["thrill-1"].combo == 200
    assert (theme["activities"]["thrill-1"], theme["activities"]["thrill-2"]) == ("Café crème", "Charge")
    assert (theme["dom"]["role"], theme["dice"]["thrill-1"]["finish"]) == ("Host", "wood")
