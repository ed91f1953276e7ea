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
# zoetrope runs between the two that it is compared with most.
ON_SDL = ["plain SDL2", "zoetrope", "hand-tuned SDL2"]
OTHERS = ["SFML", "Allegro", "LÖVE"]


def ratio(theirs: list[float], ours: list[float]) -> float:
    """Round by round, so that a spell of interference slows both sides or spoils one pair."""
    return median(their / our for their, our in zip(theirs, ours))


@dataclass
class Scene:
    title: str
    backend: str
    contenders: list[str]
    frames: int
    count: int = 10_000
    kind: str = "plain"
    every: int = 1  # The slow scenes are not run in each round.
    results: dict[str, list[list[float]]] = field(default_factory=dict)

    def times(self, name: str) -> list[float]:
        return [numbers[0] for numbers in self.results[name]]

    def time(self, name: str) -> float:
        return median(self.times(name))

    def against(self, name: str) -> float:
        return ratio(self.times(name), self.times("zoetrope"))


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
    """False if a contender's picture differs from zoetrope's."""
    print(f"\n{scene.title}")
    agreed = True
    for name, results in scene.results.items():
        picture = ""
        if scene.backend != "cpu":
            is_same = all(numbers[1] == scene.results["zoetrope"][0][1] for numbers in results)
            picture = "same picture" if is_same else "picture differs"
            agreed = agreed and is_same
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


def report_growth(folder: Path, rounds: int) -> None:
    print("\nMany sheets of two frames")
    for count in (1_000, 10_000):
        runs = [numbers_from(folder / "bench_growth", str(count)) for _ in range(rounds)]
        loads, releases, appends = (median(numbers[i] for numbers in runs) for i in range(3))
        print(
            f"  {count:6}: cache loads {loads:6.1f} ms; a poll and releases {releases:6.1f} ms;"
            f" appends {appends:6.1f} ms"
        )


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("folder", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--quick", action="store_true", help="fewer rounds")
    parser.add_argument("--chart", type=Path, help="write the bar chart here, as SVG")
    options = parser.parse_args()
    rounds = 6 if options.quick else 35

    gl = Scene("OpenGL on llvmpipe", "gl", ON_SDL + OTHERS, 3, every=2)
    cpu = Scene("The CPU's share", "cpu", ON_SDL + OTHERS, 31)
    software = Scene("SDL's software renderer", "software", ON_SDL, 5)
    large = Scene("100,000 sprites, CPU's share", "cpu", ON_SDL[1:], 11, count=100_000)
    wide = Scene("The same, nine in ten off screen", "cpu", ON_SDL[:2], 7, 100_000, "wide", every=3)
    fancy = Scene("Turned and tinted, CPU's share", "cpu", ON_SDL[:2], 15, kind="fancy", every=3)
    scenes = [gl, software, cpu, large, wide, fancy]
    players = []
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for scene in scenes:
            done = len(scene.results.get("zoetrope", []))
            for name in scene.contenders[:: -1 if done % 2 else 1]:
                if number % scene.every == 0:
                    measure(options.folder, scene, name)
        if number % 3 == 0:
            players.append(numbers_from(options.folder / "bench_players"))

    agreed = [report(scene) for scene in scenes]
    bare, bulk, each = ([numbers[i] for numbers in players] for i in range(3))
    print("\n1,000,000 players")
    for name, times in {"bare loop": bare, "one call": bulk, "a call each": each}.items():
        print(f"  {name:16}{spread(times)}")
    print(f"  {players[0][3]:.0f} bytes a player, {players[0][4]:.0f} a sprite with its player")
    report_loading(options.folder, 3 if options.quick else 9)
    report_growth(options.folder, 3 if options.quick else 9)
    if options.chart:
        medians = {s.title: {name: s.time(name) for name in s.contenders} for s in scenes[:3]}
        write_chart(options.chart, medians)

    print()
    for name, value in {
        "cpu-vs-plain-sdl": cpu.against("plain SDL2"),
        "cpu-vs-hand-tuned": cpu.against("hand-tuned SDL2"),
        "gl-vs-fastest-peer": min(map(gl.against, OTHERS)),
        "software-vs-plain-sdl": software.against("plain SDL2"),
        "update-vs-bare-loop": ratio(bare, bulk),
        "cost-per-sprite-100k-vs-10k": ratio(large.times("zoetrope"), cpu.times("zoetrope")) / 10,
    }.items():
        print(f"ratio {name} {value:.2f}")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
