name: CI
on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.script }}
    runs-on: ubuntu-24.04
    container: node:20-bookworm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        script:
          - .ci/run
          - scripts/test-packages linux windows
          - scripts/test-windows
          - scripts/test-sanitized asan
          - scripts/determinism clang-O3-native arm64 windows fused
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        if: contains(matrix.script, 'windows')
        with:
          init-shell: none
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v7
        if: startsWith(matrix.script, 'scripts/test-packages')
        with:
          name: packages
          path: build/packages

  windows:
    needs: check
    runs-on: windows-2025
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: packages
      - name: Try the zip
        run: |
          unzip -q packages/*.zip -d "$RUNNER_TEMP/zip"
          scripts/test-installed "$RUNNER_TEMP"/zip/*/bin/hazumi.exe
      - run: mv packages/*.tgz hazumi.tgz
      - name: Try the action, with the npm package
        uses: ./
        with:
          package: hazumi.tgz
          allow-run: true
          paths: |
            golden/cases
            tests/web/cases
      - run: scripts/test-installed hazumi

  macos:
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - name: Get stb, which Homebrew lacks
        uses: actions/checkout@v6
        with:
          repository: nothings/stb
          path: build-stb
      - run: brew install ninja pkgconf cli11 fmt tomlplusplus nlohmann-json pugixml libspng zstd freetype webp jpeg-turbo giflib utf8cpp civetweb
      - run: brew install --cask font-liberation
      - run: cmake --preset release -DSTB_INCLUDE_DIR="$PWD/build-stb" && cmake --build build
      - run: scripts/test-installed "$PWD/build/hazumi"

  weekly:
    name: ${{ matrix.script }}
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container:
      image: node:20-bookworm
      options: --privileged # for debootstrap, and for the sysctl below
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        script:
          - scripts/determinism
          - scripts/fuzz 180
          - scripts/test-sanitized tsan
          - scripts/test-bare trixie
          - scripts/test-packages git
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - name: Leave Clang 14's sanitizers the addresses that they need
        run: echo 28 >/proc/sys/vm/mmap_rnd_bits
      - run: ${{ matrix.script }}
