# shellcheck shell=bash
# Installs what the project needs with the system's own package manager. For bash 3.2 and later.

# packages_for MANAGER PURPOSE
packages_for() {
    case "$1:$2" in
    apt:play) echo g++ cmake ninja-build libsdl2-dev libsdl2-ttf-dev \
        nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev libutf8proc-dev libfontconfig-dev \
        libfribidi-dev libunibreak-dev zlib1g-dev gettext fonts-quicksand fonts-comfortaa \
        fonts-mplus fonts-noto-cjk fonts-dejavu-core ;;
    apt:test) echo catch2 libvalijson-dev xvfb xdotool ;;
    apt:lint) echo git clang-format "$(offered_or clang-tidy-22 clang-tidy)" shellcheck ;;
    apt:package) echo dpkg-dev file ;;
    apt:windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev lld meson wine wine64 nsis ;;
    apt:drive) echo xvfb xauth xdotool jq ;;
    apt:validate) echo lintian desktop-file-utils appstream ;;
    apt:chromium) echo chromium chromium-driver ;;
    apt:firefox) echo firefox-esr ;;
    apt:webkit) echo webkit2gtk-driver xvfb xauth ;;
    apt:libcxx) echo clang-16 libc++-16-dev libc++abi-16-dev ;;

    dnf:play) echo gcc-c++ cmake ninja-build SDL2-devel SDL2_ttf-devel \
        json-devel cli11-devel fmt-devel utf8cpp-devel utf8proc-devel fontconfig-devel \
        fribidi-devel libunibreak-devel zlib-devel gettext aajohan-comfortaa-fonts \
        google-noto-sans-cjk-fonts dejavu-sans-fonts ;;
    dnf:test) echo catch-devel xorg-x11-server-Xvfb xdotool ;;
    dnf:lint) echo git clang-tools-extra ShellCheck ;;

    pacman:play) echo gcc cmake ninja sdl2 sdl2_ttf nlohmann-json cli11 fmt utf8cpp \
        libutf8proc fontconfig fribidi libunibreak zlib gettext noto-fonts-cjk ttf-dejavu ;;
    pacman:test) echo catch2 xorg-server-xvfb xdotool ;;
    pacman:lint) echo git clang shellcheck ;;

    brew:play) echo cmake ninja sdl2 sdl2_ttf nlohmann-json cli11 fmt utf8cpp \
        utf8proc fribidi libunibreak gettext font-quicksand ;;
    brew:test) echo catch2 ;;
    brew:package) echo cmake ninja pkgconf gettext ;;

    msys2:play) mingw_packages cc cmake ninja SDL2 SDL2_ttf nlohmann-json cli11 \
        fmt utf8cpp libutf8proc fribidi libunibreak zlib gettext-tools ;;
    msys2:test) mingw_packages catch ;;
    esac
}

# offered_or PACKAGE OTHER
# The first package if apt knows of it, and otherwise the other.
offered_or() {
    if apt-cache show "$1" >/dev/null 2>&1; then
        echo "$1"
    else
        echo "$2"
    fi
}

mingw_packages() {
    local name
    for name in "$@"; do
        echo "$MINGW_PACKAGE_PREFIX-$name"
    done
}

have() {
    command -v "$1" >/dev/null
}

fail() {
    echo "$1" >&2
    exit 1
}

package_manager() {
    case "$(uname -s)" in
    Darwin)
        have brew || fail "Please install Homebrew (https://brew.sh), then run this again."
        echo brew
        ;;
    MINGW* | MSYS* | CLANG* | UCRT*)
        if ! have pacman || [ -z "${MINGW_PACKAGE_PREFIX:-}" ]; then
            fail "Please run this in the UCRT64 shell of MSYS2 (https://www.msys2.org)."
        fi
        echo msys2
        ;;
    *)
        if have apt-get; then
            echo apt
        elif have dnf; then
            echo dnf
        elif have pacman; then
            echo pacman
        fi
        ;;
    esac
}

# is_installed MANAGER PACKAGE
is_installed() {
    case "$1" in
    apt) dpkg-query -W -f '${db:Status-Status}\n' "$2" | grep -qx installed ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman | msys2) pacman -T "$2" ;;
    brew) [ -e "$(brew --prefix)/opt/$2" ] || [ -e "$(brew --prefix)/Caskroom/$2" ] ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        fail "There is no sudo here. Please run this as root, then try again: $*"
    fi
}

# Of all that is needed, SDL is what an old Debian or Ubuntu lacks first.
refuse_old_sdl() {
    local needed offered
    needed=$(sed -n 's/.*find_package(SDL2 \([0-9.]*\) .*/\1/p' "${top:?}/cmake/Libraries.cmake")
    offered=$(LC_ALL=C apt-cache policy libsdl2-dev | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p')
    printf '%s\n' "$needed" "${offered:-$needed}" | sort --version-sort --check=quiet ||
        fail "Cheery Chimp needs SDL $needed or later, as in Debian 12, but this \
system has $offered. Nothing was installed. See docs/building.md."
}

# install_with MANAGER PACKAGE...
install_with() {
    local manager=$1
    shift
    case "$manager" in
    apt)
        # One unreachable source of some other software should not stop us.
        as_root apt-get update -qq || true
        refuse_old_sdl
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    msys2) pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# install_packages PURPOSE...
# The purposes are those of packages_for. With nothing missing it is silent and needs no root.
install_packages() {
    local manager purpose package missing=()
    [ -z "${CHIMP_NO_INSTALL:-}" ] || return 0
    manager=$(package_manager)
    if [ -z "$manager" ]; then
        echo "No known package manager: building with what is here. See docs/building.md." >&2
        return 0
    fi
    for purpose in "$@"; do
        for package in $(packages_for "$manager" "$purpose"); do
            is_installed "$manager" "$package" || missing+=("$package")
        done
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing with $manager: ${missing[*]}" >&2
        install_with "$manager" "${missing[@]}" >&2
    fi
}
