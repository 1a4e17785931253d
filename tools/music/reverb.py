"""A synthetic room."""

import numpy as np

from .audio import Samples, band_noise, faded, timeline

# (low hertz, high hertz, level, share of the decay time): treble dies first, as it does in a real hall.
BANDS = ((150, 800, 1.0, 1.0), (800, 2500, 0.9, 0.7), (2500, 6000, 0.4, 0.35))


def with_reverb(dry: Samples, decay_seconds: float, wet: float, rng: np.random.Generator) -> Samples:
    """Convolves circularly: whatever rings past the end is heard at the start."""
    time = timeline(decay_seconds)
    room = np.zeros_like(time)
    for low, high, level, share in BANDS:
        room += level * band_noise(decay_seconds, low, high, rng) * 1e-3 ** (time / (share * decay_seconds))
    response = np.fft.rfft(faded(room, 0.03, 0.05), len(dry))
    # At a fixed height the response keeps `wet` meaning the same in rooms of any size.
    response /= np.percentile(np.abs(response), 95)
    return dry + wet * np.fft.irfft(np.fft.rfft(dry) * response, len(dry))
