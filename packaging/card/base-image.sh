# shellcheck shell=bash disable=SC2034
# The Raspberry Pi OS Lite that a release's card is made from.
address=https://downloads.raspberrypi.com/raspios_lite_arm64/images/raspios_lite_arm64-2025-12-04/2025-12-04-raspios-trixie-arm64-lite.img.xz
# Ten files in other projects' public repositories give this checksum for that image. It has not been compared with a
# download, or with the publisher's own file, which is at the same address with .sha256 added.
sha256=681a775e20b53a9e4c7341d748a5a8cdc822039d8c67c1fd6ca35927abbe6290
