"""Updates from a package on the card's first partition, and what is left running when one goes wrong."""

import os
import re
from pathlib import Path

from tests.image.card import BOOT_PATIENCE, Console
from tests.image.card_case import ASKED_NOTHING, GATE, HALL, CardCase
from tests.vm.guest import tool

PACKAGE = Path(os.environ["DM_PACKAGE"])
CARDS_OWN, UPDATED = "/usr/bin/dm-console", "/opt/dm-console/dm-console"


class UpdateTest(CardCase):
    def setUp(self) -> None:
        super().setUp()
        self.card.edit_settings(ASKED_NOTHING)

    def package(self, version: str, program: str | None = None) -> Path:
        """The release package under another version, perhaps with a script for its program."""
        tree = self.folder / version
        package = self.folder / f"dm-console_{version}_arm64.deb"
        tool("dpkg-deb", "--raw-extract", PACKAGE, tree)
        control = tree / "DEBIAN/control"
        control.write_text(re.sub("(?m)^Version: .*", f"Version: {version}", control.read_text()))
        if program:
            (tree / "usr/bin/dm-console").write_text(f"#!/bin/sh\n{program}\n")
            (tree / "usr/share/dm-console/program.sha256").write_text(tool("sha256sum", tree / "usr/bin/dm-console"))
        tool("dpkg-deb", "--root-owner-group", "-Zgzip", "-z1", "--build", tree, package)
        return package

    def check_news(self, console: Console, words: str, program: str) -> None:
        """Waits for the update to end, and reads its message."""
        console.until_true("systemctl show dm-console-update -P SubState | grep -x exited", BOOT_PATIENCE)
        console.until_true("systemctl -q is-active dm-console")
        self.assertIn(words, console.run("cat /run/dm-console-update/news"))
        console.until_at("Text")
        self.assertEqual(console.program(), program)
        self.keep_picture(console, words)

    def check_the_save(self, console: Console) -> None:
        console.until_true("journalctl -I -u dm-console | grep -q 'listening to'")
        console.plug_stick("stick", self.fat_stick())
        console.until_logged("a stick is mounted")
        console.press("ret")
        console.until_at("Resume")
        console.press("1")
        console.until_shown(HALL)

    def test_an_update_keeps_a_save_and_a_later_one_that_does_not_come_up_falls_back_to_it(self) -> None:
        root = self.card.root_checksum()
        # A package on a stick, even one that is in at the start, is not looked at.
        self.package("9.0.0").rename(self.game / PACKAGE.name)
        with self.booted(self.fat_stick()) as console:
            console.until_shown(GATE)
            console.until_ready_for_keys()
            console.press("1")
            console.until_at("Page", "hall")
            self.assertEqual(console.run("ls /opt/dm-console"), "lost+found")
        (self.game / PACKAGE.name).unlink()

        self.card.copy_in(PACKAGE)
        with self.booted() as console:
            self.check_news(console, "is installed", UPDATED)
            self.assertIn('the screen says "Updating"', console.run("journalctl -u dm-console-update"))
            self.assertEqual(console.run("findmnt -no FS-OPTIONS /opt/dm-console | cut -d, -f1"), "ro")
            self.check_the_save(console)

        self.card.copy_in(self.package("9.1.0", program="exit 1"))
        with self.booted() as console:
            self.check_news(console, "Version 9.1.0 did not start", UPDATED)
            self.check_the_save(console)
        self.assertEqual(self.card.root_checksum(), root)

    def test_a_cut_off_file_and_a_pulled_plug_leave_the_old_firmware_running(self) -> None:
        cut_off = self.folder / PACKAGE.name
        cut_off.write_bytes(PACKAGE.read_bytes()[: PACKAGE.stat().st_size // 2])
        self.card.copy_in(cut_off)
        with self.booted() as console:
            self.check_news(console, "is cut off or damaged", CARDS_OWN)

        self.card.copy_in(PACKAGE)
        for moment in ("/opt/dm-console/unpacked/usr/bin/dm-console", "/run/dm-console-update/dm-console"):
            with Console(self.card) as console:
                console.reach_the_shell()
                console.run(f"until test -s {moment}; do sleep 0.2; done", BOOT_PATIENCE)
                self.keep_picture(console, f"updating-{len(moment)}")
            with self.booted() as console:
                self.check_news(console, "The power went off", CARDS_OWN)

        with self.booted() as console:
            self.check_news(console, "is installed", UPDATED)
