"""Games for the emulated console, the sticks that carry them, and how the mock draws them."""

import json
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.vm.guest import firmware, tool
from tests.vm.picture import Picture
from tests.vm.sound import write_tone

SEED = "7"
# The narration of two pages, in hertz.
TONES = {"hall": 500, "garden": 1200}
PICTURE = Path(__file__).parents[2] / "games/the-thaw-bell/images/bridge.jpg"


def page(text: str, light: str, *targets: str, brightness: float = 1) -> dict[str, object]:
    choices = [{"text": f"Go to the {target}", "target": target} for target in targets]
    return {"text": text, "choices": choices, "led_effect": {"color": light, "brightness": brightness}}


def roll(text: str, target: str, needs: int = 11) -> dict[str, object]:
    action = {"type": "dice", "dice": 20, "target": needs, "success_page": target, "failure_page": target}
    return {"text": text, "action": action, "led_effect": {"color": "red"}}


def write_game(folder: Path, pages: Mapping[str, object]) -> Path:
    """The game starts on the first of `pages`."""
    folder.mkdir(parents=True)
    (folder / "game.json").write_text(json.dumps({"title": "Bench", "start_page": next(iter(pages)), "pages": pages}))
    return folder


def write_tour(folder: Path) -> Path:
    """A game in which every button leads somewhere else from every page, so that a press that counts twice shows."""
    pages = {
        "gate": page("A gate stands open.", "green", "hall", "garden", "cellar"),
        "hall": page("The hall hums.", "orange", "cellar", "bridge", "gate"),
        "garden": page("The garden whistles.", "blue", "gate", "cellar", "hall"),
        "cellar": page("The cellar is dim.", "green", "garden", "gate", "bridge", brightness=0.7),
        "bridge": roll("The bridge sways.", "garden"),
    }
    write_game(folder, pages)
    for name, hertz in TONES.items():
        write_tone(folder / f"audio/{name}.wav", hertz, seconds=3)
    (folder / "images").mkdir()
    shutil.copy(PICTURE, folder / "images/gate.jpg")
    return folder


def blank_disk(image: Path, *formatter: str) -> Path:
    with image.open("wb") as file:
        file.truncate(40 << 20)
    tool(*formatter, image)
    return image


def fat_stick(image: Path, game: Path) -> Path:
    tool("mcopy", "-s", "-i", blank_disk(image, "/sbin/mkfs.vfat", "-F", "32"), *game.iterdir(), "::")
    return image


def calm_data_dir(folder: Path) -> Path:
    """A data directory whose settings leave out fades and the tumble of the die."""
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps({"version": 1, "reduced_motion": True}))
    return folder


def mock_frames(game: Path, size: str, steps: Sequence[str]) -> list[Picture]:
    """What the mock hardware shows at the start and after each step. It is the same binary, run by qemu-user."""
    with tempfile.TemporaryDirectory() as folder:
        frames, data = Path(folder, "frames"), calm_data_dir(Path(folder, "data"))
        options = ["--seed", SEED, "--size", size, "--frames", str(frames), "--data-dir", str(data)]
        tool("qemu-aarch64", firmware(), "replay", game, *options, *steps)
        return [Picture.from_png(frame) for frame in sorted(frames.iterdir())]
