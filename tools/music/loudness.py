"""Integrated loudness after ITU-R BS.1770."""

import numpy as np

from .audio import Samples, filtered, sample_count

# The standard gives its two K-weighting biquads, as (numerator, denominator), for this rate only.
BIQUAD_RATE = 48_000
BIQUADS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def _k_weighting(hertz: Samples) -> Samples:
    z = np.exp(2j * np.pi * hertz / BIQUAD_RATE)
    gain = np.ones_like(hertz)
    for numerator, denominator in BIQUADS:
        gain *= np.abs(np.polyval(numerator, z) / np.polyval(denominator, z))
    return gain


def loudness(samples: Samples) -> float:
    """In LUFS. The absolute gate is left out, so that a signal can be measured at any scale."""
    power = filtered(samples, _k_weighting) ** 2
    blocks = np.lib.stride_tricks.sliding_window_view(power, sample_count(0.4))[:: sample_count(0.1)].mean(axis=1)
    gated = blocks[blocks > blocks.mean() / 10]
    return float(-0.691 + 10 * np.log10(gated.mean()))
