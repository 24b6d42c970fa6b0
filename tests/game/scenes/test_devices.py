"""Every keyboard, screen and controller."""

from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.rules.moves import Stop
from game.scenes.screens.key_prompt import KeyPrompt
from game.scenes.screens.replay import Replay
from game.scenes.screens.settings import SettingsScreen
from game.scenes.shell.frame import first_size, fits, screens
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.pads import Pads
from game.storage.formats.settings import Placement

AHEAD = ("choose thrill-3", "roll stop 40 40 40 40 fail fail a")


def down(typed, place, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=ord(typed) if isinstance(typed, str) else typed, scancode=place, mod=mod)


def pad(number, button):
    return pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=number)


@pytest.mark.parametrize(
    ("typed", "place"),
    [*((letter, pygame.KSCAN_S) for letter in "\u044b\u03c3\u05d3\u0e2b\u0947"), ("s", pygame.KSCAN_SEMICOLON)],
)
def test_s_stops_by_its_letter_or_where_there_is_none_by_its_place(at, typed, place):
    game = at(*AHEAD)
    game.frame(down(typed, place))
    assert game.app.match.record.moves[-1] == Stop()


def test_the_digit_row_works_on_azerty(at):
    game = at()
    game.frame(down("é", pygame.KSCAN_2))
    assert str(game.app.match.record.moves[0]) == "choose trance-2"


@pytest.mark.parametrize("key", [down("ö", pygame.KSCAN_SEMICOLON), down(0, 135), down(1 << 30 | 128, 128)])
def test_any_key_can_be_bound(at, key):
    game = at(*AHEAD)
    game.open(KeyPrompt, "stop")
    game.frame(key)
    game.frame(key)
    assert game.app.match.record.moves[-1] == Stop()


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RGUI])
def test_a_system_shortcut_makes_no_move(at, held):
    game = at(*AHEAD)
    before = game.app.match.record
    for typed, place in (("s", pygame.KSCAN_S), ("h", pygame.KSCAN_H), ("h", pygame.KSCAN_H), ("\r", 40), (" ", 44)):
        game.frame(down(typed, place, held))
    assert game.app.match.record == before
    assert game.app.host.settings.fullscreen == (held == pygame.KMOD_LALT)
    game.frame(down("q", pygame.KSCAN_Q, held))
    assert game.app.host.running == (held != pygame.KMOD_RGUI)


def test_backspace_repeats_until_it_is_let_go(opened):
    game = opened()
    entry = game.open(NameEntry, "Name", "x" * 40, print)
    game.frame(down(pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE))
    game.wait(1)
    game.frame(pygame.Event(pygame.KEYUP, key=pygame.K_BACKSPACE))
    left = len(entry.name)
    game.wait(1)
    assert 20 < len(entry.name) == left < 35


def test_latin_1_can_be_pasted(opened, monkeypatch):
    game = opened()
    entry = game.open(NameEntry, "Name", "", print)
    monkeypatch.setattr(pygame.scrap, "get_text", b"Zo\xeb\r\n".decode)
    game.frame(down("\u043c", pygame.KSCAN_V, pygame.KMOD_LCTRL))
    assert entry.name == "Zoë"


@pytest.mark.parametrize("name", ["\u200b", "\u200d\ufe0f", "\u3164", "\u2800 \u00ad"])
def test_a_name_needs_something_to_see(opened, name):
    game, names = opened(), []
    game.open(NameEntry, "Name", "", names.append)
    game.type(name)
    assert not names and game.says("Type a name")


def test_an_input_method_shows_its_text_and_keeps_enter(opened):
    game, names = opened(), []
    game.open(NameEntry, "Name", "", names.append)
    game.frame(pygame.Event(pygame.TEXTEDITING, text="yama", start=0, length=0))
    game.key("return")
    assert game.says("yama") and not names
    game.type("山")
    assert names == ["山"]


@pytest.mark.parametrize("desktop", [(800, 600), (1024, 600), (1280, 720), (1366, 768), (3840, 2160)])
def test_the_window_fits_the_desktop(desktop):
    width, height = first_size(desktop)
    assert 0.6 * desktop[0] < width < desktop[0] and height <= desktop[1] - 50


def test_the_window_opens_where_it_was_left_unless_that_screen_is_gone(opened):
    game = opened()
    native = game.app.window.frame.native
    native.size, native.position = (700, 400), (30, 40)
    game.frame()
    game.keys("f11", "f11")
    assert (native.size, native.position) == ((700, 400), (30, 40))
    game.frame(pygame.Event(pygame.WINDOWMAXIMIZED))
    place = opened(settings=None).app.store.settings.window
    assert place == Placement(30, 40, 700, 400, maximised=True)
    assert screens() == [pygame.Rect((0, 0), *pygame.display.get_desktop_sizes())]


