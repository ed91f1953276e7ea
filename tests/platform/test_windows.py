"""What the programs must do on Windows alone."""
import os
import shutil
import struct
import sys
import unittest
from pathlib import Path

from programs import ROOT, InFolder, InWindow, png

CLI, VIEWER, DEMO = (os.path.abspath(sys.argv.pop(1)) for _ in range(3))
WINDOWED, CONSOLE = 2, 3


def subsystem(program):
    data = Path(program).read_bytes()
    return struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 92)[0]


class Programs(InFolder):
    def test_only_the_command_has_a_console(self):
        self.assertEqual(list(map(subsystem, (CLI, VIEWER, DEMO))), [CONSOLE, WINDOWED, WINDOWED])

    def test_the_folder_of_art_may_have_any_letters(self):
        art = shutil.copytree(ROOT / "assets", self.folder / "dessins-é-日本")
        played = self.run_program(DEMO, "--keys", "left:500", ZOETROPE_ASSETS=art.name)
        self.assertEqual(played.stdout, "avatar 352 288 WalkLeft\n")
        (art / "font.fnt").unlink()
        failed = self.run_program(DEMO, "--keys", "left:500", status=1, ZOETROPE_ASSETS=art.name)
        self.assertIn(f"{art.name}/font.fnt: cannot open it: No such file", failed.stderr)


class Viewer(InWindow):
    def test_it_opens_the_file_that_it_is_given(self):
        (self.folder / "héros.png").write_bytes(png(8, 8))
        viewer = self.open_window("ros.png: .* - zoetrope", VIEWER, "héros.png")
        self.assertNotIn("error", self.xdotool("getwindowname", self.find_window("ros.png")))
        self.xdotool("key", "Escape")
        self.assertEqual(viewer.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
