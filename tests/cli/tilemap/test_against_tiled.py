"""Seeded random maps, drawn by `zoetrope map` and by Tiled's own tmxrasterizer."""
import base64
import gzip
import json
import os
import random
import struct
import sys
import unittest
import xml.etree.ElementTree as xml
import zlib

from pictures import read_rgba, write_rgba
from programs import InFolder

CLI, RASTERIZER = os.path.abspath(sys.argv.pop(1)), sys.argv.pop(1)
SEEDS = range(*map(int, os.environ.get("MAP_SEEDS", "0 40").split()))
TOLERANCE = 5  # Of 255: both programs round at each tint, opacity and blend, and these stack.
ALIGNMENTS = "unspecified topleft top topright left center right bottomleft bottom bottomright"


class RandomMap:
    """Makes a map in the shape of Tiled's JSON, and writes its images."""

    def __init__(self, seed, folder):
        self.dice, self.folder = random.Random(seed), folder
        pick, chance = self.dice.choice, self.chance
        orientation = ["orthogonal", "isometric", "staggered", "hexagonal"][seed % 4]
        self.gids = []
        self.encoding = pick(["csv", "base64", "zlib", "gzip"])
        self.map = {
            "type": "map",
            "orientation": orientation,
            "renderorder": pick(["right-down", "right-up", "left-down", "left-up"]),
            "width": self.dice.randint(1, 7),
            "height": self.dice.randint(1, 7),
            "tilewidth": pick([6, 8, 10]),
            "tileheight": pick([4, 6, 8]),
            "hexsidelength": pick([0, 2, 4]),
            "staggeraxis": pick("xy"),
            "staggerindex": pick(["odd", "even"]),
            "infinite": chance(0.25),
        }
        self.map["tilesets"] = [self.tileset(index) for index in range(self.dice.randint(1, 3))]
        self.map["layers"] = [self.tile_layer()] + self.layers(2)

    def chance(self, share):
        return self.dice.random() < share

    def image(self, name, width, height):
        # Every tile has holes: where one has none, Tiled 1.8 turns a tint's alpha into black.
        def pixel(x, y):
            return (*self.dice.randbytes(3), 255) if (x + 2 * y) % 5 else (0, 0, 0, 0)

        write_rgba(self.folder / name, width, height, pixel)
        return {"image": name, "imagewidth": width, "imageheight": height}

    def tileset(self, index):
        pick = self.dice.choice
        width = self.map["tilewidth"] + pick([0, 0, 4, -2])
        height = self.map["tileheight"] + pick([0, 0, 6, -2])
        first = self.gids[-1] + pick([1, 1, 5]) if self.gids else 1
        tileset = {"firstgid": first, "name": f"set{index}", "tilewidth": width}
        tileset |= {"tileheight": height, "objectalignment": pick(ALIGNMENTS.split())}
        if self.chance(0.3):
            tileset["tileoffset"] = {"x": pick([-3, 0, 2]), "y": pick([-2, 3])}
        if self.chance(0.3):
            tileset["tiles"] = [
                {"id": tile} | self.image(f"{index}-{tile}.png", width - less, height)
                for tile, less in [(0, 0), (3, 2)]
            ]
            self.gids += [first, first + 3]
            return tileset
        margin, spacing = pick([0, 1]), pick([0, 2])
        size = (2 * margin + 3 * width + 2 * spacing, 2 * margin + 2 * height + spacing)
        self.gids += range(first, first + 6)
        tileset |= {"margin": margin, "spacing": spacing, "columns": 3, "tilecount": 6}
        return tileset | self.image(f"{index}.png", *size)

    def gid(self, flags):
        return self.dice.choice(self.gids) | self.dice.choice(flags) << 28

    def cells(self, width, height, share):
        # On hexagons the diagonal bit is a turn, whose pixels depend on how Qt samples.
        flags = range(0, 16, 4 if self.map["orientation"] == "hexagonal" else 2)
        gids = [self.gid(flags) if self.chance(share) else 0 for _ in range(width * height)]
        area = {"width": width, "height": height}
        if self.encoding == "csv":
            return area | {"data": gids}
        pack = {"zlib": zlib.compress, "gzip": gzip.compress}.get(self.encoding, bytes)
        packed = pack(struct.pack(f"<{len(gids)}I", *gids))
        return area | {"data": base64.b64encode(packed).decode()}

    def tile_layer(self):
        layer = {"type": "tilelayer", "encoding": "csv" if self.encoding == "csv" else "base64"}
        if self.encoding in ("zlib", "gzip"):
            layer["compression"] = self.encoding
        if not self.map["infinite"]:
            return layer | self.cells(self.map["width"], self.map["height"], 0.7)
        places = self.dice.sample([(-8, 0), (0, 0), (8, 0), (0, 8)], 2)
        chunks = [{"x": x, "y": y} | self.cells(8, 8, 0.4) for x, y in places]
        return layer | {"width": 16, "height": 16, "chunks": chunks}

    def tile_object(self):
        pick = self.dice.choice
        # Whole cells, so that an isometric map puts them on whole pixels.
        place = {axis: self.dice.randint(0, 6) * self.map["tileheight"] for axis in "xy"}
        turn = {"rotation": pick([0, 0, 90, 180, -90]), "visible": self.chance(0.9)}
        return place | turn | {"gid": self.gid([0, 4, 8, 12])}

    def layers(self, depth):
        layers = []
        for _ in range(self.dice.randint(1, 3)):
            kind = self.dice.choice(["tiles", "tiles", "objects", "image"] + ["group"] * depth)
            if kind == "tiles":
                layer = self.tile_layer()
            elif kind == "objects":
                layer = {"type": "objectgroup", "draworder": self.dice.choice(["index", "topdown"])}
                layer["objects"] = [self.tile_object() for _ in range(6)]
            elif kind == "image":
                layer = {"type": "imagelayer", "repeatx": self.chance(0.3)}
                layer["repeaty"] = self.chance(0.3)
                layer |= self.image(f"picture{self.dice.getrandbits(32)}.png", 11, 7)
            else:
                layer = {"type": "group", "layers": self.layers(depth - 1)}
            layers.append(layer | self.style())
        return layers

    def style(self):
        style = {"visible": self.chance(0.9), "opacity": self.dice.choice([1, 1, 0.75, 0.4])}
        if self.chance(0.4):
            style |= {"offsetx": self.dice.randint(-9, 9), "offsety": self.dice.randint(-9, 9)}
        if self.chance(0.3):
            style["tintcolor"] = "#" + self.dice.randbytes(self.dice.choice([3, 4])).hex()
        if self.chance(0.2):
            style["parallaxx"] = 0.5
        return style


