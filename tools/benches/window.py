"""Measures the processor time of the desktop window, under Xvfb, on a still page with a pulsing light."""

import argparse
import json
import tempfile
import time
from pathlib import Path

from tests.window.window import Window

from .extremes import write
from .program import PROGRAM
from .table import row

SECONDS = 10


def percent_of_a_core(colour: str, home: Path) -> float:
    light = {"type": "pulse", "color": colour}
    page = {"text": "A lamp glows.", "led_effect": light, "choices": [{"text": "Wait", "target": "start"}]}
    game = write(home, "game/game.json", json.dumps({"console_music": False, "pages": {"start": page}}))
    window = Window(home, str(game), "--page", "start", has_sound_card=False, program=PROGRAM)
    try:
        window.first_page()
        before = window.processor_seconds()
        time.sleep(SECONDS)
        return (window.processor_seconds() - before) / SECONDS * 100
    finally:
        window.close()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    # Red also lights the Action button.
    for colour in ("blue", "red"):
        with tempfile.TemporaryDirectory() as home:
            row(f"The window, with a pulsing {colour} light", "%", percent_of_a_core(colour, Path(home)), 2, ())


if __name__ == "__main__":
    main()
