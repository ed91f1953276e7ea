"""The one palette, and the few drawing tools that all the art is made with."""
import math
from collections.abc import Callable, Mapping, Sequence

from PIL import Image

Color = tuple[int, int, int, int]
Point = tuple[int, int]


def ramp(*codes: str) -> list[Color]:
    """Colours from dark to light."""
    return [(int(c[0:2], 16), int(c[2:4], 16), int(c[4:6], 16), 255) for c in codes]


INK = ramp("2a1f33")[0]
LEAF = ramp("1f4a45", "2c6b46", "43904a", "68b354", "9bd366")
WOOD = ramp("4b2f33", "744536", "a06a42", "c8955a")
SAND = ramp("b08a58", "cfab72", "e4c88f", "f6e8c3")
STONE = ramp("4a4861", "6f7089", "9a9cb0", "cdd0da")
WATER = ramp("2b4a8a", "3572b5", "4fa0d8", "a5e0f0")
FIRE = ramp("7d2a3c", "b8403f", "e5703f", "f7ab45", "ffe27a")
PLUM = ramp("533070", "8248a0", "c47fc9")
PEACH = ramp("d98b73", "f5bf9a")
WHITE = ramp("fffdf5")[0]
CLEAR: Color = (0, 0, 0, 0)
SHADOW: Color = (INK[0], INK[1], INK[2], 70)

# The letters of the small pictures that are typed out.
LETTERS: dict[str, Color] = {
    "#": INK,
    "w": WHITE,
    "_": SHADOW,
    **dict(zip("abcde", LEAF)),
    **dict(zip("fghi", WOOD)),
    **dict(zip("jklm", STONE)),
    **dict(zip("nopqr", FIRE)),
    **dict(zip("stuv", SAND)),
    **dict(zip("ABCD", WATER)),
}


def noise(x: int, y: int, salt: int = 0) -> float:
    """A fixed number from 0 to 1 for each place."""
    bits = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 13) * 1274126177) & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32


def clouds(x: float, y: float, size: float, salt: int = 0) -> float:
    """Noise that changes smoothly over `size` pixels."""
    column, row = math.floor(x / size), math.floor(y / size)
    u, v = (t * t * (3 - 2 * t) for t in (x / size - column, y / size - row))
    top = noise(column, row, salt) * (1 - u) + noise(column + 1, row, salt) * u
    bottom = noise(column, row + 1, salt) * (1 - u) + noise(column + 1, row + 1, salt) * u
    return top * (1 - v) + bottom * v


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[Point, Color] = {}

    @staticmethod
    def typed(text: str, letters: Mapping[str, Color] = LETTERS) -> "Canvas":
        rows = text.split()
        canvas = Canvas(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter in letters:
                    canvas.put(x, y, letters[letter])
        return canvas

    def put(self, x: int, y: int, color: Color) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = color

    def box(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.put(column, row, color)

    def oval(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        shade: Callable[[float, float, Point], Color],
    ) -> None:
        """`shade` gets the place within the oval, from -1 to 1 each way, and the pixel."""
        for row in range(int(y - down) - 1, int(y + down) + 2):
            for column in range(int(x - across) - 1, int(x + across) + 2):
                u, v = (column + 0.5 - x) / across, (row + 0.5 - y) / down
                if u * u + v * v <= 1:
                    self.put(column, row, shade(u, v, (column, row)))

    def disc(self, x: float, y: float, across: float, down: float, color: Color) -> None:
        self.oval(x, y, across, down, lambda u, v, pixel: color)

    def stamp(self, other: "Canvas", x: int, y: int) -> None:
        for (column, row), color in other.pixels.items():
            self.put(x + column, y + row, color)

    def outline(self, color: Color = INK) -> "Canvas":
        for x, y in list(self.pixels):
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if near not in self.pixels:
                    self.put(*near, color)
        return self

    def padded(self, border: int = 1) -> "Canvas":
        canvas = Canvas(self.width + 2 * border, self.height + 2 * border)
        canvas.stamp(self, border, border)
        return canvas

    def on_shadow(
        self, x: float, y: float, across: float, down: float, color: Color = SHADOW
    ) -> "Canvas":
        canvas = Canvas(self.width, self.height)
        canvas.disc(x, y, across, down, color)
        canvas.stamp(self, 0, 0)
        return canvas

    def image(self, background: Color = CLEAR) -> Image.Image:
        image = Image.new("RGBA", (self.width, self.height), background)
        for place, color in self.pixels.items():
            image.putpixel(place, color)
        return image


def grid(rows: Sequence[Sequence[Canvas]]) -> Canvas:
    """Cells of one size, side by side."""
    width, height = rows[0][0].width, rows[0][0].height
    sheet = Canvas(width * len(rows[0]), height * len(rows))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.stamp(cell, x * width, y * height)
    return sheet


def lit(colors: Sequence[Color], u: float, v: float, rough: float = 0) -> Color:
    """The shade of a ball lit from the upper left."""
    light = 0.52 - 0.24 * u - 0.42 * v + rough
    return colors[max(0, min(len(colors) - 1, int(light * len(colors))))]
