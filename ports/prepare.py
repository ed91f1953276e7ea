"""Usage: prepare.py windows|web|arm FOLDER

Puts the libraries that zoetrope needs on that platform into FOLDER/PLATFORM, with a Meson cross
file, cross.ini, that finds them. Windows and the web have no packages of them, so they are compiled
from Debian's source packages. SDL's own build takes many minutes under Emscripten; this is quicker.
"""
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import debian

SOURCES = ["libsdl2", "libsdl2-image", "cjson", "giflib", "cmocka", "expat", "zlib"]
ARM_PACKAGES = ["libsdl2-image-dev", "libcjson-dev", "libexpat1-dev", "zlib1g-dev", "libzstd-dev",
                "libgif-dev", "libcmocka-dev"]

SDL_EVERYWHERE = """. atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi
    joystick libm locale misc power render render/* sensor sensor/dummy stdlib thread timer video
    video/dummy video/yuv2rgb"""
SDL_WINDOWS = """audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows
    haptic/windows joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows
    misc/windows power/windows sensor/windows thread/windows timer/windows video/windows"""
SDL_WEB = """audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
    locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix video/emscripten"""
WINDOWS_LIBRARIES = """-mwindows -ldinput8 -ldxguid -luser32 -lgdi32 -lwinmm -limm32 -lole32
    -loleaut32 -lshell32 -lsetupapi -lversion -luuid"""
# With stb_image for PNG and JPEG. WebP, TIFF, AVIF and JPEG XL would each need another library.
IMAGE_KINDS = "BMP GIF JPG LBM PCX PNG PNM QOI SVG TGA XCF XPM XV"


@dataclass
class Library:
    name: str  # In pkg-config.
    version: str
    files: list[Path]
    headers: list[Path]
    flags: str = ""
    subfolder: str = ""  # Of its headers.
    archive: str = ""
    requires: str = ""
    users_flags: str = ""
    users_libraries: str = ""


def version_of(folder: Path) -> str:
    return folder.name.rsplit("-", 1)[1].replace("+dfsg", "").replace(".dfsg", "")


def sdl_libraries(sdl: Path, is_windows: bool) -> list[Library]:
    folders = f"{SDL_EVERYWHERE} {SDL_WINDOWS if is_windows else SDL_WEB}".split()
    files = sorted(file for folder in folders for file in (sdl / "src").glob(f"{folder}/*.c"))
    headers = list((sdl / "include").glob("*.h"))
    core = Library("sdl2", version_of(sdl), files, headers, f"-I{sdl}/src/video/khronos", "SDL2",
                   "SDL2")
    if not is_windows:
        return [core]
    core.files.append(sdl / "src/thread/generic/SDL_syscond.c")
    # As in the sdl2.pc that SDL itself installs there.
    core.users_flags = "-Dmain=SDL_main"
    core.users_libraries = f"-lmingw32 -lSDL2main -lSDL2 {WINDOWS_LIBRARIES}"
    return [core, Library("SDL2main", core.version, list(sdl.glob("src/main/windows/*.c")), [])]


def libraries(source: dict[str, Path], is_windows: bool) -> list[Library]:
    def library(package: str, name: str, files: str, headers: str, **more: str) -> Library:
        top = source[package]
        found = [sorted(path for one in patterns.split() for path in top.glob(one))
                 for patterns in (files, headers)]
        return Library(name, version_of(top), found[0], found[1], **more)

    kinds = " ".join(f"-DLOAD_{kind}" for kind in IMAGE_KINDS.split())
    return sdl_libraries(source["libsdl2"], is_windows) + [
        library("libsdl2-image", "SDL2_image", "IMG*.c", "SDL_image.h", subfolder="SDL2",
                flags=f"-DUSE_STBIMAGE {kinds}", requires="sdl2"),
        library("cjson", "libcjson", "cJSON.c", "cJSON.h", subfolder="cjson", archive="cjson",
                flags="-DENABLE_LOCALES -DCJSON_HIDE_SYMBOLS", users_flags="-DCJSON_HIDE_SYMBOLS"),
        library("giflib", "giflib", "[de]gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd*.c",
                "gif_lib.h", archive="gif"),
        library("cmocka", "cmocka", "src/cmocka.c", "include/cmocka*.h",
                flags="-include stdint.h -D_UINTPTR_T -DHAVE_SIGNAL_H -DHAVE_STRINGS_H",
                users_flags="" if is_windows else "-D_UINTPTR_T"),
        library("expat", "expat", "expat/lib/xml[pr]*.c expat/lib/xmltok.c", "expat/lib/expat*.h",
                flags="-DBYTEORDER=1234 -DXML_DTD -DXML_NS -DXML_CONTEXT_BYTES=1024 -DXML_STATIC "
                + ("" if is_windows else "-DXML_DEV_URANDOM"), users_flags="-DXML_STATIC"),
        library("zlib", "zlib", "[acditu]*.c zutil.c", "zlib.h zconf.h", archive="z"),
    ]


