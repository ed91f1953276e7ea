"""Runs `zoetrope header`, whose path is the argument, and compiles what it writes."""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from programs import png

PROGRAM = os.path.abspath(sys.argv.pop(1))
AWKWARD = [
    "",
    "_",
    "1up",
    "walk",
    "Walk",
    "WALK",
    "walk!",
    "walk_v2",
    "walk 2",
    "a__b",
    "été",
    "歩く",
    "é1",
    "\x01" "7",
    "tab\there",
    "line\nbreak",
    "\x1b[31m",
    "\x7f",
    "\u202e",
    'say "hi"',
    "end\\",
    "??/",
    "???=",
    "*/",
    "/*",
    "//",
    "%s%n",
    "int",
    "x" * 300 + "a",
    "x" * 300 + "b",
]


def counted(text: str) -> str:
    return f"{len(text.encode())}:{text}"


def sprat(names: list[str]) -> bytes:
    """A sheet with a frame, a marker and a clip for each name, and each marker twice."""
    lines = [
        "sprat-raw 1",
        f"sheet 1 0 0 0 1 {len(names)} {len(names)} 0: 0:",
        "atlas 1 1 5:a.png 0: 0:",
    ]
    for name in names:
        lines.append(f"sprite 0 0 0 1 1 {'0 ' * 14}2 0: {counted(name)} 0:")
        lines += [f"marker 0 0 0 0 0 0 0 {counted(name)}"] * 2
    lines += [f"anim 10 0 -1 1 0 {counted(name)}" for name in names]
    return "\n".join(lines).encode()


class Header(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "a.png").write_bytes(png(1, 1))

    def run_here(self, *command: str, status: int = 0) -> str:
        result = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout.decode("ascii")

    def header(self, names: list[str], *options: str, file: str = "hero.sprat") -> str:
        (self.folder / file).write_bytes(sprat(names))
        return self.run_here(PROGRAM, "header", file, *options)

    def check_compiles_to_exact_strings(self, compiler: str, *flags: str) -> None:
        self.assertEqual(self.header(AWKWARD, "-o", "names.h"), "")
        text = (self.folder / "names.h").read_text()
        constants = re.findall(r'^#define (\w+) "', text, re.MULTILINE)
        self.assertEqual(len(constants), len(set(constants)))
        self.assertEqual([name for name in constants if "__" in name], [])
        (self.folder / "main.c").write_text(
            '#include "names.h"\n#include "names.h"\n#include <stdio.h>\n'
            "static void show(const char *kind, const char *name) {\n"
            '    printf("%s:", kind);\n'
            '    while (*name) printf("%02x", (unsigned char)*name++);\n'
            '    puts("");\n}\nint main(void) {\n'
            + "".join(f'    show("{name.split("_")[1]}", {name});\n' for name in constants)
            + "    return 0;\n}\n"
        )
        self.run_here(
            *shlex.split(compiler),
            *flags,
            "-Wall",
            "-Wextra",
            "-Wpedantic",
            "-Werror",
            "main.c",
            "-o",
            "main",
        )
        self.assertCountEqual(
            self.run_here("./main").split(),
            [
                f"{kind}:{name.encode().hex()}"
                for kind in ("CLIP", "FRAME", "MARKER")
                for name in AWKWARD
                if name or kind != "FRAME"
            ],
        )

    def test_any_name_compiles_as_c(self) -> None:
        self.check_compiles_to_exact_strings(os.environ["CC"], "-std=c11")

    @unittest.skipUnless(os.environ.get("CXX"), "no C++ compiler")
    def test_any_name_compiles_as_cxx(self) -> None:
        self.check_compiles_to_exact_strings(os.environ["CXX"], "-std=c++11", "-x", "c++")

    def test_identifiers_follow_the_names(self) -> None:
        text = self.header(["WalkDown", "ui/ok.png", "walk down"])
        self.assertIn('#define HERO_CLIP_WALK_DOWN "WalkDown"\n', text)
        self.assertIn('#define HERO_CLIP_WALK_DOWN_v2 "walk down"\n', text)
        self.assertIn('#define HERO_FRAME_UI_OK_PNG "ui/ok.png"\n', text)

    def test_the_order_of_the_sheet_does_not_matter(self) -> None:
        self.assertEqual(self.header(AWKWARD), self.header(AWKWARD[::-1]))

    def test_the_prefix_is_the_stem_unless_given(self) -> None:
        self.assertIn(" BIG_BOSS_CLIP_A ", self.header(["a"], file="./big-boss.v2.sprat"))
        self.assertIn(" SHEET_2D_CLIP_A ", self.header(["a"], file="2d.sprat"))
        self.assertIn(" SHEET_ZOE_CLIP_A ", self.header(["a"], file="zoe.sprat"))
        self.assertIn(" GAME_CLIP_A ", self.header(["a"], "--prefix", "game_"))
        self.assertIn(" SHEET_CLIP_A ", self.header(["a"], "--prefix", ""))

    @unittest.skipUnless(os.environ.get("HAVE_JSON"), "manifests need the json option")
    def test_events_are_listed_once(self) -> None:
        clips = [{"name": name, "frames": [0], "fps": 10, "events": {"step": [0]}} for name in "ab"]
        (self.folder / "hero.zoe.json").write_text(
            json.dumps({"zoetrope": 1, "source": "a.png", "clips": clips})
        )
        text = self.run_here(PROGRAM, "header", "hero.zoe.json")
        self.assertEqual(re.findall(r".*_EVENT_.*", text), ['#define HERO_EVENT_STEP "step"'])

    def test_a_failure_leaves_the_old_header(self) -> None:
        (self.folder / "names.h").write_text("old")
        self.run_here(PROGRAM, "header", "gone.sprat", "-o", "names.h", status=1)
        self.assertEqual((self.folder / "names.h").read_text(), "old")
        self.run_here(PROGRAM, "header", "a.png", "-o", "gone/names.h", status=1)


if __name__ == "__main__":
    unittest.main()
