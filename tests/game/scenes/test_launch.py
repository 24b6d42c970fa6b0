"""Opening, resizing and closing the window."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pygame
import pytest

from game.commands.options import Launch
from game.scenes.launch import run_game
from game.scenes.screens.play.rolling import Rolling
from game.scenes.ui.chores import MOST_JOBS, Chores
from game.scenes.ui.dialog import Dialog
from game.scenes.ui.scene import DOZE_SECONDS, Scene
from game.storage.formats.toml_files import PACKS
from game.storage.store import Store

MAIN = Path(__file__).parents[3] / "main.py"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits(tmp_path):
    bare = {key: value for key, value in os.environ.items() if not any(w in key for w in ("DISPLAY", "SDL_", "XDG_"))}
    done = subprocess.run([sys.executable, MAIN, "--data-dir", tmp_path], env=bare, capture_output=True, timeout=60)
    assert done.returncode == 2 and b"no display" in done.stderr and b"Traceback" not in done.stderr


def test_an_unexpected_error_saves_the_game_and_names_its_log(tmp_path, advisor, monkeypatch, capsys):
    shown = []

    def read_and_close(dialog, seconds):
        shown.append(dialog.text)
        dialog.back()

    monkeypatch.setattr(advisor, "close", lambda: None)
    monkeypatch.setattr(Rolling, "draw", lambda scene, ui: 1 / 0)
    monkeypatch.setattr(Dialog, "update", read_and_close)
    monkeypatch.setattr("game.scenes.shell.app.take_events", lambda: [pygame.Event(pygame.KEYDOWN, key=pygame.K_1)])
    assert run_game(Launch(tmp_path, mode="duel", opponent="human"), lambda cache: advisor) == 1
    (log,) = (tmp_path / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in shown[0] and str(log) in capsys.readouterr().err
    assert [game.moves for game in Store(tmp_path).unfinished()] == [1]


@pytest.mark.parametrize("size", [(960, 540), (700, 900), (1720, 720)])
def test_the_mouse_lands_where_it_points(opened, size):
    game = opened(size=size)
    game.click("More games")
    game.settle()
    gold = pygame.mask.from_threshold(game.app.window.surface, game.app.host.colours.gold, (12, 24, 50))
    spot = gold.connected_component().centroid()  # the largest gold thing is the Start button
    game.frame(*(pygame.Event(kind, pos=spot, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
    assert game.app.match


def test_a_resized_window_is_drawn_at_its_new_size(opened):
    game = opened(size=(640, 360))
    game.app.window.frame.native.size = 800, 600
    game.frame(pygame.Event(pygame.WINDOWSIZECHANGED, x=800, y=600))
    assert game.app.window.view == (800, 600)
    assert game.app.window.surface.get_at((799, 599))[:3] != (0, 0, 0)


def test_a_still_table_redraws_nothing(at):
    game = at("choose trance-1", "roll stop a fail 30 30", size=(640, 360))
    game.settle()
    game.wait(0.2)
    assert not game.lively


def test_chores_get_done_however_slow_the_frames(opened, monkeypatch):
    monkeypatch.setattr("game.scenes.shell.app.STILL_CHORE_SECONDS", 0)
    game, done = opened(size=(320, 180), mode="duel"), []
    game.app.host.chores.add("a chore", (done.append(step) for step in range(3)))
    game.until(lambda: len(done) == 3, patience=20)


def test_the_oldest_chores_are_dropped_when_there_are_too_many():
    chores, done = Chores(), []
    for number in range(3 * MOST_JOBS):
        chores.add(number, map(done.append, [number]))
    while chores:
        chores.step()
    assert done == list(reversed(range(2 * MOST_JOBS, 3 * MOST_JOBS)))


def test_the_loop_sleeps_only_while_the_scene_has_nothing_to_do(opened, monkeypatch):
    class Working(Scene):
        def script(self):
            yield from self.work(iter(range(10)))
            finished.append(len(sleeps))

        def draw(self, ui):
            pass

    finished, sleeps = [], []
    monkeypatch.setattr("game.scenes.ui.timeline.WORK_SECONDS", -1)
    game = opened()
    monkeypatch.setattr(game.app, "_sleep", lambda: sleeps.append(True))
    game.open(Working)
    frames = count()
    game.app.run(until=lambda: next(frames) > 15)
    assert finished == [0] and sleeps


def test_a_table_that_is_left_alone_dozes_until_the_next_input(at):
    def pictures():
        seen = set()
        for _ in range(10):
            game.app.host.now += 0.3
            game.frame()
            seen.add(tuple(game.app.compose().stamps))
        return len(seen)

    game = at(level="novice")
    game.app.host.now += DOZE_SECONDS + 60
    game.frame()
    assert game.app.host.dozing and pictures() == 1
    game.frame(game.mouse(pygame.MOUSEMOTION, (1, 1)))
    assert pictures() > 1


def test_a_hidden_window_draws_nothing(opened):
    game, shown = opened(), []
    game.app.window.show = lambda *frame: shown.append(frame)
    game.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    assert not (shown or game.lively)
    game.frame(pygame.Event(pygame.WINDOWRESTORED))
    assert shown


def test_a_broken_pack_is_explained_and_starts_nothing(opened, tmp_path):
    (tmp_path / PACKS).mkdir(exist_ok=True)
    (tmp_path / PACKS / "odd.toml").write_text("[trance-1]\ndice = 99\n")
    game = opened(settings={"pack": "odd"}, mode="duel")
    assert game.says("odd.toml") and game.says("5 to 8") and not game.says(tmp_path.name) and not game.app.match
    game.key("return")
    assert game.control("Play")
