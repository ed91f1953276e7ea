"""The viewer on a tile map, in a real window. Its title says what it shows."""
import json
import os
import sys
import unittest

from programs import InWindow, png

CLI = os.path.abspath(sys.argv.pop(1))


class MapViewer(InWindow):
    def expect_title(self, text):
        self.wait_until(text, lambda: self.find_window(f"^a.ldtk: {text} - zoetrope$"))

    def test_keys_the_mouse_and_saves_drive_it(self):
        layer = {"__identifier": "Rock", "__cWid": 1, "__cHei": 1, "__gridSize": 8}
        layer |= {"__type": "Tiles", "__tilesetDefUid": 1}
        layer |= {"gridTiles": [{"px": [0, 0], "src": [0, 0]}]}
        tileset = {"uid": 1, "relPath": "a.png", "pxWid": 8, "pxHei": 8, "tileGridSize": 8}
        levels = [
            {"identifier": name, "pxWid": 8, "pxHei": 8, "layerInstances": [layer] * count}
            for name, count in [("One", 1), ("Two", 2)]
        ]
        project = {"jsonVersion": "1.5.3", "defs": {"tilesets": [tileset]}, "levels": levels}
        (self.folder / "a.ldtk").write_text(json.dumps(project))
        (self.folder / "a.png").write_bytes(png(8, 8))
        viewer = self.open_window("One, 1 of 1 layers", CLI, "view", "a.ldtk")
        self.xdotool("key", "Down", "plus", "m", "space")
        self.expect_title("Two, 2 of 2 layers")
        window = self.find_window("zoetrope")
        self.xdotool("mousemove", "--window", window, "60", "46", "click", "1")
        self.expect_title("Two, 1 of 2 layers")
        (self.folder / "a.png").write_text("broken")
        self.expect_title("error")
        (self.folder / "a.png").write_bytes(png(8, 8))
        self.expect_title("Two, 1 of 2 layers")
        self.xdotool("key", "Escape")
        self.assertEqual(viewer.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
