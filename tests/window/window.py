"""Runs `dm-console mock` on an X server of its own, with a sound card that is a pipe."""

import os
import queue
import re
import subprocess
import threading
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

PROGRAM = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve() / "debug" / "dm-console"
RATE = 44_100
PATIENCE_SECONDS = 60

Samples = NDArray[np.float64]


class Rest(NamedTuple):
    """What shows once everything has settled."""

    screen: str
    page: str | None


class Window:
    def __init__(self, home: Path, *arguments: str, has_sound_card: bool = True, program: Path = PROGRAM) -> None:
        self.log: list[str] = []
        self._rests: queue.Queue[Rest] = queue.Queue()
        self._heard = bytearray()
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
        self._server = subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self._server.stdout
        display = ":" + self._server.stdout.readline().strip()
        self._environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display, "DM_LOG": "debug"}
        self._plug_in(home, has_sound_card)
        command = [str(program), "mock", *arguments]
        self._console = subprocess.Popen(command, cwd=home, env=self._environment, stderr=subprocess.PIPE, text=True)
        threading.Thread(target=self._read_log, daemon=True).start()
        self.id = self._xdotool("search", "--sync", "--onlyvisible", "--name", "dm-console").split()[0]
        self._xdotool("windowfocus", "--sync", self.id)

    def close(self) -> None:
        for process in (self._console, self._server):
            process.terminate()
            process.wait()

    def processor_seconds(self) -> float:
        """What the console's threads have used so far."""
        threads = Path(f"/proc/{self._console.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def rest(self) -> Rest:
        try:
            return self._rests.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            raise AssertionError("the console never came to rest:\n" + "".join(self.log[-20:])) from None

    def first_page(self) -> Rest:
        while (rest := self.rest()).screen == "Logo":
            pass
        return rest

    def key(self, name: str) -> Rest:
        self._xdotool("key", name)
        return self.rest()

    def click(self, across: float, down: float) -> Rest:
        """At these shares of the window."""
        width, height = self.size()
        self._xdotool("mousemove", "--window", self.id, str(int(width * across)), str(int(height * down)), "click", "1")
        return self.rest()

    def size(self) -> tuple[int, int]:
        geometry = dict(line.split("=") for line in self._xdotool("getwindowgeometry", "--shell", self.id).split())
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def photograph(self, path: Path) -> None:
        grab = ["-f", "x11grab", "-draw_mouse", "0", "-window_id", self.id, "-i", self._environment["DISPLAY"]]
        subprocess.run(["ffmpeg", "-v", "error", "-y", *grab, "-frames:v", "1", path], check=True)

    def heard(self) -> Samples:
        """The left channel of all that the mixer has put out."""
        whole = bytes(self._heard[: len(self._heard) // 4 * 4])
        return np.frombuffer(whole, dtype="<i2")[::2].astype(np.float64) / 32768

    def _plug_in(self, home: Path, has_sound_card: bool) -> None:
        pipe = home / "speaker"
        recorder = f'{{ type file slave.pcm {{ type null }} file "{pipe}" format raw }}'
        card = f"pcm.default {{ type plug slave {{ pcm {recorder} format S16_LE rate {RATE} channels 2 }} }}"
        (home / "alsa.conf").write_text(card if has_sound_card else "")
        self._environment["ALSA_CONFIG_PATH"] = str(home / "alsa.conf")
        os.mkfifo(pipe)
        threading.Thread(target=self._listen, args=(os.open(pipe, os.O_RDWR),), daemon=True).start()

    def _listen(self, pipe: int) -> None:
        # ALSA's null device takes samples as fast as they come, so the pipe is what keeps time.
        while block := os.read(pipe, 8192):
            self._heard += block
            time.sleep(len(block) / 4 / RATE)

    def _read_log(self) -> None:
        for line in self._console.stderr or []:
            self.log.append(line)
            if found := re.search(r'at rest screen=(\w+)(?: page="(.*)")?', line):
                self._rests.put(Rest(found[1], found[2]))

    def _xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=PATIENCE_SECONDS)
