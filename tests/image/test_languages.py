"""The first question, the card's fonts, and Piper, under the hardened service."""

from tests.image.card import BOOT_PATIENCE
from tests.image.card_case import CardCase
from tests.vm.cartridge import page, write_game


class LanguagesTest(CardCase):
    def test_piper_speaks_and_the_systems_fonts_serve_other_scripts(self) -> None:
        # An emulated processor is far too slow for Piper to be kept otherwise.
        self.card.edit_settings({"#rotation = 90": "rotation = 0", 'speech = "auto"': 'speech = "piper"'})
        write_game(self.folder / "scripts", {"gate": page("古い扉 · 门 · 문 · ประตู · दरवाज़ा", "green", "gate")})
        with self.booted() as console:
            console.until_ready_for_keys()
            console.until_at("Language")
            console.press("2")
            console.until_at("Library")
            process = console.service("MainPID")
            self.assertNotIn("Noto", console.run(f"cat /proc/{process}/maps"))

            console.hold("ret", seconds=6)
            console.until("Piper's first sentence", lambda: "Piper has spoken" in console.log(), BOOT_PATIENCE)
            piper = console.run(f"pgrep --parent {process} python")
            status = console.run(f"cat /proc/{piper}/status")
            for line in (r"CapBnd:\s+0+\n", r"NoNewPrivs:\s+1", r"Seccomp:\s+2"):
                self.assertRegex(status, line)

            console.plug_stick("stick", self.fat_stick(self.folder / "scripts"))
            console.until_at("Page", "gate")
            for font in ("NotoSansCJK-Regular", "NotoSansThai-Regular", "NotoSansDevanagari-Regular"):
                console.until_true(f"grep {font} /proc/{process}/maps")
            self.keep_picture(console, "scripts")
            self.assertNotIn("in place of Piper", console.log())
            self.assertEqual(console.service("NRestarts"), "0")
