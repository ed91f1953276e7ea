"""Redraws the manual's pictures. `./dev pictures` builds what this runs, and takes BUILD/shots."""
import argparse
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

DOCS = Path(__file__).resolve().parent
ASSETS = DOCS.parent / "assets"
MARGIN = 20
VIEWER_SIZE = (1200, 720)
PATIENCE_SECONDS = 60

# From figures.c.
FIGURES = ("curves", "directions", "fills", "grid", "points", "styles")
# Those on a plain background are cropped to what they draw.
PLAIN_EXAMPLES = (
    "attachments", "cloth", "effects", "markers", "particles", "queries", "skins", "text",
)
WALK = (
    "none:200,right:650,down:550,right:60,space:350,none:60,right:250,space:380,none:100,"
    "left:1000,up:500,left:950,none:900"
)


def run(*words: str | Path) -> None:
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def picture_from(*words: str | Path) -> Image.Image:
    """Runs a command whose last argument, the PNG to write, is left out."""
    with tempfile.TemporaryDirectory() as scratch:
        run(*words, Path(scratch) / "out.png")
        return Image.open(Path(scratch) / "out.png").convert("RGB")


def trimmed(picture: Image.Image) -> Image.Image:
    """Leaves an even margin of the bottom right corner's colour."""
    color = picture.getpixel((picture.width - 1, picture.height - 1))
    box = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).getbbox()
    art = picture.crop(box)
    page = Image.new("RGB", (art.width + 2 * MARGIN, art.height + 2 * MARGIN), color)
    page.paste(art, (MARGIN, MARGIN))
    return page


def save(picture: Image.Image, path: Path) -> None:
    """With a palette, which is exact for up to 256 colours."""
    picture.quantize(256).save(path, optimize=True)


@contextmanager
def display() -> Iterator[str]:
    size = "{}x{}x24".format(*VIEWER_SIZE)
    words = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def view(command: Path, file: Path, clip: str, frame: int) -> Image.Image:
    """The viewer, paused on that frame of that clip. Its title says what it shows."""
    with display() as name:
        env = os.environ | {"DISPLAY": name, "SDL_VIDEODRIVER": "x11"}
        deadline = time.monotonic() + PATIENCE_SECONDS

        def xdotool(*words: str) -> str:
            return subprocess.run(
                ["xdotool", *words], env=env, capture_output=True, text=True, check=False
            ).stdout

        def title_after(old: str) -> str:
            while time.monotonic() < deadline:
                new = xdotool("search", "--onlyvisible", "--name", " - zoetrope", "getwindowname")
                if new and new != old:
                    return new
                time.sleep(0.05)
            raise TimeoutError(f"the viewer never showed frame {frame} of {clip}")

        with subprocess.Popen([command, "view", file], env=env) as viewer:
            try:
                title = title_after("")
                for key, wanted in (("Down", f": {clip} "), ("Right", f", frame {frame} ")):
                    while wanted not in title:
                        xdotool("key", key)
                        title = title_after(title)
                # The title changes just before the picture does.
                time.sleep(0.5)
                return ImageGrab.grab(xdisplay=name).convert("RGB")
            finally:
                viewer.terminate()


def view_combo(command: Path) -> Image.Image:
    manifest = re.findall(r"```json\n(.*?)```", (DOCS / "recipes.md").read_text(), re.S)[0]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "hero.png").write_bytes((ASSETS / "hero.png").read_bytes())
        (folder / "combo.zoe.json").write_text(manifest)
        return view(command, folder / "combo.zoe.json", "Cross", 21)


def pictures(build: Path) -> Iterator[tuple[str, Image.Image]]:
    def example(name: str) -> Image.Image:
        return picture_from(build / "engine/examples" / name, "--screenshot")

    for name in FIGURES:
        yield name, trimmed(picture_from(build / "tests/docs/figures", name))
    for name in PLAIN_EXAMPLES:
        yield name, trimmed(example(name))
    crows = example("ambient").crop((130, 100, 430, 260))
    yield "ambient", crows.resize((600, 320), Image.Resampling.NEAREST)
    yield "arena", picture_from(build / "tests/docs/arena_picture")
    phone = Image.open(build / "shots/phone.png")
    yield "web", phone.resize((phone.width // 3, phone.height // 3), Image.Resampling.BOX)
    yield "camera", example("camera")
    yield "tilemap", picture_from(build / "zoetrope", "map", ASSETS / "village.tmx", "-o")
    crowd = ["--crowd", "2000", "--size", "800x450", "--keys", "none:500", "--screenshot"]
    # The crop leaves out the frame time, which differs from run to run.
    yield "swarm", picture_from(build / "zoetrope-demo", *crowd).crop((100, 60, 700, 300))
    yield "combat", view_combo(build / "zoetrope").crop((264, 80, 1200, 648))


def record_demo(build: Path) -> None:
    with tempfile.TemporaryDirectory() as frames:
        scene = ["--seed", "5", "--size", "800x450", "--keys", WALK]
        run(build / "zoetrope-demo", *scene, "--record", frames)
        run(build / "zoetrope", "gif", frames, "demo", "--fps", "20", "-o", DOCS / "demo.gif")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    build = parser.parse_args().build.resolve()
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, picture in pictures(build):
        save(picture, DOCS / "pictures" / f"{name}.png")
    save(view(build / "zoetrope", ASSETS / "platformer.zoe.json", "Run", 19), DOCS / "viewer.png")
    record_demo(build)


if __name__ == "__main__":
    main()
