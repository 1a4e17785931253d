"""Counts the arm64 build's instructions under QEMU, and those of its hot functions that use NEON."""

import argparse
import json
import re
import tempfile
from pathlib import Path

from tests.vm.guest import boot_arguments, firmware, tool
from tests.vm.machine import VIRT, Machine

from .program import TARGET
from .variations import dress

# The guest's clock then advances by a nanosecond for each instruction, and skips any wait.
COUNTED_CLOCK = ["-smp", "1", "-icount", "shift=0,sleep=off"]
STARTS = 10
TURNS = 60
PATIENCE_SECONDS = 900
HOT_FUNCTIONS = {
    "Painting and cross-fading a frame": r"dm_core::(render::(compositor|display_item|color)|base::(canvas|sparse))",
    "Turning it for the panel": r"dm_console::hal::pi::display::(turn|memory)",
    "Filling shapes": r"tiny_skia::pipeline",
    "Decoding a JPEG": r"zune_jpeg::(idct|color_convert|upsampler)",
    "Scaling a picture": r"fast_image_resize::convolution",
}


def counts(machine: Machine) -> dict[str, float]:
    """In millions of instructions, which is what the guest takes for milliseconds."""
    bench = f"DM_LOG=error dm-console bench --data-dir /data turns /game --turns={TURNS} --reading-ms=300"
    figures = json.loads(machine.run(bench, PATIENCE_SECONDS).splitlines()[-1])
    starts = f"time -p sh -c 'for _ in $(seq {STARTS}); do dm-console replay /game >/dev/null; done'"
    (seconds,) = re.findall(r"real ([0-9.]+)", machine.run(starts, PATIENCE_SECONDS))
    return {
        "A page turn": figures["turns"]["median_ms"],
        "A frame of the cross-fade": figures["frames"]["fade"]["median_ms"],
        "A frame of the dice": figures["frames"]["dice"]["median_ms"],
        "The start": float(seconds) * 1000 / STARTS,
    }


def print_neon_use(program: Path) -> None:
    listing = tool("aarch64-linux-gnu-objdump", "--disassemble", "--demangle", "--no-show-raw-insn", program)
    functions = [function.partition("\n") for function in listing.split("\n\n")]
    print("\n| The code for | Instructions | … on vectors |\n|---|---|---|")
    for what, pattern in HOT_FUNCTIONS.items():
        code = "\n".join(body for name, _, body in functions if re.search(pattern, name)).splitlines()
        print(f"| {what} | {len(code):,} | {sum(bool(re.search(r'v[0-9]+[.]', line)) for line in code):,} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder with dress.py")
    parser.add_argument("game", type=Path, help="a cartridge's folder, to be dressed in stand-in media")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=TARGET) as name:
        scratch = Path(name)
        (scratch / "files").mkdir()
        dress(args.tools, args.game, scratch / "files" / "game", "--no-video")
        with Machine([*VIRT, *COUNTED_CLOCK, *boot_arguments(scratch, [], scratch / "files")]) as machine:
            machine.expect("the guest is up", PATIENCE_SECONDS)
            print("| | Instructions |\n|---|---|")
            for what, millions in counts(machine).items():
                print(f"| {what} | {millions:.1f} million |")
    print_neon_use(firmware())


if __name__ == "__main__":
    main()
