"""A short score for each event, in the music's key, and its rendering at an even loudness."""

import math
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from sounds.synth import ROOM_TAIL, Note, Samples, Voice, frames, loudness, to_samples
from sounds.voices import bell, block, brush, droop, drum, gong, horn, keys, marimba, pluck, strings, vibes, whoosh

FAINT, SOFT, CLEAR, GRAND = -33.0, -27.0, -22.0, -19.0  # dB: the more often a cue is heard, the quieter it is


@dataclass(frozen=True)
class Cue:
    """Notes, how loud they are together, and how much room they sound in."""

    level: float
    notes: list[Note]
    room: float = 1.0


def _run(voice: Voice, pitches: str, gap: float, length: float, start: float = 0, gain: float = 1) -> list[Note]:
    """Pitches one after another, drifting from left to right. With no gap, a chord."""
    names = pitches.split()
    middle = (len(names) - 1) / 2
    return [
        Note(start + index * gap, voice, name, length, gain, pan=0.8 * (index - middle) / len(names))
        for index, name in enumerate(names)
    ]


def _one(voice: Voice, pitch: str, length: float, start: float = 0, gain: float = 1) -> list[Note]:
    return [Note(start, voice, pitch, length, gain)]


COUNTING = "D5 F5 G5 A5 C6 D6 F6 G6"  # a step up for each die that scores
CUES = {
    "click": Cue(SOFT, _one(block, "D6", 0.06) + _one(marimba, "D5", 0.09, gain=0.5), room=0),
    "focus": Cue(FAINT, _one(block, "A5", 0.05), room=0),
    "deny": Cue(SOFT, _run(pluck, "Eb3 D3", 0.09, 0.13), room=0),
    "select": Cue(SOFT, _run(marimba, "A4 D5", 0.04, 0.16), room=0.3),
    "deselect": Cue(SOFT, _run(marimba, "C5 G4", 0.04, 0.14), room=0.3),
    "transition": Cue(FAINT, _one(whoosh, "A4", 0.26) + _one(whoosh, "A6", 0.26, 0.07, 0.5)),
    "turn": Cue(SOFT, _run(vibes, "A4 D5", 0.11, 0.5)),
    "hint": Cue(SOFT, _run(bell, "G5 D6", 0.08, 0.45)),
    "points": Cue(SOFT, _run(bell, "C6 F6", 0.055, 0.32), room=0.6),
    **{
        f"count-{number}": Cue(SOFT, _one(bell, pitch, 0.22) + _one(block, pitch, 0.04, gain=0.4), room=0.5)
        for number, pitch in enumerate(COUNTING.split(), 1)
    },
    "multiply": Cue(CLEAR, _one(drum, "D3", 0.2) + _run(bell, "D5 A5 D6", 0.02, 0.4), room=0.6),
    "suspense": Cue(SOFT, _run(strings, "A3 E4 Bb4", 0, 2.0) + _run(drum, "D2 A1", 0.22, 0.25, 0.1, 2.5)),
    "comeback": Cue(CLEAR, _run(horn, "D4 F4 A4", 0.1, 0.14) + _run(horn, "D4 A4 D5", 0.01, 0.7, 0.32, 0.6)),
    "fade": Cue(SOFT, _run(vibes, "A5 F5 C6", 0.1, 0.6) + _one(whoosh, "A6", 0.6, gain=0.3)),
    "bank": Cue(CLEAR, _one(block, "F5", 0.06) + _run(marimba, "F4 C5", 0.05, 0.25, 0.02), room=0.5),
    "fail": Cue(CLEAR, _one(droop, "Ab3", 0.24) + _one(drum, "D2", 0.2, gain=0.5), room=0.4),
    "stop": Cue(CLEAR, _one(block, "D5", 0.06) + _one(drum, "F2", 0.2) + _run(keys, "F4 A4 C5", 0.015, 0.6, gain=0.4)),
    "combo": Cue(CLEAR, _run(bell, "F5 A5 C6 F6 G6 C7", 0.06, 0.7) + _run(keys, "F3 C4 A4", 0.01, 1.0, 0.12, 0.4)),
    "bust": Cue(
        CLEAR, _run(droop, "A3 F3", 0.17, 0.26) + _one(droop, "D3", 0.7, 0.34) + _one(drum, "D2", 0.45, 0.34, 0.8)
    ),
    "damage": Cue(CLEAR, _one(drum, "D2", 0.5) + _one(brush, "A5", 0.22, gain=1.3) + _run(pluck, "D3 Ab3", 0, 0.4)),
    "penalty": Cue(CLEAR, _run(vibes, "D5 Bb4 Ab4 E4", 0.11, 0.7) + _one(gong, "D3", 1.0, 0.3, 0.7)),
    "relief": Cue(CLEAR, _run(vibes, "Bb4 D5 F5 A5 C6", 0.11, 1.0) + _run(keys, "Bb2 F3 D4", 0.02, 1.4, gain=0.5)),
    "achievement": Cue(CLEAR, _run(bell, "C6 F6 A6", 0.09, 0.4) + _run(bell, "F5 A5 G6 C7", 0.025, 1.0, 0.34, 0.7)),
    "knockout": Cue(
        GRAND,
        _one(drum, "A1", 0.7, gain=1.2)
        + _one(brush, "A6", 0.9)
        + _one(gong, "D3", 1.8)
        + _run(bell, "A5 A5 A5", 0.19, 0.8, 0.3, 0.7),
    ),
    "victory": Cue(
        GRAND,
        _run(horn, "C4 F4 A4", 0.14, 0.18)
        + _run(horn, "F3 F4 A4 C5", 0.01, 1.4, 0.44, 0.55)
        + _one(drum, "F2", 0.4, 0.44, 0.6)
        + _run(bell, "F5 A5 C6 F6 A6", 0.08, 0.9, 0.55, 0.4),
    ),
    "defeat": Cue(CLEAR, _run(keys, "A4 G4 E4", 0.27, 0.55) + _run(keys, "D2 D3 A3 F4", 0.03, 1.6, 0.82, 0.6)),
}


def render_cue(name: str) -> Generator[None, None, Samples]:
    """Render a cue, pausing after each note."""
    cue = CUES[name]
    end = max(frames(note.start) + frames(note.length) for note in cue.notes) + frames(ROOM_TAIL if cue.room else 0)
    mix = np.zeros((2, end), np.float32)
    for note in cue.notes:
        wave, start = note.render(cue.room), frames(note.start)
        mix[:, start : start + wave.shape[1]] += wave
        yield
    return to_samples(mix * math.pow(10, (cue.level - loudness(mix)) / 20))
