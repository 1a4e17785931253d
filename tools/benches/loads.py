"""Times what people really bring: a phone's photograph, a stick full of games, and a game with many flags."""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from . import extremes
from .extremes import MIB
from .program import ROOT, TARGET, bench, measured
from .table import row
from .variations import crowded_stick, dress

PHONE_PICTURE = (4032, 3024)
PAGE_BOX = (720, 614)
ROUNDS = 7
LOADS_IN_A_ROUND = 5
GAMES = 500
PAGES = 500
MEMORY_CAPS = (f"--data={64 * MIB}", f"--data={256 * MIB}", f"--as={128 * MIB}")


def photograph(file: Path) -> Path:
    """A bundled picture, enlarged and given a sensor's grain, and saved as a phone would."""
    scene = ImageOps.fit(Image.open(min((ROOT / "games" / "the-thaw-bell" / "images").glob("*.jpg"))), PHONE_PICTURE)
    grain = np.random.default_rng(0).normal(0, 5, (PHONE_PICTURE[1], PHONE_PICTURE[0], 1))
    Image.fromarray((np.asarray(scene) + grain).clip(0, 255).astype(np.uint8)).save(file, quality=92)
    return file


def pillow_ms(file: Path) -> float:
    began = time.process_time()
    with Image.open(file) as picture:
        picture.draft("RGB", PAGE_BOX)
        ImageOps.fit(picture, PAGE_BOX)
    return (time.process_time() - began) * 1000


def beside_pillow(file: Path) -> None:
    ours: list[float] = []
    theirs: list[float] = []
    for _ in range(ROUNDS):
        ours += bench(["picture", file, f"--times={LOADS_IN_A_ROUND}"], TARGET)["processor_ms"]
        theirs += [pillow_ms(file) for _ in range(LOADS_IN_A_ROUND)]
    pillow = statistics.median(theirs)
    what = f"A 12-megapixel JPEG of {file.stat().st_size / 1e6:.1f} MB, which takes Pillow {pillow:.1f} ms"
    row(what, "ms", statistics.median(ours), pillow * 0.8, ())


def library(stick: Path) -> None:
    runs = [bench(["stick", stick], TARGET) for _ in range(3)]
    assert all(run["rows"] >= GAMES for run in runs), runs
    for what, name, aim in [
        (f"A stick of {GAMES} games, to the library's first screen", "first_screen_ms", 150),
        ("… to the whole list", "whole_list_ms", None),
        ("… the slowest of 30 moves of the cursor", "worst_move_ms", None),
    ]:
        row(what, "ms", statistics.median(run[name] for run in runs), aim, ())
    row("… peak memory", "MiB", max(run["usage"]["peak_resident_mib"] for run in runs), 48, ())


def studies(name: str, game: Path) -> None:
    for command, says in (("check", "CHECK_INCOMPLETE"), ("odds", '"exact":false')):
        free = measured([command, game, "--json"])
        capped = [measured([command, game, "--json"], [cap]) for cap in MEMORY_CAPS]
        for run in (free, *capped):
            assert run.status == 0 and says in run.output, run
        row(f"`{command}` on {name} of {PAGES} pages, with a flag on each", "s", free.seconds, 5, ())
        row("… peak memory", "MiB", free.peak_mib, 400, ())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder with dress.py")
    parser.add_argument("game", type=Path, help="a cartridge's folder, to be dressed in stand-in media")
    args = parser.parse_args()
    os.environ.setdefault("DM_LOG", "error")
    with tempfile.TemporaryDirectory(dir=TARGET) as name:
        scratch = Path(name)
        print("| | Measured | Aim: at most | Met |\n|---|---|---|---|")
        beside_pillow(photograph(scratch / "photograph.jpg"))
        library(crowded_stick(dress(args.tools, args.game, scratch / "stills", "--no-video"), GAMES))
        extremes.flag_cartridge(PAGES, scratch / "cartridge")
        studies("a cartridge", scratch / "cartridge")
        extremes.flag_story(PAGES, scratch / "story")
        studies("a Choices Matter story", scratch / "story")


if __name__ == "__main__":
    main()
