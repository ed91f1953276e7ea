"""The ground's tiles, and the tileset that lets Tiled paint with them.

A terrain is a row of 16 tiles, one for each choice of corners that lie inside it.
"""
import math
from collections.abc import Callable, Iterator

from canvas import FIRE, LEAF, LETTERS, PLUM, SAND, STONE, WATER, WHITE, WOOD, Canvas, Color, noise

SIZE = 16
RIPPLES = 4
CORNERS = [(0, 0), (1, 0), (0, 1), (1, 1)]

Paint = Callable[[int, int, int], Color | None]


def depth(corners: int, x: int, y: int) -> float:
    """How far inside a terrain a pixel is. The raggedness repeats, so that tiles meet."""
    u, v = (x + 0.5) / SIZE, (y + 0.5) / SIZE
    u, v = (t - 0.1 * math.sin(math.tau * t) for t in (u, v))
    share = sum(
        (u if right else 1 - u) * (v if low else 1 - v)
        for bit, (right, low) in enumerate(CORNERS)
        if corners >> bit & 1
    )
    return (share - 0.3) * 13 + 2 * (noise(x // 2 % 8, y // 2 % 8, 1) - 0.5)


def shade(corners: int, x: int, y: int) -> Color | None:
    return LEAF[2] if depth(corners, x, y) + 3 * (noise(x // 3, y, 2) - 0.5) > 1 else None


def path(corners: int, x: int, y: int) -> Color | None:
    inside = depth(corners, x, y)
    if inside <= 0:
        return LEAF[2] if inside > -1.2 else None
    speck = noise(x // 2, y, 7 + corners)
    if inside < 1 or depth(corners, x, y - 2) < 0 or speck > 0.985:
        return SAND[0]
    return SAND[2] if speck < 0.025 else SAND[1]


def paving(corners: int, x: int, y: int) -> Color | None:
    row, line = divmod(y, 8)
    column, seam = divmod(x + row * 4, 8)
    if depth(corners, column * 8 + 4 - row * 4, row * 8 + 4) < 1:
        return None
    if line == 7 or seam == 7 or (line in (0, 6) and seam in (0, 6)):
        return SAND[0]
    is_grey = noise(column, row, corners) > 0.8 and (row, column) not in ((1, 0), (1, 2))
    return SAND[3] if line == 0 else STONE[3] if is_grey else SAND[2]


def field(corners: int, x: int, y: int) -> Color | None:
    if depth(corners, x, y) < 2:
        return None
    return WOOD[1 if (y + (noise(x // 3, y, 8) > 0.85)) % 8 > 5 else 2]


def water(ripple: int) -> Paint:
    def paint(corners: int, x: int, y: int) -> Color | None:
        inside = depth(corners, x, y) - 2
        if inside <= 0:
            return None if inside < -3 else SAND[1 if inside > -2 else 0]
        if depth(corners, x, y - 3) < 2:
            return WOOD[1] if depth(corners, x, y - 2) < 2 else WATER[0]
        swell = (0, 1, 2, 1)[ripple]
        is_glint = noise((x + swell) // 4 % 4, y, 4) > 0.97 and (x + swell) % 4 <= swell + 1
        if inside < 1 + swell * 0.5 or is_glint:
            return WATER[3]
        return WATER[1] if inside + 1.5 * ((x + y) % 2) > 6 else WATER[2]

    return paint


TERRAINS = {"Shade": shade, "Path": path, "Paving": paving, "Field": field, "Water": water(0)}


def details() -> list[Canvas]:
    tufts = [Canvas.typed(text) for text in ("c.c .c.", ".c.. .c.c c.c.", "e.e .e.", "c")]
    flowers = [
        Canvas.typed(".P. PrP .P. .b.", {**LETTERS, "P": petal})
        for petal in (WHITE, WHITE, PLUM[2], FIRE[2])
    ]
    tiles = [Canvas(SIZE, SIZE) for _ in range(15)]
    tiles[0].box(0, 0, SIZE, SIZE, LEAF[3])
    for index in range(1, 13):
        things = [tufts[index % 4], flowers[index % 4] if index > 8 else tufts[index // 2 % 4]]
        for half, thing in enumerate(things):
            tiles[index].stamp(
                thing, int(noise(index, half, 11) * 12), half * 8 + int(noise(index, half, 12) * 4)
            )
    cabbage = Canvas.typed(".dee. ddedc cddcb .bbb.").padded().outline(LEAF[0])
    tiles[13].stamp(cabbage, 1, 0)
    tiles[13].stamp(cabbage, 8, 8)
    tiles[14].stamp(Canvas.typed(".dddd.. ddew.cc .cccc.."), 4, 6)
    return tiles


def pictures() -> Iterator[tuple[str, Canvas]]:
    rows = [*TERRAINS.values(), *map(water, range(1, RIPPLES))]
    canvas = Canvas(SIZE * 16, SIZE * (len(rows) + 1))
    for column, tile in enumerate(details()):
        canvas.stamp(tile, column * SIZE, 0)
    for row, paint in enumerate(rows, 1):
        for x in range(SIZE, SIZE * 16):
            for y in range(SIZE):
                if color := paint(x // SIZE, x % SIZE, y):
                    canvas.put(x, row * SIZE + y, color)
    yield "ground", canvas


def water_tile(tile: int) -> str:
    frames = "".join(f'<frame tileid="{tile + 16 * i}" duration="320"/>' for i in range(RIPPLES))
    solids = "".join(
        f'<object id="{bit + 1}" x="{right * 8}" y="{low * 8}" width="8" height="8"/>'
        for bit, (right, low) in enumerate(CORNERS)
        if tile >> bit & 1
    )
    return (
        f' <tile id="{tile}">\n  <objectgroup>{solids}</objectgroup>\n'
        f"  <animation>{frames}</animation>\n </tile>\n"
    )


def corner_set(name: str, row: int) -> str:
    tiles = "".join(
        f'   <wangtile tileid="{row * 16 + i}"'
        f' wangid="0,{i >> 1 & 1},0,{i >> 3 & 1},0,{i >> 2 & 1},0,{i & 1}"/>\n'
        for i in range(1, 16)
    )
    return (
        f'  <wangset name="{name}" type="corner" tile="{row * 16 + 15}">\n'
        f'   <wangcolor name="{name}" color="#ff0000" tile="-1" probability="1"/>\n'
        f"{tiles}  </wangset>\n"
    )


def tileset() -> str:
    rows = len(TERRAINS) + RIPPLES
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="ground" tilewidth="{SIZE}" tileheight="{SIZE}"'
        f' tilecount="{rows * 16}" columns="16">\n'
        f' <image source="ground.png" width="{SIZE * 16}" height="{SIZE * rows}"/>\n'
        + "".join(water_tile(len(TERRAINS) * 16 + corners) for corners in range(1, 16))
        + " <wangsets>\n"
        + "".join(corner_set(name, row) for row, name in enumerate(TERRAINS, 1))
        + " </wangsets>\n</tileset>\n"
    )
