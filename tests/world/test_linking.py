"""A game that loads and draws sheets, but no maps, has no map code in it."""
import subprocess
import sys

NM, GAME = sys.argv[1:]
NAMES = subprocess.run([NM, GAME], capture_output=True, text=True, check=True).stdout
assert "zoe_sheet_load" in NAMES and "zoe_batch_flush" in NAMES
for part in ("tilemap", "zoe_properties", "zoei_grid_visit", "tiled_map", "zoei_ldtk", "ZSTD_"):
    assert part not in NAMES, f"it links {part}"
