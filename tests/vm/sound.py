"""Tones for a game to play, and the means to find them in what QEMU records."""

import array
import cmath
import math
import wave
from pathlib import Path

RATE = 48000
HEADER_BYTES = 44
# A fiftieth of a second: short enough to fit between the gaps that a starved emulator leaves.
WINDOW = RATE // 50


def write_tone(path: Path, hertz: int, seconds: int) -> None:
    second = array.array("h", (round(12000 * math.sin(math.tau * hertz * at / RATE)) for at in range(RATE)))
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(second.tobytes() * seconds)


class Recording:
    """The sound that reaches one emulated card."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self._path = folder / f"{name}.wav"
        self._heard_up_to = HEADER_BYTES

    def arguments(self) -> list[str]:
        return ["-audiodev", f"wav,id={self.name},path={self._path},out.frequency={RATE}"]

    def listen(self) -> list[float]:
        """The left channel since this was last called."""
        if not self._path.exists():
            return []
        with self._path.open("rb") as file:
            file.seek(self._heard_up_to)
            frames = file.read()
        whole = len(frames) - len(frames) % (WINDOW * 4)
        self._heard_up_to += whole
        return list(array.array("h", frames[:whole])[::2])

    def has_played(self, hertz: int) -> bool:
        """Whether the tone was loud, and nearly all there was, for a moment since this was last called."""
        samples = self.listen()
        turns = [cmath.exp(-1j * math.tau * hertz * at / RATE) for at in range(WINDOW)]
        for start in range(0, len(samples), WINDOW):
            window = samples[start : start + WINDOW]
            power = sum(sample * sample for sample in window) / WINDOW
            tone = 2 * abs(sum(sample * turn for sample, turn in zip(window, turns, strict=True)) / WINDOW) ** 2
            if power > 1000**2 and tone > 0.9 * power:
                return True
        return False
