"""The body that everyone shares, and what they wear.

The body's animations hold no colours. Each pixel's red and green are a place in a skin image,
which has the parts below laid side by side.
"""
import math
from collections.abc import Iterator
from dataclasses import dataclass

from canvas import (
    FIRE,
    INK,
    LEAF,
    PEACH,
    PLUM,
    SAND,
    STONE,
    WATER,
    WOOD,
    Canvas,
    Color,
    Point,
    grid,
    ramp,
)

CELL = 32
SKIN_SIZE = (32, 20)

# s/S skin, e eye, m cheek, t/T/u shirt, b/k belt and buckle, p/P trousers, f/F boots, # outline.
PARTS: dict[str, tuple[Point, str]] = {
    "head_down": (
        (0, 0),
        """..ssssss.. .ssssssss. ssssssssss ssssssssss ssssssssss
                             ssessssess ssessssess SmssssssmS .SSssssSS.""",
    ),
    "head_up": (
        (10, 0),
        """..ssssss.. .ssssssss. ssssssssss ssssssssss ssssssssss
                            ssssssssss SssssssssS SSssssssSS .SSSSSSSS.""",
    ),
    "head_side": (
        (20, 0),
        """..ssssss.. .ssssssss. ssssssssss ssssssssss ssssssssss
                              SsssSssess SsssSssess SSssssmsss .SSSsssss.""",
    ),
    "body_down": ((0, 10), "TtSStT tuuttT tutttT tttttT bbkkbb pppppP"),
    "body_up": ((6, 10), "TTTTTT tuuttT tutttT tttttT bbbbbb pppppP"),
    "body_side": ((12, 10), ".TTSS. Tttuut Ttttut Tttttt bbbbbk Pppppp"),
    "arm": ((18, 10), "uT tT tT sS sS"),
    "far_arm": ((20, 10), "TT TT TT SS SS"),
    "leg": ((22, 10), "ppP ppP ppP ffF ffF"),
    "far_leg": ((25, 10), "PPP PPP PPP FFF FFF"),
    "ink": ((31, 19), "#"),
}

# The colours that person.zoe.json gives to the points.
POINTS = dict(
    zip(
        ["hand", "aim", "head_left", "head_right", "shoulder_left", "shoulder_right"],
        ramp("ff0000", "ffff00", "00ff00", "00ffff", "0000ff", "ff00ff"),
    )
)

TONES = [(PEACH[1], PEACH[0]), (WOOD[3], WOOD[2]), (WOOD[2], WOOD[1]), (SAND[3], PEACH[1])]
OUTFITS = [
    (WATER[0:3], WOOD[0:2]),
    (FIRE[0:3], STONE[0:2]),
    (LEAF[0:3], SAND[0:2]),
    (PLUM, STONE[0:2]),
    (SAND[1:4], WATER[0:2]),
    (FIRE[2:5], LEAF[0:2]),
]


def place_in_skin(part: str, x: int = 0, y: int = 0, alpha: int = 255) -> Color:
    left, top = PARTS[part][0]
    return (left + x, top + y, 128, alpha)


def skin(letters: dict[str, Color]) -> Canvas:
    canvas = Canvas(*SKIN_SIZE)
    for corner, text in PARTS.values():
        canvas.stamp(Canvas.typed(text, letters), *corner)
    return canvas


def bare_skin(light: Color, dark: Color) -> Canvas:
    return skin(
        {**dict.fromkeys("stupfbk", light), **dict.fromkeys("STPFm", dark), "e": INK, "#": INK}
    )


def clothes(shirt: list[Color], trousers: list[Color]) -> Canvas:
    return skin(
        {
            **dict(zip("Ttu", shirt)),
            **dict(zip("Pp", trousers)),
            "b": WOOD[0],
            "k": FIRE[4],
            "f": WOOD[2],
            "F": WOOD[1],
        }
    )


@dataclass
class Pose:
    view: str
    bob: int = 0
    stride: float = 0  # From -1 to 1: how far forward the near leg is.
    lifts: Point = (0, 0)  # Of the near foot and the far one.
    tilt: int = 0
    swing: float | None = None  # The sword arm's angle, in degrees.


def draw_part(canvas: Canvas, part: str, x: int, y: int, lean: float = 0, shorter: int = 0) -> None:
    """A limb leans by shifting its rows, and foreshortens by losing its upper ones."""
    rows = PARTS[part][1].split()
    for row in range(shorter, len(rows)):
        shift = round(lean * row / max(len(rows) - 1, 1))
        for column, letter in enumerate(rows[row]):
            if letter != ".":
                canvas.put(x + column + shift, y + row - shorter, place_in_skin(part, column, row))


