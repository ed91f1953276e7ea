"""Writes the calls of misuse.c: every public function, with NULL, zeroed and real objects."""
import itertools
import sys
from pathlib import Path

import headers

HELD = ["sheet", "clips", "clip", "builder", "batch", "scene", "cloth", "ambient", "cache"]
HELD += ["font", "tilemap", "tilemap_builder", "emitter", "space"]
ARRAYS = ("zoe_quad", "zoe_track", "zoe_keyframe")
FREEING = {"zoe_builder_finish", "zoe_cache_release", "zoe_tilemap_builder_finish"}


def choices(kind: str, function: str) -> list[str]:
    plain = kind.removeprefix("const ").rstrip(" *")
    # These count the items of an array that has one.
    if function in ("zoe_tween_update", "zoe_space_fill_array") and kind == "int":
        return ["0", "-7", "1"]
    if kind == "zoe_error *":
        return ["&error"]
    if not kind.endswith("*"):
        numbers = {"int": ["-7", "INT_MAX"], "double": ["NAN", "1e300"], "float": ["NAN"]}
        return [f"({kind}){{0}}", *numbers.get(kind, [])]
    if plain.removeprefix("zoe_") in HELD:
        frees = function.endswith("_free") or function in FREEING
        return ["NULL"] if frees else ["NULL", f"real.{plain.removeprefix('zoe_')}"]
    if plain == "char":
        return ["NULL", '""']
    # Arrays, and SDL's own types, have no zeroed form.
    is_array = plain in ("void", "zoe_vec2", "zoe_point_color", *ARRAYS) or plain.startswith("SDL_")
    return ["NULL"] if is_array else ["NULL", f"ZEROED({plain})"]


def main() -> None:
    lines = []
    for header in sorted(headers.FOLDER.glob("*.h")):
        for result, name, kinds in headers.functions(headers.source(header)):
            for arguments in itertools.product(*(choices(kind, name) for kind in kinds)):
                call = f"{name}({', '.join(arguments)})"
                makes = (
                    result.endswith("*")
                    and result[4:-2] in HELD
                    and name
                    not in ("zoe_builder_clips", "zoe_sheet_edit_clips", "zoe_cache_load_unshared")
                )
                if makes:
                    call = f"{result[:-2]}_free({call})"
                can_fail = result == "bool" and "&error" in arguments
                lines.append(f"{'CHECK' if can_fail else 'CALL'}({call});")
    Path(sys.argv[1]).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
