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
from game.storage.crash import write_crash_log
from game.storage.database import connection, games_file, schema
from game.storage.formats.series import Series
from game.storage.store import GAMES_FILE, Store
from tests.game.storage.playing import ADA, BO, SAMPLES, fresh, played, run_scoring, saved, scripted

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


def without_table(folder, table, version):
    """A sample whose first page of one table is overwritten."""
    sample = (SAMPLES / f"games-v{version}.sqlite3").read_bytes()
    put(folder, sample)
    with closing(sqlite3.connect(folder / GAMES_FILE)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    return sample[: (page - 1) * PAGE] + b"\xff" * PAGE + sample[page * PAGE :]


@contextmanager
def full_disk():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only_for_now(folder):
    user = os.geteuid()
    for file in folder.iterdir():
        file.chmod(0o444)
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)  # permissions do not stop root
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.fixture
def read_only():
    """A folder with the sample games, which this process may read and not write."""
    with tempfile.TemporaryDirectory() as name:
        put(Path(name), SAMPLE)
        with read_only_for_now(Path(name)):
            yield Path(name)


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(b"not a database at all" * 50, id="garbage"),
        pytest.param(SAMPLE[: len(SAMPLE) // 3], id="cut short"),
        pytest.param(SAMPLE[:PAGE].ljust(len(SAMPLE), b"\xff"), id="overwritten"),
        pytest.param(SAMPLE.replace(b"CREATE TABLE games", b"CREATE \xffABLE games"), id="no longer text"),
        pytest.param(SAMPLE.replace(b"rounds INTEGER", b"wounds INTEGER"), id="a column's name"),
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


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE seats SET level = 'wizard' WHERE level NOT NULL AND game = (SELECT number FROM games WHERE id = 'run')",
        "UPDATE games SET mode = 'duet' WHERE id = 'run'",
        "UPDATE games SET score = 'lots' WHERE id = 'run'",
        "UPDATE games SET marks = x'ff00' WHERE id = 'run'",
    ],
)
def test_an_odd_value_costs_only_its_own_game(folder, launch, change):
    put(folder, SAMPLE)
    execute(folder, change)
    store = launch()
    assert [game.id for game in store.history()] == ["daily", "knockout", "match"]
    assert (store.statistics("Ada").runs, store.notices(), launch().notices()) == (
        1,
        ["1 saved game is damaged and left out. The others are whole."],
        [],
    )
    assert list(folder.glob("*damaged*")) == []


def test_an_sql_error_sets_nothing_aside_and_the_game_is_saved_once_it_passes(folder, launch):
    put(folder, SAMPLE)
    store = launch()
    execute(folder, "CREATE TRIGGER snag BEFORE INSERT ON moves BEGIN SELECT no_such_function(); END")
    record = saved(store, played(fresh(), 5))
    assert (store.unsaved, len(store.notices()), len(store.history())) == (True, 1, 4)
    execute(folder, "DROP TRIGGER snag")
    store.retry()
    assert (store.unsaved, launch().load(record.id), list(folder.glob("*damaged*"))) == (False, record, [])


@pytest.mark.parametrize("version", [1, 3, schema.VERSION])
def test_what_can_be_read_of_a_corrupt_file_is_carried_over(folder, launch, version):
    put(folder, without_table(folder, "picks", version))
    store = launch()
    assert len(store.statistics("Ada").achievements) == 7
    assert "5 could be read" in store.notices()[0]
    assert [len(launch().load(game.id).moves) for game in store.unfinished()] == [14]
    assert len(store.history()) == 4


@pytest.mark.parametrize("lost", [slice(0, 100), slice(60, 64)], ids=["header", "version"])
@pytest.mark.parametrize("version", [1, 3, schema.VERSION])
def test_a_file_that_has_lost_its_header_keeps_every_game(folder, launch, version, lost):
    damaged = bytearray((SAMPLES / f"games-v{version}.sqlite3").read_bytes())
    damaged[lost] = bytes(len(damaged[lost]))
    put(folder, damaged)
    store = launch()
    assert (len(store.history()), len(store.statistics("Ada").achievements), store.load("run").seed) == (4, 7, 3)


def test_games_outlive_the_page_that_held_their_players_names(folder, launch):
    put(folder, without_table(folder, "players", schema.VERSION))
    store = launch()
    store.rename_player(store.summary("run").players[0].name, "Ada")
    assert (len(store.history()), store.statistics("Ada").best_score) == (4, 6462)


@posix_only
def test_a_corrupt_file_on_a_full_disk_is_carried_over_once_there_is_room(folder, launch):
    put(folder, bytes(16) + SAMPLE[16:])
    with full_disk():
        store = launch()
        saved(store, run_scoring(30))
        assert (len(store.history()), store.unsaved, list(folder.iterdir())) == (1, True, [folder / GAMES_FILE])
    store.close()
    assert len(launch().history()) == 5


