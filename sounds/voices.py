"""The instruments. Each turns a frequency and sample times into a wave."""

import numpy as np

from sounds.synth import RATE, Wave, decay, noise, sine

HIGHEST_PARTIAL = 0.36 * RATE


def _struck(hertz: float, time: Wave, partials: tuple[tuple[float, float, float], ...]) -> Wave:
    """A sum of dying partials, each a frequency ratio, a height and a decay time."""
    wave = np.zeros_like(time)
    for ratio, height, seconds in partials:
        if hertz * ratio < HIGHEST_PARTIAL:
            wave += height * sine(hertz * ratio, time) * decay(seconds, time)
    return wave


def _hiss(centre: float, time: Wave) -> Wave:
    return np.resize(noise(centre), len(time))


def bell(hertz: float, time: Wave) -> Wave:
    """A small, bright chime."""
    return _struck(hertz, time, ((1, 0.7, 0.30), (2, 0.2, 0.18), (3.01, 0.12, 0.09), (5.43, 0.06, 0.04)))


def marimba(hertz: float, time: Wave) -> Wave:
    """A round, short wooden bar."""
    return _struck(hertz, time, ((1, 0.8, 0.09), (3.93, 0.25, 0.025), (9.2, 0.06, 0.008)))


def vibes(hertz: float, time: Wave) -> Wave:
    """A metal bar with a slow tremolo."""
    return _struck(hertz, time, ((1, 0.8, 0.7), (4, 0.14, 0.14))) * (1 + 0.18 * sine(4.6, time))


def block(hertz: float, time: Wave) -> Wave:
    """A dry tick."""
    return _struck(hertz, time, ((1, 0.7, 0.013), (1.58, 0.35, 0.008), (2.7, 0.2, 0.004)))


def keys(hertz: float, time: Wave) -> Wave:
    """An electric piano: a tone that bends its own phase, less and less as it dies."""
    return sine(hertz, time, bend=(0.35 + 1.1 * decay(0.25, time)) * sine(hertz, time)) * decay(1.1, time)


def bass(hertz: float, time: Wave) -> Wave:
    """A plucked upright bass, with overtones for small speakers."""
    return _struck(hertz, time, ((1, 0.6, 0.7), (2, 0.42, 0.4), (3, 0.22, 0.22), (4, 0.1, 0.12), (6, 0.04, 0.05)))


def pluck(hertz: float, time: Wave) -> Wave:
    """A muted string."""
    return _struck(hertz, time, ((1, 0.6, 0.12), (2, 0.35, 0.08), (3, 0.22, 0.05), (4, 0.12, 0.03), (5, 0.08, 0.02)))


def horn(hertz: float, time: Wave) -> Wave:
    """Soft brass that brightens as it swells."""
    swell = (1 - decay(0.03, time)) * decay(1.2, time)
    vibrato = 0.25 * sine(5.3, time)
    return 0.7 * swell * sine(hertz, time, bend=vibrato + 2.3 * swell * sine(hertz, time, vibrato))


def strings(hertz: float, time: Wave) -> Wave:
    """A bowed tremolo that creeps in."""
    bowed = sine(hertz, time, bend=0.9 * sine(hertz, time)) + 0.6 * sine(1.004 * hertz, time)
    return 0.5 * bowed * (1 - decay(0.6, time)) * (1 + 0.35 * sine(8.8, time))


def drum(hertz: float, time: Wave) -> Wave:
    """A deep thump that drops onto its pitch."""
    hurried = time + 0.045 * (1 - decay(0.03, time))
    return _struck(hertz, hurried, ((1, 1.05, 0.14), (2.3, 0.55, 0.055)))


def droop(hertz: float, time: Wave) -> Wave:
    """A reedy tone that sags by a third."""
    slowed = time - 0.1 * time * time / float(time[-1])
    return 0.7 * sine(hertz, slowed, bend=1.7 * decay(0.3, time) * sine(2 * hertz, slowed)) * decay(0.4, time)


def gong(hertz: float, time: Wave) -> Wave:
    """A large sheet of bronze."""
    partials = ((1, 0.4, 0.9), (1.51, 0.3, 0.7), (2.02, 0.3, 0.7), (2.74, 0.22, 0.5), (4.1, 0.16, 0.4), (6.3, 0.1, 0.3))
    return _struck(hertz, time, partials)


def brush(hertz: float, time: Wave) -> Wave:
    """A burst of noise around a pitch that dies within the note."""
    return 0.3 * _hiss(hertz, time) * decay(float(time[-1]) / 4, time)


def whoosh(hertz: float, time: Wave) -> Wave:
    """Air that swells and passes."""
    arch = sine(0.5 / float(time[-1]), time)
    return 0.3 * _hiss(hertz, time) * arch * arch
