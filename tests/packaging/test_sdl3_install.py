"""The library for SDL3 installs under names of its own, and a game in SDL3's words links it."""
import os
import shlex
import sys
import unittest

from programs import ROOT, InFolder, png

BUILD = os.path.abspath(sys.argv.pop(1))
SDL3_PREFIX = sys.argv.pop(1)
GAME = """
#include <SDL3/SDL.h>
#include <stdio.h>
#include <zoetrope/zoetrope.h>

static SDL_IOStream *open_file(const char *path, void *user) { return SDL_IOFromFile(path, "rb"); }

int main(void)
{
    SDL_Surface *screen = SDL_CreateSurface(1, 1, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    zoe_batch *batch = zoe_batch_create(renderer, NULL, NULL);
    zoe_sheet *sheet = zoe_sheet_load("a.png", &(zoe_load_options){.open = open_file}, NULL);
    zoe_batch_draw(batch, sheet, 0, NULL, NULL);
    zoe_batch_flush(batch, NULL);
    SDL_RenderPresent(renderer);
    return printf("blue=%d", ((Uint8 *)screen->pixels)[2]) < 0;
}
"""


class Install(InFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "game.c").write_text(GAME)
        (self.folder / "a.png").write_bytes(png(1, 1, (0, 0, 77)))

    def build_with_cmake(self, takes, *options):
        (self.folder / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.16)\nproject(game C)\n{takes}\n"
            "add_executable(game game.c)\n"
            "target_link_libraries(game PRIVATE zoetrope::zoetrope-sdl3)\n"
        )
        self.run_program("cmake", "-GNinja", "-B", "cmake", *options)
        self.run_program("cmake", "--build", "cmake")
        self.assertEqual(self.run_program("cmake/game").stdout, "blue=77")

    def test_it_installs_beside_the_one_for_sdl2(self):
        stage = self.folder / "stage"
        self.run_program("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", stage)
        files = [str(path.relative_to(stage)) for path in stage.rglob("*") if path.is_file()]
        self.assertEqual([one for one in files if "sdl3" not in one and "/assets/" not in one], [])
        package = next(stage.rglob("zoetrope-sdl3.pc"))
        package.write_text(package.read_text().replace("prefix=/", f"prefix={stage}/", 1))
        path = f"{package.parent}:{SDL3_PREFIX}/lib/pkgconfig"
        words = ("pkg-config", "--cflags", "--libs", "zoetrope-sdl3")
        flags = shlex.split(self.run_program(*words, PKG_CONFIG_PATH=path).stdout)
        self.run_program("cc", "-Werror", "game.c", "-o", "game", *flags)
        self.assertEqual(self.run_program("./game").stdout, "blue=77")
        self.build_with_cmake(
            "find_package(zoetrope-sdl3 1.1 REQUIRED)",
            f"-DCMAKE_PREFIX_PATH={next(stage.rglob('bin')).parent};{SDL3_PREFIX}",
        )

    def test_cmake_takes_it_as_a_subdirectory(self):
        self.build_with_cmake(
            f'add_subdirectory("{ROOT}" zoetrope)',
            f"-DSDL3_DIR={SDL3_PREFIX}/lib/cmake/SDL3",
            "-DZOETROPE_SDL3=ON",
            *(f"-DZOETROPE_{part}=OFF" for part in ("JSON", "XML", "ZLIB", "ZSTD", "GIF")),
        )


if __name__ == "__main__":
    unittest.main()
