"""The viewer in a real window, with real keys. Its title says what it shows."""
import json
import os
import sys
import unittest

from programs import IN_WINE, InWindow, png

CLI = os.path.abspath(sys.argv.pop(1))


class Viewer(InWindow):
    def expect_title(self, text):
        self.wait_until(text, lambda: self.find_window(f"^{text} - zoetrope$"))

    def write_manifest(self, *names):
        clips = [
            {"name": name, "frames": [row, 2, 3], "ms": 60000} for row, name in enumerate(names)
        ]
        (self.folder / "a.zoe.json").write_text(
            json.dumps({"zoetrope": 1, "source": "a.png", "grid": {"columns": 4}, "clips": clips})
        )

    def test_keys_the_mouse_and_saves_drive_it(self):
        (self.folder / "a.png").write_bytes(png(32, 8))
        self.write_manifest("Walk", "Jump")
        viewer = self.open_window("a.zoe.json: Walk", CLI, "view", "a.zoe.json")
        self.xdotool("key", "Down", "space")
        self.expect_title("a.zoe.json: Jump, frame 1")
        self.xdotool("key", "Right", "o", "Tab", "plus")
        self.expect_title("a.zoe.json: Jump, frame 2")
        window = self.find_window("zoetrope")
        self.xdotool("mousemove", "--window", window, "1150", "600", "click", "1")
        self.expect_title("a.zoe.json: Jump, frame 3")
        self.xdotool("mousemove", "--window", window, "60", "72", "click", "1")
        self.expect_title("a.zoe.json: Walk, frame 0")
        (self.folder / "a.zoe.json").write_text("{")
        self.expect_title("a.zoe.json: error")
        self.write_manifest("Jump", "Walk")
        self.expect_title("a.zoe.json: Walk, frame 1")
        self.xdotool("key", "Escape")
        self.assertEqual(viewer.wait(60), 0)

    def test_a_grid_is_adjusted_and_saved_as_a_manifest_that_loads(self):
        name = "b 1" if IN_WINE else 'b "1"'  # Windows allows no quotes in a name.
        (self.folder / f"{name}.png").write_bytes(png(30, 8))
        manifest = self.folder / f"{name}.zoe.json"
        self.open_window("All frames", CLI, "view", f"{name}.png")
        self.xdotool("key", "c", "c", "c", "shift+c", "r", "s")
        self.wait_until("the manifest", manifest.exists)
        info = json.loads(self.run_program(CLI, "info", manifest, "--json").stdout)
        self.assertEqual([clip["frames"] for clip in info["clips"]], [[0, 1, 2], [3, 4, 5]])


if __name__ == "__main__":
    unittest.main()
