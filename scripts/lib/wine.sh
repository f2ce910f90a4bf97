# shellcheck shell=bash
# The Windows build, and a Wine of its own that leaves the user's alone. Source build.sh first.

windows_build=${top:?}/build-windows

use_wine() {
    export WINEPREFIX=$windows_build/wine WINEDEBUG=-all
    # No offer to download .NET or a browser, and no entries in the user's menus.
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    # Programs in the build tree find SDL's DLLs here.
    export WINEPATH=Z:$windows_build/libraries/bin
    # Wine turns file names into Windows's by the locale.
    export LC_ALL=C.UTF-8
    if [ ! -e "$WINEPREFIX/system.reg" ]; then
        mkdir -p "$WINEPREFIX"
        DISPLAY='' wineboot --init >"$windows_build/wine.log" 2>&1
        wineserver --wait
    fi
}
