name: Release

# A run by hand makes and checks the packages, and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  debian:
    name: ${{ matrix.system }}
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    strategy:
      matrix:
        system: [linux, windows]
    steps:
      - uses: actions/checkout@v7
      - run: scripts/check-${{ matrix.system }} -DCHIMP_HOMEPAGE="$HOMEPAGE"
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.system }}
          path: build-packages
          if-no-files-found: error

  macos:
    needs: test
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: font
          path: build-font
      - name: Install vcpkg
        run: |
          git clone https://github.com/microsoft/vcpkg.git "$RUNNER_TEMP/vcpkg"
          "$RUNNER_TEMP/vcpkg/bootstrap-vcpkg.sh" -disableMetrics
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >>"$GITHUB_ENV"
      - run: >
          scripts/package macos -DCHIMP_FONT="$PWD/build-font/Quicksand-Bold.ttf"
          -DCHIMP_CYRILLIC_FONT="$PWD/build-font/comfortaa/Comfortaa-Bold.ttf"
      - name: Check the disk image
        run: |
          hdiutil attach build-packages/*.dmg -mountpoint "$RUNNER_TEMP/image"
          cd "$RUNNER_TEMP/image/Cheery Chimp.app"
          codesign --verify --deep --strict .
          Contents/MacOS/cheery-chimp --version
          Contents/MacOS/chimp check Contents/Resources/levels
          if otool -L Contents/MacOS/* | grep -vE ':$|/usr/lib/|/System/'; then
            echo "The bundle needs libraries that are not part of macOS."
            exit 1
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: packages-macos
          path: build-packages
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [test, debian, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Check that the tag names the version in CMakeLists.txt
        run: ls "cheery-chimp_${GITHUB_REF_NAME#v}"_*.deb
      - name: Attach the packages to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum cheery-chimp* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes cheery-chimp* SHA256SUMS
