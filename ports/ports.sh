# shellcheck shell=bash
# The part of ./dev that builds and tests on other platforms. It uses that script's functions.

PORTS=(minimal threads sdl2-compat sdl3 windows web arm)
SOURCE_PACKAGES=(meson ninja-build pkg-config python3 dpkg-dev debian-archive-keyring)
# Debian's source of Zstandard is not among those that ports/prepare.py builds.
CROSS_READERS=(-Djson=enabled -Dxml=enabled -Dzlib=enabled -Daseprite=enabled -Dgif=enabled)
libraries=$build/libraries

# cross PLATFORM OPTION...
cross() {
    local platform=$1
    shift
    python3 -B "$root/ports/prepare.py" "$platform" "$libraries"
    configure "$build/ports/$platform" --cross-file "$libraries/$platform/cross.ini" \
        "${CROSS_READERS[@]}" "$@"
}

test_port() {
    local folder=$build/ports/$1
    shift
    run_tests "$folder" --no-suite outside "$@"
    python3 -B "$root/ports/list_skipped.py" "$folder/meson-logs/testlog.json"
}

# For the code that only this port compiles, which ./dev lint cannot see.
tidy_port() {
    local folder=$build/ports/$1
    shift
    need clang-tidy
    (cd "$root" && tidy -p "$folder" "$@")
}

port_minimal() {
    need "${CLANG_PACKAGES[@]}"
    CC=clang configure "$build/ports/minimal" "${STRICT[@]}" -Djson=disabled -Dxml=disabled \
        -Dzlib=disabled -Dgif=disabled -Dzstd=disabled -Dbuildtype=plain -Ddefault_library=shared
    test_port minimal
}

port_threads() {
    local folder=$build/ports/threads
    need "${CLANG_PACKAGES[@]}"
    CC=clang configure "$folder" "${ALL_READERS[@]}" -Dbuildtype=debug -Db_sanitize=thread \
        -Db_lundef=false
    compile "$folder" tests/test_loading_threads tests/test_background
    # This ThreadSanitizer cannot start under the wider address randomisation of new kernels.
    setarch -R meson test -C "$folder" --no-rebuild --print-errorlogs loading_threads background
    test_logs+=("$folder/meson-logs/testlog.json")
}

# Debian 12 has neither SDL3 nor sdl2-compat.
need_sdl3() {
    [[ -e $libraries/sdl3/lib/libSDL2-2.0.so.0 ]] && return
    command -v micromamba >/dev/null ||
        { echo "SDL3 comes from conda-forge. Install micromamba first." >&2 && return 1; }
    micromamba create -q -y -p "$libraries/sdl3" -c conda-forge 'sdl3>=3.4' 'sdl2>=2.32.50' >/dev/null
}

# The release build itself, as on a system where sdl2-compat has taken the place of SDL2.
port_sdl2-compat() {
    need_sdl3
    mkdir -p "$libraries/sdl2-compat"
    ln -sf "$libraries"/sdl3/lib/lib{SDL2-2.0.so.0,SDL3.so.0,iconv.so.2} "$libraries/sdl2-compat"
    configure_tests "$build"
    LD_LIBRARY_PATH=$libraries/sdl2-compat run_tests "$build" --no-suite outside --logbase compat
    test_logs[-1]=$build/meson-logs/compat.json
    python3 -B "$root/ports/list_skipped.py" "${test_logs[-1]}"
}

port_sdl3() {
    need_sdl3
    # Only SDL3 itself is taken from there.
    mkdir -p "$libraries/sdl3-only"
    cp "$libraries/sdl3/lib/pkgconfig/sdl3.pc" "$libraries/sdl3-only"
    local -x PKG_CONFIG_PATH=$libraries/sdl3-only
    configure "$build/ports/sdl3" "${ALL_READERS[@]}" "${STRICT[@]}" -Dsdl=sdl3 -Dtests=enabled \
        -Doptimization=1
    test_port sdl3
    tidy_port sdl3 engine/platform/sdl3_main.c engine/backend/sdl/software.c engine/sheet/image.c
}

port_windows() {
    need "${SOURCE_PACKAGES[@]}" gcc-mingw-w64-x86-64-win32 wine wine64
    local -x WINEPREFIX=$libraries/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # A test that crashes would wait in Wine's debugger until its time is up.
    local -x WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
    local around_tests=("$root/ports/in_wine")
    mkdir -p "$WINEPREFIX"
    cross windows "${STRICT[@]}" -Dtests=enabled -Doptimization=1
    wineserver --wait
    test_port windows "$@"
    tidy_port windows --extra-arg=--target=x86_64-w64-mingw32 engine/platform/windows.c
}

# Debian keeps Emscripten's Node modules there.
configure_web() {
    need "${SOURCE_PACKAGES[@]}" emscripten
    export NODE_PATH=/usr/share/nodejs
    cross web -Doptimization=s "$@"
}

port_web() {
    local test_targets=(meson-test-prereq)
    need chromium chromium-driver python3-selenium
    configure_web "${STRICT[@]}" -Dtests=enabled
    test_port web "$@"
}

port_arm() {
    local test_targets=(meson-test-prereq)
    need "${SOURCE_PACKAGES[@]}" gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    cross arm "${STRICT[@]}" -Dtests=enabled -Doptimization=1
    test_port arm --timeout-multiplier 3 "$@"
}

ports() {
    local name
    (($#)) || set -- "${PORTS[@]}"
    for name in "$@"; do
        [[ " ${PORTS[*]} " == *" $name "* ]] ||
            { echo "There is no port named $name. They are: ${PORTS[*]}" >&2 && exit 2; }
    done
    need "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
    for name in "$@"; do
        echo "Port $name, at $SECONDS s"
        "port_$name"
    done
    sum_up
}

web() {
    [[ $* == "" || $* == --build-only ]] || { usage >&2 && exit 2; }
    local folder=$build/ports/web
    [[ -f $folder/build.ninja ]] || configure_web -Dtests=disabled
    NODE_PATH=/usr/share/nodejs compile "$folder" pages
    mkdir -p "$build/web"
    cp "$folder"/web/*.{html,js,wasm,data} "$build/web"
    echo "The pages are in $build/web"
    [[ $* == --build-only ]] && return
    echo "The demo is at http://127.0.0.1:${PORT:-8000}/ and the arena at /arena.html. Ctrl+C stops."
    exec python3 -m http.server --bind 127.0.0.1 --directory "$build/web" "${PORT:-8000}" >/dev/null
}
