"""What make-image says of an original that it cannot use."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.vm.guest import tool

# A small disk like Raspberry Pi OS's, whose root has a feature that no e2fsprogs knows yet.
FROM_THE_FUTURE = """
truncate -s 24M disk.img && printf 'start=4MiB,size=8MiB,type=c\\nstart=12MiB,type=83\\n' | sfdisk -q disk.img
mkfs.vfat --offset 8192 disk.img 8192 && touch cmdline.txt config.txt && mcopy -i disk.img@@4M *.txt ::
mkfs.ext4 -q -F -E offset=12582912 disk.img 12M && debugfs -w -R 'feature FEATURE_C30' 'disk.img?offset=12582912'
"""


class MakeImageTest(unittest.TestCase):
    def test_a_root_that_is_too_new_for_this_machine_is_not_called_damaged(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        tool("sh", "-ec", FROM_THE_FUTURE, cwd=folder)
        command: list[str | Path] = [
            "packaging/make-image",
            folder / "disk.img",
            os.environ["DM_PACKAGE"],
            folder / "card.img",
        ]
        ended = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(ended.returncode, 1)
        self.assertIn("e2fsprogs is too old", ended.stderr)
