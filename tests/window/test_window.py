"""Plays games in the real window, and listens to them."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from tests.rests import Rest
from tests.window.case import BUNDLED, WindowTest, decoded, likeness
from tests.window.route import output_of, winning_route
from tests.window.window import PROGRAM, RATE


class BundledGame(WindowTest):
    def test_keys_and_clicks_play_it_and_the_mixer_holds_the_keywords_loop_and_the_cues(self) -> None:
        # Its narration would drown the rest.
        game = shutil.copytree(BUNDLED, self.scratch() / "game", ignore=shutil.ignore_patterns("audio"))
        window = self.open(str(game), "--page", "signpost_fork", "--seed", "1")
        self.assertEqual(window.first_page(), Rest("Page", "signpost_fork"))
        self.assertLess(window.size()[1], 900, "it fits a laptop")
        window.click(0.19, 0.94)
        self.assertEqual(window.rest(), Rest("Page", "river_crossing"))
        self.photograph(window, "roll")
        while len(window.heard()) < 4 * RATE:
            time.sleep(0.1)
        self.assertNotEqual(self.throw(window).page, "river_crossing")
        time.sleep(1)
        heard = window.heard()
        sounds = Path("sounds")
        scores = {
            stem: likeness(heard, decoded(sounds / f"{stem}.mp3")[start : start + RATE // 2])
            for stem, start in [("danger", RATE * 3 // 2), ("victory", RATE * 3 // 2)]
            + [(cue, 0) for cue in ("action_button", "action_hit", "action_miss")]
        }
        self.assertGreater(scores["danger"], 0.95, scores)
        self.assertLess(scores["victory"], 0.5, scores)
        self.assertGreater(scores["action_button"], 0.5, scores)
        self.assertGreater(max(scores["action_hit"], scores["action_miss"]), 0.5, scores)

    def test_its_narration_is_heard_over_the_music(self) -> None:
        window = self.open(f"builtin:{BUNDLED.name}", "--page", "river_crossing")
        # The music plays on beneath it.
        self.assert_narrates(window, BUNDLED / "audio" / f"{window.first_page().page}.mp3", 0.7)

    def test_with_no_sound_card_it_plays_on_and_says_so_once(self) -> None:
        window = self.open(has_sound_card=False)
        self.assertEqual(window.rest().screen, "Language")
        self.assertEqual(window.key("2").screen, "Rotation")
        self.assertEqual(window.key("2").screen, "Library")
        self.photograph(window, "library")
        window.key("1")
        window.key("2")
        self.assertEqual(window.first_page().screen, "Special")
        for _ in range(3):
            window.key("1")
        self.assertEqual(sum("no sound card" in line for line in window.log), 1, window.log)


class Cartridges(WindowTest):
    def test_each_plays_to_an_ending_with_its_narration(self) -> None:
        games = [Path(game).resolve() for game in os.environ.get("DM_CARTRIDGES", "").split(":") if game]
        for game in [self.narrated_starter(), *games]:
            with self.subTest(game.name):
                self.play_to_an_ending(game)

    def narrated_starter(self) -> Path:
        game = self.scratch() / "starter"
        subprocess.run([PROGRAM, "new", game], check=True, capture_output=True)
        first_page = json.loads(output_of("replay", str(game)))["page"]
        (game / "audio").mkdir(exist_ok=True)
        shutil.copy(BUNDLED / "audio" / "river_crossing.mp3", game / "audio" / f"{first_page}.mp3")
        return game

    def play_to_an_ending(self, game: Path) -> None:
        seed, route = winning_route(game)
        window = self.open(str(game), "--seed", str(seed))
        rest = window.first_page()
        self.assert_narrates(window, game / "audio" / f"{rest.page}.mp3", 0.9)
        for step, page in route:
            before = rest
            rest = self.throw(window) if step == "roll" else window.key(step[-1])
            while rest == before:
                rest = window.key(step[-1])
            self.assertEqual(rest.page, page)
        self.photograph(window, game.name)
        print(f"{game.name}: {len(route)} steps to {rest.page}")
        window.close()
