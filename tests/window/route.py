"""Finds steps that reach an ending alive, by trying them with `replay`."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.window.window import PROGRAM


class Place(NamedTuple):
    page: str
    health: int
    is_ending: bool
    steps: list[str]


def winning_route(game: str, seed: int, scratch: Path) -> list[tuple[str, str]] | None:
    """Each step, with the page that it leads to. Of the places not yet tried, the deepest goes first."""

    def take(data: Path, *step: str) -> Place:
        command = [str(PROGRAM), "replay", game, "--size", "320x480", "--seed", str(seed), "--data-dir", str(data)]
        line = json.loads(subprocess.check_output([*command, *step], stderr=subprocess.DEVNULL).splitlines()[-1])
        picks = [f"pick:{n}" for n, option in enumerate(line["options"][:3], 1) if option["enabled"]]
        return Place(line["page"], line["stats"]["health"], line["ending"], ["roll"] if line["awaiting_roll"] else picks)

    seen: set[tuple[str, int]] = set()

    def search(data: Path, place: Place) -> list[tuple[str, str]] | None:
        for step in place.steps:
            branch = shutil.copytree(data, scratch / f"{seed}-{len(seen)}", dirs_exist_ok=False)
            after = take(branch, step)
            is_new = (after.page, after.health) not in seen
            seen.add((after.page, after.health) if is_new else ("", -len(seen)))
            if after.is_ending:
                return [(step, after.page)]
            if is_new and after.health > 0 and (rest := search(branch, after)) is not None:
                return [(step, after.page), *rest]
        return None

    start = scratch / str(seed)
    start.mkdir(parents=True)
    return search(start, take(start))
