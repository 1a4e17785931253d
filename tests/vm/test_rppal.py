"""GPIO through rppal, which needs the registers of a Raspberry Pi."""

import shutil
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path

from tests.vm.cartridge import mock_frames, write_tour
from tests.vm.console import BUTTON_PINS, LIGHT_PINS, STEADY_CLOCK, VIRT_MODULES, Console, virt_with_panel
from tests.vm.guest import boot_arguments, tool, unpacked

# The BCM2837's registers that set, clear and read pins 0 to 31.
SET, CLEAR, LEVELS = 0x3F20001C, 0x3F200028, 0x3F200034
FRAMEBUFFER = 0x3C100000
# Five bits of red or blue lose up to seven of 255.
RGB565_ERROR = 7


class EmulatedPi3(Console):
    """QEMU gives its pins no pull-ups and no interrupts, and an input the level that was last written to it."""

    def boot(self) -> None:
        self.expect("the guest is up")
        self.run(f"up={SET} down={CLEAR}; pull() {{ devmem $(($2)) 32 $((1 << $1)); }}")
        for pin in BUTTON_PINS.values():
            self.run(f"pull {pin} up")

    def light_samples(self) -> Sequence[set[str]]:
        """Read by QEMU, from outside the guest."""
        replies = (self.qmp("human-monitor-command", {"command-line": f"xp/1wx {LEVELS}"}) for _ in range(10))
        levels = (int(str(reply).split()[-1], 16) for reply in replies)
        return [{light for light, pin in LIGHT_PINS.items() if level >> pin & 1} for level in levels]


def pi3_device_tree(folder: Path) -> Path:
    tree = Path(shutil.copy(unpacked("lib/modules/*/dtb/broadcom/bcm2837-rpi-3-b.dtb"), folder))

    def put(node: str, name: str, *values: str | int) -> None:
        kind = "u" if values and isinstance(values[0], int) else "s"
        tool("fdtput", "--auto-path", "--type", kind, tree, node, name, *map(str, values))

    # It would take the serial port.
    tool("fdtput", "--remove", tree, "/soc/serial@7e201000/bluetooth")
    # QEMU sets this up, and a Pi's loader would describe it.
    framebuffer = f"/framebuffer@{FRAMEBUFFER:x}"
    put(framebuffer, "reg", FRAMEBUFFER, 640 * 480 * 2)
    put(framebuffer, "compatible", "simple-framebuffer")
    put(framebuffer, "format", "r5g6b5")
    for name, value in {"width": 640, "height": 480, "stride": 640 * 2}.items():
        put(framebuffer, name, value)
    # The kernel would promise edges that never come. While it holds the lines itself, the firmware polls them.
    hog = "/soc/gpio@7e200000/buttons-hog"
    put(hog, "gpios", *(cell for pin in BUTTON_PINS.values() for cell in (pin, 0)))
    put(hog, "gpio-hog")
    put(hog, "input")
    return tree


class RppalTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = write_tour(self.folder / "files/tour")
        self.frames = mock_frames(self.game, "480x640", ["1", "2", "a", "a", "3"])

    def test_an_emulated_pi_3_reads_every_button_and_drives_every_light(self) -> None:
        board = ["-machine", "raspi3b", *STEADY_CLOCK, "-dtb", str(pi3_device_tree(self.folder))]
        options = "console=ttyAMA0 iomem=relaxed"
        with EmulatedPi3(board + boot_arguments(self.folder, [], self.game.parent, options)) as pi:
            pi.boot()
            pi.start("rotation = 90", game="/tour")
            self.assertRegex(pi.log(), "(?s)fbdev at 16 bits.*Buttons: .* rppal.*Lights: .* rppal")
            lights = ["green", "orange", "red", "orange", "blue", "orange"]
            for button, frame, light in zip([None, "1", "2", "a", "a", "3"], self.frames, lights, strict=True):
                if button:
                    pi.press(button)
                pi.until_shown(frame.turned(90), RGB565_ERROR)
                pi.until_lit(light)
            # These pins keep their levels when the program ends, as real ones do.
            pi.stop()
            pi.until_lit()

    def test_interrupts_take_bouncing_presses_on_a_stand_in_for_a_pi_5(self) -> None:
        """QEMU has no Pi 5. Edges come from gpio-sim, and a file stands for the RP1's registers."""
        with Console(virt_with_panel(480, 640) + boot_arguments(self.folder, VIRT_MODULES, self.game.parent)) as pi:
            pi.boot()
            pi.run("become_pi_5")
            for pin in BUTTON_PINS.values():
                pi.run(f"settle {pin} up down 0")
            pi.start(game="/tour")
            self.assertIn("All four are read through rppal", pi.log())
            pi.until_shown(self.frames[0])
            for button, frame in zip(["1", "2", "a", "a", "3"], self.frames[1:], strict=True):
                pi.press(button, bounces=6)
                pi.until_shown(frame)
            pi.stop()
