"""The arena in a real window: it follows the window's size, the keys and the saved files."""
import os
import shutil
import sys
import unittest

from PIL import ImageGrab

from programs import IN_WINE, ROOT, InWindow, png

ARENA = os.path.abspath(sys.argv.pop(1))
PAINT = (255, 0, 255)


class Window(InWindow):
    def colors(self):
        screen = ImageGrab.grab(xdisplay=self.env["DISPLAY"]).convert("RGB")
        return {color: count for count, color in screen.getcolors(1 << 24)}

    def test_saved_art_shows_at_any_size_even_in_a_pause(self):
        art = shutil.copytree(ROOT / "assets", self.folder / "art") / "arena"
        self.open_window("Arena", ARENA, "art/arena")
        window = self.find_window("Arena")
        self.xdotool("windowsize", "--sync", window, "700", "500")
        self.xdotool("windowmove", "--sync", window, "300", "200")
        self.wait_until("the floor", lambda: len(self.colors()) > 20)
        self.xdotool("key", "p")
        (art / "tiles.png").write_bytes(png(80, 32, PAINT))
        self.wait_until("the new floor", lambda: 300_000 < self.colors().get(PAINT, 0) < 350_000)
        (art / "hero.zoe.json").write_text("{")
        if not IN_WINE:  # There SDL's log goes to a console.
            self.wait_until("the complaint", lambda: "hero.zoe.json: line 1" in self.logged())
        self.assertEqual(self.find_window("Arena"), window)


if __name__ == "__main__":
    unittest.main()
