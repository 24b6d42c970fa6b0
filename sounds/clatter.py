"""The knock of a die, made afresh for each impact from a few ringing modes and a scuff of noise."""

import math
from dataclasses import dataclass

import numpy as np

from sounds.synth import NOISE_FRAMES, Samples, balance, decay, faded, noise, times, to_samples

PEAK = 0.62
WIDTH = 0.7  # of the stereo field
CROWD_MEMORY = 0.016  # seconds
CROWD_LIMIT = 1.1  # full-strength knocks at once


@dataclass(frozen=True)
class Timbre:
    """How a surface rings: each mode is a frequency, a height and a decay time."""

    modes: tuple[tuple[float, float, float], ...]
    scuff_hertz: float
    scuff_height: float
    scuff_decay: float
    length: float
    gain: float


TIMBRES = {
    "felt": Timbre(
        ((170, 0.6, 0.014), (320, 0.8, 0.011), (610, 0.8, 0.008), (1450, 0.5, 0.004)), 800, 0.35, 0.007, 0.08, 0.8
    ),
    "wall": Timbre(
        ((330, 0.5, 0.022), (640, 0.9, 0.016), (1130, 0.8, 0.010), (2050, 0.5, 0.006)), 2200, 0.3, 0.004, 0.1, 0.9
    ),
    "die": Timbre(
        ((1900, 0.5, 0.007), (3050, 0.9, 0.006), (4500, 0.7, 0.004), (6900, 0.5, 0.003)), 5000, 0.4, 0.002, 0.04, 1.0
    ),
}


class Clatter:
    """Makes knocks, and softens those that come in a crowd so that their sum stays clean."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = np.random.default_rng(seed)
        self._crowd = 0.0
        self._last_time = -math.inf

    def knock(self, surface: str, strength: float, pan: float, now: float) -> Samples:
        """One impact at a time in seconds: louder and brighter when harder."""
        timbre = TIMBRES[surface]
        rng = self._rng
        time = times(timbre.length)
        modes = np.array(timbre.modes) * rng.uniform((0.9, 0.6, 0.8), (1.1, 1.2, 1.2), (len(timbre.modes), 3))
        modes[:, 1] *= (0.6 + 0.4 * strength) ** np.arange(len(modes))
        hertz, heights, seconds = modes.T.astype(np.float32)
        wave = heights @ (np.sin(math.tau * hertz[:, None] * time) * decay(1.0, time / seconds[:, None]))
        start = rng.integers(NOISE_FRAMES - len(time))
        scuff = noise(timbre.scuff_hertz)[start : start + len(time)]
        wave += scuff * decay(timbre.scuff_decay, time) * timbre.scuff_height
        faded(wave, 0.0004, timbre.length / 3)
        wave *= PEAK * self._admit(timbre.gain * strength**0.7, now) / float(abs(wave).max())
        return to_samples(np.array(balance(pan * WIDTH), np.float32)[:, None] * wave)

    def _admit(self, level: float, now: float) -> float:
        self._crowd *= math.exp(min(0.0, self._last_time - now) / CROWD_MEMORY)
        self._last_time = now
        level *= 1 - self._crowd / CROWD_LIMIT
        self._crowd += level
        return level
