"""Drives the pages in headless Chromium. With SHOTS=FOLDER it keeps the pictures."""
import functools
import gzip
import http.server
import io
import os
import shutil
import subprocess
import sys
import threading
import unittest
from pathlib import Path

from PIL import Image, ImageChops
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service

from programs import ROOT, InFolder

DEMO = os.path.abspath(sys.argv.pop(1))
SITE = Path(sys.argv.pop(1))
FLAGS = """--headless --disable-quic --no-first-run --disable-background-networking --disable-sync
    --disable-component-update --use-angle=swiftshader --enable-unsafe-swiftshader""".split()
NO_LOOKUPS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Files(http.server.SimpleHTTPRequestHandler):
    """Stops half way through the art while `flowing` is clear."""

    flowing = threading.Event()

    def copyfile(self, source, target):
        data = source.read()
        target.write(data[: len(data) // 2])
        if self.path.endswith(".data"):
            self.flowing.wait(60)
        target.write(data[len(data) // 2 :])

    def log_message(self, *words):
        pass


def share_alike(a, b):
    far = ImageChops.difference(a, b).convert("L").point(lambda gap: 255 * (gap > 3))
    return far.histogram()[0] / (a.width * a.height)


class Page(InFolder):
    def setUp(self):
        super().setUp()
        Files.flowing.set()
        self.serve(SITE)

    def serve(self, folder):
        handler = functools.partial(Files, directory=folder)
        self.server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.server.shutdown)

    def open(self, page, width, height, density=1, *flags):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in (*FLAGS, NO_LOOKUPS, *flags, *["--no-sandbox"] * (os.geteuid() == 0)):
            options.add_argument(flag)
        service = Service(shutil.which("chromedriver"))
        self.browser = webdriver.Chrome(service=service, options=options)
        self.addCleanup(self.browser.quit)
        self.log = ""
        self.resize(width, height, density)
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": density > 2})
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/{page}")

    def resize(self, width, height, density):
        screen = {"width": width, "height": height, "deviceScaleFactor": density}
        self.browser.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride", screen | {"mobile": density > 2}
        )

    def ask(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def wait_frames(self, count):
        self.browser.execute_async_script(
            "let [left, done] = arguments;"
            "(function next() { left-- ? requestAnimationFrame(next) : done(); })();",
            count,
        )

    def wait_for_game(self):
        self.wait_until("the game", lambda: self.ask("document.getElementById('notice').hidden"))
        self.wait_frames(3)

    def picture(self, name):
        picture = Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
        if "SHOTS" in os.environ:
            picture.save(Path(os.environ["SHOTS"]) / f"{name}.png")
        return picture

    def reference(self, keys, size):
        """The same scene from the blitter."""
        words = ("--keys", keys, "--backend", "surface", "--size", size, "--screenshot", "a.png")
        self.run_program(DEMO, *words)
        return Image.open(self.folder / "a.png").convert("RGB")

    def end_game(self):
        """Returns the avatar's x and y."""
        ActionChains(self.browser).send_keys(Keys.ESCAPE).perform()
        self.wait_until("the end", lambda: "has ended" in self.ask("document.body.innerText"))
        log = self.browser.get_log("browser")
        self.assertEqual([line for line in log if line["level"] == "SEVERE"], [])
        said = next(line["message"] for line in log if "avatar" in line["message"])
        return tuple(map(int, said.split("avatar")[1].split()[:2]))

    def touch(self, kind, selector=None, across=0.5):
        box = selector and self.ask(f"document.querySelector('{selector}').getBoundingClientRect()")
        points = []
        if box:
            points = [{"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}]
        event = {"type": kind, "touchPoints": points}
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    def test_the_program_is_small_and_has_no_asyncify(self):
        wasm = (SITE / "demo.wasm").read_bytes()
        self.assertLess(len(gzip.compress(wasm)), 600_000)
        self.assertFalse("asyncify_start_unwind" in (SITE / "demo.js").read_text())

    def test_keys_walk_the_avatar_on_webgl_2(self):
        Files.flowing.clear()
        self.open("", 800, 450)
        bar = "document.getElementById('progress').value"
        self.wait_until("progress", lambda: 0.3 < self.ask(bar) < 1)
        self.assertIn("Loading", self.ask("document.body.innerText"))
        self.picture("loading")
        Files.flowing.set()
        self.wait_for_game()
        self.assertTrue(self.ask("Module.canvas.getContext('webgl2') !== null"))
        drawn = self.picture("start")
        self.assertGreater(share_alike(drawn, self.reference("none:50", "800x450")), 0.9)
        self.assertFalse(self.browser.find_element("id", "stick").is_displayed())

        self.browser.execute_script(
            "window.free = [];"
            "addEventListener('keydown', e => e.defaultPrevented || free.push(e.code))"
        )
        at_edge = self.reference("up:9000", "800x450")
        ActionChains(self.browser).key_down(Keys.UP).perform()
        self.wait_until("the top", lambda: share_alike(self.picture("walked"), at_edge) > 0.9)
        ActionChains(self.browser).key_up(Keys.UP).send_keys(Keys.SPACE).perform()
        self.assertEqual(self.ask("[free, scrollY]"), [[], 0])

        self.resize(500, 300, 2)
        size = "[Module.canvas.width, Module.canvas.height]"
        self.wait_until("the new size", lambda: self.ask(size) == [1000, 600])
        x, y = self.end_game()
        self.assertEqual(x, 384)
        self.assertLess(y, 120)

    def test_a_phone_gets_every_pixel_and_touch_controls(self):
        self.open("", 360, 640, 3)
        self.wait_for_game()
        self.assertEqual(self.ask("[Module.canvas.width, Module.canvas.height]"), [1080, 1920])
        above_controls = (0, 0, 1080, 1200)
        drawn = self.picture("phone").crop(above_controls)
        expected = self.reference("none:50", "1080x1920").crop(above_controls)
        self.assertGreater(share_alike(drawn, expected), 0.9)
        self.touch("touchStart", "#stick", 0.9)
        self.wait_frames(20)
        self.touch("touchEnd")
        x, y = self.end_game()
        self.assertGreater(x, 384)
        self.assertEqual(y, 288)

    def test_the_readmes_game_builds_as_the_manual_says_and_leaves_the_tab_alive(self):
        def block(page, language, nth):
            return (ROOT / page).read_text().split(f"```{language}\n")[nth].split("```")[0]

        (self.folder / "game.c").write_text(block("README.md", "c", 1))
        shutil.copytree(ROOT / "assets", self.folder / "assets")
        (self.folder / "build").symlink_to(SITE.parents[2])
        subprocess.run(["sh", "-ec", block("docs/web.md", "sh", 2)], cwd=self.folder, check=True)
        self.serve(self.folder)
        self.open("game.html", 800, 600)

        def commonest():
            return max(self.picture("readme").getcolors(1 << 24))[1]

        self.wait_until("the grass", lambda: commonest() == (104, 179, 84))

    def test_it_says_so_if_there_is_no_webgl(self):
        self.open("", 800, 450, 1, "--disable-3d-apis")
        self.assertIn("needs WebGL 2", self.ask("document.body.innerText"))
        self.picture("no-webgl")

    def test_the_arena_plays_and_a_button_pauses_it(self):
        self.open("arena.html", 480, 270, 3)
        self.wait_for_game()

        def moves():
            before = self.picture("arena")
            self.wait_frames(12)
            return share_alike(before, self.picture("arena")) < 1

        self.wait_until("the fight", lambda: len(self.picture("arena").getcolors(1 << 24)) > 30)
        self.wait_until("motion", moves)
        self.touch("touchStart", "#buttons div:nth-child(4)")
        self.touch("touchEnd")
        self.wait_until("the pause", lambda: not moves())


if __name__ == "__main__":
    unittest.main()
