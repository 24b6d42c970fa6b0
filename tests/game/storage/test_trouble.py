"""A games file that is damaged, newer, locked, full or read-only."""

import os
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from game.rules.errors import BadInput
from game.storage import database
from game.storage.crash import write_crash_log
from game.storage.store import GAMES_FILE, Store
from tests.game.storage.playing import SAMPLES, fresh, played, run_scoring, saved

SAMPLE = (SAMPLES / "games-v1.sqlite3").read_bytes()
PAGE = 4096
NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def put(folder, data):
    folder.mkdir(exist_ok=True)
    (folder / GAMES_FILE).write_bytes(data)


def execute(folder, statement):
    with closing(sqlite3.connect(folder / GAMES_FILE)) as db, db:
        db.execute(statement)


@contextmanager
def full_disk():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def read_only():
    """A folder with the sample games, which this process may read and not write."""
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        put(folder, SAMPLE)
        (folder / GAMES_FILE).chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or NOBODY)  # permissions do not stop root
        yield folder
        os.seteuid(user)


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(b"not a database at all" * 50, id="garbage"),
        pytest.param(SAMPLE[: len(SAMPLE) // 3], id="cut short"),
        pytest.param(SAMPLE[:PAGE].ljust(len(SAMPLE), b"\xff"), id="overwritten"),
        pytest.param(SAMPLE.replace(b"CREATE TABLE games", b"CREATE \xffABLE games"), id="no longer text"),
        pytest.param(SAMPLE.replace(b"rounds INTEGER", b"wounds INTEGER"), id="a column's name"),
        pytest.param(SAMPLE.replace(b"unfinishedduel", b"unfinishedduet"), id="a value"),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(folder, launch, damaged):
    put(folder, damaged)
    store = launch()
    (aside,) = folder.glob("games-damaged-*.sqlite3")
    (notice,) = store.notices()
    assert aside.name in notice
    assert aside.read_bytes() == damaged
    record = saved(store, run_scoring(30))
    assert launch().load(record.id) == record


@pytest.mark.parametrize("seed", range(40))
def test_a_game_can_be_saved_whichever_bytes_are_wrong(folder, launch, seed):
    rng, damaged = random.Random(seed), bytearray(SAMPLE)
    for page in rng.sample(range(1, len(SAMPLE) // PAGE), 2):
        damaged[(page + 1) * PAGE - rng.randrange(1, 200)] = rng.randrange(256)  # a page fills from its end
    put(folder, damaged)
    store = launch()
    for name in store.players():
        store.statistics(name)
    for game in store.unfinished():
        with suppress(BadInput):
            store.load(game.id)
    record = saved(store, run_scoring(30))
    assert record.id in [game.id for game in store.history()]


def test_damage_twice_in_a_second_keeps_both_files(folder, launch):
    for damaged in (b"one" * 100, b"two" * 100):
        put(folder, damaged)
        launch().close()
    assert sorted(path.read_bytes()[:3] for path in folder.glob("games-damaged-*.sqlite3")) == [b"one", b"two"]


def test_another_programs_database_is_set_aside(folder, launch):
    folder.mkdir()
    execute(folder, "CREATE TABLE recipes (name)")
    theirs = (folder / GAMES_FILE).read_bytes()
    assert "damaged" in launch().notices()[0]
    assert [path.read_bytes() for path in folder.glob("games-damaged-*")] == [theirs]


@pytest.mark.parametrize(
    "damage",
    ["UPDATE moves SET text = 'stop'", "DELETE FROM moves WHERE number = 2", "UPDATE details SET heading = '{'"],
)
def test_one_damaged_game_does_not_take_the_others(folder, launch, damage):
    store = launch()
    bad = saved(store, played(fresh(), 9))
    execute(folder, damage)
    good = saved(store, run_scoring(30))
    with pytest.raises(BadInput, match="damaged"):
        store.load(bad.id)
    assert store.load(good.id) == good


def test_a_newer_file_is_left_alone(folder, launch):
    put(folder, SAMPLE)
    execute(folder, "PRAGMA user_version = 2")
    newer = (folder / GAMES_FILE).read_bytes()
    store = launch()
    assert store.rank(saved(store, run_scoring(30)).id) == 1
    store.delete_history()
    store.close()
    (notice,) = store.notices()
    assert "newer release" in notice
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {GAMES_FILE: newer}


def test_a_locked_file_gets_the_moves_once_it_is_free(folder, launch, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    store = launch()
    with closing(sqlite3.connect(folder / GAMES_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        finished, begun = saved(store, run_scoring(30)), saved(store, played(fresh(), 5))
    (notice,) = store.notices()
    assert "locked" in notice
    store.close()
    assert [launch().load(game.id) for game in (finished, begun)] == [finished, begun]


@posix_only
def test_a_folder_removed_in_mid_game_comes_back_with_the_game(folder, store, launch):
    record = saved(store, played(fresh(), 5))
    shutil.rmtree(folder)
    record = saved(store, played(record, 1))
    assert launch().load(record.id) == record


@posix_only
def test_a_full_disk_is_told_once_and_made_good_later(store, launch):
    store.save_settings(replace(store.settings, speed="slow"))
    record = saved(store, played(fresh(), 5))
    with full_disk():
        record = saved(store, played(saved(store, played(record, 1)), 1))
        store.save_settings(replace(store.settings, speed="fast"))
    assert [notice.partition(":")[0] for notice in store.notices()] == ["Cannot save", "Cannot save the settings"]
    assert (store.load(record.id), store.settings.speed, launch().settings.speed) == (record, "fast", "slow")
    record = saved(store, played(record, 1))
    assert launch().load(record.id) == record


@posix_only
def test_a_disk_that_is_full_at_launch_still_shows_the_old_games(folder, launch):
    put(folder, SAMPLE)
    with full_disk():
        store = launch()
        record = saved(store, played(fresh(), 5))
    assert store.notices()[0].startswith("Cannot save")
    assert (store.load("run").seed, store.load(record.id)) == (3, record)
    assert (folder / GAMES_FILE).read_bytes() == SAMPLE


@posix_only
def test_a_read_only_folder_shows_the_old_games_and_plays_on(read_only):
    with closing(Store(read_only)) as store:
        before = len(store.history())
        saved(store, run_scoring(30))
        store.save_settings(replace(store.settings, speed="fast"))
        assert len(store.history()) == before + 1 > 1
        assert [notice.partition(":")[0] for notice in store.notices()] == ["Cannot save", "Cannot save the settings"]
    assert [path.read_bytes() for path in read_only.iterdir()] == [SAMPLE]


def test_a_folder_that_cannot_be_made_plays_on(tmp_path, launch):
    (tmp_path / "file").touch()
    store = launch(tmp_path / "file" / "data")
    assert store.rank(saved(store, run_scoring(30)).id) == 1
    assert store.notices()[0].startswith("Cannot save")


def test_a_crash_log_goes_to_the_data_folder_or_else_the_temporary_one(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    first, second = (write_crash_log(folder, ValueError(text)) for text in ("one \udc80", "two"))
    assert (first.parent, "ValueError: one" in first.read_text(encoding="utf-8")) == (folder / "logs", True)
    assert write_crash_log(second, ValueError()).parent == tmp_path
