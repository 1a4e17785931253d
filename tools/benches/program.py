"""The release program, and its benchmarks."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PROGRAM = TARGET / "release" / "dm-console"

Words = Sequence[str | Path]
JsonObject = dict[str, Any]


def json_of(command: Words) -> JsonObject:
    return dict(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    seconds: float
    peak_mib: float


def measured(arguments: Words, caps: Words = ()) -> Run:
    """Runs the program under these options of `prlimit`."""
    with tempfile.NamedTemporaryFile("r") as usage:
        timer = ["time", "--quiet", "--format=%e %M", f"--output={usage.name}"]
        command = [*timer, "prlimit", *caps, "--", PROGRAM, *arguments]
        child = subprocess.run(command, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        seconds, peak_kib = map(float, usage.read().split())
    return Run(child.returncode, child.stdout, seconds, peak_kib / 1024)


def bench(arguments: Words, saves_in: Path, seed: int = 0, under: Words = ()) -> JsonObject:
    """Runs a benchmark with a fresh data folder, and gives its figures."""
    with tempfile.TemporaryDirectory(dir=saves_in) as data:
        return json_of([*under, PROGRAM, "bench", "--data-dir", data, "--seed", str(seed), *arguments])
