# The image in which `cross` builds. tests/cross/run follows it without a container, and takes one line a step.
FROM debian:bookworm
RUN dpkg --add-architecture arm64 && apt-get update
RUN apt-get install --assume-yes --no-install-recommends gcc libc6-dev pkg-config crossbuild-essential-arm64 libasound2-dev:arm64
ENV PKG_CONFIG_ALLOW_CROSS=1
ENV CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
ENV PKG_CONFIG_LIBDIR_aarch64_unknown_linux_gnu=/usr/lib/aarch64-linux-gnu/pkgconfig
