"""A backup and a report on a stick, which the firmware itself cannot write to."""

from pathlib import Path

from tests.image.card import Card, Console
from tests.image.card_case import ASKED_NOTHING, GATE, HALL, IMAGE, CardCase
from tests.vm.cartridge import blank_disk
from tests.vm.guest import tool

# Each is so many rows up from the top of its menu.
SETTINGS = 4
DOCTOR = 3
ABOUT = 4
BACK_UP = 3
RESTORE = 2
REPORT = 1


class BackupTest(CardCase):
    def choose(self, console: Console, *rows_up: int) -> None:
        console.hold("ret")
        console.until_at("Menu")
        for rows in rows_up:
            console.press(*"1" * rows, "2")

    def read(self, stick: Path, name: str) -> str:
        return tool("mtype", "-i", f"{stick}@@1M", f"::{name}")

    def until_written(self, console: Console, name: str) -> None:
        console.until_true(f"journalctl -u 'dm-console-stick@*' | grep -F 'Ok(\"{name}\")'")
        console.until(
            "the stick to be read-only", lambda: all(mount.split()[1][:3] == "ro," for mount in console.sticks())
        )
        self.go_back_to_the_page(console)

    def go_back_to_the_page(self, console: Console) -> None:
        console.until_at("Text")
        console.press("ret", "ret", "ret")
        console.until_at("Page")

    def test_a_backup_is_restored_onto_a_fresh_card(self) -> None:
        self.card.edit_settings(ASKED_NOTHING)
        stick = self.fat_stick()
        with self.booted(stick) as console:
            console.until_shown(GATE)
            console.until_ready_for_keys()
            console.press("1")
            console.until_at("Page", "hall")
            self.choose(console, SETTINGS, BACK_UP)
            self.until_written(console, "dm-console-backup-1.zip")
            self.choose(console, DOCTOR, REPORT)
            self.until_written(console, "dm-console-report-1.txt")
            self.choose(console, SETTINGS, ABOUT)
            console.until_at("Text")
            self.keep_picture(console, "about")
            self.go_back_to_the_page(console)

            console.plug_stick("exfat", blank_disk(self.folder / "exfat", "/sbin/mkfs.exfat"), read_only=False)
            console.until("the second stick", lambda: len(console.sticks()) == 2)
            self.choose(console, SETTINGS, BACK_UP)
            console.until_true("ls /media/dm-console/*/dm-console-backup-1.zip | wc -l | grep -x 2")
            console.run("sleep 2")
            self.go_back_to_the_page(console)

            console.plug_stick("locked", blank_disk(self.folder / "locked", "/sbin/mkfs.vfat"))
            console.until("the third stick", lambda: len(console.sticks()) == 3)
            self.choose(console, SETTINGS, BACK_UP)
            console.until_true("journalctl -u 'dm-console-stick@*' | grep -F 'Err(\"it is write-protected\")'")

        report = self.read(stick, "dm-console-report-1.txt")
        IMAGE.with_name("report.txt").write_text(report)
        for words in ("Version: ", "ok     Display", "PRETTY_NAME", "the console is ready"):
            self.assertIn(words, report)
        tool("sh", "-c", 'tail -c +1048577 "$0" >"$0.partition" && /sbin/fsck.vfat -n "$0.partition"', stick)

        self.card = Card(IMAGE, self.folder)
        self.card.edit_settings(ASKED_NOTHING)
        with self.booted(stick) as console:
            console.until_shown(GATE)
            console.until_ready_for_keys()
            # The gate's sum cannot be read from here, so it is given a code whose key is beside the cursor.
            console.run("""echo '{"code": "0000"}' >/var/lib/dm-console/settings.json""")
            self.choose(console, SETTINGS, RESTORE)
            console.press("1", *"2222")
            console.until_at("Settings")
            console.press("2")
            console.until_at("Resume")
            console.press("1")
            console.until_shown(HALL)
