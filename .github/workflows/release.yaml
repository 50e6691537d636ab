# A tag such as v1.2.3 drafts a release, with an archive, an MCP bundle and a wheel for each platform.
# Run by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # No newer Ubuntu than need be, since the binary needs a C library as new as the one that it was built with.
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TABLEHOST: target/dist/tablehost${{ startsWith(matrix.os, 'windows') && '.exe' || '' }}
    steps:
      # The binary embeds files of the checkout, which must not get Windows's line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-wasip2
          cargo build --profile dist --locked
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$("$TABLEHOST" --version)" = "tablehost ${GITHUB_REF_NAME#v}"
      - name: Pack
        run: |
          npm --prefix packaging ci --ignore-scripts --no-audit --no-fund
          python packaging/pack.py "$TABLEHOST" target/packages
      - name: Try the archive, the bundle and the wheel
        if: runner.os != 'Windows'
        run: |
          python -m pip install uv==0.14.0
          python packaging/check.py target/packages "$(command -v uv)"
      - name: Try the binary
        if: runner.os == 'Windows'
        run: |
          "$TABLEHOST" demo
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/packages/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
