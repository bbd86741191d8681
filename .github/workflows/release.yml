# Builds and tests everything that a release is made of, and keeps it as the run's artifacts. It publishes nothing.
# This workflow has passed actionlint and has never been run. See "Releases" in CONTRIBUTING.md.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The tests compare files byte for byte, so Git must not change their line ends on Windows.
  GIT_CONFIG_COUNT: 1
  GIT_CONFIG_KEY_0: core.autocrlf
  GIT_CONFIG_VALUE_0: "false"

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        os: &systems [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo test --locked --all-features --no-fail-fast
      - run: cargo install --locked --path crates/cli --root staged --no-track
      - run: test "$(staged/bin/mazeway solve examples/ball.txt --roll)" = lul
      # An artifact loses the permission to execute, and an archive keeps it.
      - run: |
          cp LICENSE python/NOTICES.txt staged/bin
          tar -czf "mazeway-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C staged/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: command-${{ matrix.os }}
          path: mazeway-*.tar.gz

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: *systems
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      # The oldest Python that the wheel serves.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out wheels
          manylinux: "2_28"
      - run: python -m pip install 'pip>=25.1'
      - run: python -m pip install --group test wheels/*.whl
      - run: python -m pytest
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels

  npm-and-site:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: browser-actions/setup-chrome@v2
        id: chrome
      - uses: browser-actions/setup-firefox@v1
        id: firefox
        with:
          firefox-version: latest-esr
      - run: npm ci
      - run: npm test
        env:
          CHROMIUM: ${{ steps.chrome.outputs.chrome-path }}
          FIREFOX: ${{ steps.firefox.outputs.firefox-path }}
      # Both are the same on every system, so one copy is kept.
      - if: runner.os == 'Linux'
        run: npm pack --workspace js --ignore-scripts
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: npm-and-site
          path: |
            mazeway-*.tgz
            web/dist
