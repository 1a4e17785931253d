"""The sample format and the primitives that shape it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100

Samples = NDArray[np.float64]


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Samples:
    return np.arange(sample_count(seconds), dtype=np.float64) / SAMPLE_RATE


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def faded(samples: Samples, attack: float, release: float) -> Samples:
    """Eases in from silence and out to silence, so that neither end clicks."""
    time = np.arange(len(samples)) / SAMPLE_RATE
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
    fall = np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1)) ** 2
    return np.asarray(samples * rise * fall)


def filtered(samples: Samples, response: Callable[[Samples], Samples]) -> Samples:
    """Applies a gain per frequency. The filter is circular, so a loop stays seamless."""
    frequencies = np.asarray(np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE), dtype=np.float64)
    return np.fft.irfft(np.fft.rfft(samples) * response(frequencies), len(samples))


def band_passed(samples: Samples, low: float, high: float) -> Samples:
    """Rolls off by 12 dB per octave on both sides of the band."""
    return filtered(samples, lambda hz: (hz / low) ** 2 / np.sqrt((1 + (hz / low) ** 4) * (1 + (hz / high) ** 4)))


def band_noise(seconds: float, low: float, high: float, rng: np.random.Generator) -> Samples:
    """Noise with an RMS of one."""
    noise = band_passed(rng.standard_normal(sample_count(seconds)), low, high)
    return noise / float(np.std(noise))
