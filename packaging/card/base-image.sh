# shellcheck shell=bash disable=SC2034
# The Raspberry Pi OS Lite that a release's card is made from.
address=https://downloads.raspberrypi.com/raspios_lite_arm64/images/raspios_lite_arm64-2025-12-04/2025-12-04-raspios-trixie-arm64-lite.img.xz
# While this is empty, the download is held to the checksum that is published beside it.
sha256=
