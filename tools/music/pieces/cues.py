"""The short sounds that answer a button press."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..audio import Samples, faded, sample_count
from ..instruments import Instrument, bell, flute, harp, wood_knock
from ..notation import pitch
from ..reverb import with_reverb

# Room for every tail to die away, so that the circular reverb has nothing to wrap round.
SCRATCH_SECONDS = 7


class Strike(NamedTuple):
    instrument: Instrument
    start: float
    hertz: float
    strength: float
    seconds: float = 0.0


def _performed(strikes: Sequence[Strike], reverb_seconds: float, wet: float, rng: np.random.Generator) -> Samples:
    mix = np.zeros(sample_count(SCRATCH_SECONDS))
    for strike in strikes:
        sound = strike.instrument(strike.hertz, strike.seconds, rng)
        start = sample_count(strike.start)
        mix[start : start + len(sound)] += strike.strength * sound
    return with_reverb(mix, reverb_seconds, wet, rng)


def _ended(cue: Samples, seconds: float, fade_seconds: float) -> Samples:
    return faded(cue[: sample_count(seconds)], 0.001, fade_seconds)


def die_roll() -> Samples:
    """A rattle in the hand, then bounces on the table that come quicker and softer until the die settles."""
    rng = np.random.default_rng(6)
    strikes = [
        Strike(wood_knock, start, rng.uniform(850, 1150), rng.uniform(0.6, 0.85))
        for start in (0.004, 0.03, 0.072, 0.098, 0.145, 0.172)
    ]
    for bounce, start in enumerate((0.26, 0.365, 0.455, 0.53, 0.594, 0.648, 0.692, 0.728, 0.757, 0.78)):
        strength = 1 - (bounce / 11) ** 2
        strikes.append(Strike(wood_knock, start, rng.uniform(390, 470), strength))
        # A cube lands on a corner and then slaps down an edge.
        strikes.append(Strike(wood_knock, start + rng.uniform(0.022, 0.034), rng.uniform(650, 900), 0.5 * strength))
    return _ended(_performed(strikes, 0.3, 0.3, rng), 0.9, 0.06)


def success_chime() -> Samples:
    """A quick climb up the D major chord."""
    strikes = [Strike(harp, 0.004, pitch("D4"), 0.6), Strike(harp, 0.012, pitch("A4"), 0.5)]
    for step, name in enumerate(("D5", "F#5", "A5", "D6")):
        strikes.append(Strike(bell, 0.004 + 0.08 * step, pitch(name), 0.55 + 0.15 * step))
    strikes.append(Strike(bell, 0.33, pitch("A6"), 0.25))
    return _ended(_performed(strikes, 1.2, 0.35, np.random.default_rng(7)), 1.2, 0.7)


def falling_figure() -> Samples:
    """Three notes sinking to D: a sigh, not a buzzer."""
    strikes = []
    for start, name, seconds in ((0.004, "A4", 0.18), (0.21, "F4", 0.2), (0.44, "D4", 0.4)):
        strikes.append(Strike(harp, start, pitch(name), 1.0))
        strikes.append(Strike(flute, start, pitch(name) / 2, 0.22, seconds))
    return _ended(_performed(strikes, 1.1, 0.35, np.random.default_rng(8)), 1.2, 0.5)
