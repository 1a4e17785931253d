name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Whatever is for Linux is built on Debian 12, so that it needs no newer glibc than Bookworm's.
  package:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/build-web site
      - run: packaging/make-deb --out release
      - run: packaging/list_licences.py | tee release/licences.txt >site/licences.txt
      - run: packaging/make-laptop release/licences.txt release
      - uses: actions/upload-artifact@v4
        with: { name: release-package, path: release }
      - uses: actions/upload-artifact@v4
        with: { name: web-player, path: web/dist }
      - uses: actions/upload-pages-artifact@v3
        with: { path: site }

  # It mounts images and runs arm64 programs, so its container needs the machine's devices.
  image-tests:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: rust:1.95-bookworm
      options: --privileged
      volumes: ["/dev:/dev"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: release-package, path: built }
      - run: DM_PACKAGE=$(realpath built/dm-console_*_arm64.deb) tests/image/run

  card:
    needs: image-tests
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: release-package, path: built }
      - run: packaging/make-card built/dm-console_*_arm64.deb release
      - uses: actions/upload-artifact@v4
        with: { name: release-card, path: release }

  laptop:
    needs: package
    strategy:
      matrix:
        system: [macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: release-package, path: built }
      - uses: actions/download-artifact@v4
        with: { name: web-player, path: web/dist }
      - run: packaging/make-laptop built/licences.txt release
      - uses: actions/upload-artifact@v4
        with: { name: "release-${{ matrix.system }}", path: release }

  publish:
    needs: [card, laptop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { pattern: release-*, merge-multiple: true, path: release }
      - run: packaging/seal-release "$GITHUB_REF_NAME" release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes release/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
