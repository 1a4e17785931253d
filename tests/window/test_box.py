"""The whole box in the window: its slot, its switch, its plugs and the owner's config."""

import json
import shutil
import time
from pathlib import Path

import numpy as np
from PIL import Image

from tests.rests import Rest
from tests.window.case import WindowTest
from tests.window.window import RATE, Window

SLOT, POWER_SWITCH = (0.3, 0.043), (0.85, 0.043)
SLOT_KEY, SOUND_KEY, DISPLAY_KEY, POWER_KEY = "F1", "F2", "F3", "F4"
ASKED_NOTHING = 'language = "en"\nrotation = 90\n'


def write_tale(folder: Path) -> Path:
    ways = {"gate": "hall", "hall": "garden", "garden": "gate"}
    pages = {name: {"text": f"The {name}.", "choices": [{"text": "On", "target": to}]} for name, to in ways.items()}
    folder.mkdir(parents=True)
    (folder / "game.json").write_text(json.dumps({"title": "Three Rooms", "start_page": "gate", "pages": pages}))
    return folder


class Box(WindowTest):
    def open_with(self, config: str, *arguments: str) -> Window:
        (self.folder / "config.toml").write_text(config)
        return self.open("--config", str(self.folder / "config.toml"), *arguments)

    def setUp(self) -> None:
        self.folder = self.scratch()

    def test_a_stick_is_dropped_played_pulled_and_resumed_after_a_power_cut(self) -> None:
        window = self.open_with(ASKED_NOTHING)
        window.until_at("Library")
        window.drop(write_tale(self.folder / "Zoë's tale"), lambda: self.photograph(window, "dragging"))
        self.assertEqual(window.first_page(), Rest("Page", "gate"))
        self.assertEqual(window.key("1").page, "hall")
        window.click(*SLOT)
        self.assertEqual(window.rest(), Rest("Library"))
        self.photograph(window, "pulled")
        window.tap(SLOT_KEY)
        window.until_at("Resume")
        self.assertEqual(window.key("1").page, "hall")
        self.assertEqual(window.key("1").page, "garden")

        window.click(*POWER_SWITCH)
        window.until("a dark screen", window.is_dark)
        self.photograph(window, "off")
        # Nothing hears this, and flicking the switch leaves one console running.
        window.tap("1", POWER_KEY, POWER_KEY, POWER_KEY)
        self.assertEqual(window.first_page().screen, "Resume")
        self.assertEqual(window.key("1"), Rest("Page", "garden"))

    def test_a_folder_or_a_zip_in_sticks_dir_is_a_stick_until_it_goes(self) -> None:
        sticks = self.folder / "sticks"
        tale = write_tale(sticks / "tale")
        window = self.open_with(ASKED_NOTHING + '[hardware]\nsticks_dir = "sticks"')
        self.assertEqual(window.first_page(), Rest("Page", "gate"))
        window.key("1")
        archive = shutil.make_archive(str(self.folder / "tale"), "zip", tale)
        shutil.rmtree(tale)
        self.assertEqual(window.rest(), Rest("Library"))
        shutil.move(archive, sticks)
        window.until_at("Resume")
        self.assertEqual(window.key("1").page, "hall")

    def test_a_playtest_outlasts_a_power_cut_in_memory(self) -> None:
        window = self.open(str(write_tale(self.folder / "tale")), "--page", "hall")
        window.first_page()
        window.key("1")
        for _ in range(2):
            window.tap(POWER_KEY, POWER_KEY)
            window.until_at("Resume")
            self.assertEqual(window.key("1").page, "garden")

    def test_the_configs_panel_and_art_apply_and_its_pins_are_named(self) -> None:
        (self.folder / "art").mkdir()
        Image.new("RGB", (800, 480), "white").save(self.folder / "art/splash.png")
        hardware = '[hardware]\nbuttons.one = 17\ndisplay.mode = "800x480"'
        window = self.open_with(f'language = "en"\nrotation = 180\nassets_dir = "art"\n{hardware}')
        window.until("the splash", lambda: np.median(window.screen()) > 200)
        window.until_at("Library")
        self.photograph(window, "landscape")
        width, height = window.size()
        self.assertGreater(width, height)
        (remark,) = [line for line in window.log if "cannot honour" in line]
        self.assertRegex(remark, r"honour hardware\.buttons\.one\.$")