def test_a_file_that_is_cut_short_keeps_its_earlier_games(folder, launch):
    store = launch()
    games = [saved(store, played(fresh(seed=seed))) for seed in range(4)]
    store.close()
    put(folder, (folder / GAMES_FILE).read_bytes()[: -2 * PAGE])
    assert launch().load(games[0].id) == games[0]
    assert len(list(folder.glob("games-damaged-*.sqlite3"))) == 1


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
    execute(folder, f"PRAGMA user_version = {schema.VERSION + 1}")
    newer = (folder / GAMES_FILE).read_bytes()
    store = launch()
    assert store.rank(saved(store, run_scoring(30)).id) == 1
    assert (store.unsaved, store.too_new) == (True, True)
    store.delete_history()
    store.close()
    (notice,) = store.notices()
    assert "newer release" in notice
    assert {path.name: path.read_bytes() for path in folder.glob("games*")} == {GAMES_FILE: newer}


def test_a_locked_file_gets_the_moves_once_it_is_free(folder, launch, monkeypatch):
    monkeypatch.setattr(games_file, "PATIENCE", 0.01)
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
def test_each_spell_of_a_full_disk_is_told_and_no_list_falls_behind(store, launch):
    record = saved(store, played(fresh(), 5))
    for _ in range(2):
        with full_disk():
            record = saved(store, played(saved(store, played(record, 8)), 8))
            finished = saved(store, run_scoring(30))
            store.retry()
            assert (store.unsaved, len(store.notices())) == (True, 1)
            assert (store.unfinished()[0].moves, store.history()[0].id) == (len(record.moves), finished.id)
        store.retry()
        assert (store.unsaved, store.trouble, store.notices()) == (False, None, [])
        assert [launch().load(game.id) for game in (record, finished)] == [record, finished]


@posix_only
def test_every_kind_of_change_outlasts_a_full_disk(store, launch):
    doomed, record = saved(store, run_scoring(30)), saved(store, played(fresh(), 9))
    with full_disk():
        store.save_settings(replace(store.settings, speed="fast"))
        store.delete_game(doomed.id)
        store.take_back(record := replace(record, moves=record.moves[:4], marks=frozenset(["take-back"])))
        record = saved(store, played(record, 1))
        store.rename_player("Ada", "Augusta")
        assert store.unsaved_settings
    store.close()
    later = launch()
    assert (later.settings.speed, later.history(), later.players()) == ("fast", [], ["Augusta"])
    assert later.load(record.id).moves == record.moves


@posix_only
def test_settings_rescued_on_a_full_disk_are_saved_later(folder, launch):
    folder.mkdir()
    (folder / "settings.json").write_text('{"speed": "fast", "dice_volume": 11}')
    with full_disk():
        store = launch()
    store.close()
    assert launch().settings.speed == "fast"


@posix_only
def test_a_series_keeps_its_next_games_seed_through_a_full_disk(store, launch):
    with full_disk():
        first = saved(store, scripted(fresh("duel", (ADA, BO), series=Series(3)), "resign 0"))
        second = saved(store, played(store.load(store.sequel(first.id).id), 5))
    store.close()
    assert launch().load(second.id) == second


@posix_only
def test_a_disk_that_is_full_at_launch_gets_the_games_once_it_is_freed(folder, launch):
    put(folder, SAMPLE)
    with full_disk():
        store = launch()
        record = saved(store, run_scoring(30))
    store.close()
    assert (launch().load(record.id), len(launch().history())) == (record, 5)


@posix_only
def test_a_read_only_folder_with_a_log_keeps_every_game_until_the_window_closes(store, folder):
    in_the_log = saved(store, run_scoring(60))
    with tempfile.TemporaryDirectory() as name:
        shutil.copytree(folder, name, dirs_exist_ok=True)
        assert len(list(Path(name).glob(f"{GAMES_FILE}-*"))) == 2
        with read_only_for_now(Path(name)), closing(Store(Path(name))) as visitor:
            first, second = saved(visitor, run_scoring(30)), saved(visitor, run_scoring(90))
            assert [game.id for game in visitor.history()] == [second.id, first.id, in_the_log.id]
            assert (visitor.unsaved, "read-only" in visitor.notices()[0]) == (True, True)


@posix_only
@pytest.mark.parametrize("sample", [SAMPLE, b""], ids=["logged before", "new"])
def test_a_drive_with_no_shared_memory_uses_the_ordinary_journal(folder, launch, monkeypatch, sample):
    put(folder, sample)
    connect = connection._connect
    monkeypatch.setattr(connection, "_connect", lambda uri, *more: connect(uri.replace("?", "?vfs=unix-none&"), *more))
    store = launch()
    record = saved(store, run_scoring(30))
    assert (store.notices(), store.unsaved, launch().load(record.id)) == ([], False, record)
    assert len(store.history()) == (5 if sample else 1)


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
