"""Upgrading the games file: from every sample, and under a kill."""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.storage.database import connection, migrations, schema
from game.storage.formats.record import Player
from game.storage.progress import daily
from game.storage.store import GAMES_FILE
from tests.game.storage.first_release import FirstRelease
from tests.game.storage.playing import ADA, MASTER, SAMPLES, fresh, knockout, played, run_scoring, saved, scripted

DAY = "2026-04-01"
KILLED_IN_STEP = """
import os, sys
from pathlib import Path
from game.storage.database import migrations
from game.storage.store import Store

def cut_short(db, step=migrations.STEPS[int(sys.argv[2])]):
    db.execute("PRAGMA cache_size = 1")  # so that the half-done step reaches the disk
    step(db)
    os._exit(9)

migrations.STEPS[int(sys.argv[2])] = cut_short
Store(Path(sys.argv[1]))
"""


def copy_sample(folder, version=1):
    folder.mkdir()
    return shutil.copy(SAMPLES / f"games-v{version}.sqlite3", folder / GAMES_FILE)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return schema.version_of(db), sorted(db.iterdump())


@contextmanager
def time_zone(zone):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            yield
    finally:
        time.tzset()


@pytest.fixture
def old_window(folder):
    with closing(FirstRelease(copy_sample(folder))) as window:
        yield window


def test_each_version_has_a_step():
    assert list(migrations.STEPS) == list(range(1, schema.VERSION + 1))


@pytest.mark.parametrize("version", range(1, schema.VERSION))
def test_a_sample_is_backed_up_and_ends_with_the_tables_of_a_new_file(folder, launch, version):
    before = dump(copy_sample(folder, version))
    launch().close()
    assert dump(folder / f"games-backup-v{version}.sqlite3") == before
    layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(connection.in_memory()) as new, closing(connection.connect(folder / GAMES_FILE)) as upgraded:
        assert upgraded.execute(layout).fetchall() == new.execute(layout).fetchall()


def test_a_new_file_needs_no_backup(store, folder):
    assert list(folder.glob("*backup*")) == []


@pytest.mark.parametrize("step", range(2, schema.VERSION + 1))
def test_a_kill_in_any_step_leaves_the_file_as_it_was(folder, launch, step):
    before = dump(path := copy_sample(folder))
    command = [sys.executable, "-c", KILLED_IN_STEP, str(folder), str(step)]
    assert subprocess.run(command, cwd=Path(__file__).parents[3]).returncode == 9
    assert dump(shutil.copytree(folder, folder.with_name("copy")) / GAMES_FILE) == before
    store = launch()
    assert (len(store.history()), len(store.statistics("Ada").achievements), store.notices()) == (4, 7, [])
    assert dump(path)[0] == schema.VERSION


def test_the_second_releases_games_keep_their_rivals_and_have_their_records_put_right(folder, launch):
    folder.mkdir()
    shutil.copy(SAMPLES / "ladder-games-v3.sqlite3", folder / GAMES_FILE)
    store = launch()
    assert store.load("rung").players == (ADA, Player("Magpie", "magpie"))
    assert (store.sequel("series").players, store.person("Bo").colour) == ((Player("Bo"), Player("Cy")), "mint")
    ada = store.statistics("Ada")
    assert ada.rivals == {"magpie": (1, 0), "novice": (1, 0), "master": (1, 1)}
    assert (ada.friends, ada.ratings[0][1]) == ({"Bo": (1, 0), "Former player": (1, 0)}, 80)
    assert (ada.streak, ada.progress["streak"], store.daily_days("Ada")) == (2, 2, {"2026-03-02", "2026-03-03"})
    store.rename_player("Bo", "Flo")  # whose try was deleted
    assert [store.daily_tried("2026-03-03", name) for name in ("Dee", "Eve", "Bo", "Flo")] == [False, True, False, True]
    saved(store, scripted(store.load("left"), "resign 1"))
    assert store.statistics("Ada").streak == 4


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
@pytest.mark.parametrize("days_ahead", [-1, 0, 1])
def test_the_change_to_the_local_date_shortens_no_streak(launch, old_window, days_ahead):
    utc = datetime.now(UTC)
    last = 0 if days_ahead < 0 else 1  # behind UTC, tomorrow's run has been played; ahead, yesterday's cannot be
    for ago in range(last, last + 3):
        old_window.save(played(fresh(daily=daily.days_before(utc.date().isoformat(), ago))))
    with time_zone(f"XXX{-24 * days_ahead:+}"):
        store = launch()
        assert daily.today() == daily.days_before(utc.date().isoformat(), -days_ahead)
        assert store.daily_streak("Ada", daily.today()) == 3
        saved(store, played(fresh(daily=daily.today())))
        assert store.daily_streak("Ada", daily.today()) == (3 if days_ahead < 0 else 4)


def test_each_write_checks_the_version(folder, store):
    record = saved(store, played(fresh(), 5))
    with closing(sqlite3.connect(folder / GAMES_FILE)) as later:
        later.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = dump(folder / GAMES_FILE)
    record = saved(store, played(record, 1))
    assert "newer release" in store.notices()[0]
    assert (store.unsaved, store.load(record.id), dump(folder / GAMES_FILE)) == (True, record, before)


def test_two_stored_players_who_now_match_stay_whole_until_they_are_joined(launch, old_window):
    for name, wins in (("Robin", 2), ("robin", 1)):
        for _ in range(wins):
            old_window.save(knockout(0, (Player(name), MASTER)))
    store = launch()
    assert store.lookalikes() == [("robin", "Robin")]
    assert [store.statistics(name).wins for name in ("Robin", "robin")] == [2, 1]
    store.rename_player("robin", "Robin")
    robin = store.statistics("robin")
    assert (store.lookalikes(), robin.name, robin.wins, len(robin.achievements)) == ([], "Robin", 3, 1)


@pytest.mark.parametrize(("then", "now"), [("rObin", "ROBIN"), ("Straße", "STRASSE"), ("Robin", "\uff32obin")])
def test_a_try_at_the_daily_from_before_holds_for_every_spelling(launch, old_window, then, now):
    old_window.save(run_scoring(30, players=(Player(then), MASTER), daily=DAY))
    store = launch()
    store.delete_history()
    assert store.daily_tried(DAY, now)
    assert store.summary(saved(store, run_scoring(60, players=(Player(now), MASTER), daily=DAY)).id).marks == {"seed"}


def test_a_try_at_the_daily_holds_though_its_name_was_deleted_before(launch, old_window):
    old_window.save(run_scoring(30, players=(Player("Robin"), MASTER), daily=DAY))
    old_window.db.execute("DELETE FROM games")
    old_window.db.execute("DELETE FROM achievements")
    assert launch().daily_tried(DAY, "robin")


@pytest.mark.parametrize("name", ["arcade", "Arcade"])
def test_a_run_on_the_players_own_arcade_pack_still_names_it(launch, old_window, name):
    run = old_window.save(run_scoring(30, pack=name))
    old_window.db.execute("UPDATE games SET board = 'theirs' WHERE id = ?", (run.id,))
    store = launch()
    assert {store.summary(run.id).pack, store.load(run.id).pack, store.tables()[0].pack} == {f"{name} (own)"}