def along(start: Point, degrees: float, distance: float) -> Point:
    return (
        round(start[0] + math.cos(math.radians(degrees)) * distance),
        round(start[1] + math.sin(math.radians(degrees)) * distance),
    )


def draw_swinging_arm(canvas: Canvas, shoulder: Point, degrees: float) -> Point:
    for row in range(5):
        x, y = along(shoulder, degrees, row)
        for column in range(2):
            canvas.box(x + column, y, 1, 2, place_in_skin("arm", column, row))
    return along(shoulder, degrees, 5)


def draw_side(canvas: Canvas, pose: Pose, top: int) -> Point:
    reach = pose.stride * 3
    draw_part(canvas, "far_arm", 15, top + 10, reach)
    draw_part(canvas, "far_leg", 15, 22, -reach, pose.lifts[1])
    draw_part(canvas, "leg", 14, 22, reach, pose.lifts[0])
    draw_part(canvas, "body_side", 13, top + 9)
    draw_part(canvas, "head_side", 11, top)
    if pose.swing is not None:
        return draw_swinging_arm(canvas, (16, top + 10), pose.swing)
    draw_part(canvas, "arm", 15, top + 10, -reach)
    return (16 - round(reach), top + 14)


def draw_facing(canvas: Canvas, pose: Pose, top: int) -> Point:
    sway = round(pose.stride)
    for x, lift in zip((13, 16), pose.lifts):
        draw_part(canvas, "far_leg" if lift else "leg", x, 22, shorter=lift)
    draw_part(canvas, f"body_{pose.view}", 13, top + 9)
    draw_part(canvas, f"head_{pose.view}", 11, top)
    draw_part(canvas, "arm", 11, top + 10 - min(sway, 0), shorter=max(sway, 0))
    if pose.swing is not None:
        return draw_swinging_arm(canvas, (18 if pose.view == "up" else 16, top + 10), pose.swing)
    draw_part(canvas, "arm", 19, top + 10 + max(sway, 0), shorter=-min(sway, 0))
    return (20, top + 14 + sway)


def draw_pose(pose: Pose) -> tuple[Canvas, Canvas, Canvas]:
    """The body, its points, and the satchel that is worn over it."""
    body, points, satchel = (Canvas(CELL, CELL) for _ in range(3))
    top = 7 + pose.bob
    is_side = pose.view == "side"
    hand = (draw_side if is_side else draw_facing)(body, pose, top)
    shoulders = (12, 15) if is_side else (12, 19)
    resting = -15 if is_side else -60
    for name, place in {
        "head_left": (9, top + 3),
        "head_right": (22, top + 3 + pose.tilt),
        "shoulder_left": (shoulders[0], top + 9),
        "shoulder_right": (shoulders[1], top + 9),
        "hand": hand,
        "aim": along(hand, resting if pose.swing is None else pose.swing, 6),
    }.items():
        assert place not in points.pixels, f"two points at {place}"
        points.put(*place, POINTS[name])
    bag = Canvas.typed("hhhh hirh gggg").padded().outline()
    for step in range(0 if is_side else 4):
        satchel.put(17 - step if pose.view == "down" else 14 + step, top + 9 + step, WOOD[1])
    satchel.stamp(bag, {"down": 10, "up": 16, "side": 10}[pose.view], top + 12)
    body.outline(place_in_skin("ink"))
    return body.on_shadow(16, 27, 7, 2.5, place_in_skin("ink", alpha=70)), points, satchel


def walk(view: str) -> list[Pose]:
    strides = [1, 0.5, -0.4, -1, -0.5, 0.4]
    lifts = [(0, 1), (0, 2), (0, 1), (1, 0), (2, 0), (1, 0)]
    if view == "side":
        lifts = [(0, 0), (0, 1), (0, 2), (0, 0), (1, 0), (2, 0)]
    return [
        Pose(view, bob, stride, lift, tilt)
        for bob, stride, lift, tilt in zip([1, 0, 0, 1, 0, 0], strides, lifts, [1, 1, 0, -1, -1, 0])
    ]


def swing(view: str, middle: int) -> list[Pose]:
    return [
        Pose(view, bob, stride=0.7 if view == "side" else 0, tilt=tilt, swing=middle + turn)
        for bob, tilt, turn in [(0, -1, -75), (1, 0, -35), (1, 1, 0), (1, 1, 40), (0, 0, 65)]
    ]


