# shellcheck shell=bash
# Shared by the scripts that build packages and card images.

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

misused() {
    printf '%s\n' "$1" >&2
    exit 2
}

# need_tools COMMAND:PACKAGE... names every missing tool at once.
need_tools() {
    local pair missing=()
    for pair in "$@"; do
        command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    ((${#missing[@]} == 0)) || die "tools are missing; on Debian or Ubuntu: sudo apt install ${missing[*]}"
}

# Lets the kernel run arm64 programs. systemd does this when qemu-user-static is installed;
# a container has no systemd to do it.
need_arm64_emulation() {
    local registry=/proc/sys/fs/binfmt_misc rule=/usr/lib/binfmt.d/qemu-aarch64.conf
    [[ $(uname -m) == aarch64 ]] && return
    [[ -e $registry/register ]] || mount -t binfmt_misc none "$registry"
    [[ -e $registry/qemu-aarch64 ]] && return
    [[ -e $rule ]] || die "cannot run arm64 programs; on Debian or Ubuntu: sudo apt install qemu-user-static"
    grep '^:' "$rule" >"$registry/register"
}

# Refuses a program that would not start on Debian 12 or on Raspberry Pi OS Bookworm.
need_bookworm_glibc() {
    local glibc
    glibc=$(readelf --version-info "$1" | sed -n 's/.*GLIBC_\([0-9][0-9.]*\).*/\1/p' | sort -V | tail -n 1)
    dpkg --compare-versions "$glibc" le 2.36 ||
        die "$1 needs glibc $glibc, and Bookworm has 2.36; build on Debian 12, or with cross"
}
