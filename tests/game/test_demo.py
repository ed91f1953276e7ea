"""zoetrope-demo as a program: with a script of keys, and in a real window with real keys."""
import os
import shutil
import sys
import unittest

from programs import IN_WINE, ROOT, WRAPPER, InFolder, InWindow, png_rows, png_size

DEMO = os.path.abspath(sys.argv.pop(1))


class Scripted(InFolder):
    def play(self, keys, *more, **env):
        return self.run_program(DEMO, "--keys", keys, *more, **env).stdout.splitlines()[-1]

    def test_the_keys_choose_the_clip_and_the_clip_moves_the_avatar(self):
        self.assertEqual(self.play("none:100"), "avatar 384 288 Idle")
        self.assertEqual(self.play("right:1000,none:200,down:500"), "avatar 448 320 WalkDown")
        self.assertEqual(self.play("left:500"), "avatar 352 288 WalkLeft")
        self.assertEqual(self.play("up:250"), "avatar 384 272 WalkUp")
        self.assertEqual(self.play("p:20,right:500"), "avatar 384 288 Idle")

    def test_it_cannot_leave_the_world(self):
        self.assertEqual(self.play("right:9000"), "avatar 760 288 WalkRight")
        self.assertEqual(self.play("up:9000"), "avatar 384 24 WalkUp")

    def test_all_chance_comes_from_the_seed(self):
        shots = []
        for seed in ("3", "3", "4"):
            self.play("none:2000", "--seed", seed, "--size", "400x225", "--screenshot", "shot.png")
            shots.append((self.folder / "shot.png").read_bytes())
        self.assertEqual(shots[0], shots[1])
        self.assertNotEqual(shots[0], shots[2])

    def test_a_small_window_shows_less_at_the_same_scale(self):
        rows = {}
        for size in ("400x226", "400x126"):
            self.play("none:20", "--size", size, "--screenshot", "shot.png")
            rows[size] = png_rows(self.folder / "shot.png")
        self.assertEqual(rows["400x126"][1:100], rows["400x226"][51:150])

    def test_the_crowd_is_drawn(self):
        self.play("none:50", "--crowd", "5000", "--screenshot", "shot.png")
        shot = self.folder / "shot.png"
        self.assertEqual(png_size(shot), (1280, 720))
        self.assertGreater(len(set(png_rows(shot)[100:])), 500)

    def test_every_back_end_draws_the_village(self):
        backends = {"sdl": {}, "surface": {}}
        if "DISPLAY" in os.environ and (IN_WINE or not WRAPPER):
            backends["gl"] = {"DISPLAY": os.environ["DISPLAY"], "ASAN_OPTIONS": "detect_leaks=0"}
        pictures = {}
        for name, env in backends.items():
            words = ("--backend", name, "--size", "400x225", "--screenshot", f"{name}.png")
            self.assertEqual(self.play("left:500", *words, **env), "avatar 352 288 WalkLeft")
            pictures[name] = png_rows(self.folder / f"{name}.png")
            self.assertGreater(len(set(pictures[name])), 200)
        self.assertEqual(pictures["sdl"], pictures["surface"])

    def test_mistakes_are_explained(self):
        for words in (
            "--keys jump:5",
            "--keys left",
            "--keys left:-1",
            "--seed",
            "--crowd 0",
            "--backend vulkan",
            "--fly",
        ):
            self.assertTrue(self.run_program(DEMO, *words.split(), status=2).stderr)
        result = self.run_program(DEMO, "--keys", "none:1", "--screenshot", "no/shot.png", status=1)
        self.assertIn("no/shot.png", result.stderr)

    @unittest.skipIf(WRAPPER, "only a Linux desktop can lack a display")
    def test_it_says_so_if_there_is_no_display(self):
        self.assertIn("no display", self.run_program(DEMO, status=1).stderr)


@unittest.skipUnless(os.environ["CAN_PRESS_KEYS"], "no window can be opened here")
class Live(InWindow):
    def rename_clip(self, manifest, old, new):
        manifest.write_text(manifest.read_text().replace(old, new))
        self.wait_until("the reload", lambda: f'clip "{old}" is gone' in self.logged())

    def test_real_keys_walk_and_saved_art_is_picked_up(self):
        assets = shutil.copytree(ROOT / "assets", self.folder / "art")
        self.env["ZOETROPE_ASSETS"] = str(assets)
        demo = self.open_window(
            "zoetrope demo", DEMO, "--size", "400x225", "--screenshot", "shot.png"
        )
        window = self.find_window("zoetrope demo")
        self.xdotool("windowsize", "--sync", window, "810", "460", "keydown", "Right")
        # The game polls four times in a second of play, so it has walked by the third reload.
        for old, new in (("WalkUp", "Climb"), ("WalkDown", "Descend"), ("WalkRight", "Stride")):
            self.rename_clip(assets / "person.zoe.json", old, new)
        self.assertEqual(self.find_window("zoetrope demo"), window)
        self.xdotool("key", "Escape")
        _, x, y, clip = demo.communicate(timeout=60)[0].split()
        self.assertEqual((demo.returncode, y), (0, "288"))
        self.assertGreater(int(x), 384)
        self.assertEqual(clip, "Stride")
        self.assertEqual(png_size(self.folder / "shot.png"), (810, 460))

    def test_a_saved_map_changes_the_running_game(self):
        assets = shutil.copytree(ROOT / "assets", self.folder / "art")
        self.env["ZOETROPE_ASSETS"] = str(assets)
        demo = self.open_window("zoetrope demo", DEMO, "--size", "400x225")
        house = '<object id="900" gid="150" x="388" y="310" width="84" height="78"/>'
        mistake = '<object id="901" gid="150" type="Castle" x="0" y="99"/>'
        village = assets / "village.tmx"
        village.write_text(village.read_text().replace('"Props">', f'"Props">{house}{mistake}'))
        self.wait_until("the reload", lambda: 'no clip named "Castle"' in self.logged())
        self.xdotool("keydown", "Right")
        for old, new in (("WalkUp", "Climb"), ("WalkDown", "Descend"), ("WalkRight", "Stride")):
            self.rename_clip(assets / "person.zoe.json", old, new)
        self.xdotool("keyup", "Right", "key", "Escape")
        self.assertIn(int(demo.communicate(timeout=60)[0].split()[1]), (388, 389))


if __name__ == "__main__":
    unittest.main()
