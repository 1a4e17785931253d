"""Runs `dm-console mock` on an X server of its own, with a sound card that is a pipe."""

import contextlib
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tests.rests import Rest, rests_in
from tests.window.dropping import dragging

PROGRAM = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve() / "debug" / "dm-console"
# The rate at which the console opens this card. At any other, ALSA would convert the sound, and let it drift.
RATE = 48_000
PATIENCE_SECONDS = 60

Samples = NDArray[np.float64]


class Window:
    def __init__(self, home: Path, *arguments: str, has_sound_card: bool = True, program: Path = PROGRAM) -> None:
        self.log: list[str] = []
        self.last_rest = Rest("Off")
        self._home = home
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
            self.last_rest = self._rests.get(timeout=PATIENCE_SECONDS)
            return self.last_rest
        except queue.Empty:
            raise AssertionError("the console never came to rest:\n" + "".join(self.log[-20:])) from None

    def first_page(self) -> Rest:
        while (rest := self.rest()).screen == "Logo":
            pass
        return rest

    def settle(self) -> None:
        """Passes over every screen that follows by itself."""
        with contextlib.suppress(queue.Empty):
            while True:
                self.last_rest = self._rests.get(timeout=1)

    def until_at(self, screen: str) -> Rest:
        while (rest := self.rest()).screen != screen:
            pass
        return rest

    def until(self, what: str, has_happened: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n" + "".join(self.log[-20:])
            time.sleep(0.05)

    def key(self, name: str) -> Rest:
        self.tap(name)
        return self.rest()

    def tap(self, *keys: str) -> None:
        """Does not wait for a screen."""
        self._xdotool("key", *keys)

    def open_the_menu(self) -> Rest:
        self._xdotool("keydown", "space", "sleep", "2.3", "keyup", "space")
        return self.until_at("Menu")

    def move_to(self, row: str) -> None:
        for key in self.last_rest.way_to(row):
            self.key(key)

    def pick(self, *rows: str) -> Rest:
        """Selects the rows with these ids, one list after another."""
        for row in rows:
            # A list may come to rest again before the one that it leads to has been made.
            while row not in self.last_rest.rows:
                self.rest()
            self.move_to(row)
            self.key("2")
        return self.last_rest

    def drop(self, path: Path, while_held: Callable[[], object] = lambda: None) -> None:
        with dragging(self._environment["DISPLAY"], int(self.id), path):
            while_held()

    def click(self, across: float, down: float) -> None:
        """At these shares of the window."""
        width, height = self.size()
        self._xdotool("mousemove", "--window", self.id, str(int(width * across)), str(int(height * down)), "click", "1")

    def screen(self) -> NDArray[np.uint8]:
        """A part of the console's screen, well within its edges."""
        self.photograph(self._home / "screen.png")
        width, height = self.size()
        with Image.open(self._home / "screen.png") as whole:
            return np.asarray(whole.convert("L").crop((width // 5, height // 8, width * 4 // 5, height * 2 // 5)))

    def is_dark(self) -> bool:
        return not self.screen().any()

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
            for rest in rests_in(line):
                self._rests.put(rest)

    def _xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=PATIENCE_SECONDS)
