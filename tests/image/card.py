"""A machine that boots a card image as a Pi does: from the kernel and command line on its boot partition."""

import json
from pathlib import Path

from tests.rests import Rest, rests_in
from tests.vm.cartridge import blank_disk
from tests.vm.console import STEADY_CLOCK
from tests.vm.guest import tool
from tests.vm.machine import VIRT, Machine
from tests.vm.picture import Picture

Colour = tuple[int, int, int]
BOOT_PATIENCE = 900.0
# An emulated ffmpeg is slow to start.
PICTURE_PATIENCE = 300.0
# The card has no login, so the tests get their shell from the kernel's command line.
SERIAL_SHELL = "systemd.debug_shell=ttyAMA0 systemd.mask=serial-getty@ttyAMA0.service"
# The firmware then logs each screen as it comes to rest.
LOG_SCREENS = "systemd.setenv=DM_LOG=debug"


def partitioned_stick(image: Path, game: Path) -> Path:
    """FAT32 in a partition table, as sticks are sold."""
    blank_disk(image, "sh", "-c", 'echo start=1MiB,type=c | /sbin/sfdisk "$0"')
    tool("/sbin/mkfs.vfat", "-F", "32", "--offset", "2048", image)
    tool("env", "LC_ALL=C.UTF-8", "mcopy", "-s", "-i", f"{image}@@1M", *game.iterdir(), "::")
    return image


class Card:
    """A copy of an image, to write to."""

    def __init__(self, image: Path, folder: Path) -> None:
        self.folder, self.path = folder, folder / "card.img"
        tool("cp", "--sparse=always", image, self.path)
        table = json.loads(tool("/sbin/sfdisk", "--json", self.path))["partitiontable"]
        starts: list[int] = [partition["start"] * 512 for partition in table["partitions"]]
        self.boot_offset, self.root_offset, self.saves_offset = starts[:3]

    def boot_file(self, name: str) -> Path:
        tool("mcopy", "-n", "-i", f"{self.path}@@{self.boot_offset}", f"::{name}", self.folder)
        return self.folder / name

    def edit_settings(self, changes: dict[str, str]) -> None:
        """As an owner does, with the card in another computer."""
        file = self.boot_file("dm-console.toml")
        text = file.read_text()
        for old, new in changes.items():
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        file.write_text(text, newline="\r\n")
        self.copy_in(file)

    def copy_in(self, file: Path) -> None:
        tool("mcopy", "-o", "-i", f"{self.path}@@{self.boot_offset}", file, "::")

    def root_checksum(self) -> str:
        return tool(
            "sh", "-c", f'head -c {self.saves_offset} "$0" | tail -c +{self.root_offset + 1} | cksum', self.path
        )

    def system_checksum(self) -> str:
        """Of all that comes before the saves."""
        return tool("sh", "-c", f'head -c {self.saves_offset} "$0" | cksum', self.path)

    def ruin_saves(self) -> None:
        with self.path.open("r+b") as file:
            file.seek(self.saves_offset)
            file.write(bytes(1 << 20))


class Console(Machine):
    """The card is a USB disk here, so its own FAT partition must not be taken for a cartridge."""

    def __init__(self, card: Card, extra_options: str = LOG_SCREENS) -> None:
        options = card.boot_file("cmdline.txt").read_text().strip().replace("serial0", "ttyAMA0")
        arguments = [
            *VIRT,
            *STEADY_CLOCK,
            *("-kernel", str(card.boot_file("kernel8.img")), "-initrd", str(card.boot_file("initramfs8"))),
            *("-append", f"{options} {SERIAL_SHELL} {extra_options}", "-audiodev", "none,id=speaker"),
            *("-device", "virtio-gpu-pci,xres=720,yres=1280", "-device", "qemu-xhci,p2=8,p3=8", "-device", "usb-kbd"),
            *("-drive", f"if=none,id=card,format=raw,file={card.path}", "-device", "usb-storage,drive=card"),
        ]
        super().__init__(arguments)

    def reach_the_shell(self) -> None:
        self.expect("# $", BOOT_PATIENCE)
        self.send("stty -echo cols 400; PS1=; export SYSTEMD_PAGER= SYSTEMD_COLORS=0")

    def boot(self) -> None:
        self.reach_the_shell()
        self.run("until systemctl -q is-active dm-console; do sleep 3; done", BOOT_PATIENCE)

    def service(self, name: str) -> str:
        return self.run(f"systemctl show dm-console --value --property {name}")

    def run_as_service(self, command: str) -> None:
        """Runs one line of shell, which must succeed, confined as the service is."""
        unwanted = "^(Type|ExecStart|Restart|Watchdog|TTY|StandardInput|RuntimeDirectory)"
        unit = "/run/systemd/system/confined.service"
        self.run(f"grep -vE '{unwanted}' /usr/lib/systemd/system/dm-console.service >{unit}")
        self.run(f"""printf '[Service]\\nType=oneshot\\nExecStart=sh -c "{command}"' >>{unit}""")
        self.run("systemctl start confined")

    def log(self) -> str:
        return self.run("journalctl --unit dm-console --output cat")

    def until_logged(self, words: str) -> None:
        self.until(f"{words!r} in the journal", lambda: words in self.log())

    def rests(self) -> list[Rest]:
        return rests_in(self.log())

    def until_at(self, screen: str, page: str | None = None) -> None:
        """Waits until this screen is the last to have come to rest."""

        def is_there() -> bool:
            return any(last.screen == screen and page in (None, last.page) for last in self.rests()[-1:])

        self.until(f"the screen {screen} on the page {page}", is_there, PICTURE_PATIENCE)

    def move_to(self, row: str) -> None:
        """Waits for a list that has the row with this id, and brings the cursor to it."""
        self.until(f"a list with the row {row}", lambda: any(row in last.rows for last in self.rests()[-1:]))
        self.press(*self.rests()[-1].way_to(row))

    def pick(self, *rows: str) -> None:
        for row in rows:
            self.move_to(row)
            self.press("2")

    def until_ready_for_keys(self) -> None:
        self.until_logged("listening to")

    def program(self) -> str:
        """The file that the service runs."""
        return self.run(f"readlink /proc/{self.service('MainPID')}/exe")

    def sticks(self) -> list[str]:
        """The type and options of each mount, as the service sees them."""
        mounts = self.run(f"cat /proc/{self.service('MainPID')}/mounts").splitlines()
        return [" ".join(mount.split()[2:4]) for mount in mounts if " /media/dm-console/" in mount]

    def press(self, *keys: str) -> None:
        """Down and up go together, so that a busy host cannot stretch a press into a hold."""
        for key in keys:
            self._send_key(key, True, False)
            self.run("sleep 1")

    def hold(self, key: str, seconds: int = 2) -> None:
        self._send_key(key, True)
        self.run(f"sleep {seconds}")
        self._send_key(key, False)

    def _send_key(self, key: str, *downs: bool) -> None:
        events = [{"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}} for down in downs]
        self.qmp("input-send-event", {"events": events})

    def shows(self, colour: Colour) -> bool:
        """Whether the middle of a page's picture has this colour."""
        screen: Picture = self.screen()
        at = (screen.height // 4 * screen.width + screen.width // 2) * 3
        return all(abs(seen - wanted) < 40 for seen, wanted in zip(screen.rgb[at : at + 3], colour, strict=True))

    def until_shown(self, colour: Colour) -> None:
        self.until(f"a picture of the colour {colour}", lambda: self.shows(colour), PICTURE_PATIENCE)
