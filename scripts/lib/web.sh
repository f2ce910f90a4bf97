# shellcheck shell=bash
# The browser's build and its tools. Source build.sh first.

web_build=${top:?}/build-web
web_tools=${XDG_CACHE_HOME:-~/.cache}/cheery-chimp

# use_conda_tool PROGRAM PACKAGE
# A program that is on the path is used as it is. Any other is installed from conda-forge.
use_conda_tool() {
    local prefix=$web_tools/${2//=/-}
    ! have "$1" || return 0
    if [ ! -e "$prefix/complete" ]; then
        have micromamba || fail "This needs $1, or micromamba to install it. See docs/web.md."
        echo "Installing $2 from conda-forge into $prefix" >&2
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels \
            --channel conda-forge "$2" >&2
        touch "$prefix/complete"
    fi
    PATH=$prefix/bin:$PATH
}

# Emscripten's package brings Node.js with it.
use_web_tools() {
    use_conda_tool emcc emscripten=4.0.9
    have npm || fail "This needs Node.js 22.18 or later. See docs/web.md."
    if ! [ "$top/web/node_modules/.package-lock.json" -nt "$top/web/package-lock.json" ]; then
        npm --prefix "$top/web" ci --ignore-scripts >&2
    fi
}

# web_task NAME [ARGUMENT...], which is one of the scripts of web/package.json
web_task() {
    npm --prefix "$top/web" run --silent "$1" -- "${@:2}"
}

# configure_web [CMAKE_OPTION...]
configure_web() {
    install_packages play
    use_web_tools
    # CMake would otherwise keep the address that an earlier package was given.
    configure "$web_build" -DCHIMP_WEB_URL= "$@" \
        --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" >&2
}

# build_web [CMAKE_OPTION...]
build_web() {
    configure_web "$@"
    build "$web_build" game >&2
    web_task build
}

# build_both [CMAKE_OPTION...]
# Builds the page, and the programs of the desktop that it is compared with.
build_both() {
    local native=${BUILD_DIR:-$top/build}
    install_packages play
    is_configured "$native" || configure "$native" -DCHIMP_TESTS=OFF >&2
    build "$native" chimp chimp-core >&2
    build_web "$@"
    build "$web_build" chimp-core >&2
}
