"""Power cuts, with saves on a slow ext4 disk. A cut may lose the last choice, but never a throw that was revealed."""

import random
import tempfile
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.vm.cartridge import blank_disk, calm_data_dir, mock_frames, page, roll, write_game
from tests.vm.console import VIRT_MODULES, Console, virt_with_panel
from tests.vm.guest import boot_arguments, tool
from tests.vm.picture import Picture

CUTS = 20
# The presses of one lap of the game: two choices, a throw, and the dismissal of its result.
LAP = ["1", "1", "a", "a"]
MOST_STEPS_BETWEEN_CUTS = 4
LAPS = CUTS * MOST_STEPS_BETWEEN_CUTS // len(LAP) + 1
# So that a sync takes long enough for a cut to land in it.
WRITES_A_SECOND = 12


def corridor() -> dict[str, object]:
    """Pages in one line, so that the number of presses made says which screen shows."""
    pages: dict[str, object] = {}
    for lap in range(LAPS):
        pages[f"door {lap}"] = page(f"Door {lap} is open.", "green", f"stair {lap}")
        pages[f"stair {lap}"] = page(f"Stair {lap} goes up.", "blue", f"gap {lap}")
        pages[f"gap {lap}"] = roll(f"Gap {lap} is wide.", f"door {lap + 1}", needs=lap + 1)
    return pages | {f"door {LAPS}": page("The last door is shut.", "green")}


def shows_result(step: int) -> bool:
    return step % len(LAP) == 3


def resumes_at(step: int) -> int:
    """A result is not shown again."""
    return step + shows_result(step)


def earliest_allowed(shown: int) -> int:
    follows_choice = shown % len(LAP) in (1, 2)
    return shown - 1 if follows_choice else resumes_at(shown)


class PowerCutTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        game = write_game(folder / "files/corridor", corridor())
        self.frames = mock_frames(game, "320x480", LAP * LAPS)
        self.assertEqual([self.step_of(frame) for frame in self.frames], list(range(len(self.frames))))
        # With no tumble to give the disk time, only the firmware's own waiting keeps a throw safe.
        data = str(calm_data_dir(folder / "data"))
        self.disk = blank_disk(folder / "card", "/sbin/mkfs.ext4", "-E", "lazy_itable_init=0", "-d", data)
        self.arguments = [
            *virt_with_panel(320, 480),
            *boot_arguments(folder, [*VIRT_MODULES, "virtio_blk", "ext4"], game.parent),
            *("-drive", f"file={self.disk},format=raw,if=virtio,throttling.iops-write={WRITES_A_SECOND}"),
        ]

    def step_of(self, screen: Picture) -> int | None:
        return next((step for step, frame in enumerate(self.frames) if frame.matches(screen)), None)

    @contextmanager
    def power_on(self) -> Iterator[tuple[Console, int]]:
        """Boots, takes Continue, and gives the step at which the game goes on."""
        with Console(self.arguments) as console:
            console.boot()
            console.run("mount -t ext4 /dev/vda /data")
            console.start(game="/corridor")

            def has_come_back() -> bool:
                # Button 3 skips the logo and takes no option. What is then no page is the question, and 1 is Continue.
                console.press("3")
                if self.step_of(console.until_still()) is None:
                    console.press("1")
                return self.step_of(console.until_still()) is not None

            console.until("a page of the game", has_come_back)
            self.assertNotRegex(console.log(), "copy before it|left as it is", "a save was damaged")
            step = self.step_of(console.screen())
            assert step is not None
            yield console, step

    def play_until_cut(self, console: Console, shown: int, chance: random.Random) -> tuple[int, int]:
        """Returns the last step that was seen, and the last that was pressed for."""
        last = shown + chance.randint(1, MOST_STEPS_BETWEEN_CUTS)
        waits_to_see_it = chance.random() < 0.6
        for step in range(shown + 1, last + 1):
            console.press(LAP[(step - 1) % len(LAP)])
            if step < last or waits_to_see_it:
                console.until_shown(self.frames[step])
                shown = step
            else:
                console.run(f"usleep {chance.randrange(400_000)}")
        console.qmp("stop")
        if console.screen().matches(self.frames[last]):
            shown = last
        console.cut_power()
        return shown, last

    def test_no_cut_loses_more_than_the_last_choice(self) -> None:
        chance, allowed = random.Random(1), range(1)
        cuts_on_a_result = 0
        for cut in range(CUTS + 1):
            with self.power_on() as (console, step):
                print(f"\nafter {cut} cuts: on step {step}, of {list(allowed)} allowed", end="", flush=True)
                self.assertIn(step, allowed)
                if cut < CUTS:
                    shown, pressed = self.play_until_cut(console, step, chance)
                    # What the console has come back to is on the disk, and cannot be lost.
                    allowed = range(max(step, earliest_allowed(shown)), resumes_at(pressed) + 1)
                    cuts_on_a_result += shows_result(shown)
        print(f"\n{cuts_on_a_result} of the cuts came while a result was on the screen")
        self.assertGreater(cuts_on_a_result, 0)
        tool("/sbin/e2fsck", "-p", self.disk)
