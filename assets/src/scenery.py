"""Props: everything that stands on the ground and sorts by depth."""
import math
from collections.abc import Iterator

from canvas import (
    FIRE,
    INK,
    LEAF,
    SAND,
    SHADOW,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Canvas,
    Color,
    Point,
    clouds,
    grid,
    lit,
    noise,
)


def foliage(canvas: Canvas, clumps: list[tuple[float, float, float]], colors: list[Color]) -> None:
    for index, (x, y, radius) in enumerate(clumps):
        # Lower clumps are in the shade of those above.
        dim = 0.14 - 0.36 * y / canvas.height

        def shade(u: float, v: float, pixel: Point, salt: int = index, dim: float = dim) -> Color:
            return lit(colors, u, v, dim + 0.34 * (clouds(*pixel, 2.2, salt) - 0.5))

        canvas.oval(x, y, radius, radius * 0.86, shade)


def trunk(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    for y in range(top, bottom):
        flare = max(0, y - bottom + 3)
        for column in range(-3 - flare, 3 + flare):
            grain = noise(column, y // 3) > 0.75
            shade = 0 if y < top + 8 or column > 1 + flare else 1 if grain or column > 0 else 2
            canvas.put(x + column, y, WOOD[shade])


def tree(colors: list[Color]) -> Canvas:
    canvas = Canvas(48, 60)
    trunk(canvas, 24, 34, 55)
    foliage(
        canvas,
        [
            (24, 32, 11),
            (12, 29, 10),
            (36, 29, 10),
            (33, 19, 11),
            (14, 19, 11),
            (24, 12, 11),
            (23, 24, 10),
        ],
        colors,
    )
    return canvas.outline().on_shadow(24, 54, 18, 5)


def pine() -> Canvas:
    canvas = Canvas(36, 60)
    trunk(canvas, 18, 40, 55)
    for top, height, half in [(27, 21, 16), (17, 20, 13), (8, 17, 10), (1, 13, 6)]:
        for y in range(height):
            reach = 1 + (half - 1) * y / (height - 2)
            for x in range(-round(reach), round(reach)):
                if y < height - (x * x) / half**2 * 3 - (x % 4 == 0):
                    rough = 0.3 * (noise(x // 2, y + top) - 0.5)
                    canvas.put(
                        18 + x, top + y, lit(LEAF[:4], 1.6 * x / reach, 0.9 - y / height, rough)
                    )
    return canvas.outline().on_shadow(18, 54, 14, 4)


def bush() -> Canvas:
    canvas = Canvas(26, 22)
    foliage(canvas, [(8, 13, 6.5), (18, 13, 6.5), (13, 9, 7.5)], LEAF[:5])
    for x, y in [(7, 11), (13, 6), (18, 12), (12, 14)]:
        canvas.box(x, y, 2, 2, FIRE[1])
        canvas.put(x, y, FIRE[3])
    return canvas.outline().on_shadow(13, 18, 12, 3.5)


def rock() -> Canvas:
    canvas = Canvas(22, 17)
    for x, y, across, down in [(9, 8, 7.5, 6), (15, 11, 5, 3.5)]:
        canvas.oval(
            x,
            y,
            across,
            down,
            lambda u, v, pixel: lit(STONE, u, v, 0.3 * (clouds(*pixel, 3) - 0.5)),
        )
    return canvas.outline().on_shadow(11, 13, 11, 3.5)


def window(canvas: Canvas, x: int, y: int) -> None:
    canvas.box(x, y, 11, 11, WOOD[0])
    for left, top in [(1, 1), (6, 1), (1, 6), (6, 6)]:
        canvas.box(x + left, y + top, 4, 4, WATER[2 if top == 1 else 1])
        canvas.put(x + left, y + top, WATER[3])
    canvas.stamp(Canvas.typed(".ocrdocwdrco. ihhhhhhhhhhhh .ggggggggggg."), x - 1, y + 10)


def roof(canvas: Canvas, colors: list[Color]) -> None:
    for y in range(8, 42):
        inset = max(0, (42 - y) // 4 - 1)
        course, line = divmod(y - 8, 5)
        for x in range(1 + inset, 79 - inset):
            tile, seam = divmod(x + course % 2 * 3, 6)
            worn = noise(tile, course) > 0.72
            is_gap = line == 4 or (seam == 0 and line > 1) or y > 39
            canvas.put(x, y, colors[0 if is_gap else 2 if y < 10 or (worn and line < 3) else 1])


def house(tiles: list[Color]) -> Canvas:
    canvas = Canvas(84, 78)
    canvas.box(6, 40, 68, 32, SAND[3])
    canvas.box(6, 42, 68, 4, SAND[1])
    for x in (6, 28, 49, 71):
        canvas.box(x, 42, 3, 26, WOOD[1])
        canvas.box(x + 2, 42, 1, 26, WOOD[0])
    for y in range(67, 73):
        for x in range(6, 74):
            is_joint = (y - 67) % 3 == 2 or (x + (y - 67) // 3 * 3) % 7 == 0
            canvas.put(x, y, STONE[1 if is_joint else 2])
    canvas.box(33, 49, 14, 24, WOOD[0])
    for plank in range(4):
        canvas.box(34 + plank * 3, 50, 3, 22, WOOD[2])
        canvas.box(36 + plank * 3, 50, 1, 22, WOOD[1])
    canvas.box(43, 61, 2, 2, FIRE[4])
    window(canvas, 13, 49)
    window(canvas, 56, 49)
    roof(canvas, tiles)
    canvas.stamp(
        Canvas.typed(
            "mmmmmmmm m######l lllllllk .llklkk. .kkkkkj. .lkllkk. .kkkkkj. "
            ".llklkk. .kkkkkj. .lkllkk. .jjjjjj."
        )
        .padded()
        .outline(),
        55,
        1,
    )
    shadow = Canvas(84, 78)
    shadow.box(6, 50, 75, 27, SHADOW)
    shadow.stamp(canvas.outline(), 0, 0)
    return shadow


def well() -> Canvas:
    canvas = Canvas(32, 42)
    for y in range(32, 25, -1):
        canvas.oval(
            16,
            y,
            12,
            6,
            lambda u, v, pixel: STONE[
                0 if (pixel[0] + pixel[1] // 3 * 2) % 5 == 0 else 1 if u > 0.2 else 2
            ],
        )
    canvas.disc(16, 26, 12, 6, STONE[3])
    canvas.disc(16, 26, 8.5, 3.6, INK)
    canvas.disc(16, 27.5, 6.5, 2, WATER[0])
    for x in (5, 25):
        canvas.box(x, 10, 2, 17, WOOD[2])
        canvas.box(x + 1, 10, 1, 17, WOOD[1])
    canvas.box(7, 14, 18, 2, WOOD[1])
    canvas.stamp(Canvas.typed("..u.. ..u.. ..t.. ihhhg lllkk ihhhg"), 14, 15)
    for y in range(2, 11):
        inset = (10 - y) // 2
        canvas.box(1 + inset, y, 30 - 2 * inset, 1, FIRE[0 if y % 3 == 1 else 2 if y < 4 else 1])
    return canvas.outline().on_shadow(17, 36, 15, 5)


def typed_prop(text: str) -> Canvas:
    canvas = Canvas.typed(text).padded(2).outline()
    return canvas.on_shadow(canvas.width / 2, canvas.height - 2.5, canvas.width / 2 - 1, 2.5)


BARREL = """..hhhhhhh.. .hiiiiiiih. hiihhhhhiig ghiiiiiiigg llgggggggkj hmllllkkkjg hihhghhghgg
            hihhghhghgg hihhghhghgg lihhghhghgj hmllllkkkjg .ihhghhghg. ..ggggggg.."""
FENCE = """..ih......ih.... ..ih......ih.... iiihiiiiiiihiiii gghggggggghggggg ..hg......hg....
           ..hg......hg.... iiihiiiiiiihiiii gghggggggghggggg ..hg......hg.... ..gg......gg...."""
SCARECROW = """......qqqq...... .....qrrqqq..... .....oooooo..... ..qrrrqqqqqqqp.. .....tuuuut.....
               .....u#uu#u..... .....uuuuut..... ......tsst...... rqBCCCCBBCCCBBqr q.ABBBCBBoBBAA.q
               .....BCBBBA..... .....BBBBBA..... .....AqABqA..... ......qhgq...... .......hg.......
               .......hg....... .......hg....... .......hg....... .......gg......."""


def torch(frame: int) -> Canvas:
    canvas = Canvas(14, 32)
    canvas.stamp(Canvas.typed("llllkk .kkjj. " + "..hg.. " * 12 + ".kkjj."), 4, 14)
    canvas.outline()
    phase = frame * math.tau / 6
    for color, half, height in [
        (FIRE[1], 4.2, 12),
        (FIRE[2], 3.3, 10),
        (FIRE[3], 2.4, 7.5),
        (FIRE[4], 1.4, 4.5),
    ]:
        height += math.sin(phase * 2 + 1) * 0.9
        for rise in range(int(height)):
            share = rise / height
            middle = 7 + math.sin(phase - rise * 0.55) * share * 1.8
            reach = half * math.sin(math.pi * (0.25 + 0.75 * share)) ** 0.9
            for x in range(round(middle - reach), round(middle + reach)):
                canvas.put(x, 13 - rise, color)
    canvas.put(4 + frame * 5 % 7, 2 - frame % 3, FIRE[3])
    return canvas.on_shadow(7, 29, 5, 2)


def grass(lean: int, height: float = 1) -> Canvas:
    canvas = Canvas(18, 17)
    for x, tall, bend in [(7, 11, -1), (10, 12, 1), (4, 8, -2), (13, 9, 2), (8, 7, 0)]:
        tall = max(2, round(tall * height))
        for rise in range(tall):
            share = rise / tall
            shift = round((bend + lean) * share**2 * height)
            canvas.box(
                x + shift - (share < 0.7),
                14 - rise,
                1 + (share < 0.7),
                1,
                LEAF[min(4, 2 + int(share * 3))],
            )
    return canvas.outline(LEAF[0])


def dust(frame: int) -> Canvas:
    canvas = Canvas(14, 10)
    radius = [1.5, 2.3, 2.0, 1.4, 0.8][frame]
    for side in (-1, 1):
        canvas.oval(
            7 + side * (1.5 + frame * 0.9),
            7 - frame * 0.8,
            radius,
            radius,
            lambda u, v, pixel: WHITE if v < 0.2 else SAND[2],
        )
    return canvas


def leaves(frame: int) -> Canvas:
    canvas = Canvas(32, 28)
    for leaf in range(8 - max(0, frame - 3) * 2):
        angle = leaf * 2.4
        x = 15 + math.cos(angle) * (3 + frame * 2.1)
        y = 17 + math.sin(angle) * (2 + frame) - 4.2 * frame + 0.7 * frame**2
        shape = "ee. .dd" if (leaf + frame) % 2 else ".e de d."
        canvas.stamp(Canvas.typed(shape), round(x), round(y))
    return canvas.outline(LEAF[1])


def pictures() -> Iterator[tuple[str, Canvas]]:
    yield "props/tree", tree(LEAF)
    yield "props/maple", tree(FIRE)
    yield "props/pine", pine()
    yield "props/bush", bush()
    yield "props/rock", rock()
    yield "props/red_house", house(FIRE)
    yield "props/blue_house", house(WATER)
    yield "props/well", well()
    yield "props/barrel", typed_prop(BARREL)
    yield "props/fence", typed_prop(FENCE)
    yield "props/scarecrow", typed_prop(SCARECROW)
    yield "props/torch", grid([[torch(frame) for frame in range(6)]])
    yield "props/grass", grid([[grass(-1), grass(0), grass(2), grass(0, 0.25)]])
    yield "props/dust", grid([[dust(frame) for frame in range(5)]])
    shapes = map(Canvas.typed, ("ee. .dd ...", ".e. de. d.."))
    yield "props/leaf", grid([[shape.padded().outline(LEAF[1]) for shape in shapes]])
    yield "props/leaves", grid([[leaves(frame) for frame in range(6)]])
