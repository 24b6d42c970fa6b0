"""What keeps the screens easy to change."""

import pygame
import pytest

from game.scenes.screens.settings import SettingsScreen
from game.scenes.ui.scene import Scene
from game.session import kinds
from game.session.kind import Kind
from game.session.places import Farewell

OPENING = ("choose trance-1", "roll stop a fail 30 30")


def afresh(game):
    game.app.host._drawings.clear()
    return game.app.compose().stamps


@pytest.mark.parametrize(
    "change", [{"high_contrast": True}, {"large_text": True}, {"theme": "neutral"}, {"keys": {"stop": "q"}}]
)
@pytest.mark.parametrize("moves", [(), OPENING])
def test_a_reused_table_is_what_a_fresh_one_would_be(at, moves, change):
    game = at(*moves, size=(320, 180))
    game.settle()
    before = game.app.compose().stamps
    game.app.change_settings(**change)
    game.settle()
    assert game.app.compose().stamps == afresh(game)
    assert afresh(game) != before or (not moves and "keys" in change)


def test_a_reused_table_follows_the_pointer_and_the_device(at):
    game = at(*OPENING, size=(320, 180))
    game.settle()
    plain = game.app.compose().stamps
    game.frame(game.mouse(pygame.MOUSEMOTION, game.control("roll").box.centre))
    assert plain != game.app.compose().stamps == afresh(game)
    game.pad("up")
    assert plain != game.app.compose().stamps == afresh(game)


def test_a_change_of_theme_rewords_a_rounds_result(at):
    game = at(*OPENING, "stop", "roll stop 30 fail fail a", settings={"speed": "normal"})
    game.key("s")
    game.until(lambda: game.says("3% Arousal"))
    game.open(SettingsScreen)
    game.app.change_settings(theme="neutral")
    game.key("escape")
    assert game.says(f"3% {game.app.host.theme.sub['damage']}") and not game.says("Arousal")


def test_a_change_of_theme_rewords_game_over(at):
    game = at(*OPENING, "resign 0", level="novice")
    assert "arousal" in game.text().lower()
    game.app.change_settings(theme="neutral")
    assert "arousal" not in game.text().lower()


def test_a_flag_lasts_until_the_player_changes_it_and_is_never_saved(opened):
    game = opened(mute=True)
    game.app.change_settings(speed="fast")
    assert game.app.host.settings.muted and not game.app.store.settings.muted
    game.key("m")
    assert game.app.host.settings is game.app.store.settings and not game.app.host.settings.muted


def test_a_new_kind_is_one_value_in_the_register(at, monkeypatch):
    quick = Kind(
        "One move",
        lambda game: True,
        saved=False,
        is_over=lambda record, position: len(record.moves) > len(OPENING),
        ending=lambda record: Farewell("That was it", ""),
    )
    monkeypatch.setattr(kinds, "KINDS", (quick, *kinds.KINDS))
    assert at().says("One move")
    game = at(*OPENING)
    game.key("s")
    game.until(lambda: game.says("That was it"))
    assert not game.app.store.unfinished()


def test_no_screen_is_more_than_two_below_scene():
    def depth(cls):
        return max((1 + depth(below) for below in cls.__subclasses__()), default=0)

    assert depth(Scene) == 2
