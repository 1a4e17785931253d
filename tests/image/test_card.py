"""The card image under systemd: the hardened service, the udev rule, the read-only root and the saves."""

from pathlib import Path

from tests.image.card import BOOT_PATIENCE, Console
from tests.image.card_case import ASKED_NOTHING, FILM, GATE, HALL, CardCase
from tests.vm.cartridge import blank_disk
from tests.vm.sound import write_tone

ELEMENT = """export default function ({ el, setEffects, setReady }) {
    el.innerHTML = "<button>Pull the lever</button>";
    setReady(false, "The lever is up.");
    el.querySelector("button").onclick = () => { setEffects([`coins +${6 * 7}`]); setReady(true); };
}"""
# What alsa-utils does to a new card with a control that it knows, but late. QEMU's control has a name of its own.
QUIETEN = "sleep 3; amixer -c 0 -- set 'Audio Output Volume Control' -20dB mute >/run/quietened"
RULE = 'ACTION=="add", KERNEL=="controlC*", RUN+="/usr/bin/systemd-run sh /run/quieten"'


def write_spindle_game(folder: Path) -> Path:
    files = {
        "areas/home.md": "Home.",
        "components/lever.js": ELEMENT,
        "qualities/coins.md": "Coins.",
        "rules.md": "---\nask_name: false\n---",
        "storylets/mill.md": "```ui\ncomponent: lever\n```\n\n## Leave\n\nIt turns.",
    }
    for name, text in files.items():
        path = folder / "content" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


