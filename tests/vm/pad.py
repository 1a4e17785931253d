"""USB gamepads and arcade encoders, which QEMU lacks, made through the guest's /dev/uhid."""

import struct

from tests.vm.machine import Machine

# Usages of HID's Generic Desktop page. Arcade encoders call themselves joysticks.
JOYSTICK, GAMEPAD = 4, 5
UHID_CREATE2, UHID_INPUT2, BUS_USB = 11, 12, 3


class Pad:
    """Eight buttons. It is plugged in until `unplug`, and only one can be."""

    def __init__(self, machine: Machine, name: str, usage: int) -> None:
        self._machine = machine
        descriptor = bytes.fromhex(f"0501 09{usage:02x} a101 0509 1901 2908 1500 2501 7501 9508 8102 c0")
        machine.run("exec 3<>/dev/uhid")
        self._send(struct.pack("<I256sHH16x", UHID_CREATE2, name.encode(), len(descriptor), BUS_USB) + descriptor)

    def tap(self, button: int) -> None:
        """Buttons are numbered from 1."""
        self._machine.look()
        self._send(*(struct.pack("<IHB", UHID_INPUT2, 1, down) for down in (1 << button - 1, 0)))

    def unplug(self) -> None:
        self._machine.run("exec 3>&-")

    def _send(self, *events: bytes) -> None:
        # Each must reach the kernel in one write.
        self._machine.run(
            " && ".join(
                f"echo {event.hex()} | xxd -r -p | dd bs=512 iflag=fullblock status=none >&3" for event in events
            )
        )
