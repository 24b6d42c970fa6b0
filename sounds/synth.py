"""The plumbing of synthesis: time, envelopes, noise, notes and mixing. Waves run from -1 to 1."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.floating[Any]]
Samples = NDArray[np.int16]  # [frame, left or right]
Voice = Callable[[float, Wave], Wave]  # from a frequency and sample times
FULL_SCALE = 32_767
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
NOISE_FRAMES = 1 << 15
ECHOES = ((0.031, 0.20), (0.043, 0.20), (0.079, 0.14), (0.101, 0.13), (0.167, 0.08), (0.211, 0.07))  # left, right...
ROOM_TAIL = 0.22  # seconds
LOUDNESS_WINDOW = 0.1


def frames(seconds: float) -> int:
    """The number of samples in a span of time."""
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    """The time of each sample in a span."""
    return np.arange(frames(seconds), dtype=np.float32) / RATE


def frequency(pitch: str) -> float:
    """The frequency of a pitch such as A4, Bb2 or C#5."""
    semitone = SEMITONES[pitch[0]] + pitch.count("#") - pitch.count("b") + 12 * int(pitch[-1])
    return 440 * math.pow(2, (semitone - 57) / 12)


def sine(hertz: float, time: Wave, bend: Wave | float = 0.0) -> Wave:
    """A pure tone, or a richer one if another wave bends its phase."""
    tone: Wave = np.sin(math.tau * hertz * time + bend)
    return tone


def decay(seconds: float, time: Wave) -> Wave:
    """A fall by a factor of e in so many seconds."""
    fall: Wave = np.exp(np.maximum(time / -seconds, -20))  # smaller numbers are inaudible, and slow to multiply
    return fall


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Ease a wave in from silence and out to silence, in place, so that it cannot click."""
    for edge in (wave[: frames(attack)], wave[::-1][: frames(release)]):
        edge *= np.sin(np.arange(len(edge), dtype=np.float32) * (math.pi / 2 / len(edge))) ** 2
    return wave


@cache
def noise(centre: float) -> Wave:
    """A seamless loop of noise of unit power, in a band about an octave either side of a frequency."""
    hertz = np.arange(1, NOISE_FRAMES // 2 + 2, dtype=np.float32) * (RATE / NOISE_FRAMES)
    octaves = np.log2(hertz / centre)
    heights = np.exp(-np.minimum(1.3 * octaves**2, 20))
    phases = np.random.default_rng(round(centre)).random(len(hertz), np.float32) * math.tau
    wave = np.fft.irfft(heights * (np.cos(phases) + 1j * np.sin(phases)))
    scaled: Wave = (wave / wave.std()).astype(np.float32)
    return scaled


def balance(pan: float) -> tuple[float, float]:
    """Left and right gains of equal total power, for a pan from -1 to 1."""
    angle = (pan + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


@dataclass(frozen=True)
class Note:
    """One sound in a score. `start` and `length` are in seconds."""

    start: float
    voice: Voice
    pitch: str
    length: float
    gain: float = 1.0
    pan: float = 0.0

    def render(self, room: float) -> Wave:
        """The note [left or right, frame], with so much of a small room's echoes."""
        dry = faded(self.voice(frequency(self.pitch), times(self.length)) * self.gain, 0.002, 0.35 * self.length)
        stereo = np.zeros((2, len(dry) + frames(ROOM_TAIL if room else 0)), np.float32)
        for channel, gain in zip(stereo, balance(self.pan), strict=True):
            channel[: len(dry)] = dry * gain
        for index, (delay, gain) in enumerate(ECHOES if room else ()):
            stereo[index % 2, frames(delay) : frames(delay) + len(dry)] += dry * (gain * room)
        return stereo


def loudness(stereo: Wave) -> float:
    """The level in dB of the loudest tenth of a second of [left or right, frame]."""
    hop, hops = frames(LOUDNESS_WINDOW / 4), 4
    power = (stereo * stereo).mean(axis=0)
    energies = np.add.reduceat(power, np.arange(0, len(power), hop))
    return 10 * math.log10(np.convolve(energies, np.ones(hops)).max() / (hop * hops) + 1e-12)


def to_samples(stereo: Wave) -> Samples:
    """What the mixer plays, from [left or right, frame]."""
    samples = np.empty((stereo.shape[1], 2), np.int16)
    samples[:, 0], samples[:, 1] = stereo * FULL_SCALE
    return samples
