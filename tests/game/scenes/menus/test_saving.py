"""What the window shows when saving goes wrong, takes long, or meets an earlier release's files."""

import sqlite3
import threading
from contextlib import closing, contextmanager
from shutil import copy

import pygame
import pytest

from game.rules.dice import arcade_dice, stock_dice
from game.scenes.shell.saving import RETRY_SECONDS
from game.storage.database import games_file
from game.storage.formats.packs import save_pack
from game.storage.formats.record import Player
from game.storage.store import GAMES_FILE, SETTINGS_FILE
from tests.game.storage.first_release import FirstRelease
from tests.game.storage.playing import MASTER, SAMPLES, STARTER, knockout

CLOSE = pygame.Event(pygame.QUIT)


@pytest.fixture
def locked(tmp_path, monkeypatch):
    monkeypatch.setattr(games_file, "PATIENCE", 0.01)

    @contextmanager
    def lock():
        with closing(sqlite3.connect(tmp_path / GAMES_FILE)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    return lock


def test_a_sign_stays_while_moves_are_unsaved_and_quitting_asks_first(locked, at):
    game = at()
    with locked():
        game.click("trance-1")
        game.app.host.now += 60
        game.frame(CLOSE)
        assert game.app.host.running and game.says("Not everything is saved") and game.says("locked")
        game.click("Stay")
        game.click("Menu")
        assert game.says("NOT SAVED") and not game.says("Every move is saved")
        game.app.host.go_to()
        game.key("escape")
        assert not game.says("Your games are saved")
        game.click("Stay")
    game.app.host.now += RETRY_SECONDS + 1
    game.frame()
    assert not game.says("NOT SAVED")
    game.frame(CLOSE)
    assert not game.app.host.running


def test_a_player_may_quit_all_the_same(locked, at):
    game = at()
    with locked():
        game.click("trance-1")
        game.frame(CLOSE, CLOSE)
        assert game.app.host.running and len(game.app.host.scenes) == 2
        game.click("Quit")
    assert not game.app.host.running


def test_the_window_lives_through_a_long_deletion_and_closes_only_after_it(menus, monkeypatch):
    store, go_on = menus.app.store, threading.Event()
    store.save(knockout(0))
    delete = store.delete_history
    monkeypatch.setattr(store, "delete_history", lambda: go_on.wait(30) and delete())
    for name in ("Past games", "Delete all history", "Delete all"):
        menus.click(name)
    menus.key("escape")
    menus.frame(CLOSE)
    assert menus.says("Deleting") and menus.app.host.running
    go_on.set()
    menus.until(lambda: not menus.app.host.running)
    assert store.history() == []


def test_joining_is_offered_once_and_then_in_players(opened, tmp_path):
    with closing(FirstRelease(copy(SAMPLES / "games-v1.sqlite3", tmp_path / GAMES_FILE))) as old:
        for name in ("robin", "Robin"):
            old.save(knockout(0, (Player(name), MASTER)))
    game = opened()
    assert game.says("“Robin” and “robin” each have games")
    game.click("Keep both")
    game = opened()
    for name in ("Players", "join", "Join"):
        game.click(name)
    assert game.app.scene.names == game.app.store.players() == ["Robin", "Ada", "Zoë"]


@pytest.mark.parametrize(("answer", "dice"), [("Keep my dice", stock_dice), ("Use the new dice", arcade_dice)])
def test_a_returning_player_is_offered_the_new_dice_once(opened, tmp_path, answer, dice):
    (tmp_path / SETTINGS_FILE).write_text('{"version": 1, "theme": "neutral", "pack": "stock", "opponent": "human"}')
    opened(settings=None).click(answer)
    assert not opened(settings=None).control(answer)
    assert opened(settings=None, mode="duel").app.match.position.dice == dice()


def test_a_new_players_games_use_the_arcade_dice(opened):
    assert opened(settings=None, mode="duel", opponent="human").app.match.position.dice == arcade_dice()


def test_a_deleted_pack_and_theme_are_told_once(opened, tmp_path):
    save_pack(tmp_path, "wild", STARTER).unlink()
    game = opened(settings={"pack": "wild", "theme": "my-neutral"})
    assert game.says("'wild' is gone") and game.says("'my-neutral' is gone") and game.app.host.theme.name == "Neutral"
    game = opened(settings=None)
    assert not game.says("is gone") and game.app.host.theme.name == "Neutral"
