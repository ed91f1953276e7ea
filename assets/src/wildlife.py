"""The strips of the ambient list: birds, a fish and smoke."""
import math
from collections.abc import Iterator

from canvas import STONE, WATER, WHITE, Canvas, grid

WINGS = [
    "..PP.... ...PP.PP PPPPPPPq ..PPP... ........",
    "........ ......PP PPPPPPPq .PPPP... ........",
    "........ ......PP PPPPPPPq ..PPP... ..PP....",
    "........ ......PP PPPPPPPq .PPPP... ........",
]


def bird(frame: int, letter: str) -> Canvas:
    return Canvas.typed(WINGS[frame % 4].replace("P", letter)).padded().outline()


def dove(frame: int) -> Canvas:
    """It rises from one treetop and lands in another."""
    canvas = Canvas(160, 40)
    share = frame / 31
    canvas.stamp(bird(frame, "w"), round(150 * share), round(32 - 30 * math.sin(math.pi * share)))
    return canvas


def crows(frame: int) -> Canvas:
    canvas = Canvas(160, 120)
    for index, (x, y, pace) in enumerate([(4, 108, 6.4), (26, 112, 5.0), (44, 104, 5.6)]):
        canvas.stamp(
            bird(frame + index, "j"),
            round(x + frame * pace),
            round(y - frame * 2.5 - frame**2 * pace / 45),
        )
    return canvas


def ripple(canvas: Canvas, x: int, age: int) -> None:
    for degrees in range(0, 360, 10 if age < 4 else 45):
        angle = math.radians(degrees)
        if 0 <= age < 6:
            canvas.put(
                round(x + math.cos(angle) * (1.5 + age)),
                round(19 + math.sin(angle) * (0.8 + age * 0.4)),
                WATER[3],
            )


def fish(frame: int) -> Canvas:
    canvas = Canvas(32, 24)
    ripple(canvas, 8, frame)
    ripple(canvas, 23, frame - 6)
    if frame < 7:
        shapes = [
            "...qw ..qpp .qpp. pp... .p...",
            "p.qqq. ppppwp p.ooo.",
            ".p... pp... .ppq. ..ppq ...pw",
        ]
        shape = Canvas.typed(shapes[(frame > 1) + (frame > 4)]).padded().outline()
        canvas.stamp(shape, 4 + round(frame * 2.5), round(13 - 11 * math.sin(math.pi * frame / 6)))
    return canvas


def smoke(frame: int) -> Canvas:
    canvas = Canvas(24, 36)
    for age in (frame, frame - 3, frame - 6):
        if 0 <= age < 10:
            radius = 1.6 + 2.6 * math.sin(math.pi * age / 9.5)
            canvas.oval(
                7 + age * 0.9 + math.sin(age),
                33 - age * 3.2,
                radius,
                radius,
                lambda u, v, pixel: WHITE if u + v < 0.3 else STONE[3],
            )
    return canvas


def pictures() -> Iterator[tuple[str, Canvas]]:
    yield "ambient/dove", grid(
        [[dove(row * 4 + column) for column in range(4)] for row in range(8)]
    )
    yield "ambient/crows", grid(
        [[crows(row * 4 + column) for column in range(4)] for row in range(6)]
    )
    yield "ambient/fish", grid([[fish(frame) for frame in range(12)]])
    yield "ambient/smoke", grid([[smoke(frame) for frame in range(16)]])