def to_xml(name, value):
    """The same map as a .tmx file holds it."""
    element = xml.Element("layer" if name == "tilelayer" else name)
    holder = element
    if name == "tilelayer":
        coding = {key: value[key] for key in ("encoding", "compression") if key in value}
        holder = xml.SubElement(element, "data", coding)
    children = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "chunks": "chunk"}
    for key, item in value.items():
        if key == "data":
            holder.text = item if isinstance(item, str) else ",".join(map(str, item))
        elif key == "image":
            size = {"width": str(value["imagewidth"]), "height": str(value["imageheight"])}
            xml.SubElement(element, "image", size, source=item)
        elif isinstance(item, list):
            holder.extend([to_xml(children.get(key) or each["type"], each) for each in item])
        elif isinstance(item, dict):
            element.append(to_xml(key, item))
        elif key not in ("type", "encoding", "compression", "imagewidth", "imageheight"):
            element.set(key, str(int(item) if isinstance(item, bool) else item))
    return element


def differs(ours, theirs):
    return abs(ours[3] - theirs[3]) > TOLERANCE or any(
        abs(ours[i] * ours[3] - theirs[i] * theirs[3]) > TOLERANCE * 255 for i in range(3)
    )


class AgainstTiled(InFolder):
    def test_random_maps_look_the_same(self):
        for seed in SEEDS:
            with self.subTest(seed=seed):
                self.compare(seed)

    def compare(self, seed):
        made = RandomMap(seed, self.folder).map
        (self.folder / "a.tmj").write_text(json.dumps(made))
        (self.folder / "a.tmx").write_bytes(xml.tostring(to_xml("map", made)))
        self.run_program(
            RASTERIZER, "--no-smoothing", "a.tmx", "theirs.png", QT_QPA_PLATFORM="offscreen"
        )
        for name in ("a.tmx", "a.tmj"):
            self.assertEqual(self.run_program(CLI, "map", name, "-o", f"{name}.png").stderr, "")
        ours_path = self.folder / "a.tmx.png"
        self.assertEqual(ours_path.read_bytes(), (self.folder / "a.tmj.png").read_bytes())
        ours, theirs = read_rgba(ours_path), read_rgba(self.folder / "theirs.png")
        self.assertEqual((len(ours[0]), len(ours)), (len(theirs[0]), len(theirs)))
        wrong = [
            (x, y, pixel, theirs[y][x])
            for y, row in enumerate(ours)
            for x, pixel in enumerate(row)
            if pixel != theirs[y][x] and differs(pixel, theirs[y][x])
        ]
        self.assertFalse(wrong[:3], f"{len(wrong)} pixels differ")


if __name__ == "__main__":
    unittest.main()
