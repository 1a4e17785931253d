"""A QEMU machine, driven through its serial port and QMP."""

import json
import re
import socket
import struct
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from tests.vm.picture import Picture

# Only a failing test waits this long, so it can be generous to a loaded host.
PATIENCE = 120.0
VIRT = ["-machine", "virt", "-cpu", "cortex-a72", "-m", "1024"]


class MachineError(AssertionError):
    """The guest did not do what was awaited."""


class Machine:
    """Runs qemu-system-aarch64, with no network, for the length of a `with` block.

    `arguments` name the board, kernel and devices. `run` needs a shell on the first serial port.
    """

    def __init__(self, arguments: Sequence[str]) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="dm-vm-")
        self.folder = Path(self._folder.name)
        self.transcript = ""
        self._read_up_to = 0
        self._commands = 0
        self._plugged: list[str] = []
        self._removed: list[str] = []
        with socket.socket(socket.AF_UNIX) as theirs_listening:
            theirs_listening.bind(str(self.folder / "qmp"))
            theirs_listening.listen()
            self._qmp_socket = socket.socket(socket.AF_UNIX)
            self._qmp_socket.connect(str(self.folder / "qmp"))
            self._process = subprocess.Popen(
                ["qemu-system-aarch64", "-accel", "tcg", "-nic", "none", "-display", "none", "-no-reboot"]
                + ["-chardev", f"socket,id=qmp,fd={theirs_listening.fileno()},server=on,wait=off"]
                + ["-mon", "qmp,mode=control", "-chardev", "stdio,id=serial,signal=off", "-serial", "chardev:serial"]
                + ["-vnc", f"unix:{self.folder / 'vnc'}", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[theirs_listening.fileno()],
                bufsize=0,
            )
        self._qmp_socket.settimeout(PATIENCE)
        self._replies = self._qmp_socket.makefile("r")
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def __enter__(self) -> Self:
        try:
            self.qmp("qmp_capabilities")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.cut_power()
        for stream in (self._replies, self._qmp_socket, self._process.stdin, self._process.stdout):
            if stream:
                stream.close()
        self._folder.cleanup()

    def cut_power(self) -> None:
        """Kills QEMU, so that whatever the guest has not sent to its disks is lost."""
        self._process.kill()
        self._process.wait()
        self._listener.join()

    def is_running(self) -> bool:
        return self._process.poll() is None

    def _listen(self) -> None:
        assert self._process.stdout
        while chunk := self._process.stdout.read(65536):
            self.transcript += chunk.decode(errors="replace").replace("\r", "")

    def failure(self, what: str) -> MachineError:
        return MachineError(f"{what}\n--- the end of the serial output ---\n{self.transcript[-1500:]}")

    def until(self, what: str, has_happened: Callable[[], object], timeout: float = PATIENCE) -> None:
        """Asks `has_happened` until it answers with something true."""
        deadline, pause = time.monotonic() + timeout, 0.01
        while True:
            is_too_late = time.monotonic() > deadline or not self._listener.is_alive()
            if has_happened():
                return
            if is_too_late:
                raise self.failure(f"waited in vain for {what}")
            time.sleep(pause)
            pause = min(pause * 1.5, 0.3)

    def expect(self, pattern: str, timeout: float = PATIENCE) -> re.Match[str]:
        """Waits for serial output, later than the last match, that matches a regular expression."""
        wanted = re.compile(pattern, re.DOTALL)
        self.until(repr(pattern), lambda: wanted.search(self.transcript, self._read_up_to), timeout)
        match = wanted.search(self.transcript, self._read_up_to)
        assert match
        self._read_up_to = match.end()
        return match

    def send(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(f"{line}\n".encode())

    def attempt(self, command: str, timeout: float = PATIENCE) -> tuple[int, str]:
        """Runs one line of shell, and returns its status and output."""
        self._commands += 1
        mark = f"@{self._commands}"
        # The quotes keep an echo of the line from matching.
        self.send(f"echo {mark}'<'; {command}; echo {mark}'>'$?")
        match = self.expect(rf"{mark}<\n(.*?){mark}>(\d+)\n", timeout)
        return int(match[2]), match[1].strip()

    def run(self, command: str, timeout: float = PATIENCE) -> str:
        """Runs one line of shell, which must succeed, and returns its output."""
        status, output = self.attempt(command, timeout)
        if status != 0:
            raise self.failure(f"status {status} from: {command}")
        return output

    def until_true(self, command: str, timeout: float = PATIENCE) -> None:
        """Repeats one line of shell until it succeeds."""
        self.until(f"success of: {command}", lambda: self.attempt(command)[0] == 0, timeout)

    def qmp(self, command: str, arguments: dict[str, object] | None = None) -> object:
        try:
            self._qmp_socket.sendall(json.dumps({"execute": command, "arguments": arguments or {}}).encode())
            for line in self._replies:
                reply: dict[str, Any] = json.loads(line)
                if "return" in reply:
                    return reply["return"]
                if "error" in reply:
                    raise self.failure(f"QEMU refused {command}: {reply['error']['desc']}")
                if reply.get("event") == "DEVICE_DELETED":
                    self._removed.append(reply["data"].get("device", ""))
        except OSError as error:
            raise self.failure(f"QEMU did not answer {command}: {error}") from error
        raise self.failure(f"QEMU ended before it answered {command}")

    def screen(self) -> Picture:
        dump = self.folder / "screen.ppm"
        self.qmp("screendump", {"filename": str(dump)})
        return Picture.from_ppm(dump.read_bytes())

    def resize_panel(self, width: int, height: int) -> None:
        """Gives the panel a new EDID, with a hot-plug interrupt. QEMU does that for a VNC viewer whose window changes."""
        with socket.socket(socket.AF_UNIX) as viewer:
            viewer.settimeout(PATIENCE)
            viewer.connect(str(self.folder / "vnc"))
            # The protocol's version, no password and a shared screen, each in answer to the server.
            for heard, answer in ((12, b"RFB 003.008\n"), (2, b"\1"), (4, b"\1")):
                viewer.recv(heard, socket.MSG_WAITALL)
                viewer.sendall(answer)
            viewer.recv(1024)
            viewer.sendall(struct.pack(">BxHHBxIHHHHI", 251, width, height, 1, 0, 0, 0, width, height, 0))
            modes = "/sys/class/drm/card0-Virtual-1/modes"
            self.until_true(f"head -n 1 {modes} | grep -x {width}x{height} || ! echo detect >$(dirname {modes})/status")

    def look(self) -> None:
        """Waits, on the guest's clock, until a new screen takes a choice."""
        self.run("usleep 300000")

    def tap_key(self, key: str) -> None:
        """Presses and releases a key, named by its QEMU code, such as `1`, `kp_2` or `ret`."""
        self.qmp("send-key", {"keys": [{"type": "qcode", "data": key}]})

    def plug(self, name: str, driver: str, **properties: object) -> None:
        self.qmp("device_add", {"id": name, "driver": driver, **properties})
        self._plugged.append(name)

    def plug_stick(self, name: str, image: Path, read_only: bool = True) -> None:
        """Plugs a disk image into the machine's USB controller, which `-device qemu-xhci` provides."""
        self._commands += 1
        node = f"stick{self._commands}"
        file = {"driver": "file", "filename": str(image)}
        self.qmp("blockdev-add", {"driver": "raw", "node-name": node, "read-only": read_only, "file": file})
        self.plug(name, "usb-storage", drive=node, removable=True)

    def unplug(self, name: str) -> None:
        """Pulls a USB device out, with no warning to the guest."""
        self.qmp("device_del", {"id": name})
        self.until(f"the removal of {name}", lambda: self.qmp("query-status") and name in self._removed)
        self._removed.remove(name)
        self._plugged.remove(name)

    def unplug_all(self) -> None:
        for name in list(self._plugged):
            self.unplug(name)
