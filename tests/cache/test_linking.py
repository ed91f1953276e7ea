"""A game that caches sheets alone has no map, font or ambient code in it."""
import subprocess
import sys

NM, GAME = sys.argv[1:]
NAMES = subprocess.run([NM, GAME], capture_output=True, text=True, check=True).stdout
assert "zoe_cache_poll" in NAMES and "zoe_cache_queue" in NAMES
for part in ("tilemap", "zoei_ldtk", "zoe_font", "zoei_font", "zoei_bmfont_read", "ambient"):
    assert part not in NAMES, f"it links {part}"
