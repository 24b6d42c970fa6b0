"""The game's one way to the speakers."""

import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame

from sounds.clatter import TIMBRES, Clatter
from sounds.cues import CUES, render_cue
from sounds.music import LAYERS
from sounds.synth import RATE, noise

FORMAT = (RATE, -16, 2)
BUFFER_FRAMES = 512
CHANNELS = 32
VOLUME_CURVE = 1.5  # so that a slider's middle sounds about half as loud
SHORTEST_REPEAT = 0.05  # seconds: a cue on top of itself would only be louder
MUSIC_FADE = 3.0  # seconds for a layer to come or go
HOLD_RATE = 12  # a hold fades the music this many times faster
LARGEST_FADE_STEP = 0.05  # in one update, since a jump in volume clicks
SEARCH_SECONDS = 5  # between tries to open a device
STDERR = 2


class Sounds:
    """Clatter, cues and music. With no audio device, or once closed, every method does nothing."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._clatter = Clatter()
        self._dice_volume = self._effects_volume = self._music_volume = 1.0
        self._cue_times: dict[str, float] = {}
        self._wanted_gains = [layer.gain(0.0) for layer in LAYERS]
        self._last_update = clock()
        self.in_background = False  # the music fades out while this is set
        self._presence = 1.0
        self._held = False
        self._connect()

    def _connect(self) -> None:
        """Open the default device, and start afresh: sounds that were made for an earlier one cannot be played."""
        self._open = _open_mixer()
        self._next_search = self._clock() + SEARCH_SECONDS
        self.unprepared = self._open  # whether `prepare` has work to do
        self._cues: dict[str, pygame.mixer.Sound] = {}
        self._cue_work = {name: self._make_cue(name) for name in CUES}
        self._loops: list[pygame.mixer.Sound] = []
        self._music_work = self._make_music()
        self._gains = [0.0] * len(LAYERS)

    def look_for_device(self) -> None:
        """With no device, try for one every few seconds."""
        if not self.audible and self._clock() >= self._next_search:
            self._connect()

    @property
    def audible(self) -> bool:
        """Whether an audio device is open."""
        return self._open and pygame.mixer.get_init() is not None

    def prepare(self) -> Iterator[None]:
        """Synthesise everything, pausing every few milliseconds. The music starts once it is whole."""
        for work in (_make_scuffs(), *self._cue_work.values(), self._music_work):
            while self.audible and next(work, True) is None:
                yield
        self.unprepared = False

    def set_volumes(self, dice: float, effects: float, music: float, muted: bool) -> None:
        """Set each volume from 0 to 1, for what is playing too."""
        self._dice_volume, self._effects_volume, self._music_volume = (
            0.0 if muted else math.pow(_within(volume, 0, 1), VOLUME_CURVE) for volume in (dice, effects, music)
        )
        if self.audible:
            for sound in self._cues.values():
                sound.set_volume(self._effects_volume)
            self._balance_music()

    def impact(self, surface: str, strength: float, pan: float) -> None:
        """Play a die's knock on "felt", "wall" or "die", with strength from 0 to 1 and pan from -1 to 1."""
        if self.audible and self._dice_volume:
            samples = self._clatter.knock(surface, _within(strength, 0, 1), _within(pan, -1, 1), self._clock())
            sound = pygame.mixer.Sound(buffer=samples.data)
            sound.set_volume(self._dice_volume)
            sound.play()

    def cue(self, name: str) -> None:
        """Play one of `CUES`, making it first if need be."""
        if name not in CUES:
            raise ValueError(f"no cue is called {name!r}: use one of {', '.join(CUES)}")
        now = self._clock()
        if self.audible and self._effects_volume and now - self._cue_times.get(name, -math.inf) >= SHORTEST_REPEAT:
            self._cue_times[name] = now
            for _ in self._cue_work[name]:
                pass
            self._cues[name].play()

    def set_tension(self, tension: float) -> None:
        """Say how near a knockout is, from 0 to 1. The music follows over a few seconds."""
        self._wanted_gains = [layer.gain(_within(tension, 0, 1)) for layer in LAYERS]
        self._held = False

    def hold(self, held: bool) -> None:
        """Silence the music for a moment of suspense, or let it go on."""
        self._held = held

    def update(self) -> None:
        """Move the music toward the tension. Call it at least four times a second."""
        now = self._clock()
        step = min((now - self._last_update) / MUSIC_FADE, LARGEST_FADE_STEP)
        self._last_update = now
        wanted = float(not (self.in_background or self._held))
        reach = step * (HOLD_RATE if self._held else 1)
        presence = _within(wanted, self._presence - reach, self._presence + reach)
        if self._loops and (self._gains, self._presence) != (self._wanted_gains, presence) and self.audible:
            self._presence = presence
            pairs = zip(self._gains, self._wanted_gains, strict=True)
            self._gains = [_within(wanted, gain - step, gain + step) for gain, wanted in pairs]
            self._balance_music()

    def close(self) -> None:
        """Stop everything and give the device back."""
        if self.audible:
            pygame.mixer.quit()
        self._open = False
        self._cues.clear()
        self._loops.clear()

    def _make_cue(self, name: str) -> Iterator[None]:
        samples = yield from render_cue(name)
        self._cues[name] = pygame.mixer.Sound(buffer=samples.data)
        self._cues[name].set_volume(self._effects_volume)
        yield

    def _make_music(self) -> Iterator[None]:
        loops = []
        for layer in LAYERS:
            loops.append(pygame.mixer.Sound(buffer=(yield from layer.render()).data))
            yield
        self._loops = loops
        self._balance_music()
        for channel, loop in enumerate(loops):
            pygame.mixer.Channel(channel).play(loop, loops=-1)

    def _balance_music(self) -> None:
        for loop, gain in zip(self._loops, self._gains, strict=False):
            loop.set_volume(gain * self._presence * self._music_volume)


def _open_mixer() -> bool:
    try:
        if pygame.mixer.get_init() not in (None, FORMAT):
            pygame.mixer.quit()
        with _quiet_stderr():
            pygame.mixer.init(*FORMAT, buffer=BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # no device, or a pygame built without sound
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(len(LAYERS))
    return True


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA prints eight lines each time that it finds no device."""
    with ExitStack() as undo:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            kept = os.dup(STDERR)  # fails in a windowed program, which has no stderr
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, STDERR)
            os.dup2(nowhere.fileno(), STDERR)
        yield


def _make_scuffs() -> Iterator[None]:
    for timbre in TIMBRES.values():
        noise(timbre.scuff_hertz)
        yield


def _within(value: float, low: float, high: float) -> float:
    return min(high, max(low, value))
