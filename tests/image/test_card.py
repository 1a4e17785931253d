"""The card image under systemd: the hardened service, the udev rule, the read-only root and the saves."""

import contextlib
import os
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from tests.image.card import BOOT_PATIENCE, Card, Colour, Console
from tests.vm.cartridge import blank_disk, page, write_game
from tests.vm.guest import tool
from tests.vm.sound import write_tone

IMAGE = Path(os.environ["DM_CARD"])
GATE, HALL, FILM = (255, 0, 0), (0, 255, 0), (0, 0, 255)
ASKED_NOTHING = {"#rotation = 90": "rotation = 0"}


def paint(path: Path, colour: Colour, frames: int = 1) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    tool("ffmpeg", "-f", "lavfi", "-i", f"color=0x{bytes(colour).hex()}:64x64", "-frames:v", str(frames), path)


def write_cartridge(folder: Path) -> Path:
    """Each page is one colour. The last is a video, and one picture has a name that needs UTF-8."""
    pages = {
        "gate": page("A gate stands open.", "green", "hall") | {"image": "grille-é-門.jpg"},
        "hall": page("The hall hums.", "orange", "cinema"),
        "cinema": page("A film is showing.", "blue", "gate"),
    }
    write_game(folder, pages)
    paint(folder / "images/grille-é-門.jpg", GATE)
    paint(folder / "images/hall.jpg", HALL)
    paint(folder / "images/animations/cinema.mp4", FILM, frames=5)
    write_tone(folder / "audio/gate.wav", hertz=500, seconds=3)
    return folder


class CardTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(dir=IMAGE.parent)))
        self.card = Card(IMAGE, self.folder)
        self.game = write_cartridge(self.folder / "game")

    def fat_stick(self) -> Path:
        """With a partition table, as sticks are sold."""
        stick = blank_disk(self.folder / "fat", "sh", "-c", 'echo start=1MiB,type=c | /sbin/sfdisk "$0"')
        tool("/sbin/mkfs.vfat", "-F", "32", "--offset", "2048", stick)
        tool("env", "LC_ALL=C.UTF-8", "mcopy", "-s", "-i", f"{stick}@@1M", *self.game.iterdir(), "::")
        return stick

    @contextlib.contextmanager
    def booted(self, stick: Path | None = None) -> Iterator[Console]:
        """`stick` is in before the kernel starts. Ends by pulling the plug."""
        with Console(self.card) as console:
            if stick:
                console.plug_stick("stick", stick, read_only=False)
            try:
                console.boot()
                yield console
            except AssertionError as error:
                if console.is_running():
                    picture = IMAGE.with_name(f"{self._testMethodName}.png")
                    console.screen().save_png(picture)
                    console.send("\x03")
                    error.add_note(f"--- the screen is in {picture}; the journal ---\n{console.log()}")
                raise

    def test_a_game_on_a_stick_outlasts_a_pulled_plug_and_the_system_is_never_written(self) -> None:
        stick, system = self.fat_stick(), self.card.system_checksum()
        stick_contents = stick.read_bytes()
        with self.booted() as console:
            console.until_logged("listening to")
            self.assertEqual(console.sticks(), [])
            console.press("2")  # The picture is upright as it is.
            console.plug_stick("stick", stick, read_only=False)
            console.until_shown(GATE)
            (mount,) = console.sticks()
            self.assertRegex(mount, "^vfat ro,nosuid,nodev,noexec")
            console.press("1")
            console.until_shown(HALL)
            console.until_true("""grep -qE '"page": ?"hall"' /var/lib/dm-console/saves/*.json""")
            console.run("sleep 2")
            self.assertEqual(console.service("NRestarts"), "0")

        with self.booted(stick) as console:
            console.until_logged("a stick is mounted")
            console.run("sleep 10")
            console.press("2")  # Continue.
            console.until_shown(HALL)
            console.press("1")
            console.until_shown(FILM)

            console.unplug("stick")
            console.until("the library", lambda: not console.shows(FILM))
            console.until("the stick's mount to go", lambda: not console.sticks())
            console.plug_stick("blank", blank_disk(self.folder / "exfat", "/sbin/mkfs.exfat"))
            console.until("the exFAT mount", console.sticks)
            self.assertRegex(console.sticks()[0], "^exfat ro,nosuid,nodev,noexec")
            self.assertEqual(console.service("NRestarts"), "0")

            # The menu, up to its last row, and past "Stay on" to "Power off".
            console.press("ret", "1", "2", "3")
            console.tap_key("2")
            console.until("the power to go off", lambda: not console.is_running())
        self.assertEqual(self.card.system_checksum(), system)
        self.assertEqual(stick.read_bytes(), stick_contents)

    def test_the_service_is_confined_reaches_its_devices_and_recovers_from_a_hang(self) -> None:
        # QEMU's own GPIO chip has eight lines.
        chip = {'#gpio_chip = "pinctrl-rp1"': 'gpio_chip = "9030000.pl061"', "green = 16": "green = 0"}
        self.card.edit_settings(ASKED_NOTHING | chip)
        with self.booted() as console:
            self.assertEqual(console.run("systemctl is-system-running --wait"), "running")
            self.assertNotEqual(console.attempt("systemctl is-active getty@tty1")[0], 0)
            process = console.service("MainPID")
            self.assertEqual(console.run(f"stat -c %U /proc/{process}"), "dm-console")
            status = console.run(f"cat /proc/{process}/status")
            for line in (r"CapBnd:\s+0+\n", r"NoNewPrivs:\s+1", r"Seccomp:\s+2"):
                self.assertRegex(status, line)
            console.run("test -s /var/lib/dm-console/assets/insert_cart.jpg")

            self.assertIn("through DRM", console.log())
            console.until_true(r"grep -E 'gpio-[0-9]+ .*\|dm-console.* out' /sys/kernel/debug/gpio")
            console.plug("sound", "usb-audio", audiodev="speaker")
            console.until_true("udevadm settle && test -e /dev/snd/pcmC0D0p")
            console.plug_stick("stick", self.fat_stick())
            console.until_shown(GATE)
            console.until_logged("sound is back")
            console.run(f"ls -l /proc/{process}/fd | grep /dev/snd/pcmC0D0p")

            console.run_as_service("echo Hello | espeak-ng --stdin --stdout | wc -c | grep .....")

            console.run(f"kill -STOP {process}")
            console.until_logged("Watchdog timeout")
            console.until("a restart", lambda: console.log().count("the console is ready") == 2)

            # It shares this boot, as each takes minutes.
            self.check_setup_and_removal(console)

    def check_setup_and_removal(self, console: Console) -> None:
        """Setup stops a stock player, and removing the package brings it back."""
        console.run("mount -o remount,rw /")
        console.run(r"printf '#!/bin/sh\ntouch /run/played' >/opt/console.py; chmod +x /opt/console.py")
        console.run(r"printf '[Service]\nType=oneshot\nExecStart=/opt/console.py' >/etc/systemd/system/dm.service")
        self.assertIn("dm.service no longer starts", console.run("dm-console setup"))
        self.assertEqual(console.run("systemctl get-default"), "multi-user.target")
        console.run("systemctl daemon-reload; systemctl start dm && test ! -e /run/played")

        console.run("dpkg --remove dm-console", BOOT_PATIENCE)
        self.assertEqual(console.run("systemctl get-default"), "graphical.target")
        console.run("systemctl daemon-reload; systemctl start dm && test -e /run/played")
        console.run("! systemctl is-active dm-console && test -s /var/lib/dm-console/assets/insert_cart.jpg")

    def test_games_play_when_the_partition_for_saves_is_ruined(self) -> None:
        self.card.edit_settings(ASKED_NOTHING)
        self.card.ruin_saves()
        with self.booted(self.fat_stick()) as console:
            console.until_shown(GATE)
            console.press("1")
            console.until_shown(HALL)
