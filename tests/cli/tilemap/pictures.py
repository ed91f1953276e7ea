"""PNGs with alpha, written and read with nothing but Python's own library."""
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from programs import png_rows, png_size

Pixel = tuple[int, ...]


def write_rgba(path: Path, width: int, height: int, pixel: Callable[[int, int], Pixel]) -> None:
    rows = b"".join(
        b"\0" + b"".join(bytes(pixel(x, y)) for x in range(width)) for y in range(height)
    )
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)]
    chunks += [b"IDAT" + zlib.compress(rows), b"IEND"]
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )
    )


def predict(kind: int, left: int, up: int, corner: int) -> int:
    if kind < 4:
        return (0, left, up, (left + up) // 2)[kind]
    return min((left, up, corner), key=lambda near: abs(left + up - corner - near))


def read_rgba(path: Path) -> list[list[Pixel]]:
    """By row and column. The file must have 8 bits each of red, green, blue and alpha."""
    assert path.read_bytes()[24:26] == b"\x08\x06"
    above = bytearray(4 + 4 * png_size(path)[0])
    pixels = []
    for filtered in png_rows(path):
        row = bytearray(4) + filtered[1:]
        for i in range(4, len(row) if filtered[0] else 0):
            row[i] = (row[i] + predict(filtered[0], row[i - 4], above[i], above[i - 4])) % 256
        pixels.append([tuple(row[i : i + 4]) for i in range(4, len(row), 4)])
        above = row
    return pixels
