"""The font and the panel. font.txt has a line for each character: itself, then its rows."""
from collections.abc import Iterator
from pathlib import Path

from canvas import WHITE, Canvas, grid

WIDTH, HEIGHT = 6, 9
KERNED = [("TY", "aceosu.,"), ("FPr", ".,"), ("L", "TY")]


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


def font_as_bmfont() -> str:
    """Describes font.png with each glyph as wide as its ink. The box stands in for the rest."""
    chars = []
    for index, rows in enumerate(glyphs()):
        code = index + 32 if index < 95 else -1
        inked = [x for row in rows for x, mark in enumerate(row) if mark == "#"]
        left, width = (min(inked), max(inked) - min(inked) + 1) if inked else (0, 0)
        # Digits share one width, so that a changing number stands still.
        is_digit = ord("0") <= code <= ord("9")
        chars.append(
            f"char id={code} x={index % 16 * WIDTH + left} y={index // 16 * HEIGHT} width={width}"
            f" height={len(rows)} xoffset={left if is_digit else 0} yoffset=0"
            f" xadvance={WIDTH if is_digit else width + 1 if width else 4} page=0 chnl=15"
        )
    pairs = [
        f"kerning first={ord(first)} second={ord(second)} amount=-1"
        for firsts, seconds in KERNED
        for first in firsts
        for second in seconds
    ]
    lines = [
        f'info face="Zoetrope" size={HEIGHT} unicode=1',
        f"common lineHeight={HEIGHT + 1} base=7 scaleW={16 * WIDTH} scaleH={6 * HEIGHT} pages=1",
        'page id=0 file="font.png"',
        f"chars count={len(chars)}",
        *chars,
        f"kernings count={len(pairs)}",
        *pairs,
    ]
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
