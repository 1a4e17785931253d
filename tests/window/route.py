"""Finds steps that reach an ending alive: the best choices, by `odds`, with the first seed that is lucky enough."""

import itertools
import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.window.window import PROGRAM


class Leg(NamedTuple):
    step: str
    page: str


def output_of(*arguments: str) -> str:
    return subprocess.check_output([PROGRAM, *arguments], stderr=subprocess.DEVNULL, text=True).splitlines()[-1]


def winning_route(game: Path) -> tuple[int, list[Leg]]:
    odds = json.loads(output_of("odds", str(game), "--json"))
    best = {(advice["page"], advice["choice"]) for advice in odds["best_choices"]}
    routes = ((seed, attempt(game, seed, best)) for seed in itertools.count())
    return next((seed, route) for seed, route in routes if route)


def attempt(game: Path, seed: int, best: set[tuple[str, str]]) -> list[Leg] | None:
    route: list[Leg] = []
    with tempfile.TemporaryDirectory() as saves:
        replay = ["replay", str(game), "--size", "320x480", "--seed", str(seed), "--data-dir", saves]
        line = json.loads(output_of(*replay))
        while not line["ending"] and line["stats"]["health"] > 0:
            choices = [(n, option["text"]) for n, option in enumerate(line["options"], 1) if option["enabled"]]
            choices.sort(key=lambda choice: (line["page"], choice[1]) not in best)
            step = "roll" if line["awaiting_roll"] else f"pick:{choices[0][0]}"
            line = json.loads(output_of(*replay, step))
            route.append(Leg(step, line["page"]))
    return route if line["ending"] else None
