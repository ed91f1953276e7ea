#!/usr/bin/env python3
"""Draws every PNG under assets/, font.fnt, ground.tsx and the viewer's font. Needs Pillow."""
from pathlib import Path

import arena
import ground
import lettering
import people
import scenery
import wildlife
from canvas import CLEAR

ASSETS = Path(__file__).resolve().parent.parent
MAGENTA = (255, 0, 255, 255)


def main() -> None:
    for module in (arena, ground, lettering, people, scenery, wildlife):
        for name, canvas in module.pictures():
            path = ASSETS / f"{name}.png"
            path.parent.mkdir(exist_ok=True)
            # The ambient list's format has a colour key in place of alpha.
            canvas.image(MAGENTA if module is wildlife else CLEAR).save(path, optimize=True)
    (ASSETS / "ground.tsx").write_text(ground.tileset())
    (ASSETS / "font.fnt").write_text(lettering.font_as_bmfont())
    (ASSETS.parent / "engine/cli/viewer/glyphs.inc").write_text(lettering.glyphs_as_c())


if __name__ == "__main__":
    main()
