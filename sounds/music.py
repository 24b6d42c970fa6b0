"""Lounge music in D minor as three loops that play together. Tension brings in the second and then the third."""

import random
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass

import numpy as np

from sounds.synth import Note, Samples, frames, to_samples
from sounds.voices import bass, block, brush, drum, keys, pluck, strings, vibes

BEAT = 0.68  # seconds, and a whole number of samples, so that loops of different lengths stay in step
BAR = 4 * BEAT
OFFBEAT = 0.64  # of a beat: swung

# Each bar: the bass's root, fifth and step toward the next root, then the chord.
CHANGES = (
    ("D2 A2 F2", "F3 A3 C4 E4"),
    ("G2 D2 B1", "F3 A3 Bb3 D4"),
    ("C2 G2 E2", "E3 A3 Bb3 D4"),
    ("F2 C2 A1", "E3 G3 A3 C4"),
    ("Bb1 F2 D2", "F3 A3 C4 D4"),
    ("E2 Bb1 G2", "G3 Bb3 D4 E4"),
    ("A1 E2 G2", "G3 C#4 F4 A4"),
    ("A2 E2 C#2", "G3 Bb3 C#4 E4"),
)
# Two passes over the changes. Each bar holds (beat, pitch); a half beat is swung.
TUNE: tuple[tuple[tuple[float, str], ...], ...] = (
    (),
    ((1.5, "D5"), (2, "F5"), (3, "A5")),
    ((0, "G5"),),
    ((2, "E5"), (2.5, "C5")),
    ((0, "D5"),),
    ((1.5, "G4"), (2, "Bb4"), (3, "D5")),
    ((0, "C#5"),),
    (),
    ((0.5, "A4"), (1, "D5"), (1.5, "E5"), (2.5, "F5")),
    ((1, "D5"),),
    ((0.5, "G4"), (1, "C5"), (1.5, "D5"), (2.5, "E5")),
    ((1, "C5"), (3, "A4")),
    ((0, "F5"), (1.5, "A5"), (3, "F5")),
    ((0, "G5"), (2, "D5")),
    ((0, "F5"), (1.5, "E5"), (2.5, "C#5")),
    ((0, "A4"),),
)


def _when(bar: int, beat: float) -> float:
    return bar * BAR + (int(beat) + (OFFBEAT if beat % 1 else 0)) * BEAT


def _lounge(bar: int, rng: random.Random) -> Iterator[Note]:
    """Electric piano, a bass in two, and a sparse tune on the vibes."""
    line, chord = (part.split() for part in CHANGES[bar % len(CHANGES)])
    for pitch, beat, beats, gain in zip(line, (0, 2, 3.5), (2, 1.6, 0.4), (0.085, 0.07, 0.05), strict=True):
        yield Note(_when(bar, beat), bass, pitch, beats * BEAT, gain)
    for beat, beats, gain in ((0, 2.6, 0.030), (rng.choice((1.5, 2.5, 2.5)), 1.7, 0.021)):
        for finger, pitch in enumerate(chord):
            start = _when(bar, beat) + 0.014 * finger
            yield Note(start, keys, pitch, beats * BEAT, gain * rng.uniform(0.8, 1.1), pan=0.2 * finger - 0.45)
    for beat, pitch in TUNE[bar]:
        yield Note(_when(bar, beat), vibes, pitch, 1.5, 0.045 * rng.uniform(0.8, 1.1), pan=0.35)


def _pulse(bar: int, rng: random.Random) -> Iterator[Note]:
    """Brushes, a rim, and a muted string on every beat."""
    chord = CHANGES[bar][1].split()
    for beat in (0, 1, 1.5, 2, 3, 3.5):
        accent = 1.0 if beat in (1, 3) else 0.6
        yield Note(_when(bar, beat), brush, "A8", 0.2, 0.08 * accent * rng.uniform(0.8, 1.1), pan=0.3)
    for beat in (1, 3):
        yield Note(_when(bar, beat), block, "A5", 0.06, 0.07, pan=-0.2)
    for beat, finger in enumerate((0, 2, 1, 2)):
        yield Note(_when(bar, beat), pluck, chord[finger], 0.35, 0.085, pan=-0.3)


def _edge(bar: int, rng: random.Random) -> Iterator[Note]:
    """A heartbeat, ticking triplets and high tremolo strings."""
    chord = CHANGES[bar][1].split()
    for beat in range(4):
        start = _when(bar, beat)
        yield Note(start, drum, "D2", 0.2, 0.095)
        yield Note(start + BEAT / 3, drum, "A1", 0.25, 0.065)
        for third in range(3):
            pitch = _octave_up(chord[(3, 1, 2)[third]])
            yield Note(start + third * BEAT / 3, pluck, pitch, 0.16, 0.036 * rng.uniform(0.8, 1.1), pan=0.4)
    for pitch, pan in zip(chord[2:], (-0.5, 0.5), strict=True):
        yield Note(_when(bar, 0), strings, _octave_up(pitch), BAR * 1.1, 0.018, pan)


def _octave_up(pitch: str) -> str:
    return f"{pitch[:-1]}{int(pitch[-1]) + 1}"


@dataclass(frozen=True)
class Layer:
    """One loop, which fades in as tension rises from `enters` to `full`."""

    write_bar: Callable[[int, random.Random], Iterator[Note]]
    bars: int
    enters: float
    full: float

    def gain(self, tension: float) -> float:
        """How much of it is heard at some tension."""
        return min(1.0, max(0.0, (tension - self.enters) / (self.full - self.enters)))

    def render(self) -> Generator[None, None, Samples]:
        """Render the loop, pausing after each note. What rings past the end comes round to the start."""
        rng = random.Random(self.bars)
        loop = np.zeros((self.bars * frames(BAR), 2), np.int16)
        for bar in range(self.bars):
            for note in self.write_bar(bar, rng):
                wave = note.render(room=1.0)
                yield
                samples, start = to_samples(wave), frames(note.start)
                fits = min(len(samples), len(loop) - start)
                loop[start : start + fits] += samples[:fits]
                loop[: len(samples) - fits] += samples[fits:]
        yield
        return loop


LAYERS = (
    Layer(_lounge, len(TUNE), enters=-1.0, full=0.0),
    Layer(_pulse, len(CHANGES), enters=0.15, full=0.55),
    Layer(_edge, len(CHANGES), enters=0.55, full=0.95),
)
