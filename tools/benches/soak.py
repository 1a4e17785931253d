"""Soaks the console in random presses, swaps and faults, and fails on a panic, a trap or any growth."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import extremes
from .program import ROOT, bench
from .variations import read_game

# Saves go to memory: the presses would otherwise spend most of their time waiting for a disk.
MEMORY = Path("/dev/shm")
# The caches fill during the first half, and the allocator keeps a little more or less from one count to the next.
MOST_GROWTH = 1.1


def film(cartridge: Path, source: str | None) -> None:
    """Gives the first page a video; with no source, a broken one."""
    page = read_game(cartridge)["start_page"]
    video = cartridge / "images" / "animations" / f"{page}.mp4"
    video.parent.mkdir()
    video.write_text("broken")
    if source:
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", source, video], check=True)


def make_sticks(folder: Path) -> list[Path]:
    """Each bundled game alone and all together, a stick with nothing, a cut-off game, ruined media, and zips."""
    games = [Path(shutil.copytree(game, folder / game.name)) for game in sorted((ROOT / "games").iterdir())]
    together = Path(shutil.copytree(ROOT / "games", folder / "together"))
    empty = folder / "empty"
    cut_off = folder / "cut-off"
    for stick in (empty, cut_off):
        stick.mkdir()
    (cut_off / "game.json").write_text('{"pages": {"start": {"text": "The sti')
    ruined = Path(shutil.copytree(ROOT / "games" / "the-thaw-bell", folder / "ruined"))
    for number, file in enumerate(sorted(ruined.glob("*/**/*.*"))):
        file.write_bytes(file.read_bytes()[: number * 97])
    film(folder / "the-thaw-bell", "testsrc=s=64x64:d=2:r=10")
    film(ruined, None)
    zipped = folder / "zipped"
    crowded = folder / "crowded"
    for game in games:
        whole = Path(shutil.make_archive(str(zipped / game.name), "zip", game))
    (zipped / "half.zip").write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    shutil.make_archive(str(folder / "one-zip" / "game"), "zip", games[0])
    # Enough for a long list, and for most of its games to be loaded only when they are picked.
    for number in range(45):
        extremes.cartridge(3, 0, crowded / str(number))
    return [*games, together, empty, cut_off, ruined, zipped, folder / "one-zip", crowded]


def add_piper(data_home: Path) -> None:
    """The tests' stand-in, which runs as the real one does. Swedish is left to espeak-ng."""
    for language in ("en", "de", "es", "fr"):
        config = json.dumps({"language": {"code": language}})
        extremes.write(data_home, f"dm-console/voices/{language}.onnx.json", config).with_suffix("").touch()
    (data_home / "dm-console" / "piper").symlink_to(ROOT / "tests" / "fixtures" / "piper")
    os.environ["XDG_DATA_HOME"] = str(data_home)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sticks", type=Path, nargs="*", help="further folders of games to plug in")
    parser.add_argument("--presses", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ.setdefault("DM_LOG", "error")
    with tempfile.TemporaryDirectory() as scratch:
        add_piper(Path(scratch) / "data")
        sticks = [*make_sticks(Path(scratch)), *args.sticks]
        figures = bench(["soak", f"--presses={args.presses}", *sticks], MEMORY, args.seed)
    usage = figures.pop("usage")
    print(json.dumps(figures, indent=2))
    for name in usage[0]:
        print(f"{name:18}", *(f"{sample[name]:6.1f}" for sample in usage))
    resident = [sample["resident_mib"] for sample in usage]
    # A leak raises the least of the counts. Any one of them may catch a cache at its fullest.
    if min(resident[-3:]) > min(resident[3:6]) * MOST_GROWTH:
        sys.exit("Memory grew in the second half.")


if __name__ == "__main__":
    main()
