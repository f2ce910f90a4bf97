name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    name: ${{ matrix.script }}
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The sanitizers need to turn off address randomisation, which the default profile forbids.
      options: --init --security-opt seccomp=unconfined
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, scripts/check-libcxx]
    steps:
      - name: Install Git, for a real checkout
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: ${{ matrix.script }}

  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/check-newest

  font:
    # vcpkg has neither Quicksand nor Comfortaa.
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - run: |
          sudo apt-get update
          sudo apt-get install -y fonts-quicksand fonts-comfortaa
          mkdir -p font/comfortaa
          cp /usr/share/fonts/truetype/comfortaa/Comfortaa-Bold.ttf font/comfortaa/
          cp /usr/share/doc/fonts-comfortaa/copyright font/comfortaa/
          cp /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf font/
          cp /usr/share/doc/fonts-quicksand/copyright font/
      - uses: actions/upload-artifact@v7
        with:
          name: font
          path: font

  windows:
    needs: font
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: font
          path: build-font
      - name: Build with MSVC
        run: |
          export VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT
          cmake --preset vcpkg -DCHIMP_FONT="$(cygpath -am build-font/Quicksand-Bold.ttf)" \
            -DCHIMP_CYRILLIC_FONT="$(cygpath -am build-font/comfortaa/Comfortaa-Bold.ttf)"
          cmake --build --preset vcpkg --parallel
      - run: ctest --preset vcpkg

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test
