# shellcheck shell=dash
# What the tests do inside the guest, where a switch can be worked faster than over the serial port.

# Makes a GPIO chip with a Pi 5's label, whose lines can be pulled and read through sysfs.
make_header() {
    local chip=/sys/kernel/config/gpio-sim/pi
    mount -t configfs configfs /sys/kernel/config && mkdir -p $chip/bank || return
    echo 28 >$chip/bank/num_lines && echo pinctrl-rp1 >$chip/bank/label && echo 1 >$chip/live || return
    LINE=/sys/devices/platform/$(cat $chip/dev_name)/$(cat $chip/bank/chip_name)/sim_gpio
}

# Usage: pull PIN up|down
pull() {
    echo "pull-$2" >"$LINE$1/pull"
}

# Gives rppal what it looks for on a Pi 5, with a file for the registers.
become_pi_5() {
    printf 'Revision\t: c04170\n' >/etc/cpuinfo && mount -o bind /etc/cpuinfo /proc/cpuinfo || return
    truncate -s $((0x30000)) /dev/gpiomem0 && LEVELS=0
}

# Sets a pin's bit in that file's register of input levels. Usage: latch PIN up|down
latch() {
    if [ "$2" = up ]; then LEVELS=$((LEVELS | 1 << $1)); else LEVELS=$((LEVELS & ~(1 << $1))); fi
    printf %08x $LEVELS | sed -E 's/(..)(..)(..)(..)/\4\3\2\1/' | xxd -r -p |
        dd of=/dev/gpiomem0 bs=4 seek=$((0x10008 / 4)) conv=notrunc status=none
}

# Usage: settle PIN up|down OPPOSITE BOUNCES
settle() {
    local left=$4
    [ -z "$LEVELS" ] || latch "$1" "$2"
    while [ $((left -= 1)) -ge 0 ]; do
        pull "$1" "$2"
        pull "$1" "$3"
    done
    pull "$1" "$2"
    usleep 80000
}

# Usage: press PIN BOUNCES
press() {
    settle "$1" down up "$2" && settle "$1" up down "$2"
}

# Prints the levels of the pins named, 40 times over, a line each time.
sample() {
    local round=40 pin level
    while [ $((round -= 1)) -ge 0 ]; do
        for pin in "$@"; do
            read -r level <"$LINE$pin/value"
            printf %s "$level"
        done
        echo
        usleep 1700
    done
}

# Does what the udev rule does on a console. Usage: mount_stick FILESYSTEM
mount_stick() {
    local device
    for device in /dev/sd?; do
        [ -b "$device" ] && mkdir -p "/media/dm-console/${device#/dev/}" &&
            mount -t "$1" -o ro "$device" "/media/dm-console/${device#/dev/}" 2>/dev/null && return
    done
    return 1
}

# Starts dm-console in the background at the usual priority, with its output in /log.
start() {
    : >/log
    sh -c 'renice 0 -p $$ && exec dm-console "$@"' sh "$@" </dev/null >>/log 2>&1 &
    PROGRAM=$!
}

# Whether any of its threads wants the processor or the disk.
is_busy() {
    grep -qs '^State:.[RD]' /proc/"$PROGRAM"/task/*/status
}

# Waits for it to end, and gives its status. Usage: finish [SIGNAL]
finish() {
    [ -z "$1" ] || kill "-$1" "$PROGRAM" 2>/dev/null
    wait "$PROGRAM"
}

# The shell stands for the switches, which do not wait for the processor.
renice -20 -p $$