def describe(library: Library, prefix: Path) -> None:
    links = library.users_libraries or f"-l{library.archive or library.name}"
    (prefix / f"lib/pkgconfig/{library.name}.pc").write_text(
        f"Name: {library.name}\nDescription: {library.name}\nVersion: {library.version}\n"
        f"Requires: {library.requires}\n"
        f"Cflags: -I{prefix}/include -I{prefix}/include/SDL2 {library.users_flags}\n"
        f"Libs: -L{prefix}/lib {' '.join(links.split())}\n"
    )


def compile_libraries(prefix: Path, compiler: str, archiver: str, is_windows: bool) -> None:
    everything = libraries(debian.get_sources(prefix.parent / "sources", SOURCES), is_windows)
    for folder in ("lib/pkgconfig", "include/SDL2", "include/cjson", "objects"):
        (prefix / folder).mkdir(parents=True)
    for library in everything:
        describe(library, prefix)
        for header in library.headers:
            shutil.copy(header, prefix / "include" / library.subfolder)
    # MinGW lacks that header, and on the web zoetrope has no use for iconv's large tables.
    for system, unwanted in (("windows", "WINDOWS_GAMING_INPUT_H"), ("emscripten", "ICONV")):
        config = prefix / f"include/SDL2/SDL_config_{system}.h"
        config.write_text(config.read_text().replace(f"#define HAVE_{unwanted} 1", ""))
    # Expat's settings are given as flags.
    (prefix / "objects/expat_config.h").touch()
    common = [compiler, "-c", "-w", "-DNDEBUG", "-DSDL_DISABLE_IMMINTRIN_H",
              *(["-O1", "-D_X86INTRIN_H_INCLUDED"] if is_windows else ["-Os"]),
              *(f"-I{prefix}/{folder}" for folder in ("include", "include/SDL2", "objects"))]

    def compile_file(library: Library, index: int) -> Path:
        made = prefix / f"objects/{library.name}{index}.o"
        subprocess.run([*common, *library.flags.split(), library.files[index], "-o", made],
                       check=True)
        return made

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for library in everything:
            count = len(library.files)
            objects = list(pool.map(compile_file, [library] * count, range(count)))
            archive = prefix / f"lib/lib{library.archive or library.name}.a"
            subprocess.run([archiver, "rcs", archive, *objects], check=True)
    shutil.rmtree(prefix / "objects")


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in ("windows", "web", "arm"):
        raise SystemExit(__doc__)
    platform = sys.argv[1]
    prefix = Path(sys.argv[2]).resolve() / platform
    # The cross file is written last, so a run that was cut short is done again.
    if not (prefix / "cross.ini").exists():
        print(f"Preparing the libraries for {platform}", file=sys.stderr)
        shutil.rmtree(prefix, ignore_errors=True)
        if platform == "arm":
            debian.make_sysroot(prefix, "arm64", ARM_PACKAGES)
        elif platform == "web":
            compile_libraries(prefix, "emcc", "emar", False)
        else:
            compile_libraries(prefix, "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-ar", True)
    machine = Path(__file__).with_name(f"{platform}.ini").read_text()
    text = f"[constants]\nprefix = '{prefix}'\n\n{machine}"
    if not (prefix / "cross.ini").exists() or (prefix / "cross.ini").read_text() != text:
        (prefix / "cross.ini").write_text(text)


if __name__ == "__main__":
    main()
