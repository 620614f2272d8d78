name: Release

# A version tag makes a draft release. A run by hand only builds.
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
  # The downloads' links point to this address, so that a teacher is never asked for one.
  site:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      address: ${{ steps.ask.outputs.address }}
    steps:
      - name: Ask for the published site's address
        id: ask
        env:
          ADDRESS: ${{ vars.SITE_ADDRESS }}
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ -z "$ADDRESS" ] && ! ADDRESS=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "::warning::No site is published, so these downloads will ask each teacher for one."
            ADDRESS=
          fi
          echo "address=$ADDRESS" >> "$GITHUB_OUTPUT"

  linux:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, os: ubuntu-24.04, parts: archive deb web }
          - { name: linux-aarch64, os: ubuntu-24.04-arm, parts: archive deb }
          - { name: windows-x86_64, os: ubuntu-24.04, parts: windows }
    runs-on: ${{ matrix.os }}
    # A program runs only where the C library is about as new as its builder's.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build and try
        env:
          PARTS: ${{ matrix.parts }}
          LETRADO_SITE: ${{ needs.site.outputs.address }}
          LETRADO_MAINTAINER: ${{ vars.MAINTAINER }}
        run: |
          git config --global --add safe.directory "$PWD"
          read -ra parts <<< "$PARTS"
          bash xtask/packaging/install "${parts[@]}"
          cargo xtask dist "${parts[@]}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/downloads/letrado*

  macos:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: macos-aarch64, os: macos-latest }
          - { name: macos-x86_64, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build and try
        env:
          CHROMIUM: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
          LETRADO_SITE: ${{ needs.site.outputs.address }}
        run: |
          rustup toolchain install stable --profile minimal
          cargo +stable xtask dist archive
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/downloads/letrado*

  # Wine is not Windows.
  start-on-windows:
    needs: linux
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: windows-x86_64
      - name: Unzip it and start it
        run: |
          7z x letrado-windows-x86_64.zip
          test "$(letrado-windows-x86_64/letrado.exe score carta arara)" = "YY--G"

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, macos, start-on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # The package is named after the version in Cargo.toml, which the tag must match.
          ls "downloads/letrado_${GITHUB_REF_NAME#v}_amd64.deb"
          awk '/^## / { section++ } section == 1' CHANGELOG.md > notes.md
          (cd downloads && sha256sum letrado* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md downloads/*
