# shellcheck shell=bash
# Makes the libraries that a package carries, from Debian's packages. Source build.sh first.
# They are laid out as vcpkg lays out its own, each with its licence in share/NAME/copyright.

sources=${top:?}/build-sources

need_debian() {
    grep -qsx ID=debian /etc/os-release || fail "This needs Debian 12, or a container of it."
}

# fetch_from RELEASE ARCHIVES NAME...
# Unpacks source packages into $sources, from those of apt's archives that match ARCHIVES.
# A private copy of apt's lists needs no root.
fetch_from() {
    local release=$1 archives=$2 lists=$sources/apt name
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$lists/sources.list"
        -o "Dir::Etc::SourceParts=$lists/none" -o "Dir::State::Lists=$lists/lists"
        -o "Dir::Cache=$lists" -o APT::Sandbox::User="$(id -un)")
    shift 2
    mkdir -p "$lists/lists/partial" "$lists/none"
    apt-get indextargets --format "deb-src \$(REPO_URI) $release main" "$archives" |
        sort -u >"$lists/sources.list"
    [ -s "$lists/sources.list" ] || fail "apt knows no Debian archive. Please run: apt-get update"
    "${apt[@]}" update
    for name in "$@"; do
        (cd "$lists" && "${apt[@]}" source --download-only "$name")
        # apt has checked the files against the signed archive, so the uploader's key is not needed.
        dpkg-source --no-copy -x "$lists/$name"_*.dsc "$sources/$name" >"$lists/log" 2>&1 ||
            fail "$name did not unpack: see $lists/log"
    done
}

fetch_sources() {
    local names=(libsdl2 freetype libsdl2-ttf utf8proc fribidi)
    ! grep -qsxF "${names[*]} libunibreak" "$sources/complete" || return 0
    rm -rf "$sources"
    # shellcheck disable=SC2016 # apt fills in this field.
    fetch_from '$(RELEASE)' 'Origin: Debian' "${names[@]}"
    # Debian 12's libunibreak has the rules of 2013, so it comes from Debian 13.
    fetch_from trixie 'Label: Debian' libunibreak
    echo "${names[*]} libunibreak" >"$sources/complete"
}

# keep_licence PREFIX NAME FILE
keep_licence() {
    install -D -m 644 "$3" "$1/share/$2/copyright"
}

# build_library PREFIX SOURCE LICENCE [CMAKE_OPTION...]
build_library() {
    local prefix=$1 name=$2 licence=$3 folder=$1/work/$2
    shift 3
    [ ! -e "$prefix/share/$name/copyright" ] || return 0
    echo "Building $name" >&2
    mkdir -p "$folder"
    {
        cmake -S "$sources/$name" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
            -DCMAKE_PREFIX_PATH="$prefix" "$@" &&
            build "$folder" &&
            cmake --install "$folder" --strip
    } >"$folder.log" 2>&1 || fail "$name did not build: see $folder.log"
    keep_licence "$prefix" "$name" "$sources/$name/$licence"
}

# build_sdl PREFIX [CMAKE_OPTION...]
# Debian's own builds need dozens of other libraries. These need none: SDL loads the desktop's as it
# finds them, and the game opens only plain fonts.
build_sdl() {
    local prefix=$1
    shift
    fetch_sources
    build_library "$prefix" libsdl2 LICENSE.txt "$@" -DSDL_{STATIC,TEST,RPATH,SNDIO}=OFF
    build_library "$prefix" freetype docs/FTL.TXT "$@" -DBUILD_SHARED_LIBS=OFF \
        -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_library "$prefix" libsdl2-ttf LICENSE.txt "$@" -DSDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
    # Parts of FreeType, such as its readers of bitmap fonts, have licences of their own.
    keep_licence "$prefix" freetype-parts "$sources/freetype/debian/copyright"
}

# build_utf8proc PREFIX [CMAKE_OPTION...]
# It goes inside the programs, so that `chimp` can be copied to a machine on its own.
build_utf8proc() {
    fetch_sources
    build_library "$1" utf8proc LICENSE.md "${@:2}" -DBUILD_SHARED_LIBS=OFF
}

# build_unibreak PREFIX [TOOL_PREFIX]
# It goes inside the game, as not every desktop has it. Its line breaker is plain C with no options.
build_unibreak() {
    local prefix=$1 tools=${2:-} folder=$1/work/libunibreak code=$sources/libunibreak/src
    [ ! -e "$prefix/share/libunibreak/copyright" ] || return 0
    fetch_sources
    echo "Building libunibreak" >&2
    mkdir -p "$folder" "$prefix/lib"
    (cd "$folder" &&
        "${tools}gcc" -O2 -fPIC -c "$code"/{linebreak{,data,def},unibreakdef,eastasianwidthdef}.c &&
        "${tools}ar" rcs "$prefix/lib/libunibreak.a" ./*.o) >"$folder.log" 2>&1 ||
        fail "libunibreak did not build: see $folder.log"
    install -D -m 644 -t "$prefix/include" "$code"/{linebreak,unibreakbase}.h
    keep_licence "$prefix" libunibreak "$sources/libunibreak/LICENCE"
}

# build_windows_fribidi PREFIX
# It is a DLL, as its licence asks that a user can replace it. Linux desktops have their own.
build_windows_fribidi() {
    local prefix=$1 folder=$1/work/fribidi
    [ ! -e "$prefix/share/fribidi/copyright" ] || return 0
    echo "Building fribidi" >&2
    {
        meson setup "$folder" "$sources/fribidi" --cross-file "$top/cmake/mingw-w64.meson" \
            --prefix "$prefix" --libdir lib --buildtype release --strip -Ddocs=false &&
            meson install -C "$folder"
    } >"$folder.log" 2>&1 || fail "fribidi did not build: see $folder.log"
    keep_licence "$prefix" fribidi "$sources/fribidi/COPYING"
}

# copy_header_libraries PREFIX
# Used where they are, they would show another system's compiler all of /usr/include.
# The Linux libraries of Catch2 and fmt are never linked, but their CMake files insist on them.
copy_header_libraries() {
    local prefix=$1 package
    for package in nlohmann-json3-dev libcli11-dev libfmt-dev libfmt9 libutfcpp-dev catch2 \
        libvalijson-dev; do
        is_installed apt "$package" || continue
        mkdir -p "$prefix"
        dpkg-query -L "$package" | sed -nE 's,^/usr/(include/.*|.*/cmake/.*|lib/.*\.(a|so\..*)),\1,p' |
            tar -C /usr --no-recursion -cT - | tar -C "$prefix" -x
    done
}

# keep_header_licences PREFIX
keep_header_licences() {
    keep_licence "$1" nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright
    keep_licence "$1" cli11 /usr/share/doc/libcli11-dev/copyright
    keep_licence "$1" fmt /usr/share/doc/libfmt-dev/copyright
    keep_licence "$1" utfcpp /usr/share/doc/libutfcpp-dev/copyright
}
