"""Runs the same scenes on zoetrope and its peers, interleaved, and reports medians and ratios."""
import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from chart import write_chart
from scenes import Contender, Scene, numbers_from, output_of, ratio
from sheets import write_sheets

ON_SDL = Contender("zoetrope, SDL's renderer", "zoetrope")
OWN = Contender("zoetrope, own back end", "zoetrope", True)
MIXED = Contender("zoetrope, mixed crowd", "zoetrope", True, "mixed")
SWARM = Contender("zoetrope, swarm", "swarm", True)
EMITTER = Contender("zoetrope, emitter", "particles", True)
PLAIN = Contender("plain SDL2", "plain_sdl")
TUNED = Contender("hand-tuned SDL2", "tuned_sdl")
SFML = Contender("SFML", "sfml")
ALLEGRO = Contender("Allegro", "allegro")
LOVE = Contender("LÖVE", "love")
PEERS = [PLAIN, TUNED, SFML, ALLEGRO, LOVE]
# zoetrope runs beside those that it is compared with most.
WITH_SDL = [PLAIN, ON_SDL, TUNED, OWN]
OTHERS = [SFML, ALLEGRO, LOVE]


def spread(times: list[float]) -> str:
    return f"{median(times):8.2f} ms  ({min(times):.2f} to {max(times):.2f})"


def report(scene: Scene) -> bool:
    """False if a contender's picture differs from the first one's."""
    print(f"\n{scene.title}")
    agreed = True
    checksum = scene.results[scene.contenders[0]][0][1]
    for contender in scene.contenders:
        results = scene.results[contender]
        notes = []
        if scene.backend != "cpu":
            is_same = all(numbers[1] == checksum for numbers in results)
            notes.append("same picture" if is_same else "picture differs")
            agreed = agreed and is_same
        if contender not in PEERS:
            calls, allocations = (max(numbers[i] for numbers in results) for i in (2, 3))
            notes.append(f"draw calls {calls:.0f}, allocations {allocations:.0f}")
        print(f"  {contender.name:26}{spread(scene.times(contender)):36}{'; '.join(notes)}")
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
    for program, counts, line in (
        ("growth", (1_000, 10_000), "cache loads {:.1f}; poll and releases {:.1f}; appends {:.1f}"),
        ("chains", (1_000, 10_000), "in chains of 8 {:.2f}; of 64 {:.2f}; preloads {:.1f}"),
        ("queries", (2_000, 20_000), "fill {:.2f}; pairs {:.2f}; rectangles {:.2f}; {:.0f} pairs"),
    ):
        print(f"\n{program.capitalize()}, in ms")
        for count in counts:
            runs = [numbers_from(folder / f"bench_{program}", str(count)) for _ in range(rounds)]
            print(f"  {count:6}: " + line.format(*map(median, zip(*runs))))


def report_worlds(folder: Path, rounds: int) -> None:
    tiles = folder / "bench_tiles"
    print("\nTile maps, CPU's share\n" + output_of(tiles, "opengl", GALLIUM_NOOP="true"))
    print("Tile maps in software\n" + output_of(tiles, "software"))
    print("The longest frame of a 4096x4096 upload")
    print(output_of(folder / "bench_prepare", str(rounds)))


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("folder", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--quick", action="store_true", help="fewer rounds")
    parser.add_argument("--rounds", type=int, default=35, help="how many; 35")
    parser.add_argument("--chart", type=Path, help="write the bar chart here, as SVG")
    options = parser.parse_args()
    rounds = 6 if options.quick else options.rounds

    gl = Scene("OpenGL on llvmpipe", "gl", WITH_SDL + OTHERS, 3, every=2)
    software = Scene("Software", "software", WITH_SDL, 9, every=2)
    cpu = Scene("The CPU's share", "cpu", [*WITH_SDL, MIXED, *OTHERS], 31)
    large = Scene("100,000, CPU's share", "cpu", [*WITH_SDL[1:], SWARM, SFML], 11, 100_000)
    sparks = Scene("100,000 particles", "cpu", [EMITTER, LOVE], 11, 100_000, "particles", every=3)
    scenes = [
        gl,
        software,
        cpu,
        large,
        sparks,
        Scene("1,000,000, CPU's share", "cpu", [SWARM, SFML], 5, 1_000_000, every=5),
        Scene("100,000, nine in ten off screen", "cpu", WITH_SDL[:2], 7, 100_000, "wide", every=3),
        Scene("Turned and tinted, CPU's share", "cpu", WITH_SDL[:2], 15, kind="fancy", every=3),
        Scene("40 sprites in software", "software", WITH_SDL, 99, 40, every=3),
    ]
    players = []
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for scene in scenes:
            if number % scene.every == 0:
                for contender in scene.contenders[:: -1 if number // scene.every % 2 else 1]:
                    scene.measure(options.folder, contender)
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
    report_worlds(options.folder, 1 if options.quick else 5)
    if options.chart:
        medians = {s.title: {c.name: median(s.times(c)) for c in s.contenders} for s in scenes[:3]}
        write_chart(options.chart, medians)

    without_gpu = [gl.times(peer) for peer in PEERS] + [software.times(c) for c in (PLAIN, TUNED)]
    for name, value in {
        "software-vs-plain-sdl": software.ratio(PLAIN, ON_SDL),
        "surface-vs-plain-sdl": software.ratio(PLAIN, OWN),
        "surface-vs-fastest-peer": min(ratio(peer, software.times(OWN)) for peer in without_gpu),
        "cpu-vs-plain-sdl": cpu.ratio(PLAIN, ON_SDL),
        "cpu-vs-hand-tuned": cpu.ratio(TUNED, ON_SDL),
        "own-gl-cpu-vs-hand-tuned": cpu.ratio(TUNED, OWN),
        "swarm-vs-sfml": large.ratio(SFML, SWARM),
        "mixed-vs-plain": cpu.ratio(OWN, MIXED),
        "particles-vs-love": sparks.ratio(LOVE, EMITTER),
        "gl-vs-fastest-peer": min(gl.ratio(peer, ON_SDL) for peer in PEERS),
        "own-gl-vs-fastest-peer": min(gl.ratio(peer, OWN) for peer in PEERS),
        "update-vs-bare-loop": ratio(bare, bulk),
        "cost-per-sprite-100k-vs-10k": ratio(large.times(ON_SDL), cpu.times(ON_SDL)) / 10,
    }.items():
        print(f"ratio {name} {value:.2f}")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
