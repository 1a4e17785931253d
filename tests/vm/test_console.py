"""The firmware on a real kernel: DRM, fbdev, the GPIO character device, evdev, ALSA and USB sticks."""

from tests.vm.cartridge import TONES, blank_disk
from tests.vm.console_case import ConsoleCase
from tests.vm.pad import GAMEPAD, JOYSTICK, Pad

# The stock panel lies on its side.
UPRIGHT = 'rotation = 90\\nlanguage = "en"'


class ConsoleTest(ConsoleCase):
    def test_a_game_on_a_stick_is_played_with_bouncing_buttons(self) -> None:
        console = self.console
        console.start(UPRIGHT)
        console.until_lit("blue")
        idle = console.until_still()
        self.assertIn("through DRM", console.log())

        console.insert(self.stick)
        self.until_on("gate")
        console.until_lit("green")
        # Well before it is used: the kernel drops a device's reports until its driver has finished with it.
        console.plug("keyboard", "usb-kbd")

        self.recordings["built-in"].listen()
        console.press("1")
        self.until_on("hall")
        console.until_lit("orange")
        self.until_heard("built-in", "hall")

        console.press("2", bounces=6)
        self.until_on("bridge")
        console.until_lit("red")
        console.press("a", bounces=6)
        self.until_on("result")
        console.press("a", bounces=6)
        self.until_on("garden")
        self.until_heard("built-in", "garden")

        console.until_logged("listening to")
        console.look()
        console.tap_key("2")
        self.until_on("cellar")
        samples = console.light_samples()
        self.assertEqual({frozenset(lit) for lit in samples}, {frozenset(), frozenset({"green"})}, "dimmed by PWM")

        # Nothing unmounts it: the firmware must notice for itself.
        console.unplug("stick")
        console.until_shown(idle)
        console.until_lit("blue")
        console.stop()

    def test_an_arcade_encoder_and_a_gamepad_work_from_when_they_are_plugged_in(self) -> None:
        self.console.start(UPRIGHT, game="/tour")
        self.until_on("gate")
        for name, usage, screens in (
            ("Encoder", JOYSTICK, {1: "hall", 2: "bridge", 4: "result"}),
            # As on an Xbox pad, the fifth is the top one.
            ("Gamepad", GAMEPAD, {1: "garden", 5: "cellar"}),
        ):
            pad = Pad(self.console, name, usage)
            self.console.until_logged(f'listening to "{name}"')
            self.console.until_still()
            for button, screen in screens.items():
                pad.tap(button)
                self.until_on(screen)
            pad.unplug()

    def test_an_exfat_stick_that_is_in_at_the_start_plays(self) -> None:
        console = self.console
        console.plug_stick("stick", blank_disk(self.folder / "exfat", "/sbin/mkfs.exfat"), read_only=False)
        console.until_true("mount -t exfat /dev/sd? /tmp 2>/dev/null")
        console.run("mkdir '/tmp/My Games' && cp -r /tour '/tmp/My Games' && umount /tmp && mount_stick exfat")
        console.start(UPRIGHT)
        self.until_on("gate")

    def test_the_first_start_asks_which_way_is_up_and_the_answer_is_kept(self) -> None:
        console = self.console
        console.start(config="", game="/tour")
        guessed = console.until_still()
        console.press("a")
        console.press("a")
        console.until_shown(guessed.turned(180))
        console.press("2")
        self.until_on("gate", degrees=270)
        console.stop()
        console.start(config="", game="/tour")
        self.until_on("gate", degrees=270)

    def test_fbdev_takes_over_where_there_is_no_drm(self) -> None:
        console = self.console
        console.run("mv /dev/dri /dev/hidden")
        self.addCleanup(console.run, "mv /dev/hidden /dev/dri")
        console.start(UPRIGHT, game="/tour")
        self.assertIn("through fbdev at 32 bits", console.log())
        self.until_on("gate")
        console.run("echo The text console must not draw this. >/dev/tty1")
        self.assertTrue(console.until_still().matches(self.frames["gate"].turned(90)))
        console.press("1")
        self.until_on("hall")

    def test_it_moves_from_the_boot_framebuffer_to_a_late_driver_and_to_a_size_that_comes_late(self) -> None:
        console = self.console
        console.resize_panel(1024, 600)
        self.addCleanup(console.resize_panel, 1280, 720)
        console.run("mv /dev/dri /dev/hidden")
        console.start(UPRIGHT, game="/tour")
        console.run("mkdir /dev/dri && cp -a /dev/hidden/* /dev/dri && rm -r /dev/hidden")
        console.until_logged("the display is now 1024x600, through DRM")
        console.resize_panel(1280, 720)
        # As udev does at each hot-plug.
        console.run("touch /dev/dri/card0")
        self.until_on("gate")
        console.press("1")
        self.until_on("hall")

    def test_a_named_sound_card_comes_before_the_usb_one_and_the_doctor_gives_its_level(self) -> None:
        console = self.console
        console.plug("card", "usb-audio", audiodev="usb-named")
        console.until_true("grep -q USB /proc/asound/cards")
        doctor = "dm-console doctor --data-dir /data --wait 0 --config /etc/config.toml"
        for named, finding in (
            ("usb", r"ok +Sound: It plays on QEMU USB Audio .*, at 0 dB. Other cards: HDA Intel"),
            ("intel", r"ok +Sound: It plays on HDA Intel .* Other cards: QEMU USB Audio"),
            ("tuba", r"FAIL +Sound: No card called .*tuba.* It plays on QEMU USB Audio"),
        ):
            console.run(f"""printf '[hardware]\\nsound_card = "{named}"' >/etc/config.toml""")
            self.assertRegex(console.attempt(doctor)[1], finding)

    def test_with_no_display_it_ends_and_points_to_the_mock(self) -> None:
        self.console.run("mkdir /dev/hidden && mv /dev/dri /dev/fb0 /dev/hidden")
        self.addCleanup(self.console.run, "mv /dev/hidden/* /dev && rmdir /dev/hidden")
        status, message = self.console.attempt("dm-console run --data-dir /data")
        self.assertEqual(status, 1)
        self.assertRegex(message, r"(?s)/dev/dri/card\*.*/dev/fb\*.*dm-console mock")

    def test_a_display_that_is_held_is_told_from_one_that_is_forbidden(self) -> None:
        self.console.start(UPRIGHT)
        self.assertIn("holds the display", self.console.attempt("dm-console run --data-dir /tmp/second")[1])
        self.assertIn("`video` group", self.console.attempt("su nobody -c 'dm-console run --data-dir /tmp/third'")[1])

    def test_sigterm_puts_the_lights_out(self) -> None:
        console = self.console
        console.start(UPRIGHT, game="/tour")
        self.until_on("gate")
        console.until_lit("green")
        # gpio-sim resets a line that is given up, as a Pi does not, so this asks the kernel what was written to it.
        console.run("mount -t tracefs tracefs /tmp && echo 1 >/tmp/events/gpio/gpio_value/enable")
        self.addCleanup(console.run, "echo 0 >/tmp/events/gpio/gpio_value/enable && umount /tmp")
        console.stop()
        self.assertRegex(console.run("grep ' set ' /tmp/trace"), r"\A.* set 0\Z")

    def test_sound_prefers_the_usb_card_and_follows_its_removal_and_return(self) -> None:
        console = self.console
        built_in = self.recordings["built-in"]
        console.plug("card", "usb-audio", audiodev="usb")
        console.until_true("grep -q USB /proc/asound/cards")
        console.start(UPRIGHT, game="/tour")
        self.until_on("gate")
        built_in.listen()
        console.press("1")
        self.until_heard("usb", "hall")
        self.assertFalse(built_in.has_played(TONES["hall"]))

        console.unplug("card")
        console.press("3")
        self.until_on("gate")
        console.press("2")
        self.until_heard("built-in", "garden")

        console.plug("card", "usb-audio", audiodev="usb-again")
        console.until_true("grep -q USB /proc/asound/cards")
        console.press("3")
        self.until_heard("usb-again", "hall")

    def test_the_doctor_works_each_part_and_finds_a_swapped_and_a_dead_button(self) -> None:
        console = self.console
        console.run("start doctor --data-dir /data --wait 5")
        console.until_logged("red, green and blue bars")
        card = console.screen()
        bars = [card.pixel(x, 360) for x in (2, 200, 640, 1000)]
        self.assertEqual(bars, [(255, 255, 255), (255, 0, 0), (0, 255, 0), (0, 0, 255)])
        for asked, pressed in (("One", "1"), ("Two", "3"), ("Action", "a")):
            console.until_logged(f"Press {asked}")
            console.press(pressed, bounces=6)
        self.assertEqual(console.attempt("finish")[0], 1)
        log = console.log()
        self.assertRegex(log, "(?s)ok +Display.*ok +Sound.*ok +Lights.*ok +Buttons: One .* works.*Action .* works")
        faults = [line.split(": ")[1] for line in log.splitlines() if line.startswith("FAIL")]
        swapped = "Three (GPIO 13) answered in place of Two (GPIO 6)."
        self.assertEqual(faults, [swapped, "Three (GPIO 13) was not pressed."])

    def test_the_doctor_passes_a_sound_console_and_leaves_a_running_one_alone(self) -> None:
        self.console.run("dm-console doctor --data-dir /data --wait 0")
        self.console.start(UPRIGHT, game="/tour")
        report = self.console.run("dm-console doctor --data-dir /data --report")
        self.assertRegex(report, r"(?s)Version: \d.*Board: .*ok +Saves.*== /proc/cmdline\n[^\n]*panic=-1")
        self.assertIn("systemctl stop dm-console", self.console.attempt("dm-console doctor --data-dir /data")[1])
        self.until_on("gate")
