name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: rustup default 1.95
      - run: .ci/run
      - run: cargo package --locked --workspace --exclude xtask --exclude xtask-site

  # The end-to-end tests need a Unix terminal and X11, so these run all the others.
  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      # Stored games and snapshots are compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: cargo test --locked --workspace --exclude snake --exclude snake-ncurses --exclude xtask-site
      - run: cargo run --locked -- simulate 10 10 --games 10
