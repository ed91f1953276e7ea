"""Builds and runs a small game outside the checkout, in each way that a user may."""
import os
import shlex
import shutil
import sys
import tarfile
import unittest
from pathlib import Path

from programs import ROOT, InFolder

VERSION = sys.argv.pop(1)
QUICK = ["-Dbuildtype=plain", "--wrap-mode=default"]


class Outside(InFolder):
    def setUp(self):
        super().setUp()
        shutil.copy(Path(__file__).with_name("game.c"), self.folder)

    def expect_game(self, program, **env):
        self.assertEqual(
            self.run_program(self.folder / program, **env).stdout.split(), [VERSION, "blue=255"]
        )

    def make_repository(self):
        """Of the files as they are now, committed or not."""
        repository = self.folder / "repository"
        shutil.copytree(
            ROOT, repository, ignore=shutil.ignore_patterns("build", "build-*", ".git", ".*_cache")
        )
        git = [
            "git",
            "-C",
            repository,
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]
        for words in (["init", "-q", "-b", "main"], ["add", "-A"], ["commit", "-q", "-m", "All"]):
            self.run_program(*git, *words)
        return repository

    def install(self, source, *options):
        self.run_program(
            "meson",
            "setup",
            "built",
            source,
            f"--prefix={self.folder}/prefix",
            "--libdir=lib",
            "-Dtests=disabled",
            *QUICK,
            *options,
        )
        self.run_program("meson", "install", "-C", "built", "--quiet")

    def build_with_pkg_config_and_cmake(self):
        library = str(self.folder / "prefix/lib")
        flags = self.run_program(
            "pkg-config", "--cflags", "--libs", "zoetrope", PKG_CONFIG_PATH=f"{library}/pkgconfig"
        )
        self.run_program("cc", "game.c", "-o", "game", *shlex.split(flags.stdout))
        self.expect_game("game", LD_LIBRARY_PATH=library)
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\nproject(game C)\n"
            "find_package(zoetrope 1.0 REQUIRED)\n"
            "add_executable(game game.c)\ntarget_link_libraries(game PRIVATE zoetrope::zoetrope)\n"
        )
        self.run_program("cmake", "-B", "cmake", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")
        self.run_program("cmake", "--build", "cmake")
        self.expect_game("cmake/game")

    def test_the_dist_tarball_installs_a_static_library_and_both_programs(self):
        self.run_program("meson", "setup", "packed", self.make_repository(), "-Dtests=disabled")
        self.run_program("meson", "dist", "-C", "packed", "--no-tests")
        with tarfile.open(self.folder / f"packed/meson-dist/zoetrope-{VERSION}.tar.xz") as tarball:
            tarball.extractall(self.folder)
        self.install(f"zoetrope-{VERSION}")
        for gone in (f"zoetrope-{VERSION}", "repository", "built"):
            shutil.rmtree(self.folder / gone)
        self.assertTrue((self.folder / "prefix/lib/libzoetrope.a").exists())
        self.build_with_pkg_config_and_cmake()
        demo = self.run_program("prefix/bin/zoetrope-demo", "--keys", "left:500")
        self.assertEqual(demo.stdout, "avatar 352 288 WalkLeft\n")
        info = self.run_program(
            "prefix/bin/zoetrope", "info", "prefix/share/zoetrope/assets/person.zoe.json"
        )
        self.assertIn("WalkDown", info.stdout)

    def test_the_shared_library_exports_only_its_public_names(self):
        self.install(ROOT, "-Ddefault_library=shared", "-Dprograms=disabled")
        self.build_with_pkg_config_and_cmake()
        symbols = self.run_program("nm", "-D", "--defined-only", "prefix/lib/libzoetrope.so").stdout
        names = [line.split()[-1] for line in symbols.splitlines()]
        self.assertIn("zoe_sheet_load", names)
        self.assertEqual([name for name in names if not name.startswith("zoe_")], [])

    def test_a_meson_subproject_from_a_git_url(self):
        (self.folder / "subprojects").mkdir()
        (self.folder / "subprojects/zoetrope.wrap").write_text(
            f"[wrap-git]\nurl = {self.make_repository().as_uri()}\nrevision = main\n\n"
            "[provide]\ndependency_names = zoetrope\n"
        )
        (self.folder / "meson.build").write_text(
            "project('game', 'c')\n"
            "executable('game', 'game.c', dependencies: dependency('zoetrope'))\n"
        )
        self.run_program("meson", "setup", "built", "--force-fallback-for=zoetrope", *QUICK)
        self.run_program("meson", "compile", "-C", "built")
        self.expect_game("built/game")
        self.assertFalse((self.folder / "built/subprojects/zoetrope/zoetrope-demo").exists())

    def test_cmake_fetches_it_from_a_git_url_with_no_meson_or_pkg_config(self):
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\nproject(game C)\ninclude(FetchContent)\n"
            f"FetchContent_Declare(zoetrope GIT_REPOSITORY {self.make_repository().as_uri()}"
            " GIT_TAG main)\nFetchContent_MakeAvailable(zoetrope)\n"
            "add_executable(game game.c)\ntarget_link_libraries(game PRIVATE zoetrope::zoetrope)\n"
        )
        broken = self.folder / "broken"
        broken.mkdir()
        for tool in ("meson", "pkg-config", "pkgconf"):
            (broken / tool).symlink_to(shutil.which("false"))
        path = f"{broken}{os.pathsep}{os.environ['PATH']}"
        said = self.run_program("cmake", "-GNinja", "-B", "cmake", PATH=path).stdout
        self.assertRegex(said, "optional parts: json;xml;")
        self.run_program("cmake", "--build", "cmake", PATH=path)
        self.expect_game("cmake/game")

    def test_each_header_compiles_alone_as_c_and_as_cpp(self):
        flags = shlex.split(self.run_program("pkg-config", "--cflags", "sdl2").stdout)
        names = []
        for header in (ROOT / "engine/include/zoetrope").glob("*.h"):
            names.append(f"{header.stem}.c")
            (self.folder / names[-1]).write_text(f"#include <zoetrope/{header.name}>\n" * 2)
        for compiler in (["cc", "-std=c11"], ["c++", "-std=c++11", "-x", "c++"]):
            self.run_program(
                *compiler,
                "-Wall",
                "-Wextra",
                "-Wpedantic",
                "-Werror",
                "-fsyntax-only",
                f"-I{ROOT}/engine/include",
                *flags,
                *names,
            )


if __name__ == "__main__":
    unittest.main()
