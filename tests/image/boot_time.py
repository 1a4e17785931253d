"""Times a card's boot on QEMU's counted clock: python3 -m tests.image.boot_time CARD.img"""

import re
import statistics
import sys
import tempfile
from pathlib import Path

from tests.image.card import BOOT_PATIENCE, Card, Console
from tests.vm.guest import tool

BOOTS = 3


def seconds_after_the_hand_over(card: Card) -> tuple[float, float]:
    """When systemd started, and when the library was shown."""
    with Console(card, extra_options="") as console:
        console.reach_the_shell()
        # Asking takes the one processor from the boot, so it is done seldom.
        console.run("until sleep 15 && systemctl -q is-active dm-console; do true; done", BOOT_PATIENCE)
        (hand_over,) = re.findall(r"([0-9.]+)\] Run /init as init", console.run("dmesg | grep 'as init'"))
        systemd = console.run("systemctl show --value --property UserspaceTimestampMonotonic")
        library = console.service("ActiveEnterTimestampMonotonic")
        console.run("sync")
        return int(systemd) / 1e6 - float(hand_over), int(library) / 1e6 - float(hand_over)


def main() -> None:
    image = Path(sys.argv[1])
    with tempfile.TemporaryDirectory(dir=image.parent) as folder:
        card = Card(image, Path(folder))
        card.edit_settings({"#rotation = 90": "rotation = 0", '#language = "en"': 'language = "en"'})
        tool("sync")
        times = [seconds_after_the_hand_over(card) for _ in range(BOOTS)]
    for what, seconds in zip(("systemd starts", "The library shows"), zip(*times, strict=True), strict=True):
        print(f"{what}: {statistics.median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")


if __name__ == "__main__":
    main()
