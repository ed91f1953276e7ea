"""`zoetrope map` and `info` on tile maps."""
import json
import os
import sys
import unittest

from pictures import read_rgba, write_rgba
from programs import InFolder, png_size

CLI = os.path.abspath(sys.argv.pop(1))
RED, BLUE, GREEN, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 255, 0, 255), (0, 0, 0, 0)

TILED = """<map width="2" height="1" tilewidth="1" tileheight="1" backgroundcolor="#00ff00">
<tileset firstgid="1" name="dots" tilewidth="1" tileheight="1"><image source="a.png"/>
<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>
</animation></tile></tileset>
<layer name="Ground" parallaxx="0.1"><data encoding="csv">1,0</data></layer>
<group name="Up" offsetx="-1"><layer name="Mist" opacity="0.5" offsetx="2">
<data encoding="csv">2,0</data></layer></group>
<objectgroup name="Things"><object id="3" name="a&#10;&quot;b" type="door" x="1" y="0.5">
<properties><property name="key" type="int" value="7"/></properties></object></objectgroup>
</map>"""


def ldtk_level(name, source):
    tiles = {"__identifier": "Rock", "__type": "Tiles", "__cWid": 2, "__cHei": 1, "__gridSize": 1}
    tiles |= {"__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [source, 0]}]}
    bat = {"__identifier": "Bat", "px": [1, 0]}
    bat["__tile"] = {"tilesetUid": 1, "x": 0, "y": 0, "w": 1, "h": 1}
    things = {"__type": "Entities", "__cWid": 2, "__cHei": 1, "__gridSize": 1}
    level = {"identifier": name, "pxWid": 2, "pxHei": 1, "__bgColor": "#00ff00"}
    level |= {"layerInstances": [things | {"entityInstances": [bat]}, tiles | {"visible": False}]}
    place = {"cropRect": [0, 0, 2, 1], "scale": [1, 1], "topLeftPx": [0, 0]}
    return level | {"bgRelPath": "a.png", "__bgPos": place}


class MapCommands(InFolder):
    def setUp(self):
        super().setUp()
        write_rgba(self.folder / "a.png", 2, 1, lambda x, _: BLUE if x else RED)
        (self.folder / "a.tmx").write_text(TILED)
        tileset = {"uid": 1, "relPath": "a.png", "pxWid": 2, "pxHei": 1, "tileGridSize": 1}
        project = {"jsonVersion": "1.5.3", "defs": {"tilesets": [tileset]}}
        project["levels"] = [ldtk_level("One", 0), ldtk_level("Two", 1)]
        (self.folder / "a.ldtk").write_text(json.dumps(project))

    def row(self, *words):
        self.run_program(CLI, "map", *words, "-o", "out.png")
        return read_rgba(self.folder / "out.png")[0]

    def test_a_tiled_map_starts_clear_and_has_straight_alpha(self):
        ground, mist, margin = self.row("a.tmx")
        self.assertEqual((ground, mist[:2], margin), (RED, (0, 0), CLEAR))
        self.assertGreater(mist[2], 250)
        self.assertAlmostEqual(mist[3], 128, delta=1)

    def test_the_time_and_hidden_layers_change_the_picture_and_not_its_size(self):
        self.assertEqual(self.row("a.tmx", "--time", "150")[0], BLUE)
        self.assertEqual(self.row("a.tmx", "--hide-layer", "mist"), [RED, CLEAR, CLEAR])
        self.assertEqual(self.row("a.tmx", "--hide-layer=Up", "--hide-layer=Ground"), [CLEAR] * 3)
        told = self.run_program(CLI, "map", "a.tmx", "--hide-layer", "Most", "-o", "out.png")
        self.assertIn('no layer named "Most"; closest: "Mist"', told.stderr)

    def test_an_ldtk_level_has_its_colour_and_every_tile_layer_but_no_entities(self):
        self.assertEqual(self.row("a.ldtk"), [RED, GREEN])
        self.assertEqual(self.row("a.ldtk", "--level", "Two"), [BLUE, GREEN])
        self.assertEqual(self.row("a.ldtk", "--hide-layer", "Rock"), [GREEN, GREEN])
        self.assertEqual(self.row("a.ldtk", "--background-image"), [RED, BLUE])

    def test_a_picture_larger_than_one_texture_is_whole(self):
        wide = TILED.replace('width="2"', 'width="5000"', 1).replace(",0<", ",2" * 4999 + "<")
        (self.folder / "wide.tmx").write_text(wide)
        for renderer in ("surface", "software"):
            row = self.row("wide.tmx", "--hide-layer", "Up", "--renderer", renderer)
            self.assertTrue(row == [RED] + [BLUE] * 4999 + [CLEAR])

    def test_a_failure_says_why_and_leaves_the_output_alone(self):
        self.row("a.tmx")
        huge = TILED.replace('tileheight="1"', 'tileheight="999999"', 1)
        (self.folder / "huge.tmx").write_text(huge)
        for words, cause in [
            (["a.ldtk", "--level", "Tow"], 'closest: "Two"'),
            (["huge.tmx", "--max-pixels", "1"], "2999997 pixels to write is over the limit"),
            (["a.png"], "found binary data"),
        ]:
            told = self.run_program(CLI, "map", *words, "-o", "out.png", status=1)
            self.assertIn(cause, told.stderr)
            self.assertEqual(png_size(self.folder / "out.png"), (3, 1))

    def test_info_describes_a_map_and_keeps_names_as_text(self):
        text = self.run_program(CLI, "info", "a.tmx").stdout
        self.assertIn("a.tmx: tiled-map, orthogonal, 2x1 cells of 1x1", text)
        self.assertIn("    Mist: 1 tiles in 2x1 cells", text)
        self.assertIn('a\\x0A"b, class door: rect at 1,0.5  {"key": 7}', text)
        info = json.loads(self.run_program(CLI, "info", "a.tmx", "--json").stdout)
        self.assertEqual([layer["nesting"] for layer in info["layers"]], [0, 0, 1, 0])
        door = info["objects"][0]
        self.assertEqual((door["name"], door["y"], door["properties"]), ('a\n"b', 0.5, {"key": 7}))
        info = json.loads(self.run_program(CLI, "info", "a.ldtk", "--json", "--level=Two").stdout)
        self.assertEqual([level["chosen"] for level in info["levels"]], [False, True])


if __name__ == "__main__":
    unittest.main()
