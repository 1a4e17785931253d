"""A console with every device, and the mock's frames of the game that it plays."""

import tempfile
import unittest
from pathlib import Path
from typing import ClassVar

from tests.vm.cartridge import TONES, fat_stick, mock_frames, write_tour
from tests.vm.console import VIRT_MODULES, Console, virt_with_panel
from tests.vm.guest import boot_arguments
from tests.vm.picture import Picture
from tests.vm.sound import Recording

USB = ["xhci_pci", "usbhid", "hid_generic", "uhid", "evdev", "usb_storage", "sd_mod", "snd_usb_audio"]
FILESYSTEMS = ["vfat", "exfat", "nls_cp437", "nls_ascii", "nls_utf8"]
BUILT_IN_SOUND = ["snd_hda_codec_generic", "snd_hda_intel"]
SCREENS = ["gate", "hall", "bridge", "result", "garden", "cellar"]


class ConsoleCase(unittest.TestCase):
    """One machine serves every test, and each starts the firmware afresh."""

    folder: ClassVar[Path]
    console: ClassVar[Console]
    stick: ClassVar[Path]
    frames: ClassVar[dict[str, Picture]]
    recordings: ClassVar[dict[str, Recording]]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        game = write_tour(folder / "files/tour")
        cls.stick = fat_stick(folder / "stick", game)
        cls.recordings = {name: Recording(folder, name) for name in ("built-in", "usb", "usb-again", "usb-named")}
        arguments = [
            *virt_with_panel(1280, 720),
            *boot_arguments(folder, VIRT_MODULES + USB + FILESYSTEMS + BUILT_IN_SOUND, game.parent),
            *(argument for recording in cls.recordings.values() for argument in recording.arguments()),
            *("-device", "qemu-xhci", "-device", "intel-hda", "-device", "hda-output,audiodev=built-in,mixer=off"),
        ]
        cls.console = cls.enterClassContext(Console(arguments))
        frames = mock_frames(game, "720x1280", ["1", "2", "a", "a", "2"])
        cls.frames = dict(zip(SCREENS, frames, strict=True))
        cls.console.boot()

    def tearDown(self) -> None:
        self.console.attempt("finish KILL; umount -l /media/dm-console/*; rm -rf /data/*")
        self.console.unplug_all()
        self.console.until_true("! ls /dev/sd? /proc/asound/card1 2>/dev/null | grep -q .")

    def until_on(self, screen: str, degrees: int = 90) -> None:
        self.console.until_shown(self.frames[screen].turned(degrees))

    def until_heard(self, card: str, page: str) -> None:
        self.console.until(f"the {page}'s tone on {card}", lambda: self.recordings[card].has_played(TONES[page]))
