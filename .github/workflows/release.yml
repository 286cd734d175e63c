# For a tag such as v1.2.0: the three desktops' downloads as a release. pages.yml then publishes its site.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/web build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  desktop:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, because a binary needs a C library as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2-dev
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-${{ matrix.os }}
          path: release/*

  downloads:
    if: github.ref_type == 'tag'
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: desktop-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
