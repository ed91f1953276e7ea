"""Compiles the library and both programs to Windows object files with MinGW.

The argument is a Linux build folder, whose files and definitions are used. The dependencies'
headers are portable, so the system's stand in for those of a Windows build.
"""
import json
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BORROWED = [
    "SDL2/*.h",
    "cjson/cJSON.h",
    "expat*.h",
    "*/expat_config.h",
    "zlib.h",
    "zconf.h",
    "zstd*.h",
    "gif_lib.h",
]
SDL_CONFIG = """#include "SDL_platform.h"
#include <stdint.h>
#include <stddef.h>
#define HAVE_LIBC 1
#define STDC_HEADERS 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define HAVE_MATH_H 1
#define SDL_DISABLE_IMMINTRIN_H 1
"""


def gather_headers(folder: Path) -> None:
    for pattern in BORROWED:
        for header in Path("/usr/include").glob(pattern):
            (folder / header.name).write_bytes(header.read_bytes())
    (folder / "SDL_config.h").write_text(SDL_CONFIG)


def main() -> int:
    build = Path(sys.argv[1])
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = (build / entry["file"]).resolve()
        if source.is_relative_to(ROOT / "game") or (
            source.is_relative_to(ROOT / "engine") and "examples" not in source.parts
        ):
            sources[source] = [
                word
                for word in shlex.split(entry["command"])
                if word.startswith("-D") and "_FILE_OFFSET" not in word
            ]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(4) as pool:
        gather_headers(Path(scratch))

        def compile_one(source: Path) -> int:
            return subprocess.run(
                [
                    "x86_64-w64-mingw32-gcc",
                    "-std=c11",
                    "-Wall",
                    "-Wextra",
                    "-Wpedantic",
                    "-Wvla",
                    "-Werror",
                    f"-I{ROOT}/engine",
                    f"-I{ROOT}/engine/include",
                    "-isystem",
                    scratch,
                    *sources[source],
                    "-c",
                    source,
                    "-o",
                    f"{scratch}/{abs(hash(source))}.obj",
                ],
                check=False,
            ).returncode

        failed = sum(map(bool, pool.map(compile_one, sources)))
    print(f"Windows: {len(sources) - failed} passed, {failed} failed")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
