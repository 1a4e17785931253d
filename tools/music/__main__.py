"""Renders sounds to their MP3 files."""

import argparse

from .audio import SAMPLE_RATE
from .catalogue import SOUNDS
from .mp3 import write_mp3


def save(name: str) -> None:
    sound = SOUNDS[name]
    samples = sound.master(sound.render())
    path = sound.folder.path / f"{name}.mp3"
    path.parent.mkdir(exist_ok=True)
    write_mp3(samples, path, sound.folder.kilobits_per_second)
    print(f"{path.name}: {len(samples)} samples, {len(samples) / SAMPLE_RATE:.2f} s, {path.stat().st_size} bytes")


def main() -> None:
    known = ", ".join(SOUNDS)
    parser = argparse.ArgumentParser(prog="python3 -m tools.music", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {known} (default: all)")
    names = parser.parse_args().names
    # Before Python 3.12, argparse's own `choices` refuses an empty list.
    if unknown := [name for name in names if name not in SOUNDS]:
        parser.error(f"no sound is called {', '.join(unknown)}; choose from {known}")
    for name in names or SOUNDS:
        save(name)


if __name__ == "__main__":
    main()