class FirstRun(WindowTest):
    """Follows hardware/first-run.md, as docs/mock.md says that it can be rehearsed."""

    def test_it_can_be_rehearsed_from_start_to_end(self) -> None:
        self.folder = self.scratch()
        self.window = self.open("--seed", "1", "--data-dir", str(self.folder / "saves"))
        self.answer_the_first_questions()
        self.check_the_console_from_its_menu()
        self.play_up_to_a_roll()
        self.pull_the_plugs()
        stick = write_tale(self.folder / "stick")
        self.back_up_and_restore(stick)
        self.update()
        self.window.open_the_menu()
        self.window.pick("test", "report")
        self.window.until("the report", (stick / "dm-console-report-1.txt").exists)
        self.assertRegex((stick / "dm-console-report-1.txt").read_text(), "(?s)Last update: .*ok +Sound")

    def answer_the_first_questions(self) -> None:
        window = self.window
        window.until_at("Language")
        self.assertEqual(window.key("2").screen, "Rotation")
        upright = window.screen()
        window.key("space")
        window.until("a turned picture", lambda: not np.array_equal(window.screen(), upright))
        self.photograph(window, "turned")
        for _ in range(3):
            window.key("space")
        window.until("an upright picture", lambda: np.array_equal(window.screen(), upright))
        self.assertEqual(window.key("2").screen, "Library")

    def check_the_console_from_its_menu(self) -> None:
        window = self.window
        window.key("space")
        window.pick("test", "test-chime")
        self.photograph(window, "test")
        window.until("the chime", lambda: np.abs(window.heard()).max(initial=0) > 0.05)
        window.key("space")
        self.assertEqual(window.key("space").screen, "Library")

    def play_up_to_a_roll(self) -> None:
        window = self.window
        # The Thaw Bell is the last title, and the list goes round.
        window.key("1")
        window.key("2")
        window.first_page()
        while window.last_rest.page != "river_crossing":
            window.key("1")
        self.throw(window)

    def pull_the_plugs(self) -> None:
        window = self.window
        window.tap(SOUND_KEY)
        window.until("silence", lambda: any("no sound card" in line for line in window.log))
        silent_from = len(window.heard())
        window.tap(SOUND_KEY)
        window.until("sound", lambda: np.abs(window.heard()[silent_from + RATE :]).max(initial=0) > 0.01)

        # The pop-ups of the throw have gone by now, but the last frame may still be on its way.
        time.sleep(0.5)
        page = window.last_rest.page
        picture = window.screen()
        window.tap(DISPLAY_KEY)
        window.until("a dark screen", window.is_dark)
        window.tap(DISPLAY_KEY)
        window.until("the same page", lambda: np.array_equal(window.screen(), picture))

        window.tap(POWER_KEY, POWER_KEY)
        window.until_at("Resume")
        self.assertEqual(window.key("1").page, page)

    def back_up_and_restore(self, stick: Path) -> None:
        window = self.window
        window.drop(stick)
        self.assertEqual(window.first_page(), Rest("Page", "gate"))
        window.key("1")
        # The gate's sum cannot be read from here, so it is given a code.
        settings = self.folder / "saves/settings.json"
        settings.write_text(json.dumps(json.loads(settings.read_text()) | {"code": "0000"}))
        window.open_the_menu()
        window.pick("settings", "backup")
        window.until("the backup", (stick / "dm-console-backup-1.zip").exists)
        window.settle()
        window.key("space")
        # The backup's row has no id.
        window.pick("restore", *["digit-0"] * 4, "-")
        window.settle()
        self.assertEqual(window.last_rest.screen, "Resume")
        self.photograph(window, "restored")
        self.assertEqual(window.key("1").page, "hall")

    def update(self) -> None:
        window = self.window
        window.open_the_menu()
        window.pick("power-off")
        window.move_to("yes")
        window.tap("2")
        window.until("a dark screen", window.is_dark)
        package = self.folder / "dm-console_9.0.0_arm64.deb"
        package.touch()
        window.drop(package)
        window.until("the package", lambda: any("is on the card" in line for line in window.log))
        window.tap(POWER_KEY)
        window.until_at("Text")
        self.photograph(window, "updated")
        window.tap("space")
        window.until_at("Resume")
        self.assertEqual(window.key("1").page, "hall")
