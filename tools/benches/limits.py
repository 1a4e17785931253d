"""Tries each stated limit, at it and past it, under a cap on memory and time, and prints a Markdown table."""

import argparse
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from . import extremes
from .extremes import MIB, Maker
from .program import measured

MEMORY_CAP_MIB = 512
REFUSAL_SECONDS = 1
PLAY_SECONDS = 10


@dataclass(frozen=True)
class Case:
    name: str
    make: Maker
    # Words that the output must hold.
    says: str
    is_refused: bool = False
    command: tuple[str, ...] = ("replay", "pick:1")


PLAYS = '"screen":"page"'


def story_cases(name: str, story: extremes.StoryMaker) -> list[Case]:
    return [
        Case(f"{name}: 20,000 pages in nearly 16 MiB", partial(story, 20_000, 15 * MIB), PLAYS),
        Case(f"{name}: 20,001 pages", partial(story, 20_001, 15 * MIB), "20,000", is_refused=True),
        Case(f"{name}: 17 MiB", partial(story, 100, 17 * MIB), "16 MiB", is_refused=True),
    ]


def picture_case(name: str, extension: str, mode: str, says: str = PLAYS, **options: object) -> Case:
    return Case(name, partial(extremes.with_pictures, extension, mode, 10_000, options=options), says)


CASES = [
    *story_cases("Cartridge", extremes.cartridge),
    *story_cases("Choices Matter", extremes.choices_story),
    *story_cases("Spindle", extremes.spindle_world),
    Case("One page of 15 MiB", partial(extremes.cartridge, 1, 15 * MIB), '"clipped":true'),
    Case("16 MiB of one-digit numbers", partial(extremes.with_extra, "[" + "0," * (8 * MIB - 99) + "0]"), PLAYS),
    Case("A file of 4 GiB", partial(extremes.with_sparse, "game.json", 4096 * MIB), "16 MiB", is_refused=True),
    Case("JSON 64 deep", partial(extremes.with_extra, "[" * 63 + "]" * 63), PLAYS),
    Case("JSON 8 million deep", partial(extremes.with_extra, "[" * 8_000_000), "64", is_refused=True),
    Case("YAML a million deep", partial(extremes.with_rules, "x: " + "[" * 1_000_000), "64 deep"),
    picture_case("JPEG of 50 megapixels, on its side", "jpg", "RGB"),
    picture_case("… progressive", "jpg", "RGB", progressive=True),
    picture_case("… progressive, with full colour", "jpg", "RGB", progressive=True, subsampling=0),
    picture_case("PNG of 50 megapixels", "png", "RGBA"),
    Case("… interlaced", extremes.with_interlaced_png, PLAYS),
    picture_case("GIF of 50 megapixels", "gif", "RGB"),
    picture_case("WebP of 50 megapixels", "webp", "RGB"),
    picture_case("… lossless", "webp", "RGB", lossless=True),
    picture_case("… with transparency", "webp", "RGBA", "MiB of memory"),
    Case("PNG of 51 megapixels", partial(extremes.with_pictures, "png", "L", 10_200), "50 megapixels"),
    Case("Bezel of 65,535×1", partial(extremes.with_thin_bezel, 65_535), PLAYS),
    Case("Bezel of 8,000,000×1", partial(extremes.with_thin_bezel, 8_000_000), "65,535"),
    Case("A picture file of 4 GiB", partial(extremes.with_sparse, "images/p0.jpg", 4096 * MIB), "128 MiB"),
    Case("Font of 32 MiB", partial(extremes.with_font, 32 * MIB), PLAYS),
    Case("Font of 33 MiB", partial(extremes.with_font, 33 * MIB), "32 MiB"),
    Case("Sound of 65 MiB", partial(extremes.with_sparse, "audio/p0.mp3", 65 * MIB), "64 MiB", True, ("check",)),
    Case("Element that loops", partial(extremes.with_element, "for (;;);"), "too long"),
    Case("Element that hangs in one call", partial(extremes.with_element, extremes.ENDLESS_CALL), "too long"),
    Case("Element that hoards", partial(extremes.with_element, extremes.HOARD), "16 MiB"),
]


def attempt(case: Case, folder: Path) -> bool:
    case.make(folder / "game")
    caps = [f"--data={MEMORY_CAP_MIB * MIB}", f"--cpu={PLAY_SECONDS}"]
    run = measured([case.command[0], folder / "game", *case.command[1:]], caps)
    is_in_time = run.seconds <= (REFUSAL_SECONDS if case.is_refused else PLAY_SECONDS)
    holds = run.status == int(case.is_refused) and case.says in run.output and is_in_time
    outcome = {0: "plays", 1: "refused"}.get(run.status, f"status {run.status}")
    verdict = "yes" if holds else "**no**"
    print(f"| {case.name} | {outcome} | {run.seconds:.2f} s | {run.peak_mib:.0f} MiB | {verdict} |", flush=True)
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="try only the cases with these words in their names")
    only = parser.parse_args().only
    print("| Case | Outcome | Time | Peak memory | As stated |\n|---|---|---|---|---|", flush=True)
    failures = 0
    for case in (case for case in CASES if only in case.name):
        with tempfile.TemporaryDirectory() as folder:
            failures += not attempt(case, Path(folder))
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
