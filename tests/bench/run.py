"""Runs the same scenes on zoetrope and its peers, interleaved, and reports medians and ratios."""
import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from chart import write_chart
from sheets import write_sheets

PROGRAMS = {
    "zoetrope": "zoetrope",
    "plain SDL2": "plain_sdl",
    "hand-tuned SDL2": "tuned_sdl",
    "SFML": "sfml",
    "Allegro": "allegro",
    "LÖVE": "love",
}
ON_SDL = ["zoetrope", "plain SDL2", "hand-tuned SDL2"]
OTHERS = ["SFML", "Allegro", "LÖVE"]


@dataclass
class Scene:
    title: str
    backend: str
    contenders: list[str]
    frames: int
    count: int = 10_000
    kind: str = "plain"
    results: dict[str, list[list[float]]] = field(default_factory=dict)

    def times(self, name: str) -> list[float]:
        return [numbers[0] for numbers in self.results[name]]

    def time(self, name: str) -> float:
        return median(self.times(name))


def numbers_from(*words: str | Path, **env: str) -> list[float]:
    result = subprocess.run(
        words, env=os.environ | env, capture_output=True, text=True, check=False
    )
    if result.returncode:
        sys.exit(f"{words[0]} failed: {result.stderr}")
    return [float(word) for word in result.stdout.split()]


def measure(folder: Path, scene: Scene, name: str) -> None:
    program: list[str | Path] = [folder / f"bench_{PROGRAMS[name]}"]
    if name == "LÖVE":
        program = ["love", Path(__file__).with_name("love")]
    scene.results.setdefault(name, []).append(
        numbers_from(
            *program,
            "software" if scene.backend == "software" else "opengl",
            str(scene.count),
            str(scene.frames),
            scene.kind,
            CROWD_LIBRARY=str(folder / "libcrowd.so"),
            LIBGL_ALWAYS_SOFTWARE="true",
            GALLIUM_NOOP=str(scene.backend == "cpu").lower(),
        )
    )


def spread(times: list[float]) -> str:
    return f"{median(times):8.2f} ms  ({min(times):.2f} to {max(times):.2f})"


def report(scene: Scene) -> bool:
    """False if a contender that must match zoetrope's picture does not."""
    print(f"\n{scene.title}")
    agreed = True
    for name, results in scene.results.items():
        picture = ""
        if scene.backend != "cpu":
            is_same = all(numbers[1] == scene.results["zoetrope"][0][1] for numbers in results)
            # SDL's software triangles, which draw that contender's flipped quads, are a texel off.
            is_excused = scene.backend == "software" and name == "hand-tuned SDL2"
            picture = "same picture" if is_same else "picture differs"
            agreed = agreed and (is_same or is_excused)
        print(f"  {name:16}{spread(scene.times(name)):36}{picture}")
    calls, allocations = (max(numbers[i] for numbers in scene.results["zoetrope"]) for i in (2, 3))
    print(f"  zoetrope: draw calls {calls:.0f}, allocations in a steady frame {allocations:.0f}")
    return agreed


def report_loading(folder: Path, rounds: int) -> None:
    print("\nLoading, then the first draw, on the software renderer")
    with tempfile.TemporaryDirectory() as scratch:
        for count in (2_000, 20_000):
            for name, path in write_sheets(Path(scratch), count).items():
                runs = [numbers_from(folder / "bench_loading", path, "1") for _ in range(rounds)]
                load, draw, kib = (median(numbers[i] for numbers in runs) for i in range(3))
                print(
                    f"  {name:14}{count:6} frames: load {load:6.1f} ms, {kib / 1024:5.1f} MiB;"
                    f" first draw {draw:6.1f} ms"
                )
        sheet = write_sheets(Path(scratch), 100)["libgdx"]
        *_, first, most = numbers_from(folder / "bench_loading", sheet, str(100 * rounds))
        print(
            f"  {100 * rounds} loads and frees: {first / 2 ** 20:.0f} MiB of texture at first,"
            f" {most / 2 ** 20:.0f} MiB at most"
        )


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("folder", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--quick", action="store_true", help="fewer rounds and frames")
    parser.add_argument("--chart", type=Path, help="write the bar chart here, as SVG")
    options = parser.parse_args()
    rounds, length = (3, 1) if options.quick else (7, 3)

    gl = Scene("OpenGL on llvmpipe", "gl", ON_SDL + OTHERS, 3 * length)
    cpu = Scene("The CPU's share", "cpu", ON_SDL + OTHERS, 101 * length)
    software = Scene("SDL's software renderer", "software", ON_SDL, 7 * length)
    large = Scene("100,000 sprites, CPU's share", "cpu", ON_SDL[::2], 21 * length, count=100_000)
    scenes = [
        gl,
        cpu,
        software,
        large,
        Scene(
            "100,000 sprites, nine in ten off screen, CPU's share",
            "cpu",
            ON_SDL[:2],
            11 * length,
            count=100_000,
            kind="wide",
        ),
        Scene("Turned and tinted, CPU's share", "cpu", ON_SDL[:2], 21 * length, kind="fancy"),
    ]
    players = []
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for scene in scenes:
            first = number % len(scene.contenders)
            for name in scene.contenders[first:] + scene.contenders[:first]:
                measure(options.folder, scene, name)
        players.append(numbers_from(options.folder / "bench_players"))

    agreed = [report(scene) for scene in scenes]
    bare, bulk, each = ([numbers[i] for numbers in players] for i in range(3))
    print(
        f"\n1,000,000 players\n  {'bare loop':16}{spread(bare)}\n  {'one call':16}{spread(bulk)}\n"
        f"  {'a call each':16}{spread(each)}\n"
        f"  {players[0][3]:.0f} bytes a player, {players[0][4]:.0f} a sprite with its player"
    )
    report_loading(options.folder, rounds)
    if options.chart:
        write_chart(
            options.chart,
            {
                scene.title: {name: scene.time(name) for name in scene.contenders}
                for scene in scenes[:3]
            },
        )

    print()
    for name, ratio in {
        "cpu-vs-plain-sdl": cpu.time("plain SDL2") / cpu.time("zoetrope"),
        "cpu-vs-hand-tuned": cpu.time("hand-tuned SDL2") / cpu.time("zoetrope"),
        "gl-vs-fastest-peer": min(map(gl.time, OTHERS)) / gl.time("zoetrope"),
        "software-vs-plain-sdl": software.time("plain SDL2") / software.time("zoetrope"),
        "update-vs-bare-loop": median(bare) / median(bulk),
        "cost-per-sprite-100k-vs-10k": large.time("zoetrope") / cpu.time("zoetrope") / 10,
    }.items():
        print(f"ratio {name} {ratio:.2f}")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
