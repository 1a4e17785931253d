"""Fits a rendered sound to the small speaker and to the loudness of the others."""

import numpy as np

from .audio import Samples, amplitude, band_passed, faded, sample_count
from .loudness import loudness

LOOP_LUFS = -23.0
CUE_LUFS = -18.0
PEAK_CEILING_DBFS = -2.5
# Deeper bass would only use up the speaker's travel.
SPEAKER_BAND_HERTZ = (130, 9_000)


def _at_loudness(samples: Samples, lufs: float) -> Samples:
    levelled = samples * amplitude(lufs - loudness(samples))
    if np.max(np.abs(levelled)) > amplitude(PEAK_CEILING_DBFS):
        raise ValueError(f"at {lufs} LUFS the sound peaks above {PEAK_CEILING_DBFS} dBFS")
    return levelled


def _cut_at_calm_point(loop: Samples) -> Samples:
    """Rotates the loop to start on a calm zero crossing just before its first beat.

    The encoder takes the file to be surrounded by silence, so this is where its edges distort least.
    """
    candidates = np.arange(-sample_count(0.08), -sample_count(0.02))
    disturbance = sum(loop[candidates + offset] ** 2 for offset in range(-4, 4))
    return np.roll(loop, -int(candidates[np.argmin(disturbance)]))


def master_loop(loop: Samples) -> Samples:
    return _at_loudness(_cut_at_calm_point(band_passed(loop, *SPEAKER_BAND_HERTZ)), LOOP_LUFS)


def master_cue(cue: Samples) -> Samples:
    return _at_loudness(faded(band_passed(cue, *SPEAKER_BAND_HERTZ), 0.002, 0.01), CUE_LUFS)
