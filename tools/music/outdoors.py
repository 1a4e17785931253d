"""Sounds of the open air. They are played as instruments are, so a score can place them between its phrases."""

import numpy as np

from .audio import SAMPLE_RATE, Samples, band_noise, faded, timeline


def _chirp(hertz: float, rng: np.random.Generator) -> Samples:
    seconds = rng.uniform(0.05, 0.09)
    progress = timeline(seconds) / seconds
    glide = hertz * (1 + rng.uniform(0.15, 0.3) * (np.sin(0.8 * np.pi * progress) - 0.7))
    return faded(np.sin(2 * np.pi * np.cumsum(glide) / SAMPLE_RATE), 0.015, 0.03)


def bird(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    """A run of chirps around the pitch, sinking as it goes."""
    count = max(2, round(seconds / 0.125))
    song = []
    for progress in (np.arange(count) + 0.5) / count:
        song.append(np.sin(np.pi * progress) ** 0.5 * _chirp(hertz * (1.06 - 0.12 * progress), rng))
        song.append(np.zeros_like(timeline(rng.uniform(0.04, 0.07))))
    return np.concatenate(song)


def gust(hertz: float, seconds: float, rng: np.random.Generator) -> Samples:
    """Wind around the pitch. It lasts twice its written length, so each gust rises while the last one falls."""
    length = 2 * seconds
    time = timeline(length)
    force = np.sin(np.pi * time / length) ** 2 * (1 + 0.12 * np.sin(2 * np.pi * rng.uniform(0.5, 0.9) * time))
    wind = np.zeros_like(time)
    # Wind rises in pitch as it blows harder: the higher the band, the more it depends on the force.
    for step, ratio in enumerate((0.6, 1.0, 1.7)):
        wind += force ** (1 + step) * band_noise(length, 0.85 * ratio * hertz, 1.15 * ratio * hertz, rng) / ratio**0.5
    return wind
