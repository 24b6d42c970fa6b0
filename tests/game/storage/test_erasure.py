"""A deleted name leaves every file, and a kill leaves nothing behind for good."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage.formats.record import Player
from game.storage.store import GAMES_FILE, Store
from tests.game.storage.playing import MASTER, SAMPLES, knockout, run_scoring, saved

KILLED_AT = """
import os, sys
from pathlib import Path
from game.storage import erasure
from game.storage.database.games_file import GamesFile
from game.storage.store import Store

store = Store(Path(sys.argv[1]))
{step} = lambda *args: os._exit(9)
store.{action}
"""


def killed(folder, step, action):
    command = [sys.executable, "-c", KILLED_AT.format(step=step, action=action), str(folder)]
    assert subprocess.run(command, cwd=Path(__file__).parents[3]).returncode == 9


def files_with_the_name(folder):
    forms = ("Zoë".encode(), rb"Zo\u00eb")
    return [path.name for path in folder.iterdir() if any(form in path.read_bytes() for form in forms)]


@pytest.fixture
def store(folder, launch):
    """Zoë is in the games, their log, a backup, a damaged copy and the settings."""
    folder.mkdir()
    for name in (GAMES_FILE, "games-damaged-20260101-000000.sqlite3"):
        shutil.copy(SAMPLES / "games-v1.sqlite3", folder / name)
    store = launch()
    store.save_settings(replace(store.settings, names=("Zoë", "Bo")))
    store.keep_person(Player("Zoë", colour="mint"))
    saved(store, knockout(0, (Player("Zoë"), MASTER)))
    assert len(files_with_the_name(folder)) == 5
    return store


@pytest.mark.parametrize("delete", [Store.delete_history, lambda store: store.delete_player("zoë")], ids=["all", "one"])
def test_a_deleted_name_is_gone_at_once_from_every_file(folder, launch, store, delete):
    delete(store)
    assert files_with_the_name(folder) == []
    record = saved(store, run_scoring(30))
    assert launch().load(record.id) == record


def test_a_deleted_name_is_gone_from_stale_pages_too(folder, store):
    with closing(sqlite3.connect(folder / GAMES_FILE, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("INSERT INTO told VALUES (?)", ("Zoë" * 9000,))
        db.execute("DELETE FROM told")
    store.delete_player("Zoë")
    assert files_with_the_name(folder) == []


@pytest.mark.parametrize(
    ("step", "action"),
    [
        ("erasure.finish", "delete_history()"),
        ("erasure.finish", "delete_player('Zoë')"),
        ("erasure.delete_spare_copies", "delete_player('Zoë')"),
        ("GamesFile.compact", "delete_history()"),
    ],
)
def test_a_deletion_that_is_killed_is_finished_at_the_next_launch(folder, launch, store, step, action):
    store.close()
    killed(folder, step, action)
    assert files_with_the_name(folder)
    assert (launch().settings.names[0], files_with_the_name(folder)) == ("Player 1", [])


def test_a_draft_that_a_kill_leaves_is_deleted_at_the_next_launch(folder, launch):
    killed(folder, "Path.replace", "save_settings(store.settings)")
    (draft,) = folder.glob("*.part")
    (folder / "packs").mkdir()
    for copy in (f"packs/{draft.name}", f"games-backup-{draft.name[1:]}", "my download.part"):
        shutil.copy(draft, folder / copy)
    launch()
    assert [path.name for path in folder.rglob("*.part")] == ["my download.part"]


@pytest.mark.skipif(os.name != "posix", reason="Windows guards a file that is open")
def test_a_running_copys_draft_is_left_alone(folder, launch):
    folder.mkdir()
    (draft := folder / f".{os.getppid()}.part").touch()
    launch()
    assert draft.exists()
