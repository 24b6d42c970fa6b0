import pytest

from game.scenes.screens.key_prompt import KeyPrompt
from game.scenes.screens.settings import SWITCHES, SettingsScreen
from game.scenes.screens.welcome import ThemeChoice
from game.storage.formats.settings import Settings
from game.storage.store import Store


def remembered(menus):
    store = Store(menus.app.store.folder)
    store.close()
    return store.settings


def test_every_switch_is_remembered(menus):
    menus.open(SettingsScreen)
    for name, (label, _) in SWITCHES.items():
        menus.click(label)
        assert getattr(remembered(menus), name) is not getattr(Settings(), name)
    menus.click("Real dice for the opponent")
    menus.click("Speed:left")
    assert (remembered(menus).real_dice, remembered(menus).speed) == ((False, True), "fast")


def test_volumes_are_set_by_pip_arrow_and_pad_and_stay_in_range(menus):
    screen = menus.open(SettingsScreen)
    menus.click("music_volume:1")
    menus.click("music_volume:left")
    menus.click("music_volume:left")
    screen.focus = "dice_volume"
    menus.pad(*["right"] * 4, "down", "left")
    settings = remembered(menus)
    assert (settings.dice_volume, settings.effects_volume, settings.music_volume) == (1, 0.7, 0)


def test_a_dropped_in_theme_applies_and_a_broken_one_says_why(menus, tmp_path):
    (tmp_path / "themes").mkdir()
    (tmp_path / "themes" / "a.toml").write_text('[dom]\nrole = "Captain"')
    (tmp_path / "themes" / "b.toml").write_text('[colours]\nnigth = "#000"')
    menus.open(SettingsScreen)
    menus.keys("right", "right")
    assert menus.says("CAPTAIN")
    menus.key("right")
    assert menus.says("b.toml") and menus.says("did you mean 'night'")
    assert remembered(menus).theme == "a"


def test_a_key_in_use_swaps_and_reset_undoes_it(menus):
    screen = menus.open(SettingsScreen)
    menus.click("bind:stop")
    menus.key("m")
    assert menus.app.scene is screen and not menus.app.host.settings.muted
    assert remembered(menus).keys == {"stop": "m", "mute": "s"}
    assert menus.says("Mute had that key, and is now S")
    menus.click("Reset keys")
    assert remembered(menus).keys == {}


@pytest.mark.parametrize("cancel", [lambda m: m.key("escape"), lambda m: m.click("Cancel"), lambda m: m.pad("b")])
def test_fixed_keys_are_refused_and_any_device_can_cancel(menus, cancel):
    screen = menus.open(SettingsScreen)
    menus.click("bind:roll")
    menus.keys("left alt", "return", "up", "3")
    assert isinstance(menus.app.scene, KeyPrompt) and menus.says("Press another key")
    cancel(menus)
    assert menus.app.scene is screen and remembered(menus).keys == {}


@pytest.mark.parametrize(
    ("answer", "theme"),
    [
        (lambda m: m.click("card:neutral"), "neutral"),
        (lambda m: m.pad("right", "a"), "neutral"),
        (lambda m: m.key("escape"), "lounge"),
    ],
)
def test_the_first_theme_is_saved_before_done_is_called(menus, answer, theme):
    below, seen = menus.app.scene, []
    menus.app.change_settings(theme=None)
    menus.open(ThemeChoice, lambda: seen.append((menus.app.scene, remembered(menus).theme)))
    assert menus.says("DOM") and menus.says("CHAMPION")
    answer(menus)
    assert seen == [(below, theme)]
