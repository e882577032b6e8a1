name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  archive:
    # An older system, so that the binary runs with older C libraries too.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: cargo xtask dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" target/dist/*.tar.gz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
