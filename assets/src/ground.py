"""The ground: grass, paths, a paved square, a field and a pond, as one picture."""
import math
from collections.abc import Iterator

from canvas import (
    FIRE,
    LEAF,
    LETTERS,
    PLUM,
    SAND,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Canvas,
    Color,
    clouds,
    noise,
)

WIDTH, HEIGHT = 768, 576
MIDDLE = (384, 288)
POND = (520, 372, 62, 34)  # village.zoe.json makes it solid.
FIELD = (212, 346, 112, 60)
DOORS = [(268, 236), (500, 240), (636, 228), (132, 232)]


def path_depth(x: int, y: int) -> float:
    """How far inside the paths a pixel is; negative outside."""
    across, down = x - MIDDLE[0], y - MIDDLE[1]
    depth = max(
        15 - abs(down - 5 * math.sin(across / 70)),
        13 - abs(across - 5 * math.sin(down / 60)),
        54 - math.hypot(across, down * 1.25),
        *(8 - abs(x - door_x) for door_x, door_y in DOORS if door_y - 6 < y < MIDDLE[1])
    )
    return depth + 4 * (clouds(x, y, 9, 1) - 0.5) + 2.4 * (clouds(x, y, 2, 2) - 0.5)


def pond_depth(x: int, y: int) -> float:
    distance = math.hypot((x - POND[0]) / POND[2], (y - POND[1]) / POND[3])
    return (1 - distance) * POND[3] + 6 * (clouds(x, y, 22, 3) - 0.5)


def water(x: int, y: int, depth: float) -> Color:
    if pond_depth(x, y - 3) < 0:
        return WOOD[1] if pond_depth(x, y - 2) < 0 else WATER[0]
    if depth < 1.3 or (noise(x // 4, y, 4) > 0.975 and depth > 4):
        return WATER[3]
    return WATER[1] if depth + 3 * ((x + y) % 2) > 13 else WATER[2]


def paving(x: int, y: int) -> Color | None:
    row, line = divmod(y, 6)
    column, seam = divmod(x + row % 2 * 4, 8)
    distance = math.hypot(
        column * 8 + 4 - row % 2 * 4 - MIDDLE[0], (row * 6 + 3 - MIDDLE[1]) * 1.25
    )
    if distance + 16 * noise(column, row, 5) > 50:
        return None
    if line == 5 or seam == 7 or (line in (0, 4) and seam in (0, 6)):
        return SAND[0]
    return SAND[3] if line == 0 else STONE[3] if noise(column, row, 6) > 0.8 else SAND[2]


def earth(x: int, y: int, depth: float) -> Color:
    if depth < 1 or path_depth(x, y - 2) < 0:
        return SAND[0]
    speck = noise(x // 2, y, 7)
    return paving(x, y) or (SAND[0] if speck > 0.985 else SAND[2] if speck < 0.025 else SAND[1])


def color_at(x: int, y: int) -> Color:
    pond = pond_depth(x, y)
    if pond > -3:
        return water(x, y, pond) if pond > 0 else SAND[1 if pond > -2 else 0]
    path = path_depth(x, y)
    if path > 0:
        return earth(x, y, path)
    if 0 <= x - FIELD[0] < FIELD[2] and 0 <= y - FIELD[1] < FIELD[3]:
        return WOOD[
            1 if (y - FIELD[1] + (noise(x // 3, y, 8) > 0.85)) % 12 in (0, 9, 10, 11) else 2
        ]
    edge = min(x, y, WIDTH - x, HEIGHT - y)
    shade = clouds(x, y, 60, 9) + 0.25 * clouds(x, y * 2, 7, 10) + max(0, 70 - edge) / 90
    return LEAF[2] if path > -1.2 or shade > 0.9 else LEAF[3]


def scatter(canvas: Canvas) -> None:
    tufts = [Canvas.typed(text) for text in ("c.c .c.", ".c.. .c.c c.c.", "e.e .e.", "c")]
    flowers = [
        Canvas.typed(".P. PrP .P. .b.", {**LETTERS, "P": petal})
        for petal in (WHITE, WHITE, PLUM[2], FIRE[2])
    ]
    for index in range(2600):
        x, y = int(noise(index, 0, 11) * WIDTH), int(noise(index, 1, 11) * HEIGHT)
        if all(canvas.pixels.get((x + dx, y + dy)) in LEAF for dx in (-1, 4) for dy in (-1, 4)):
            is_flower = index % 5 == 0 and clouds(x, y, 50, 12) > 0.55
            canvas.stamp((flowers if is_flower else tufts)[index // 5 % 4], x, y)
    cabbage = Canvas.typed(".dee. ddedc cddcb .bbb.").padded().outline(LEAF[0])
    for y in range(FIELD[1] + 1, FIELD[1] + FIELD[3], 12):
        for x in range(FIELD[0] + 4, FIELD[0] + FIELD[2] - 6, 11):
            canvas.stamp(cabbage, x, y)
    lily = Canvas.typed(".dddd.. ddew.cc .cccc..")
    for x, y in [(-38, 2), (-28, 12), (30, -12), (36, 10)]:
        canvas.stamp(lily, POND[0] + x, POND[1] + y)


def pictures() -> Iterator[tuple[str, Canvas]]:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.pixels = {(x, y): color_at(x, y) for y in range(HEIGHT) for x in range(WIDTH)}
    scatter(canvas)
    yield "ground", canvas
