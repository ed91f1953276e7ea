"""The font and the panel. font.txt has a line for each character: itself, then its rows."""
from collections.abc import Iterator
from pathlib import Path

from canvas import WHITE, Canvas, grid

WIDTH, HEIGHT = 6, 9


def glyphs() -> list[list[str]]:
    """The rows of each character from the space to 127, which is a box."""
    lines = Path(__file__).with_name("font.txt").read_text().splitlines()
    return [[], *(line.split()[1:] for line in lines), ["#####", *["#...#"] * 5, "#####"]]


def glyph_picture(rows: list[str]) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.stamp(Canvas.typed(" ".join(rows) or ".", {"#": WHITE}), 0, 0)
    return canvas


def glyphs_as_c() -> str:
    """For the viewer, which carries its font inside it."""
    lines = [
        "/* Made by assets/src/build_art.py. Each character's rows; bit 4 is on the left. */"
    ]
    for rows in glyphs():
        bits = [int(row.replace("#", "1").replace(".", "0"), 2) for row in rows] or [0]
        lines.append("{" + ", ".join(map(str, bits)) + "},")
    return "\n".join(lines) + "\n"


def panel() -> Canvas:
    top = ["..############..", ".#qqiiiiiiiiqq#.", "#qrqhhhhhhhhqrq#", "#qqpffffffffpqq#"]
    sides = ["#ihfuuuuuuuufhg#", *["#ihfvvvvvvvvfhg#"] * 7]
    bottom = ["#qqpffffffffpqq#", "#qrqhhhhhhhhqrq#", ".#qqggggggggqq#.", "..############.."]
    return Canvas.typed(" ".join(top + sides + bottom))


def pictures() -> Iterator[tuple[str, Canvas]]:
    cells = [glyph_picture(rows) for rows in glyphs()]
    yield "font", grid([cells[start : start + 16] for start in range(0, len(cells), 16)])
    yield "panel", panel()
