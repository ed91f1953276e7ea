"""The arena's knight, blade, enemies, sparks and tiles."""
import math
from collections.abc import Iterator, Sequence

from canvas import (FIRE, INK, LEAF, LETTERS, PLUM, SAND, STONE, WATER, WHITE, Canvas, Color, Point,
                    grid, lit, noise)

KNIGHT = Canvas.typed("""
    ..oop....
    .op.lm...
    .o.klmm..
    ..kllmmm.
    ..kl####.
    ..kll#m#.
    ...kllm..
    ..ABCCq..
    .ABBCCCl.
    .AABBCk..
    ..AgggA..
""")
LEGS = ["..k..l.. ..k..l.. ..jj.kk.", ".k....l. k.....l. j.....kk", "...kl... ..jjl... ....kk..",
        ".l....k. l.....k. k.....jj", "...lk... ..kkk... ....jj.."]


def knight(legs: int, lean: float = 0, dip: int = 0) -> Canvas:
    canvas = Canvas(24, 24)
    canvas.stamp(Canvas.typed(LEGS[legs]), 8, 18)
    for (x, y), color in KNIGHT.pixels.items():
        canvas.put(x + 7 + round(lean * (10 - y) / 10), y + 7 + dip, color)
    return canvas.outline()


def blade(degrees: float, trail: float = 0, reach: float = 0) -> Canvas:
    """A sword at that angle, and the arc that it has swept to get there."""
    canvas = Canvas(112, 112)
    for y in range(112):
        for x in range(112):
            across, down = x + 0.5 - 56, y + 0.5 - 56
            behind = (degrees - math.degrees(math.atan2(down, across))) * math.copysign(1, trail)
            age = behind % 360 / abs(trail) if trail else 1
            depth = (reach - math.hypot(across, down)) / (reach * 0.45 * (1 - age) + 0.01 or 1)
            if age < 1 and 0 <= depth < 1:
                canvas.put(x, y, WHITE if depth < 0.45 else WATER[3] if depth < 0.8 else WATER[2])
    sword = Canvas(112, 112)
    way = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for step in range(8, 36):
        for side in (-2, -1, 0, 1, 2) if step in (13, 14) else (-0.4, 0.4):
            at = (56 + way[0] * step / 2 - way[1] * side, 56 + way[1] * step / 2 + way[0] * side)
            sword.put(int(at[0]), int(at[1]), FIRE[3] if step < 15 else STONE[3 - (side > 0)])
    canvas.stamp(sword.outline(), 0, 0)
    return canvas


def hero_and_blade() -> tuple[Canvas, Canvas]:
    """Rows of four, alike in both: standing and dashing, running, and the three blows."""
    bodies = [[knight(0), knight(0, 0, 1), knight(1, 4, 2), knight(2, -3, 1)],
              [knight(legs, 1, legs % 2) for legs in (1, 2, 3, 4)]]
    bodies += [[knight(0, -2, 1), knight(legs, 3, 1), knight(legs, 2, 1), knight(0, 1)]
               for legs in (1, 3, 1)]
    blades = [[blade(-50), blade(-46), blade(170), blade(-100)],
              [blade(-50 + 6 * (i % 2)) for i in range(4)],
              [blade(-100), blade(70, 160, 34), blade(85, 70, 35), blade(90)],
              [blade(110), blade(-70, -160, 37), blade(-85, -70, 38), blade(-90)],
              [blade(-140), blade(120, 359, 52), blade(330, 250, 54), blade(350, 60, 55)]]
    return grid(bodies), grid(blades)


def blob(colors: Sequence[Color], across: float, down: float, lift: float) -> Canvas:
    canvas = Canvas(24, 24)
    middle = 21 - down - lift

    def shade(u: float, v: float, _: Point) -> Color:
        return lit(colors, u, v)

    canvas.oval(12, middle, across, down, shade)
    for x in (12, 12 + round(across * 0.55)):
        canvas.box(x, int(middle) - 1, 1, 2, INK)
    return canvas


