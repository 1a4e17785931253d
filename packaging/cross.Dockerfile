# The image in which `cross` builds. tests/cross/run follows it without a container, and takes one line a step.
FROM debian:bookworm
ARG ARCHITECTURE
RUN dpkg --add-architecture "$ARCHITECTURE" && apt-get update
RUN apt-get install --assume-yes --no-install-recommends gcc libc6-dev pkg-config "crossbuild-essential-$ARCHITECTURE" "libasound2-dev:$ARCHITECTURE"
ENV PKG_CONFIG_ALLOW_CROSS=1
ENV CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
ENV PKG_CONFIG_LIBDIR_aarch64_unknown_linux_gnu=/usr/lib/aarch64-linux-gnu/pkgconfig
ENV CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER=arm-linux-gnueabihf-gcc
ENV PKG_CONFIG_LIBDIR_armv7_unknown_linux_gnueabihf=/usr/lib/arm-linux-gnueabihf/pkgconfig
