from dataclasses import replace

import pytest

from game.storage.formats.packs import open_pack, save_pack
from game.storage.formats.settings import Settings
from game.storage.store import SETTINGS_FILE
from tests.game.storage.playing import STARTER


@pytest.fixture
def file(folder):
    folder.mkdir()
    return folder / SETTINGS_FILE


def test_settings_are_remembered(launch):
    chosen = Settings(theme="é", speed="instant", keys={"hint": "j"}, names=("🎲", "x" * 200), real_dice=(False, True))
    launch().save_settings(chosen)
    assert launch().settings == chosen


def test_two_copies_keep_each_others_changes(launch):
    one, two = launch(), launch()
    one.save_settings(replace(one.settings, speed="fast"))
    two.save_settings(replace(two.settings, muted=True))
    assert launch().settings == Settings(speed="fast", muted=True)


def test_settings_as_people_save_them(file, launch):
    file.write_text('{\r\n"Speed": "FAST", "music volume": "0.25", "muted": "true", "other": 1}', encoding="utf-16")
    store = launch()
    assert (store.settings, store.notices()) == (Settings(speed="fast", music_volume=0.25, muted=True), [])


@pytest.mark.parametrize(
    ("text", "rescued"),
    [
        ('{"speed": "fa', Settings()),
        ("", Settings()),
        ('{"speed": "fast", "dice_volume": 11}', Settings(speed="fast")),
        ('{"speed": "fast", "dice_volume": NaN, "names": [1], "keys": 5}', Settings(speed="fast")),
    ],
)
def test_a_damaged_file_is_set_aside_and_what_is_sound_is_kept(file, launch, text, rescued):
    file.write_text(text)
    store = launch()
    (aside,), (notice,) = file.parent.glob("settings-damaged-*.json"), store.notices()
    assert (aside.read_text(), aside.name in notice) == (text, True)
    later = launch()
    assert (store.settings, later.settings, later.notices()) == (rescued, rescued, [])


@pytest.mark.parametrize(("name", "copies"), [("Zoë", 0), ("Cy", 1), (None, 0)])
def test_a_deleted_name_goes_from_the_damaged_copies(file, launch, name, copies):
    file.write_text(r'{"names": ["Zo\u00eb", "Bo"], "speed": "warp"}')
    store = launch()
    store.delete_player(name) if name else store.delete_history()
    assert len(list(file.parent.glob("settings-damaged-*"))) == copies


def test_a_change_is_saved_once_the_file_can_be_read_again(file, launch):
    file.mkdir()
    store = launch()
    store.save_settings(replace(store.settings, muted=True))
    file.rmdir()
    file.write_text('{"speed": "fast"}')
    store.retry()
    assert (launch().settings, len(store.notices())) == (Settings(speed="fast", muted=True), 1)


def test_a_newer_file_is_left_alone(file, launch):
    file.write_text(newer := '{"version": 4, "speed": "warp"}')
    store = launch()
    store.save_settings(replace(store.settings, muted=True))
    (notice,) = store.notices()
    assert "newer release" in notice
    assert (file.read_text(), store.settings.muted) == (newer, True)


def test_a_new_player_gets_the_arcade_dice_and_a_returning_one_keeps_theirs(file, launch):
    assert (launch().settings.pack, launch().settings.returning) == ("arcade", False)
    file.write_text('{"version": 1, "pack": "stock"}')
    store = launch()
    assert (store.settings.pack, store.settings.returning) == ("stock", True)
    store.save_settings(replace(store.settings, returning=False))
    assert (launch().settings.pack, launch().settings.returning) == ("stock", False)


@pytest.mark.parametrize("name", ["arcade", "Arcade"])
def test_a_setting_that_named_the_players_own_arcade_pack_still_means_it(file, folder, launch, name):
    save_pack(folder, name, STARTER)
    file.write_text(f'{{"version": 1, "pack": "{name}"}}')
    for speed in ("fast", "slow"):
        store = launch()
        store.forget_missing_files()
        assert (open_pack(store.settings.pack, folder), store.notices()) == (STARTER, [])
        store.save_settings(replace(store.settings, speed=speed))


def test_a_remembered_pack_or_theme_that_is_gone_is_told_once(launch):
    launch().save_settings(Settings(theme="my-neutral", pack="wild"))
    for notices in (2, 0):
        store = launch()
        store.forget_missing_files()
        assert (store.settings.theme, store.settings.pack, len(store.notices())) == ("neutral", "arcade", notices)
