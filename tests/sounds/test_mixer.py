import pygame
import pytest

from sounds import CUES, Sounds
from sounds.mixer import CHANNELS, SEARCH_SECONDS
from sounds.music import LAYERS


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sounds(clock):
    pygame.mixer.quit()
    opened = Sounds(clock)
    yield opened
    opened.close()


def playing(channels):
    return [pygame.mixer.Channel(at).get_sound().get_volume() for at in channels if pygame.mixer.Channel(at).get_busy()]


def effects():
    return playing(range(len(LAYERS), CHANNELS))


def music():
    return playing(range(len(LAYERS)))


def use_everything(sounds):
    assert not list(sounds.prepare())
    sounds.set_volumes(1, 1, 1, False)
    sounds.impact("felt", 1, 0)
    for name in CUES:
        sounds.cue(name)
    sounds.set_tension(1)
    sounds.update()
    sounds.close()


def test_with_no_device_everything_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = Sounds()
    assert not sounds.audible
    use_everything(sounds)


def test_a_device_that_appears_is_picked_up_at_the_volume_set(monkeypatch, clock):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = Sounds(clock)
    sounds.set_volumes(1, 0.25, 1, False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.look_for_device()
    assert not sounds.audible
    clock.now += SEARCH_SECONDS
    sounds.look_for_device()
    sounds.cue("achievement")
    assert sounds.unprepared and effects() == [pytest.approx(0.125)]
    sounds.close()


def test_once_closed_everything_is_silent(sounds):
    sounds.close()
    use_everything(sounds)
    assert pygame.mixer.get_init() is None


def test_a_cue_plays_unprepared_but_not_on_top_of_itself(sounds, clock):
    sounds.cue("defeat")
    sounds.cue("defeat")
    assert effects() == [1]
    clock.now += 0.1
    sounds.cue("defeat")
    assert effects() == [1, 1]


def test_volumes_are_separate_and_mute_reaches_what_is_playing(sounds):
    sounds.set_volumes(dice=0, effects=0.25, music=1, muted=False)
    sounds.impact("wall", 1, 0)
    sounds.cue("defeat")
    assert effects() == [0.125]
    sounds.set_volumes(1, 1, 1, muted=True)
    sounds.impact("wall", 1, 0)
    sounds.cue("victory")
    assert effects() == [0]


def test_a_knock_plays_at_the_dice_volume(sounds, monkeypatch):
    played = []

    class Watched(pygame.mixer.Sound):
        def play(self):
            played.append(self.get_volume())

    monkeypatch.setattr(pygame.mixer, "Sound", Watched)
    sounds.set_volumes(dice=0.25, effects=0, music=0, muted=False)
    sounds.impact("die", 5, float("nan"))
    assert played == [0.125]


def test_music_fades_in_and_follows_tension_without_a_jump(sounds, clock):
    list(sounds.prepare())
    assert music() == [0, 0, 0]
    for tension, wanted in ((0, [1, 0, 0]), (1, [1, 1, 1]), (0.55, [1, 1, 0])):
        sounds.set_tension(tension)
        for _ in range(30):
            before = music()
            clock.now += 1
            sounds.update()
            assert music() == pytest.approx(before, abs=0.06)
        assert music() == wanted
    sounds.set_volumes(1, 1, 1, muted=True)
    assert music() == [0, 0, 0]


def test_music_fades_out_in_the_background_and_comes_back(sounds, clock):
    list(sounds.prepare())
    for away, wanted in ((False, 1), (True, 0), (False, 1)):
        sounds.in_background = away
        for _ in range(30):
            before = music()
            clock.now += 1
            sounds.update()
            assert music() == pytest.approx(before, abs=0.06)
        assert music()[0] == wanted


def test_an_unknown_cue_is_named(sounds):
    with pytest.raises(ValueError, match="no cue is called 'boing'"):
        sounds.cue("boing")
