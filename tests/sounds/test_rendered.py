import functools
import itertools
import random

import numpy as np
import pytest

from art.dice import Thrower
from sounds import CUES
from sounds.clatter import TIMBRES, Clatter
from sounds.cues import render_cue
from sounds.mixer import BUFFER_FRAMES
from sounds.music import LAYERS
from sounds.synth import FULL_SCALE, RATE, frequency, loudness, times

EVENTS = ("bank", "combo", "fail", "bust", "stop", "damage", "penalty", "relief", "knockout", "victory", "defeat")


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value.T / FULL_SCALE


@functools.cache
def cue(name):
    return finished(render_cue(name))


@functools.cache
def loop(index):
    return finished(LAYERS[index].render())


def music(tension):
    length = loop(0).shape[1]
    return sum(
        np.tile(loop(index), length // loop(index).shape[1]) * layer.gain(tension) for index, layer in enumerate(LAYERS)
    )


def knock(surface="wall", strength=0.8, pan=0.0, seed=1):
    return Clatter(seed).knock(surface, strength, pan, 0).T / FULL_SCALE


def clatter(count, seed, pace=1.0):
    """A hard throw as the mixer plays it: knocks wait for the next frame, and then for the next buffer."""
    maker, mix = Clatter(seed), np.zeros((2, 3 * RATE))
    for hit in Thrower(random.Random(seed)).throw(12, [0] * count, (6.9, 2.75), -1, (90, 20)).impacts:
        now = np.ceil(hit.time / pace * 60) / 60
        samples = maker.knock(hit.surface, hit.strength, hit.pan, now).T / FULL_SCALE
        start = int(np.ceil(now * RATE / BUFFER_FRAMES)) * BUFFER_FRAMES
        mix[:, start : start + samples.shape[1]] += samples
    return mix


def clicks(wave):
    """How many samples break from their surroundings. High differences remove tones and leave a break standing."""
    rough = abs(np.diff(np.pad(wave, ((0, 0), (200, 200))), 8)).max(axis=0)
    around = np.convolve(rough, np.ones(201) / 201, "same")
    return int((rough > 10 * around + 0.02).sum())


def brightness(wave):
    power = abs(np.fft.rfft(wave.sum(axis=0))) ** 2
    return np.fft.rfftfreq(wave.shape[1], 1 / RATE) @ power / power.sum()


def test_the_click_detector_hears_a_note_cut_short():
    assert clicks(cue("turn")[:, :3000]) > 0
    assert clicks(np.concatenate([cue("defeat")[:, :3000], cue("defeat")[:, 3030:]], axis=1)) > 0


def test_the_meter_and_the_pitches_are_true():
    assert loudness(np.sin(2 * np.pi * 1000 * times(1))[None] * 0.1) == pytest.approx(-23.0, abs=0.05)
    assert [round(frequency(pitch)) for pitch in ("A4", "C4", "Bb2", "C#5")] == [440, 262, 117, 554]


@pytest.mark.parametrize("name", CUES)
def test_a_cue_is_clean_and_at_its_level(name):
    wave = cue(name)
    assert abs(wave).max() < 0.45 and abs(wave.mean()) < 0.002
    assert clicks(wave) == 0
    assert loudness(wave) == pytest.approx(CUES[name].level, abs=0.1)


def test_events_are_evenly_loud_and_above_the_music():
    levels = [loudness(cue(name)) for name in EVENTS]
    assert max(levels) - min(levels) < 3.1
    assert min(levels) > loudness(music(1)) + 1


@pytest.mark.parametrize("index", range(len(LAYERS)))
def test_a_loop_has_no_click_even_at_its_seam(index):
    wave = loop(index)
    seam = np.concatenate([wave[:, -RATE:], wave[:, : 8 * RATE]], axis=1)
    assert clicks(seam * np.sin(np.linspace(0, np.pi, seam.shape[1]))) == 0


def test_music_thickens_with_tension_but_stays_quiet():
    calm, wary, tense = (10 * np.log10((music(tension) ** 2).mean()) for tension in (0, 0.55, 1))
    assert calm + 0.5 < wary < tense - 0.5 and tense < -29


def test_all_the_audio_fits_in_30_megabytes():
    assert 2 * sum(wave.size for wave in [*map(cue, CUES), *map(loop, range(len(LAYERS)))]) < 30e6


@pytest.mark.parametrize("surface", TIMBRES)
def test_a_knock_is_clean_follows_the_blow_and_never_repeats(surface):
    assert not knock(surface)[:, [0, -1]].any()
    assert loudness(knock(surface, 0.1)) + 4 < loudness(knock(surface, 0.4)) < loudness(knock(surface, 1)) - 4
    maker = Clatter(1)
    assert len({maker.knock(surface, 0.5, 0, second).tobytes() for second in range(20)}) == 20


def test_felt_is_duller_than_wall_and_wall_than_die():
    centres = [np.mean([brightness(knock(surface, seed=seed)) for seed in range(8)]) for surface in TIMBRES]
    assert all(higher > 1.6 * lower for lower, higher in itertools.pairwise(centres))


def test_a_knock_comes_from_where_the_die_is():
    left, right = abs(knock(pan=-1)).max(axis=1)
    assert left > 3 * right
    assert np.allclose(knock(pan=1)[::-1], knock(pan=-1), atol=1e-4)


@pytest.mark.parametrize("pace", [0.6, 1, 1.8, 1e4])
def test_eight_dice_over_the_loudest_music_do_not_clip(pace):
    assert max(abs(clatter(8, seed, pace)).max() for seed in range(8)) + abs(music(1)).max() < 1


def test_one_die_and_eight_are_about_as_loud():
    one, eight = (np.median([loudness(clatter(count, seed)) for seed in range(7)]) for count in (1, 8))
    assert 0 < eight - one < 7
