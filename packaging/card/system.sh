# shellcheck shell=bash
# What make-image changes in the system on the card.

card_files=$(dirname "${BASH_SOURCE[0]}")

# Usage: in_system ROOT COMMAND…
in_system() {
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} "$(command -v chroot)" "$@"
}

# Usage: install_console ROOT PACKAGE [VOICE]…
install_console() {
    local root=$1 package=$2 path
    local extras=(ffmpeg espeak-ng python3-venv ca-certificates fonts-noto-cjk fonts-noto-core)
    local scratch=(run tmp var/cache/apt var/lib/apt/lists)
    local initramfs_settings=$root/etc/initramfs-tools/update-initramfs.conf
    mount -t proc proc "$root/proc"
    mount --bind /dev "$root/dev"
    for path in "${scratch[@]}"; do mount -t tmpfs -o mode=755 tmpfs "$root/$path"; done
    chmod 1777 "$root/tmp"
    cp -- "$package" "$root/tmp/dm-console.deb"

    # While apt runs: this machine's name server, no daemons, and no initramfs, as the boot partition is not mounted.
    set_aside "$root/etc/resolv.conf" </etc/resolv.conf
    set_aside "$root/usr/sbin/policy-rc.d" <<<$'#!/bin/sh\nexit 101'
    chmod +x "$root/usr/sbin/policy-rc.d"
    set_aside "$initramfs_settings" <<<update_initramfs=no

    in_system "$root" apt-get -qq --error-on=any -o Acquire::Languages=none update ||
        die "the image's package lists cannot be fetched; is this machine online?"
    in_system "$root" apt-get -qq -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io \
        install --no-install-recommends /tmp/dm-console.deb "${extras[@]}" >"$root/tmp/apt.log" ||
        die "the packages did not install:"$'\n'"$(tail -n 20 "$root/tmp/apt.log")"
    in_system "$root" dm-console setup >/dev/null
    install_piper "$root" "${@:3}"

    put_back "$root/etc/resolv.conf" "$root/usr/sbin/policy-rc.d" "$initramfs_settings"
    for path in proc dev "${scratch[@]}"; do umount "$root/$path"; done
}

# Usage: install_piper ROOT [VOICE]…
install_piper() {
    local root=$1 trust=()
    # Where this machine trusts an authority of its own, as behind a company's proxy, the downloads must too.
    if [[ -f ${SSL_CERT_FILE:-} ]]; then
        cp -- "$SSL_CERT_FILE" "$root/tmp/trusted.crt"
        trust=(SSL_CERT_FILE=/tmp/trusted.crt PIP_CERT=/tmp/trusted.crt)
    fi
    in_system "$root" env "${trust[@]}" dm-console voices install --data-dir /usr/local/lib/dm-console "${@:2}" ||
        die "Piper or a voice did not install"
}

# Replaces a file with standard input, until `put_back`.
set_aside() {
    [[ ! -e $1 && ! -L $1 ]] || mv "$1" "$1.aside"
    mkdir -p "$(dirname "$1")"
    cat >"$1"
}

put_back() {
    local path
    for path in "$@"; do
        rm "$path"
        [[ ! -e $path.aside && ! -L $path.aside ]] || mv "$path.aside" "$path"
    done
}

# Usage: make_read_only ROOT DISK_ID
make_read_only() {
    local root=$1 disk_id=$2 unit folder generator
    sed "s/@DISK@/$disk_id/" "$card_files/fstab" >"$root/etc/fstab"
    awk '$1 == "tmpfs" { print $2 }' "$card_files/fstab" | while read -r folder; do mkdir -p "$root$folder"; done
    grep '^[^#]' "$card_files/masked-units" | while read -r unit; do
        ln -sf /dev/null "$root/etc/systemd/system/$unit"
    done
    # The first two make a swap file on the root at each boot. The others only delay it.
    mkdir -p "$root/etc/systemd/system-generators"
    for generator in rpi-swap-generator zram-generator cloud-init-generator \
        systemd-{gpt-auto,hibernate-resume,rc-local,ssh,system-update,sysv,tpm2}-generator; do
        ln -sf /dev/null "$root/etc/systemd/system-generators/$generator"
    done
    [[ ! -d $root/etc/cloud ]] || touch "$root/etc/cloud/cloud-init.disabled"
    # Empty, it gets a new id in memory at each boot, and no boot counts as the first.
    rm -f "$root/etc/machine-id"
    touch "$root/etc/machine-id"
    cp --recursive --no-preserve=mode --no-target-directory "$card_files/root" "$root"
    chmod 755 "$root"/usr/lib/dm-console/*
    mkdir -p "$root/opt/dm-console" "$root/media/dm-console"
}

# The kernel unpacks one archive after another, each from a multiple of four bytes. A Pi has an initramfs for each kernel.
# Usage: add_quick_init MTOOLS_IMAGE
add_quick_init() {
    local boot=$1 name copy
    copy=$(mktemp)
    for name in $(mdir -b -i "$boot" '::initramfs*' 2>/dev/null); do
        mcopy -n -i "$boot" "$name" "$copy"
        truncate --size %4 "$copy"
        cpio --create --format newc --owner 0:0 --directory "$card_files" --quiet <<<quick-init >>"$copy"
        mcopy -o -i "$boot" "$copy" "$name"
    done
    rm "$copy"
}

# Usage: prepare_boot_partition ROOT MTOOLS_IMAGE
prepare_boot_partition() {
    local root=$1 boot=$2 word words kept=() config
    read -r -a words <<<"$(mtype -i "$boot" ::cmdline.txt | tr -d '\r')"
    for word in "${words[@]}"; do
        case $word in
        # The first boot would grow the root over the saves, and give the disk a new id.
        init=* | resize | systemd.run* | systemd.unit=*) ;;
        rw | ro | quiet | splash | fsck.* | console=tty1) ;;
        *) kept+=("$word") ;;
        esac
    done
    # A root that is never written needs no check, and the third terminal is never shown.
    kept+=(ro fsck.mode=skip init=/usr/lib/dm-console/init console=tty3 quiet logo.nologo vt.global_cursor_default=0)
    kept+=(rdinit=/quick-init)
    add_quick_init "$boot"
    echo "${kept[*]}" | mcopy -o -i "$boot" - ::cmdline.txt
    config=$(mtype -i "$boot" ::config.txt)
    printf '%s\n\n[all]\ndisable_splash=1\n' "$config" | mcopy -o -i "$boot" - ::config.txt

    # The card has no login, but any computer can edit this partition.
    sed 's/^# After a change:.*/# A change takes effect when the console next starts./' \
        "$root/etc/dm-console/config.toml" | mcopy -o -i "$boot" - ::dm-console.toml
    ln -sf /boot/firmware/dm-console.toml "$root/etc/dm-console/config.toml"
}