# In the order of person.zoe.json, which the satchel's frames follow.
ANIMATIONS = {
    "idle": [Pose("down"), Pose("down", tilt=1), Pose("down", bob=1), Pose("down", bob=1, tilt=-1)],
    "walk_down": walk("down"),
    "walk_up": walk("up"),
    "walk_side": walk("side"),
    "swing_down": swing("down", 90),
    "swing_up": swing("up", -80),
    "swing_side": swing("side", 0),
}

# Each style from the front, the back and the side: n, o and p from dark to light.
HAIR = [
    [
        """............ ...o.oo..... ..oooooooo.. .oopppooooo. oopppooooooo ooooooooooon
        onooonooonon nn.nn..nn.nn n..........n ............""",
        """............ .....oo.o... ..oooooooo.. .oopppooooo. oopppooooooo ooooooooooon
        ooooooooooon nooooooooonn nnoonoonoonn .nnnnnnnnnn. ..nn.nn.nn..""",
        """............ ...o..oo.... ..ooooooooo. .oopppoooooo oopppooooooo oooooooooonn
        oooooonnon.. nooonn...... nnon........ .nnn........ ..n.........""",
    ],
    [
        """............ ............ ..oooooooo.. .oopppooooo. oopppoonoooo oooooonnnooo
        oooonn...noo oon.......no on........no on........no on........no nn........nn
        .n........n.""",
        """............ ............ ..oooooooo.. .oopppooooo. oopppooooooo oooooooooooo
        opoooooooooo opoooooooono oooooooooono ooonooonoonn noonooonoonn nnonnoonnnnn
        .nnnnnnnnnn.""",
        """............ ............ ..oooooooo.. .oopppooooo. oopppooooooo ooooooooonnn
        opoooonnn... opooon...... oooon....... oooon....... noonn....... nnonn.......
        .nnn........""",
    ],
    [
        """....oppo.... ....oooo.... ..oonnnnoo.. .oppooooooo. oppoonnooooo oooonn.nnoon
        oonn.....non n..........n""",
        """....oppo.... ...oppooo... ..onoooono.. .oppnnnnooo. oppooooooooo ooooooooooon
        ooooooooooon nooooooooonn .nnoooooonn. ..nnnnnnnn..""",
        """.oppo....... oppooo...... ooonnooooo.. .nnoppooooo. .ooppooooooo ooooooooonnn
        ooooonnn.... nooon....... .nnn........ ..n.........""",
    ],
]


def hair_cell(text: str) -> Canvas:
    cell = Canvas(16, 18)
    cell.stamp(Canvas.typed(text), 2, 1)
    strands = set(cell.pixels)
    cell.outline()
    # No line across the face: the fringe's own shadow does that.
    for x, y in set(cell.pixels) - strands:
        if 3 <= x <= 12 and 5 <= y <= 12:
            del cell.pixels[x, y]
    return cell


def hero() -> Canvas:
    """A plain grid with one look painted in, for the README and the tutorial."""
    look = bare_skin(*TONES[0])
    look.stamp(clothes(*OUTFITS[0]), 0, 0)
    rows = []
    for name, view in [("idle", 0), ("walk_down", 0), ("walk_up", 1), ("walk_side", 2)]:
        row = [Canvas(CELL, CELL) for _ in range(6)]
        for cell, pose in zip(row, ANIMATIONS[name]):
            for place, (x, y, _, alpha) in draw_pose(pose)[0].pixels.items():
                red, green, blue, _ = look.pixels[x, y]
                cell.put(*place, (red, green, blue, alpha))
            cell.stamp(hair_cell(HAIR[0][view]), 8, 3 + pose.bob)
        rows.append(row)
    return grid(rows)


def pictures() -> Iterator[tuple[str, Canvas]]:
    yield "hero", hero()
    satchels = []
    for name, poses in ANIMATIONS.items():
        bodies, points, worn = zip(*map(draw_pose, poses))
        satchels += list(worn)
        yield f"person/{name}", grid([bodies, points])
    yield "person/satchel", grid([satchels])
    for index, tone in enumerate(TONES):
        yield f"person/skin_{index}", bare_skin(*tone)
    for index, outfit in enumerate(OUTFITS):
        yield f"person/clothes_{index}", clothes(*outfit)
    yield "person/hair", grid([[hair_cell(view) for view in style] for style in HAIR])
    yield "person/cape", Canvas.typed(
        "#oooooooooo# #oppppooooo# " + "#opppoonoon# " * 5 + "#oooooonoon# #qqqqqqqqqq# " + "#" * 12
    )
    sword = Canvas.typed("..q......... ggqwwwwwwwww ffqlllllllm. ..q.........")
    yield "person/sword", sword.padded().outline()
