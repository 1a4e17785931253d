"""Renders every sound of the pack to its MP3 file."""

from collections.abc import Callable
from pathlib import Path

from .audio import SAMPLE_RATE, Samples
from .mastering import master_cue, master_loop
from .mp3 import write_mp3
from .pieces import combat, cues, danger, dragon, sanctuary, victory

PACK_DIRECTORY = Path(__file__).resolve().parent.parent

CUES: dict[str, Callable[[], Samples]] = {
    "action_button": cues.die_roll,
    "action_hit": cues.success_chime,
    "action_miss": cues.falling_figure,
}
LOOPS: dict[str, Callable[[], Samples]] = {
    "combat": combat.render,
    "danger": danger.render,
    "dragon": dragon.render,
    "sanctuary": sanctuary.render,
    "victory": victory.render,
}


def save(name: str, samples: Samples) -> None:
    path = PACK_DIRECTORY / f"{name}.mp3"
    write_mp3(samples, path)
    print(f"{path.name}: {len(samples)} samples, {len(samples) / SAMPLE_RATE:.2f} s, {path.stat().st_size} bytes")


def main() -> None:
    for name, render in CUES.items():
        save(name, master_cue(render()))
    for name, render in LOOPS.items():
        save(name, master_loop(render()))


if __name__ == "__main__":
    main()
