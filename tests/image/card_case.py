"""What the tests of the card share: a fresh card, a cartridge, and a way to boot."""

import contextlib
import os
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from tests.image.card import Card, Colour, Console, partitioned_stick
from tests.vm.cartridge import page, write_game
from tests.vm.guest import tool
from tests.vm.sound import write_tone

IMAGE = Path(os.environ["DM_CARD"])
GATE, HALL, FILM = (255, 0, 0), (0, 255, 0), (0, 0, 255)
ASKED_NOTHING = {"#rotation = 90": "rotation = 0", '#language = "en"': 'language = "en"'}


def paint(path: Path, colour: Colour, frames: int = 1) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    tool("ffmpeg", "-f", "lavfi", "-i", f"color=0x{bytes(colour).hex()}:64x64", "-frames:v", str(frames), path)


def write_cartridge(folder: Path) -> Path:
    """Each page is one colour. The last is a video, and one picture has a name that needs UTF-8."""
    pages = {
        "gate": page("A gate stands open.", "green", "hall") | {"image": "grille-é-門.jpg"},
        "hall": page("The hall hums.", "orange", "cinema"),
        "cinema": page("A film is showing.", "blue", "gate"),
    }
    write_game(folder, pages)
    paint(folder / "images/grille-é-門.jpg", GATE)
    paint(folder / "images/hall.jpg", HALL)
    paint(folder / "images/animations/cinema.mp4", FILM, frames=5)
    write_tone(folder / "audio/gate.wav", hertz=500, seconds=3)
    return folder


class CardCase(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(dir=IMAGE.parent)))
        self.card = Card(IMAGE, self.folder)
        self.game = write_cartridge(self.folder / "game")

    def fat_stick(self, game: Path | None = None) -> Path:
        game = game or self.game
        return partitioned_stick(game.with_suffix(".stick"), game)

    @contextlib.contextmanager
    def booted(self, stick: Path | None = None) -> Iterator[Console]:
        """`stick` is in before the kernel starts. Ends by pulling the plug."""
        with Console(self.card) as console:
            if stick:
                console.plug_stick("stick", stick, read_only=False)
            try:
                console.boot()
                yield console
            except AssertionError as error:
                if console.is_running():
                    picture = IMAGE.with_name(f"{self._testMethodName}.png")
                    console.screen().save_png(picture)
                    console.send("\x03")
                    journal = console.run("journalctl --lines 150 --output short-monotonic --unit 'dm-console*'")
                    error.add_note(f"--- the screen is in {picture}; the journal ---\n{journal}")
                raise

    def keep_picture(self, console: Console, name: str) -> None:
        """For a person to look at."""
        console.screen().save_png(IMAGE.with_name(f"{name}.png"))
