"""Fails if a recorded public name is gone or changed, or a new one is not recorded.

Run it with --add to record new names. It never takes a line out.
"""
import sys
from pathlib import Path

import headers

RECORD = Path(__file__).with_name("public-api.txt")


def main() -> int:
    recorded = RECORD.read_text().splitlines()
    current = headers.released()
    gone = [line for line in recorded if line not in current]
    added = [line for line in current if line not in recorded]
    if "--add" in sys.argv and not gone:
        RECORD.write_text("\n".join(current) + "\n")
        return 0
    for line in gone:
        print(f"removed or changed, which breaks games: {line}")
    for line in added:
        print(f"new; record it with tests/api/check_record.py --add: {line}")
    return 1 if gone or added else 0


if __name__ == "__main__":
    sys.exit(main())