class CardTest(CardCase):
    def test_a_game_on_a_stick_outlasts_a_pulled_plug_and_the_system_is_never_written(self) -> None:
        stick, system = self.fat_stick(), self.card.system_checksum()
        stick_contents = stick.read_bytes()
        with self.booted() as console:
            console.until_ready_for_keys()
            self.assertEqual(console.sticks(), [])
            console.press("2", "2")  # It is in English, and the picture is upright as it is.
            console.plug_stick("stick", stick, read_only=False)
            console.until_shown(GATE)
            (mount,) = console.sticks()
            self.assertRegex(mount, "^vfat ro,nosuid,nodev,noexec")
            console.press("1")
            console.until_shown(HALL)
            console.until_true("""grep -qE '"page": ?"hall"' /var/lib/dm-console/saves/*.json""")
            console.run("sleep 2")
            self.assertEqual(console.service("NRestarts"), "0")

        with self.booted(stick) as console:
            console.until_ready_for_keys()
            console.until_at("Resume")
            self.assertNotIn("Library", [rest.screen for rest in console.rests()])
            console.press("1")  # Continue.
            console.until_shown(HALL)
            console.press("1")
            console.until_shown(FILM)

            console.unplug("stick")
            console.until("the library", lambda: not console.shows(FILM))
            console.until("the stick's mount to go", lambda: not console.sticks())
            self.assertEqual(console.run("systemctl --failed --no-legend"), "")
            console.plug_stick("blank", blank_disk(self.folder / "exfat", "/sbin/mkfs.exfat"))
            console.until("the exFAT mount", console.sticks)
            self.assertRegex(console.sticks()[0], "^exfat ro,nosuid,nodev,noexec")
            self.assertEqual(console.service("NRestarts"), "0")

            console.press("ret")
            console.pick("power-off")
            console.move_to("yes")
            console.tap_key("2")
            console.until("the power to go off", lambda: not console.is_running())
        self.assertEqual(self.card.system_checksum(), system)
        self.assertEqual(stick.read_bytes(), stick_contents)

    def test_the_service_is_confined_reaches_its_devices_and_recovers_from_a_hang(self) -> None:
        # QEMU's own GPIO chip has eight lines.
        chip = {'#gpio_chip = "pinctrl-rp1"': 'gpio_chip = "9030000.pl061"', "green = 16": "green = 0"}
        self.card.edit_settings(ASKED_NOTHING | chip)
        # Music that loops, so that the card is opened as soon as it comes.
        write_tone(self.game / "sounds/gate stands.wav", hertz=300, seconds=1)
        with self.booted() as console:
            console.attempt("systemctl is-system-running --wait", BOOT_PATIENCE)
            self.assertEqual(
                console.run("systemctl --failed --no-legend; systemctl is-system-running; true"), "running"
            )
            self.assertEqual(console.run("tail -n +2 /proc/swaps"), "")
            self.assertNotEqual(console.attempt("systemctl is-active getty@tty1")[0], 0)
            process = console.service("MainPID")
            self.assertEqual(console.run(f"stat -c %U /proc/{process}"), "dm-console")
            status = console.run(f"cat /proc/{process}/status")
            for line in (r"CapBnd:\s+0+\n", r"NoNewPrivs:\s+1", r"Seccomp:\s+2"):
                self.assertRegex(status, line)
            console.run("test -s /var/lib/dm-console/assets/insert_cart.jpg")

            self.assertIn("through DRM", console.log())
            console.until_true(r"grep -E 'gpio-[0-9]+ .*\|dm-console.* out' /sys/kernel/debug/gpio")
            console.plug_stick("stick", self.fat_stick())
            console.until_shown(GATE)
            self.check_sound_after_a_hot_plug(console)
            self.check_a_panel_that_gives_its_size_late(console)
            self.check_an_element(console)

            console.run_as_service("echo Hello | espeak-ng --stdin --stdout | wc -c | grep .....")

            console.run(f"kill -STOP {process}")
            console.until_logged("Watchdog timeout")
            console.until("a restart", lambda: console.log().count("the console is ready") == 2)

            # It shares this boot, as each takes minutes.
            self.check_setup_and_removal(console)

    def check_sound_after_a_hot_plug(self, console: Console) -> None:
        console.run("mkdir -p /run/udev/rules.d")
        console.run(f'echo "{QUIETEN}" >/run/quieten')
        console.run(f"echo '{RULE}' >/run/udev/rules.d/99-quieten.rules && udevadm control --reload")
        console.plug("sound", "usb-audio", audiodev="speaker")
        console.until_true("udevadm settle && test -e /dev/snd/pcmC0D0p")
        console.until_logged('sound goes to "QEMU USB Audio"')
        console.run(f"ls -l /proc/{console.service('MainPID')}/fd | grep /dev/snd/pcmC0D0p")
        console.until_true("grep -F '[off]' /run/quietened")
        # Its steps are half a decibel apart.
        console.until_true(r"amixer -c 0 | grep -E '\[-?0\.[0-5].dB\] \[on\]'")

    def check_a_panel_that_gives_its_size_late(self, console: Console) -> None:
        for width, height in ((600, 1024), (720, 1280)):
            console.resize_panel(width, height)
            console.until_logged(f"the display is now {width}x{height}")
            console.until_shown(GATE)

    def check_an_element(self, console: Console) -> None:
        console.plug_stick("spindle", self.fat_stick(write_spindle_game(self.folder / "mill")))
        console.until_at("Page", "home")
        console.press("1")
        console.until_at("Page", "mill")
        console.press("1")
        console.until_true("pgrep -u dm-console -f run-element")
        console.press("2")
        console.until_true("""grep -E '"coins":[^0-9]*42' /var/lib/dm-console/saves/*.json""")

    def check_setup_and_removal(self, console: Console) -> None:
        """Setup stops a stock player, and removing the package brings it back."""
        console.run("mount -o remount,rw /")
        console.run(r"printf '#!/bin/sh\ntouch /run/played' >/opt/console.py; chmod +x /opt/console.py")
        console.run(r"printf '[Service]\nType=oneshot\nExecStart=/opt/console.py' >/etc/systemd/system/dm.service")
        self.assertIn("dm.service no longer starts", console.run("dm-console setup"))
        self.assertEqual(console.run("systemctl get-default"), "multi-user.target")
        console.run("systemctl daemon-reload; systemctl start dm && test ! -e /run/played")

        console.run("dpkg --remove dm-console", BOOT_PATIENCE)
        self.assertEqual(console.run("systemctl get-default"), "graphical.target")
        console.run("systemctl daemon-reload; systemctl start dm && test -e /run/played")
        console.run("! systemctl is-active dm-console && test -s /var/lib/dm-console/assets/insert_cart.jpg")

    def test_games_play_when_the_partition_for_saves_is_ruined(self) -> None:
        self.card.edit_settings(ASKED_NOTHING)
        self.card.ruin_saves()
        with self.booted(self.fat_stick()) as console:
            console.until_shown(GATE)
            console.until_ready_for_keys()
            console.press("1")
            console.until_shown(HALL)

    def test_the_emblem_shows_before_systemd_and_stays_until_the_game_of_a_stick_that_is_in(self) -> None:
        self.card.edit_settings(ASKED_NOTHING)
        stick = self.fat_stick()
        with Console(self.card) as console:
            console.plug_stick("stick", stick)

            def shows_the_die() -> bool:
                screen = console.screen()
                return screen.pixel(screen.width // 2, screen.height // 2) == (0xF6, 0xEE, 0xDC)

            def shows_the_gate() -> bool:
                brightest = max(console.screen().rgb)
                self.assertGreater(brightest, 100, "the screen has gone dark")
                return console.shows(GATE)

            console.until("the emblem", shows_the_die, BOOT_PATIENCE)
            self.assertNotIn("# ", console.transcript)
            console.until("the game's first page", shows_the_gate, BOOT_PATIENCE)
            console.boot()
            console.until_at("Page", "gate")
            self.assertEqual({rest.screen for rest in console.rests()} - {"Logo"}, {"Page"})