def slime() -> Canvas:
    shapes = [(5, 3.5, 0), (6, 2.8, 0), (4, 4.6, 2), (4.6, 4, 3)]
    return grid([[blob(LEAF[2:], *shape).outline() for shape in shapes]])


def bat() -> Canvas:
    frames = []
    for flap in (-3, 0, 3, 0):
        canvas = Canvas(24, 24)
        for span in range(2, 8):
            for x in (11 - span, 12 + span):
                canvas.box(x, 13 + round(flap * span / 7), 1, 3 - span // 3, PLUM[1 + span % 2])
        canvas.stamp(Canvas.typed("P..P PPPP PrPr PPPP .PP.", {**LETTERS, "P": PLUM[1]}), 10, 11)
        frames.append(canvas.outline())
    return grid([frames])


def brute() -> Canvas:
    frames = []
    for step in range(4):
        canvas = blob(FIRE[:3], 7.5, 6.5, 2 + step % 2)
        canvas.box(7, 19, 3, 2 - (step == 1), FIRE[0])
        canvas.box(14, 19, 3, 2 - (step == 3), FIRE[0])
        canvas.stamp(Canvas.typed("v..........v vu........uv .uu......uu."), 6, 4 - step % 2)
        canvas.stamp(Canvas.typed("w#w#w"), 12, 15 - step % 2)
        frames.append(canvas.outline())
    return grid([frames])


def bits() -> Canvas:
    heart = ".oo.oo. opwoooo oppoooo .ooooo. ..oon.. ...n..."
    empty = {letter: STONE[0] for letter in "nopw"}
    cells = [Canvas(9, 9) for _ in range(3)]
    cells[0].stamp(Canvas.typed("qrrww"), 2, 4)
    cells[1].stamp(Canvas.typed(heart), 1, 1)
    cells[2].stamp(Canvas.typed(heart, empty), 1, 1)
    return grid([[cells[0], cells[1].outline(), cells[2].outline()]])


def floor(salt: int) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.box(0, 0, 16, 16, SAND[1])
    for y in range(16):
        for x in range(16):
            is_joint = salt == 3 and (x == 15 or y == 15)
            if is_joint or noise(x, y, salt) > 0.99 - 0.012 * salt:
                canvas.put(x, y, SAND[0])
            elif salt == 3 or noise(x // 2, y, salt + 9) > 0.96:
                canvas.put(x, y, SAND[2])
    return canvas


def bricks(colors: Sequence[Color]) -> Canvas:
    canvas = Canvas(16, 16)
    for y in range(16):
        for x in range(16):
            is_joint = y % 4 == 3 or (x + y // 4 % 2 * 4) % 8 == 7
            canvas.put(x, y, colors[0 if is_joint else 1 + (y % 4 == 0)])
    return canvas


def brazier(moment: int) -> Canvas:
    canvas = bricks(STONE[1:])
    canvas.box(0, 11, 16, 5, STONE[0])
    canvas.disc(8, 8, 5, 3, INK)
    for color, size in ((FIRE[2], 3.6), (FIRE[4], 1.8)):
        canvas.disc(8 + (moment - 1) * 0.5, 8 - size, size, size * (1.1 + moment % 2 * 0.2), color)
    return canvas


def pictures() -> Iterator[tuple[str, Canvas]]:
    hero, sword = hero_and_blade()
    tiles = grid([[floor(salt) for salt in range(4)] + [bricks(STONE[1:])],
                  [bricks([INK, *STONE])] + [brazier(moment) for moment in range(3)]])
    named = {"hero": hero, "sword": sword, "slime": slime(), "bat": bat(), "brute": brute(),
             "bits": bits(), "tiles": tiles}
    for name, canvas in named.items():
        yield f"arena/{name}", canvas
