"""Redraw the pictures of the bundled games. Needs rsvg-convert and ImageMagick's convert."""

import argparse
import shutil
from pathlib import Path

from tools.art.catalogue import PICTURES
from tools.art.render import write_jpeg

REPOSITORY = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"pictures to draw (default: all): {', '.join(PICTURES)}")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "games", help="folder that holds the game folders")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in PICTURES]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    if missing := [tool for tool in ("rsvg-convert", "convert") if not shutil.which(tool)]:
        parser.error(f"not installed: {', '.join(missing)}")
    for name in arguments.names or PICTURES:
        picture = PICTURES[name]
        destination = arguments.out / picture.game / picture.path
        write_jpeg(picture.draw(), destination, REPOSITORY / "assets" / "fonts")
        print(f"{picture.game}/{picture.path}: {destination.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
