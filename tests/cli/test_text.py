"""text, and info on a font."""
import json
import os
import sys
import unittest

from programs import InFolder, png, png_size

CLI = os.path.abspath(sys.argv.pop(1))
FONT = """info face="Plain\x1b"
common lineHeight=6 base=5
page id=0 file="page.png"
char id=65 x=0 y=0 width=7 height=9 xoffset=-2 yoffset=-1 xadvance=4
char id=45 x=0 y=0 width=2 height=1 xoffset=0 yoffset=3 xadvance=3
"""


class Text(InFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "page.png").write_bytes(png(16, 12))
        (self.folder / "a.fnt").write_text(FONT)

    def size_of(self, *words):
        self.run_program(CLI, "text", *words, "-o", "out.png")
        return png_size(self.folder / "out.png")

    def test_the_canvas_holds_ink_that_sticks_out_of_the_lines(self):
        self.assertEqual(self.size_of("a.fnt", "AA"), (11, 9))
        self.assertEqual(self.size_of("a.fnt", "AA", "--scale", "2", "--width", "8"), (14, 30))
        self.assertEqual(self.size_of("a.fnt", ""), (1, 1))

    def test_a_string_may_start_with_a_dash(self):
        self.assertEqual(self.size_of("a.fnt", "---"), (9, 6))

    def test_a_grid_is_a_font_but_an_uncut_image_is_not(self):
        words = ("page.png", "xyx", "--characters", "xy")
        self.assertEqual(self.size_of(*words, "--grid", "2x1"), (24, 12))
        refused = self.run_program(CLI, "text", *words, "-o", "b.png", status=1)
        self.assertIn("--grid", refused.stderr)

    def test_a_missing_glyph_is_named_and_a_page_is_never_overwritten(self):
        told = self.run_program(CLI, "text", "a.fnt", "A%s", "-o", "out.png")
        self.assertIn("U+0025", told.stderr)
        self.run_program(CLI, "text", "a.fnt", "A", "-o", "page.png", status=1)
        self.assertEqual(png_size(self.folder / "page.png"), (16, 12))

    def test_info_describes_a_font(self):
        told = json.loads(self.run_program(CLI, "info", "a.fnt", "--json").stdout)
        self.assertEqual((told["name"], told["line_height"]), ("Plain\x1b", 6))
        glyph = {"code": 65, "width": 7, "height": 9, "offset": [-2, -1], "advance": 4}
        self.assertEqual(told["glyphs"][1], glyph)
        summary = self.run_program(CLI, "info", "a.fnt").stdout
        self.assertIn("U+0041", summary)
        self.assertNotIn("\x1b", summary)


if __name__ == "__main__":
    unittest.main()
