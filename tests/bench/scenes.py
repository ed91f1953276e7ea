"""A scene, its contenders, and how one run of one of them is timed."""
import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

# llvmpipe frees megabytes in each frame. This keeps glibc from returning them to the kernel.
MALLOC = "glibc.malloc.trim_threshold=268435456:glibc.malloc.mmap_threshold=33554432"


@dataclass(frozen=True)
class Contender:
    name: str
    program: str
    is_on_own_back_end: bool = False
    kind: str | None = None  # In place of the scene's.


@dataclass
class Scene:
    title: str
    backend: str  # "gl" is llvmpipe, "cpu" is the same drawing nothing, or "software".
    contenders: list[Contender]
    frames: int
    count: int = 10_000
    kind: str = "plain"
    every: int = 1  # The slow scenes are not run in each round.
    results: dict[Contender, list[list[float]]] = field(default_factory=dict)

    def times(self, contender: Contender) -> list[float]:
        return [numbers[0] for numbers in self.results[contender]]

    def ratio(self, theirs: Contender, ours: Contender) -> float:
        return ratio(self.times(theirs), self.times(ours))

    def measure(self, folder: Path, contender: Contender) -> None:
        program: list[str | Path] = [folder / f"bench_{contender.program}"]
        if contender.program == "love":
            program = ["love", Path(__file__).with_name("love")]
        on_sdl, own = ("software", "surface") if self.backend == "software" else ("opengl", "gl")
        self.results.setdefault(contender, []).append(
            numbers_from(
                *program,
                own if contender.is_on_own_back_end else on_sdl,
                str(self.count),
                str(self.frames),
                contender.kind or self.kind,
                CROWD_LIBRARY=str(folder / "libcrowd.so"),
                GALLIUM_NOOP=str(self.backend == "cpu").lower(),
            )
        )


def ratio(theirs: list[float], ours: list[float]) -> float:
    """Round by round, so that a spell of interference slows both sides or spoils one pair."""
    return median(their / our for their, our in zip(theirs, ours))


def output_of(*words: str | Path, **env: str) -> str:
    env |= {"GLIBC_TUNABLES": MALLOC, "LIBGL_ALWAYS_SOFTWARE": "true"}
    result = subprocess.run(
        words, env=os.environ | env, capture_output=True, text=True, check=False
    )
    if result.returncode:
        sys.exit(f"{words[0]} failed: {result.stderr}")
    return result.stdout


def numbers_from(*words: str | Path, **env: str) -> list[float]:
    return [float(word) for word in output_of(*words, **env).split()]
