# shellcheck shell=bash
# What the scripts share about building. They run from any folder.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cores=${JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# shellcheck source=scripts/lib/packages.sh
. "$top/scripts/lib/packages.sh"

is_configured() {
    [ -e "$1/build.ninja" ] || [ -e "$1/Makefile" ]
}

# configure FOLDER [CMAKE_OPTION...]
# A new folder compiles each target as one file, which is several times as quick from nothing. A
# folder that is already there keeps its generator and its other options.
configure() {
    local folder=$1
    shift
    if [ ! -e "$folder/CMakeCache.txt" ]; then
        set -- -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@"
        if have ninja; then
            set -- -G Ninja "$@"
        fi
    fi
    cmake -S "$top" -B "$folder" --log-level=WARNING "$@"
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" ${1:+--target} "$@"
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$cores" --output-on-failure --no-tests=error "${@:2}"
}

# tidy FOLDER TARGETS [OPTION...]
# Runs clang-tidy on the targets whose names match an extended regular expression.
tidy() {
    local program
    # From version 21 clang-tidy passes over the libraries' headers, and so takes a third of the time.
    program=$(command -v clang-tidy-22 || echo clang-tidy)
    sed -nE 's/^ *"command":.* -o [^ ]*CMakeFiles\/(chimp_)?('"$2"')\.dir\/.* -c (.*)",$/\3/p' \
        "$1/compile_commands.json" | grep -v generated_catalogues |
        xargs -P "$cores" -n 1 "$program" -p "$1" --config-file="$top/.clang-tidy" --quiet "${@:3}"
}
