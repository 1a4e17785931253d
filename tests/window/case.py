"""What the window's tests share. With DM_PHOTOGRAPHS naming a folder, they leave pictures of the window there."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import numpy as np

from tests.rests import Rest
from tests.window.window import RATE, Samples, Window

BUNDLED = Path("games/the-thaw-bell")


def decoded(file: Path) -> Samples:
    command = ["ffmpeg", "-v", "error", "-i", str(file), "-ac", "2", "-ar", str(RATE), "-f", "f32le", "-"]
    return np.frombuffer(subprocess.check_output(command), dtype="<f4")[::2].astype(np.float64)


def likeness(heard: Samples, clip: Samples) -> float:
    """The best normalised correlation of `clip` with any stretch of `heard`: 1 where it plays alone."""
    length = 1 << (len(heard) + len(clip)).bit_length()
    products = np.fft.irfft(np.fft.rfft(heard, length) * np.conj(np.fft.rfft(clip, length)))
    energy = np.concatenate([[0.0], np.cumsum(heard**2)])
    stretches = energy[len(clip) :] - energy[: -len(clip)]
    return float(np.max(products[: len(stretches)] / np.sqrt((stretches + 1e-3) * np.sum(clip**2))))


class WindowTest(unittest.TestCase):
    def open(self, *arguments: str, has_sound_card: bool = True) -> Window:
        window = Window(self.scratch(), *arguments, has_sound_card=has_sound_card)
        self.addCleanup(window.close)
        return window

    def scratch(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def photograph(self, window: Window, name: str) -> None:
        if folder := os.environ.get("DM_PHOTOGRAPHS"):
            window.photograph(Path(folder) / f"{name}.png")

    def assert_narrates(self, window: Window, recording: Path, least: float) -> None:
        while len(window.heard()) < 4 * RATE:
            time.sleep(0.1)
        self.assertGreater(likeness(window.heard(), decoded(recording)[RATE : 2 * RATE]), least)

    def throw(self, window: Window) -> Rest:
        while window.key("space").screen != "Result":
            pass
        self.photograph(window, "result")
        return window.key("Return")
