"""`SDL_Call() == 0` compiles on SDL3 and means failure there, unless platform/sdl.h turns it."""
import re
import sys
import unittest
from pathlib import Path

from programs import ROOT

HEADERS = "".join(path.read_text() for path in Path(sys.argv.pop(1)).glob("SDL3/*.h"))
GIVE_BOOL = set(re.findall(r"extern SDL_DECLSPEC bool SDLCALL (\w+)\(", HEADERS))
NEW_NAMES = dict(re.findall(r"^#define (SDL_\w+) (SDL_[^\W_]+(?:_[A-Za-z]+)?)$", HEADERS, re.M))
TURNED = set(re.findall(r"^#define (SDL_\w+)", (ROOT / "engine/platform/sdl.h").read_text(), re.M))


def compared_with_zero(code):
    for call in re.finditer(r"\b(SDL_\w+)\(", code):
        depth, end = 1, call.end()
        while depth:
            depth += {"(": 1, ")": -1}.get(code[end], 0)
            end += 1
        if re.match(r"\s*(==|!=|<|>=)\s*0\b", code[end:]):
            yield call[1]


def inverted(code):
    names = set(compared_with_zero(code)) - TURNED
    return sorted(name for name in names if NEW_NAMES.get(name, name) in GIVE_BOOL)


class Results(unittest.TestCase):
    def test_the_search_finds_old_names_and_kept_ones(self):
        code = "SDL_FillRect(a, f(b), 0) == 0; SDL_RenderClear(a) < 0; SDL_strcmp(a, b) == 0;"
        self.assertEqual(inverted(code), ["SDL_FillRect", "SDL_RenderClear"])

    def test_no_result_means_its_opposite(self):
        for top in ("engine", "game", "tests"):
            for path in (ROOT / top).rglob("*.c"):
                if not {"bench", "packaging", "fixtures"} & set(path.relative_to(ROOT).parts):
                    self.assertEqual(inverted(path.read_text()), [], path)


if __name__ == "__main__":
    unittest.main()
