"""Usage: list_skipped.py TESTLOG.json

Lists what Meson's log says was skipped, by name, under each reason.
"""
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path


def skipped_in(test: str, output: str) -> Iterator[tuple[str, str]]:
    """Each name and reason. cmocka's cases print theirs, and unittest gives them with -v."""
    name = test
    for line in output.splitlines():
        if case := re.match(r"\[ RUN +\] (\w+)|(test_\w+) \(", line):
            name = f"{test}: {case[1] or case[2]}"
        if reason := re.search(r"^skipped: (.*)|\.\.\. skipped ['\"](.*)['\"]$", line):
            # An error message starts with its file and place.
            yield name, (reason[1] or reason[2]).rsplit(": ", 1)[-1]


def main() -> None:
    names: dict[str, set[str]] = defaultdict(set)
    for line in Path(sys.argv[1]).read_text().splitlines():
        test = json.loads(line)
        output = test.get("stdout", "") + test.get("stderr", "")
        for name, reason in skipped_in(test["name"], output):
            names[reason].add(name)
    for reason in sorted(names):
        print(f"Skipped ({reason}):", *sorted(names[reason]), sep="\n  ")


if __name__ == "__main__":
    main()
