"""Builds release 1.0's demo and examples, unchanged, against today's library, and runs them.

The archive is `git archive` of their sources and art at that release. It leaves out own_renderer.c,
which used experimental.h.
"""
import os
import shlex
import sys
import tarfile
import unittest

from programs import ROOT, InFolder, png_rows

BUILD = os.path.abspath(sys.argv.pop(1))


class Release(InFolder):
    def setUp(self):
        super().setUp()
        with tarfile.open(ROOT / "tests/fixtures/v1/programs.tar.xz") as archive:
            archive.extractall(self.folder)
        words = ("pkg-config", "--cflags", "--libs", "zoetrope")
        found = self.run_program(*words, PKG_CONFIG_PATH=f"{BUILD}/meson-uninstalled")
        self.flags = [*shlex.split(found.stdout), "-DSDL_DISABLE_IMMINTRIN_H"]
        self.flags += [f'-D{name}ASSETS="assets"' for name in ("", "SOURCE_", "INSTALLED_")]

    def build(self, *sources):
        compiler = [*shlex.split(os.environ["CC"]), "-std=c11", "-Wall", "-Werror"]
        self.run_program(*compiler, *sources, "-o", "program", *self.flags)
        return self.folder / "program"

    def assert_drew(self, name):
        self.assertGreater(len(set(png_rows(self.folder / "shot.png"))), 10, name)
        (self.folder / "shot.png").unlink()

    def test_the_demo_walks_as_it_did(self):
        demo = self.build(*self.folder.glob("game/*.c"))
        for keys, end in (
            ("right:1000,none:200,down:500", "448 320 WalkDown"),
            ("right:9000", "760 288 WalkRight"),
            ("c:20,none:20,right:20,c:20,space:400,none:600", "384 288 Idle"),
        ):
            played = self.run_program(demo, "--keys", keys, "--screenshot", "shot.png")
            self.assertEqual(played.stdout, f"avatar {end}\n")
            self.assert_drew(keys)

    def test_every_example_draws(self):
        examples = self.folder / "engine/examples"
        frame = examples / "example.c"
        programs = [[frame, source] for source in examples.glob("*.c") if source != frame]
        programs.append(list(examples.glob("platformer/*.c")))
        self.assertEqual(len(programs), 10)
        for sources in programs:
            self.run_program(self.build(*sources), "--screenshot", "shot.png")
            self.assert_drew(sources)


if __name__ == "__main__":
    unittest.main()
