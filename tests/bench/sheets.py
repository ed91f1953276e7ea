"""Packed sheets of any number of 8x8 frames, for timing loads."""
import json
from pathlib import Path

COLUMNS = 100
SIDE = 8


def write_sheets(folder: Path, count: int) -> dict[str, Path]:
    width, height = COLUMNS * SIDE, count // COLUMNS * SIDE
    image = f"{count}.ppm"
    (folder / image).write_bytes(f"P6 {width} {height} 255 ".encode() + b"abc" * width * height)
    frames = [
        (f"clip{i // 10}_{i % 10}", i % COLUMNS * SIDE, i // COLUMNS * SIDE) for i in range(count)
    ]
    texts = {
        "texturepacker": json.dumps(
            {
                "frames": {
                    name: {"frame": {"x": x, "y": y, "w": SIDE, "h": SIDE}} for name, x, y in frames
                },
                "meta": {"image": image},
            }
        ),
        "libgdx": f"{image}\nsize:{width},{height}\n"
        + "".join(f"{name}\nbounds:{x},{y},{SIDE},{SIDE}\n" for name, x, y in frames),
        "sparrow": f'<TextureAtlas imagePath="{image}">'
        + "".join(
            f'<SubTexture name="{name}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"/>'
            for name, x, y in frames
        )
        + "</TextureAtlas>",
    }
    paths = {name: folder / f"{count}.{name}" for name in texts}
    for name, text in texts.items():
        paths[name].write_text(text)
    return paths
