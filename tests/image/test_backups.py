"""A backup and a report on a stick, which the firmware itself cannot write to."""

import zipfile
from pathlib import Path

from tests.image.card import Console
from tests.image.card_case import ASKED_NOTHING, GATE, IMAGE, CardCase
from tests.vm.cartridge import blank_disk
from tests.vm.guest import tool


class BackupTest(CardCase):
    def choose(self, console: Console, *rows: str) -> None:
        console.hold("ret")
        console.pick(*rows)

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

    def test_backups_and_a_report_reach_fat32_and_exfat_and_a_locked_stick_is_named(self) -> None:
        self.card.edit_settings(ASKED_NOTHING)
        stick = self.fat_stick()
        with self.booted(stick) as console:
            console.until_shown(GATE)
            console.until_ready_for_keys()
            console.press("1")
            console.until_at("Page", "hall")
            self.choose(console, "settings", "backup")
            self.until_written(console, "dm-console-backup-1.zip")
            self.choose(console, "test", "report")
            self.until_written(console, "dm-console-report-1.txt")
            # The confined service can read what the system wrote. `replay` tests the restoring of it.
            console.run_as_service("cksum /media/dm-console/*/dm-console-backup-1.zip")

            console.plug_stick("exfat", blank_disk(self.folder / "exfat", "/sbin/mkfs.exfat"), read_only=False)
            console.until("the second stick", lambda: len(console.sticks()) == 2)
            self.choose(console, "settings", "backup")
            console.until_true("ls /media/dm-console/*/dm-console-backup-1.zip | wc -l | grep -x 2")
            console.run("sleep 2")
            self.go_back_to_the_page(console)

            console.plug_stick("locked", blank_disk(self.folder / "locked", "/sbin/mkfs.vfat"))
            console.until("the third stick", lambda: len(console.sticks()) == 3)
            self.choose(console, "settings", "backup")
            console.until_true("journalctl -u 'dm-console-stick@*' | grep -F 'Err(\"it is write-protected\")'")

        report = self.read(stick, "dm-console-report-1.txt")
        IMAGE.with_name("report.txt").write_text(report)
        for words in ("Version: ", "ok     Display", "PRETTY_NAME", "the console is ready"):
            self.assertIn(words, report)
        tool("sh", "-c", 'tail -c +1048577 "$0" >"$0.partition" && /sbin/fsck.vfat -n "$0.partition"', stick)
        tool("mcopy", "-i", f"{stick}@@1M", "::dm-console-backup-1.zip", self.folder)
        with zipfile.ZipFile(self.folder / "dm-console-backup-1.zip") as backup:
            self.assertTrue(any(b'"hall"' in backup.read(name) for name in backup.namelist()))
