from dataclasses import replace

import pytest

from game.storage.settings import Settings
from game.storage.store import SETTINGS_FILE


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


def test_a_newer_file_is_left_alone(file, launch):
    file.write_text(newer := '{"version": 2, "speed": "warp"}')
    store = launch()
    store.save_settings(replace(store.settings, muted=True))
    (notice,) = store.notices()
    assert "newer release" in notice
    assert (file.read_text(), store.settings.muted) == (newer, True)
