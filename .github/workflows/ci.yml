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
          - scripts/package
          - scripts/test-sanitized asan
          - scripts/determinism clang-O3-native arm64 fused
    steps:
      - uses: actions/checkout@v6
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v7
        if: matrix.script == 'scripts/package'
        with:
          name: packages
          path: build/packages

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
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - name: Leave Clang 14's sanitizers the addresses that they need
        run: echo 28 >/proc/sys/vm/mmap_rnd_bits
      - run: ${{ matrix.script }}
