"""Instruments, each playing one note. They add sine partials well below Nyquist, so nothing aliases."""

from collections.abc import Callable, Iterable

import numpy as np

from .audio import Samples, band_noise, faded, timeline

# Takes the pitch in hertz and the written length in seconds. Struck instruments ring on regardless of the length.
Instrument = Callable[[float, float, np.random.Generator], Samples]

HIGHEST_PARTIAL_HERTZ = 9_000


def _ringing(hertz: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Samples:
    """Adds decaying partials, each given as (frequency ratio, level, decay time in seconds)."""
    time = timeline(seconds)
    tone = np.zeros_like(time)
    for ratio, level, decay in modes:
        if hertz * ratio < HIGHEST_PARTIAL_HERTZ:
            tone += level * np.exp(-time / decay) * np.sin(2 * np.pi * hertz * ratio * time)
    return tone


def _string(hertz: float, decay: float, pluck_point: float, rolloff: float) -> Samples:
    modes = [
        (n * (1 + 4e-5 * n * n), np.sin(np.pi * n * pluck_point) / n**rolloff, decay / (1 + 0.4 * (n - 1)))
        for n in range(1, 15)
    ]
    return faded(_ringing(hertz, 4.5 * decay, modes), 0.005, decay)


def _vibrato_phase(hertz: float, time: Samples, depth: float, rng: np.random.Generator) -> Samples:
    """The vibrato grows during the note, as a wind player's does."""
    rate = rng.uniform(4.6, 5.2)
    wobble = depth * np.minimum(time / 0.8, 1) * np.sin(2 * np.pi * rate * time) / (2 * np.pi * rate)
    return np.asarray(2 * np.pi * hertz * (time + wobble))


def harp(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    return _string(hertz, 0.7 * (260 / hertz) ** 0.35, rng.uniform(0.2, 0.26), 1.6)


def lute(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    return _string(hertz, 0.3 * (260 / hertz) ** 0.35, rng.uniform(0.14, 0.18), 1.3)


def bell(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    # The near-unison pair beats slowly, which makes the bell shimmer.
    twin = rng.uniform(1.001, 1.002)
    modes = [(1, 0.7, 0.8), (twin, 0.25, 1.0), (2, 0.25, 0.45), (3.01, 0.1, 0.25), (4.17, 0.06, 0.12)]
    return faded(_ringing(hertz, 4, modes), 0.004, 1)


def music_box(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    # A tooth of the comb is fixed at one end, which puts its first overtone far above the note.
    modes = [(1, 1, 0.75 * (600 / hertz) ** 0.5), (2, 0.12, 0.3), (3, 0.04, 0.15), (6.27, rng.uniform(0.1, 0.16), 0.06)]
    return faded(_ringing(hertz, 3.5, modes), 0.003, 1)


def marimba(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    # The bars are carved so that the first overtone lies two octaves up.
    modes = [(1, 1, 0.22 * (440 / hertz) ** 0.5), (4, rng.uniform(0.2, 0.3), 0.05), (9.9, 0.05, 0.015)]
    return faded(_ringing(hertz, 1.4, modes), 0.004, 0.3)


def flute(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    length = seconds + 0.09
    time = timeline(length)
    phase = _vibrato_phase(hertz, time, 0.004, rng)
    tone = np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase) + 0.025 * np.sin(4 * phase)
    breath = 0.018 * band_noise(length, hertz, 3 * hertz, rng)
    swell = 0.75 + 0.25 * np.sin(np.pi * time / length)
    return faded((tone + breath) * swell, 0.06, 0.16)


def horn(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    length = seconds + 0.12
    time = timeline(length)
    phase = _vibrato_phase(hertz, time, 0.002, rng)
    # Brass brightens as it gets louder: the higher the partial, the more it depends on the pressure.
    pressure = faded(0.8 + 0.2 * np.sin(np.pi * time / length), 0.08, 0.22)
    tone = np.zeros_like(time)
    for n in range(1, 11):
        tone += pressure ** (0.6 + 0.4 * n) * np.sin(n * phase) / (n**0.7 * (1 + (n * hertz / 1100) ** 3))
    return tone


def squeezebox(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    # The player lets go early, which keeps quick notes apart.
    time = timeline(0.85 * seconds + 0.04)
    tone = np.zeros_like(time)
    # Each key has two reeds, tuned slightly apart.
    for detune, level in ((1.0, 1.0), (rng.uniform(1.004, 1.006), 0.4)):
        for n in range(1, 7):
            hollow = 1.0 if n % 2 else 0.5
            tone += level * hollow * np.sin(2 * np.pi * n * hertz * detune * time) / (n * (1 + (n * hertz / 2200) ** 2))
    return faded(tone, 0.03, 0.07)


def pad(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    overlap = min(0.4 * seconds, 0.9)
    time = timeline(seconds + 1.3 * overlap)
    tone = np.zeros_like(time)
    # The side voices are weaker than the centre so that they can never cancel it.
    for detune, level in ((0.997, 0.3), (1.0, 1.0), (1.0035, 0.3)):
        for n in range(1, 8):
            phase = 2 * np.pi * (n * hertz * detune * time + rng.random())
            tone += level * np.sin(phase) / (n * (1 + (n * hertz / 1300) ** 2))
    return faded(tone, overlap, 1.3 * overlap)


def frame_drum(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    # A membrane's upper modes are kept strong, because a small speaker loses the fundamental.
    modes = [(1, 0.8, 0.15), (1.59, 0.6, 0.11), (2.14, 0.6, 0.09), (2.65, 0.45, 0.07), (3.6, 0.3, 0.05)]
    skin = 0.2 * band_noise(0.8, 350, 1400, rng) * np.exp(-timeline(0.8) / 0.022)
    return faded(_ringing(hertz * rng.uniform(0.99, 1.01), 0.8, modes) + skin, 0.004, 0.2)


def shaker(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    return faded(band_noise(0.16, hertz, 2 * hertz, rng) * np.exp(-timeline(0.16) / 0.03), 0.015, 0.04)


def wood_knock(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    # Every knock lands on another spot, which excites the modes in another balance.
    modes = [(1, 0.028), (1.47, 0.023), (2.09, 0.019), (2.94, 0.015), (4.13, 0.011), (5.6, 0.007)]
    struck = [(ratio, rng.uniform(0.4, 1) * rng.choice([-1, 1]) / ratio**0.3, decay) for ratio, decay in modes]
    contact = 0.4 * band_noise(0.14, 900, 3500, rng) * np.exp(-timeline(0.14) / 0.005)
    knock = faded(_ringing(hertz, 0.14, struck) + contact, 0.001, 0.04)
    return knock / float(np.max(np.abs(knock)))
