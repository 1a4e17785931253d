"""Tests that run the arm64 firmware under QEMU; see docs/emulation.md."""