@pytest.mark.parametrize(
    ("second", "corner", "reachable"),
    [
        ((1920, 0), (2000, 40), True),
        ((-1920, 0), (2000, 40), False),
        ((-1920, 0), (-1500, 40), True),
        ((1920, 0), (30, 1200), False),
        ((0, 1080), (30, 1200), True),
        ((1920, 600), (2000, 40), False),
        ((1920, 0), (30, -20), False),
    ],
)
def test_with_two_monitors_a_window_reopens_only_on_one_of_them(second, corner, reachable):
    monitors = [pygame.Rect(origin, (1920, 1080)) for origin in ((0, 0), second)]
    assert fits(Placement(*corner, 700, 400, maximised=False), monitors) == reachable


def test_a_window_that_opens_full_screen_is_maximised_only_on_leaving_it(opened, monkeypatch):
    maximised = []
    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {"maximize": lambda _: maximised.append(1)}))
    game = opened(settings={"fullscreen": True, "window": Placement(30, 40, 700, 400, maximised=True)})
    assert not maximised
    game.key("f11")
    assert maximised


def test_in_the_background_the_computer_waits_and_the_screensaver_may_start(opened):
    game = opened(mode="endless", opponent="novice")
    game.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    made = len(game.app.match.record.moves)
    game.wait(0.5)
    assert len(game.app.match.record.moves) == made
    assert pygame.display.get_allow_screensaver() and game.app.host.sounds.in_background
    game.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    game.until(lambda: len(game.app.match.record.moves) > made)
    assert not pygame.display.get_allow_screensaver()


def test_each_pad_has_its_own_stick(at):
    game = at(level="novice")
    for number in (4, 7):
        game.frame(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=0, value=30_000, instance_id=number))
    assert game.app.scene.focus == "trance-3"


def test_in_a_game_for_two_each_pad_has_its_own_seat(at):
    game = at(*AHEAD)
    game.frame(pad(4, pygame.CONTROLLER_BUTTON_DPAD_UP), pad(7, pygame.CONTROLLER_BUTTON_Y))
    assert game.app.match.record.moves[-1] != Stop() and game.says("other player")
    game.frame(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=7), pad(4, pygame.CONTROLLER_BUTTON_Y))
    assert game.app.match.record.moves[len(AHEAD)] == Stop()


@pytest.mark.parametrize("models", ["xy", "xx"])
def test_pads_that_are_plugged_in_again_in_the_other_order_keep_their_seats(monkeypatch, models):
    def controller(index):
        joystick = SimpleNamespace(get_instance_id=lambda: index, get_guid=lambda: models[index % 2])
        return SimpleNamespace(attached=lambda: True, as_joystick=lambda: joystick)

    monkeypatch.setattr("pygame._sdl2.controller.Controller", controller)
    pads = Pads()
    for seat in (0, 1):
        assert pads.plug(seat) and pads.may_play(seat, seat)
    for gone in (0, 1):
        pads.unplug(gone)
    for seat in (1, 0):  # SDL gives them new ids: 3 and 2
        assert pads.plug(seat + 2) and pads.may_play(seat + 2, None) and pads.may_play(seat + 2, seat)
    assert not pads.may_play(3, 0) and not pads.may_play(2, 1)


def test_settings_says_when_there_is_no_audio_device_until_one_appears(opened, monkeypatch):
    monkeypatch.setattr("sounds.mixer.SEARCH_SECONDS", 0)
    game = opened()
    game.open(SettingsScreen)
    assert game.says("No audio device found")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    frames = count()
    game.app.run(until=lambda: game.app.host.sounds.audible or next(frames) > 100)
    assert not game.says("No audio device found")
    game.frame(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0))
    assert game.says("No audio device found")


def test_scrolling_sideways_does_nothing(at):
    game = at(*AHEAD)
    replay = game.open(Replay, game.app.match.record, 2)
    game.frame(pygame.Event(pygame.MOUSEWHEEL, x=1, y=0))
    assert replay.made == 2


def test_a_tip_waits_until_the_pointer_is_moved_to_it(at, monkeypatch):
    tips = []
    monkeypatch.setattr("game.scenes.ui.notes._beside", lambda ui, text, near: tips.append(text))
    game = at("choose thrill-3", "roll stop 40 40 40 40 fail fail a", "stop", "roll stop 10 10 10 10 10 10 10")
    game.click("stop")
    game.until(lambda: game.control("details"))
    game.wait(1)
    assert game.control("details").box.holds(game.app.host.pointer) and not tips
    for name in ("trance-1", "details"):
        game.frame(game.mouse(pygame.MOUSEMOTION, game.control(name).box.centre))
    game.wait(1)
    assert tips[-1] == game.control("details").tip
