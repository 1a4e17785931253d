"""A circular mixing desk: a note that rings past the end carries on at the start."""

from collections.abc import Sequence

import numpy as np

from .audio import Samples, amplitude, sample_count
from .instruments import Instrument
from .loudness import loudness
from .notation import Note
from .reverb import with_reverb

TIMING_SPREAD_SECONDS = 0.005


class Loop:
    def __init__(self, beats: int, beats_per_minute: float, seed: int) -> None:
        self._beat_seconds = 60 / beats_per_minute
        self._mix = np.zeros(sample_count(beats * self._beat_seconds))
        self._rng = np.random.default_rng(seed)

    def play(self, instrument: Instrument, notes: Sequence[Note], level_db: float) -> None:
        """Adds a part. The level sets its measured loudness, so levels compare across instruments."""
        part = np.zeros_like(self._mix)
        for note in notes:
            sound = instrument(note.hertz, note.beats * self._beat_seconds, self._rng)
            # Slightly uneven timing and touch keep a part from sounding like a machine.
            start = sample_count(note.beat * self._beat_seconds + self._rng.normal(0, TIMING_SPREAD_SECONDS))
            touch = note.strength * self._rng.uniform(0.88, 1)
            part[(start + np.arange(len(sound))) % len(part)] += touch * sound
        self._mix += part * amplitude(level_db - loudness(part))

    def render(self, reverb_seconds: float, wet: float, swell_db: float = 2.0) -> Samples:
        """The mix in its room, swelling towards the middle of the loop and easing off again."""
        turn = np.linspace(0, 2 * np.pi, len(self._mix), endpoint=False)
        swell = 10 ** (-swell_db / 2 * np.cos(turn) / 20)
        return with_reverb(self._mix * swell, reverb_seconds, wet, self._rng)
