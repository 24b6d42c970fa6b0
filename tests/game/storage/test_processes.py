"""Real processes: killed while they save, and saving side by side. UPPER_HAND_KILLS=200 makes the full run."""

import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from game.rules.moves import Choose
from game.rules.play import steps
from game.storage.store import Store
from tests.game.storage.playing import played
from tests.game.storage.saver import run_number

KILLS = int(os.environ.get("UPPER_HAND_KILLS", "8"))


def saver(*words):
    command = [sys.executable, "-m", "tests.game.storage.saver", *map(str, words)]
    return subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True)


def picks(record):
    chosen = (step for step in steps(record.start, record.moves) if isinstance(step.move, Choose))
    return sum(step.before.to_move == 0 for step in chosen)


def test_a_killed_game_reopens_on_its_last_move_and_counts_once(folder, tmp_path):
    rng = random.Random(6)
    for _ in range(KILLS):
        with saver(folder, "run") as process:
            first_line = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            game_id, moves = (first_line + process.stdout.read()).split()[-2:]
        # Look at a copy, so that the next process meets the files just as the kill left them.
        with closing(Store(shutil.copytree(folder, tmp_path / "copy"))) as store:
            number = int(game_id.removeprefix("run-"))
            record, whole = store.load(game_id), played(run_number(number))
            assert len(record.moves) - int(moves) in (0, 1)
            assert record.moves == whole.moves[: len(record.moves)]
            finished = number + (record == whole)
            assert sorted(game.id for game in store.history()) == sorted(f"run-{n}" for n in range(finished))
            assert store.statistics("Ada").runs == finished
            assert store.notices() == []
        shutil.rmtree(tmp_path / "copy")
    with closing(Store(folder)) as store:
        chosen = sum(times for _, times in store.statistics("Ada").favourites)
        assert chosen == sum(picks(played(run_number(n))) for n in range(finished))


def test_copies_that_start_together_lose_nothing(folder, launch):
    names, runs = ("left", "middle", "right"), 6
    processes = [saver(folder, name, runs) for name in names]
    for process in processes:
        process.communicate()
        assert process.returncode == 0
    store = launch()
    games = [played(run_number(number, name)) for name in names for number in range(runs)]
    assert [store.load(game.id) for game in games] == games
    assert store.statistics("Ada").runs == len(games)
