"""The manual's code compiles, its two games run, its links resolve, and the examples draw."""
import os
import re
import shlex
import signal
import subprocess
import sys
import time
import unittest

from programs import ROOT, InFolder, png_rows, png_size

BUILD = os.path.abspath(sys.argv.pop(1))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMPILER = [*shlex.split(os.environ["CC"]), "-std=c11", "-Wall", "-Wextra", "-Werror"]
LOADER = """
#include <stdio.h>
#include <zoetrope/zoetrope.h>

int main(void)
{
    zoe_error error;
    zoe_sheet *sheet = zoe_sheet_load("combo.zoe.json", &(zoe_load_options){.strict = 1}, &error);
    if (!sheet)
        return puts(error.message), 1;
    zoe_sheet_free(sheet);
}
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


class Manual(InFolder):
    def flags(self, *wanted):
        found = self.run_program(
            "pkg-config", *wanted, "zoetrope", PKG_CONFIG_PATH=f"{BUILD}/meson-uninstalled"
        )
        return shlex.split(found.stdout)

    def play(self, page, folder):
        (self.folder / "game.c").write_text(blocks(page, "c")[0])
        self.run_program(*COMPILER, "game.c", "-o", "game", *self.flags("--cflags", "--libs"))
        # SDL_Init() connects to D-Bus, which never frees its error text.
        (self.folder / "leaks").write_text("leak:libdbus-1\n")
        env = {"SDL_VIDEODRIVER": "dummy", "LSAN_OPTIONS": f"suppressions={self.folder}/leaks"}
        with subprocess.Popen([self.folder / "game"], cwd=folder, env=os.environ | env) as game:
            # SDL turns the signal into a request to quit, once it has started.
            self.wait_until(
                "SDL's signal handler", lambda: game.poll() is not None or catches_term(game.pid)
            )
            time.sleep(0.5)
            self.assertIsNone(game.poll())
            game.terminate()
            self.assertEqual(game.wait(60), 0)

    def test_every_c_block_compiles(self):
        names = []
        for number, page in enumerate(PAGES):
            for index, code in enumerate(blocks(page, "c")):
                names.append(f"{page.stem}_{number}_{index}.c")
                (self.folder / names[-1]).write_text(code)
        self.assertGreater(len(names), 15)
        self.run_program(*COMPILER, "-fsyntax-only", *names, *self.flags("--cflags"))

    def test_the_readmes_game_is_short_and_runs(self):
        self.assertLess(len(blocks(PAGES[0], "c")[0].splitlines()), 60)
        self.play(PAGES[0], ROOT)

    @unittest.skipUnless(os.environ["HAVE_JSON"], "built without manifests")
    def test_the_tutorials_game_runs_from_an_empty_folder(self):
        tutorial = ROOT / "docs/tutorial.md"
        (self.folder / "hero.png").write_bytes((ROOT / "assets/hero.png").read_bytes())
        (self.folder / "hero.zoe.json").write_text(blocks(tutorial, "json")[0])
        self.play(tutorial, self.folder)

    @unittest.skipUnless(os.environ["HAVE_JSON"], "built without manifests")
    def test_the_recipes_manifest_loads_with_no_warning(self):
        (self.folder / "hero.png").write_bytes((ROOT / "assets/hero.png").read_bytes())
        (self.folder / "combo.zoe.json").write_text(blocks(ROOT / "docs/recipes.md", "json")[0])
        (self.folder / "load.c").write_text(LOADER)
        self.run_program(*COMPILER, "load.c", "-o", "load", *self.flags("--cflags", "--libs"))
        self.run_program(self.folder / "load")

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                    anchors = [
                        re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings
                    ]
                    self.assertIn(anchor, anchors, f"{page.name} links to {path}#{anchor}")

    def test_every_picture_is_shown_and_described(self):
        shown = set()
        for page in PAGES:
            for description, path in re.findall(r"!\[([^]]*)\]\(([^)]*)\)", page.read_text()):
                self.assertTrue(description, f"{page.name} shows {path} with no alt text")
                self.assertTrue((page.parent / path).is_file(), f"{page.name} shows {path}")
                shown.add((page.parent / path).resolve())
        made = set((ROOT / "docs/pictures").iterdir())
        self.assertEqual(made - shown, set())
        for picture in made:
            self.assertLess(picture.stat().st_size, 64_000, picture.name)

    def test_every_example_draws_something(self):
        for example in EXAMPLES:
            needs_display = example.endswith("opengl")
            if needs_display and "DISPLAY" not in os.environ:
                continue
            display = (
                {"DISPLAY": os.environ["DISPLAY"], "ASAN_OPTIONS": "detect_leaks=0"}
                if needs_display
                else {}
            )
            self.run_program(example, "--screenshot", "shot.png", **display)
            shot = self.folder / "shot.png"
            self.assertGreater(min(png_size(shot)), 100)
            self.assertGreater(len(set(png_rows(shot))), 10, f"{example} drew a blank picture")


def catches_term(pid):
    with open(f"/proc/{pid}/status") as status:
        caught = re.search(r"SigCgt:\s*(\w+)", status.read())
    return int(caught[1], 16) >> (signal.SIGTERM - 1) & 1


if __name__ == "__main__":
    EXAMPLES = [os.path.abspath(path) for path in sys.argv[1:]]
    unittest.main(argv=sys.argv[:1])
