"""The card image, booted under QEMU; see docs/emulation.md."""
