"""A machine with the firmware on it, worked as an owner works a console."""

import os
from collections.abc import Sequence
from pathlib import Path

from tests.vm.cartridge import SEED
from tests.vm.machine import VIRT, Machine, MachineError
from tests.vm.picture import Picture

# By the names that `replay` gives them.
BUTTON_PINS = {"1": 5, "2": 6, "3": 13, "a": 19}
LIGHT_PINS = {"green": 16, "blue": 26, "orange": 20, "red": 21}
# The guest's clock counts its instructions, so a busy host cannot stretch a press into a hold, or a bounce into a press.
STEADY_CLOCK = ["-icount", "shift=1"]
VIRT_MODULES = ["virtio_pci", "virtio_gpu", "gpio_sim"]


def virt_with_panel(width: int, height: int) -> list[str]:
    return [*VIRT, *STEADY_CLOCK, "-device", f"virtio-gpu-pci,xres={width},yres={height}"]


class Console(Machine):
    """Its buttons and lights are lines of gpio-sim; tests/vm/bench.sh has the guest's half of each method."""

    def boot(self) -> None:
        self.expect("the guest is up")
        self.run("make_header")

    def start(self, config: str = "rotation = 0", game: str = "") -> None:
        """`config` is TOML on one line, with `\\n` between its keys."""
        self.run(f"printf '{config}' >/etc/config.toml")
        self.run(f"start run --config /etc/config.toml --data-dir /data --seed {SEED} {game}")
        self.until_logged("the console is ready")

    def stop(self) -> None:
        self.run("finish TERM")

    def log(self) -> str:
        return self.run("cat /log")

    def until_logged(self, words: str) -> None:
        self.until(f"{words!r} in the log", lambda: words in self.log())

    def press(self, button: str, bounces: int = 0) -> None:
        self.look()
        self.run(f"press {BUTTON_PINS[button]} {bounces}")

    def light_samples(self) -> Sequence[set[str]]:
        """The lights that are lit at each of several instants."""
        lines = self.run(f"sample {' '.join(map(str, LIGHT_PINS.values()))}").split()
        return [{light for light, level in zip(LIGHT_PINS, line, strict=True) if level == "1"} for line in lines]

    def until_lit(self, *lights: str) -> None:
        """Waits until these lights, and no others, shine steadily."""
        self.until(f"the lights {lights}", lambda: all(lit == set(lights) for lit in self.light_samples()))

    def until_shown(self, frame: Picture, tolerance: int = 0) -> None:
        try:
            self.until("the mock's frame", lambda: self.screen().matches(frame, tolerance))
        except MachineError as error:
            folder = Path(os.environ["DM_VM_FAILURES"], self.folder.name + f"-{len(self.transcript)}")
            folder.mkdir(parents=True)
            frame.save_png(folder / "expected.png")
            self.screen().save_png(folder / "screen.png")
            error.add_note(f"--- both pictures are in {folder}; the log ---\n{self.log()}")
            raise

    def until_still(self) -> Picture:
        """Waits for a screen that the mock does not draw, and returns it."""
        screens = [self.screen()]

        def has_stayed() -> bool:
            is_busy = self.attempt("usleep 300000; is_busy")[0] == 0
            screens.append(self.screen())
            return not is_busy and screens[-1] == screens[-2]

        self.until("a still screen", has_stayed)
        return screens[-1]

    def insert(self, image: Path, filesystem: str = "vfat") -> None:
        self.plug_stick("stick", image)
        self.until_true(f"mount_stick {filesystem}")
