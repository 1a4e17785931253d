"""The card image, booted under QEMU; see docs/install.md."""
