"""Times a card's boot on QEMU's counted clock: python3 -m tests.image.boot_time CARD.img"""

import re
import statistics
import sys
import tempfile
from pathlib import Path

from tests.image.card import BOOT_PATIENCE, Card, Console, partitioned_stick
from tests.vm.guest import tool

BOOTS = 3
GAME = Path("games/the-thaw-bell")


def seconds_after_the_hand_over(card: Card, stick: Path | None) -> tuple[float, float]:
    """When systemd started, and when the console's first frame was shown."""
    with Console(card) as console:
        if stick:
            console.plug_stick("stick", stick)
        console.reach_the_shell()
        # Asking takes the one processor from the boot, so it is done seldom.
        console.run("until sleep 4 && systemctl -q is-active dm-console; do true; done", BOOT_PATIENCE)
        console.until("a first screen", console.rests)
        first_screen = console.rests()[0].screen
        assert first_screen == ("Logo" if stick else "Library"), first_screen
        (hand_over,) = re.findall(r"([0-9.]+)\] Run \S+ as init", console.run("dmesg | grep 'as init'"))
        systemd = console.run("systemctl show --value --property UserspaceTimestampMonotonic")
        first_frame = console.service("ActiveEnterTimestampMonotonic")
        console.run("sync")
        return int(systemd) / 1e6 - float(hand_over), int(first_frame) / 1e6 - float(hand_over)


def main() -> None:
    image = Path(sys.argv[1])
    with tempfile.TemporaryDirectory(dir=image.parent) as folder:
        card = Card(image, Path(folder))
        card.edit_settings({"#rotation = 90": "rotation = 0", '#language = "en"': 'language = "en"'})
        stick = partitioned_stick(Path(folder) / "stick", GAME)
        tool("sync")
        without = [seconds_after_the_hand_over(card, None) for _ in range(BOOTS)]
        with_one = [seconds_after_the_hand_over(card, stick) for _ in range(BOOTS)]
    for what, seconds in {
        "systemd starts": [systemd for systemd, _ in without],
        "The library shows": [first_frame for _, first_frame in without],
        "A stick's game shows": [first_frame for _, first_frame in with_one],
    }.items():
        print(f"{what}: {statistics.median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")


if __name__ == "__main__":
    main()
