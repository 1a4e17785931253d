"""MP3 encoding."""

import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np

from .audio import SAMPLE_RATE, Samples

# At the bit rates in use lame turns its input down by 5 %, which would miss the loudness targets.
LAME_MAKE_UP_GAIN = 1 / 0.95


def _write_wav(samples: Samples, path: Path) -> None:
    with wave.open(str(path), "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(2)
        wav.setframerate(SAMPLE_RATE)
        wav.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())


def write_mp3(samples: Samples, path: Path, kilobits_per_second: int) -> None:
    """lame writes the file itself: it must seek back to record the delay and padding that gapless playback needs."""
    encoding = ["--cbr", "-b", str(kilobits_per_second), "-q", "2", "--resample", str(SAMPLE_RATE / 1000)]
    with tempfile.TemporaryDirectory() as directory:
        source = Path(directory) / "source.wav"
        _write_wav(samples * LAME_MAKE_UP_GAIN, source)
        subprocess.run(["lame", "--quiet", "--noreplaygain", *encoding, str(source), str(path)], check=True)
