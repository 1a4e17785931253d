"""The release program, and its trials."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PROGRAM = TARGET / "release" / "dm-console"

Words = Sequence[str | Path]
JsonObject = dict[str, Any]


def json_of(command: Words) -> JsonObject:
    return dict(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


def trial(arguments: Words, saves_in: Path, seed: int = 0, under: Words = ()) -> JsonObject:
    """Runs a trial with a fresh data folder, and gives its figures."""
    with tempfile.TemporaryDirectory(dir=saves_in) as data:
        return json_of([*under, PROGRAM, "trial", "--data-dir", data, "--seed", str(seed), *arguments])
