"""Reads the public headers: their functions, and every name that a game may rely on."""
import re
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "engine/include/zoetrope"

# Their values are meant to change, or depend on the build.
UNFIXED_MACROS = re.compile(r"ZOE_(VERSION_(MINOR|PATCH)|MAX_\w+|API|BEGIN_DECLS|END_DECLS)$")


def source(header: Path) -> str:
    """As a game on SDL2 sees it, with the names that release 1.0 used."""
    text = re.sub(r"/\*.*?\*/", " ", header.read_text(), flags=re.S)
    text = re.sub(r"#ifdef ZOE_SDL3.*?#else", "", text, flags=re.S)
    return text.replace("zoe_stream *", "SDL_RWops *")


def tidy(text: str) -> str:
    return " ".join(text.split())


def functions(text: str) -> Iterator[tuple[str, str, list[str]]]:
    """The return type, name and parameter types of each."""
    for result, name, parameters in re.findall(r"^ZOE_API ([^;(]*?)(\w+)\(([^;]*)\);", text, re.M):
        types = [re.sub(r"\w+$", "", tidy(one)).strip() for one in parameters.split(",")]
        yield tidy(result), name, [one for one in types if one]


def promises(header: Path) -> Iterator[str]:
    """A line for each name. Members are numbered, because games initialise structs in order."""
    text = source(header)
    yield f"header {header.name}"
    for result, name, types in functions(text):
        yield f"function {name}({', '.join(types)}) -> {result}"
    for name, value in re.findall(r"^#define (ZOE_\w+) +(.*)$", text, re.M):
        yield f"macro {name}" if UNFIXED_MACROS.match(name) else f"macro {name} {tidy(value)}"
    for declaration in re.findall(r"^typedef ([^{;]*);", text, re.M):
        yield f"typedef {tidy(declaration)}"
    for kind, name, body in re.findall(
        r"^typedef (struct|enum) (\w+) \{(.*?)\}", text, re.M | re.S
    ):
        members = filter(None, map(tidy, body.split(";" if kind == "struct" else ",")))
        yield f"{kind} {name}"
        for index, member in enumerate(members):
            if "opaque" not in member:
                yield f"{kind} {name} {index}: {member}"


def released() -> list[str]:
    headers = sorted(FOLDER.glob("*.h"))
    return list(dict.fromkeys(line for header in headers for line in promises(header)))
