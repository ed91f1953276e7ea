"""info, frames and trace, and what every command shares."""
import json
import os
import subprocess
import sys
import unittest

from programs import WRAPPER, InFolder, on_host_only, png, png_size

CLI = os.path.abspath(sys.argv.pop(1))
needs_json = unittest.skipUnless(os.environ.get("HAVE_JSON"), "built without the JSON readers")

CLIPS = [
    {"name": "Idle", "from": [0, 0], "to": [3, 0], "seconds": 0.4, "loop": True},
    {"name": "Attack", "frames": [4, 5], "ms": [100, 50], "events": {"hit": [1]}, "next": "Idle"},
    {"name": "Wave", "frames": [1, 2, 3], "fps": 30, "direction": "ping-pong"},
    {"name": 'a\x1b[2J"\u202e', "frames": [0]},
]


class Commands(InFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "a.png").write_bytes(png(32, 12))
        (self.folder / "a.zoe.json").write_text(
            json.dumps(
                {
                    "zoetrope": 1,
                    "source": "a.png",
                    "grid": {"columns": 4, "rows": 2},
                    "pivot": [4, 5.5],
                    "clips": CLIPS,
                    "pivto": 1,
                }
            )
        )

    def trace(self, *words):
        return self.run_program(CLI, "trace", "a.zoe.json", *words).stdout.splitlines()

    def test_help_and_version(self):
        self.assertEqual(self.run_program(CLI, "--version").stdout.split()[0], "zoetrope")
        for command in ("info", "frames", "trace", "gif", "header", "view"):
            self.assertIn(
                f"zoetrope {command} FILE", self.run_program(CLI, command, "--help").stdout
            )

    def test_a_grid_is_guessed_on_request_and_hinted_at_otherwise(self):
        (self.folder / "b_strip4.png").write_bytes(png(32, 12))
        told = json.loads(
            self.run_program(CLI, "info", "b_strip4.png", "--grid", "auto", "--json").stdout
        )
        self.assertEqual(told["grid"], [4, 1])
        self.assertIn("like 4x1 cells", self.run_program(CLI, "info", "b_strip4.png").stdout)
        self.assertNotIn("--grid", self.run_program(CLI, "info", "a.png").stdout)

    def test_margin_and_spacing_can_differ_by_axis(self):
        words = ("info", "a.png", "--grid", "2x2", "--margin", "3,1", "--spacing", "2,0", "--json")
        frame = json.loads(self.run_program(CLI, *words).stdout)["frames"][3]
        self.assertEqual((frame["width"], frame["height"]), (12, 5))

    def test_wrong_usage_is_status_2(self):
        for words in (
            "",
            "dance",
            "info",
            "info a.png b.png",
            "info a.png --grid 0x2",
            "info a.png --grid 2",
            "info a.png --cell",
            "info a.png --steps 1",
            "frames a.png",
            "frames a.png -o x --renderer metal",
            "trace a.png A --steps 1,,2",
            "trace a.png A --steps -5",
            "trace a.png A --steps nan",
            "gif a.png A -o x --scale 0",
        ):
            self.assertTrue(self.run_program(CLI, *words.split(), status=2).stderr, words)

    def test_refused_input_is_status_1_with_the_reason(self):
        self.assertIn("none.png", self.run_program(CLI, "info", "none.png", status=1).stderr)
        self.assertIn(
            "5 columns", self.run_program(CLI, "info", "a.png", "--grid=5x1", status=1).stderr
        )

    def test_frames_are_the_same_however_they_are_made(self):
        self.run_program(CLI, "frames", "a.png", "--cell", "8x6", "-o", "out/plain")
        self.run_program(
            CLI, "frames", "a.png", "--grid", "4x2", "-o", "drawn", "--renderer", "software"
        )
        names = sorted(path.name for path in (self.folder / "drawn").iterdir())
        self.assertEqual(names, [f"{index:05}.png" for index in range(8)])
        self.assertEqual(png_size(self.folder / "drawn/00007.png"), (8, 6))
        self.assertEqual(
            (self.folder / "drawn/00007.png").read_bytes(),
            (self.folder / "out/plain/00007.png").read_bytes(),
        )

    def test_frames_refuses_a_small_file_that_asks_for_a_vast_output(self):
        entry = "x\nbounds:0,0,1,1\noffsets:0,0,16000,16000\n"
        (self.folder / "a.atlas").write_text("a.png\n" + 3 * entry)
        refusal = self.run_program(CLI, "frames", "a.atlas", "-o", "out", status=1).stderr
        self.assertIn("768000000 pixels to write", refusal)
        self.assertIn("(limits.pixels); --max-pixels raises", refusal)
        self.assertFalse((self.folder / "out").exists())
        (self.folder / "b.png").write_bytes(png(1001, 1000))
        refusal = self.run_program(CLI, "info", "b.png", "--max-pixels", "1", status=1).stderr
        self.assertIn("limits.pixels", refusal)

    def test_a_limit_names_the_option_that_raises_it(self):
        for option, low, enough in (("--max-frames", "7", "8"), ("--max-image-side", "31", "32")):
            words = ("info", "a.png", "--grid", "4x2", option)
            self.assertIn(f"; {option} raises", self.run_program(CLI, *words, low, status=1).stderr)
            self.run_program(CLI, *words, enough)

    @unittest.skipIf(WRAPPER, "only a Linux desktop can lack a display")
    def test_the_viewer_says_so_if_there_is_no_display(self):
        self.assertIn("no display", self.run_program(CLI, "view", "a.png", status=1).stderr)

    def test_no_command_writes_over_what_it_read(self):
        art = (self.folder / "a.png").read_bytes()
        (self.folder / "a.atlas").write_text("a.png\nx\nbounds:0,0,1,1\n")
        (self.folder / "seq").mkdir()
        (self.folder / "seq/00001.png").write_bytes(art)
        for words in (
            "header a.png -o a.png",
            "header a.atlas -o seq/../a.png",
            "frames seq -o seq/",
            "frames seq/00001.png --grid 2x1 -o seq",
        ):
            refusal = self.run_program(CLI, *words.split(), status=1).stderr
            self.assertIn("it is one of the inputs", refusal)
        self.assertEqual((self.folder / "a.png").read_bytes(), art)
        self.assertEqual([path.read_bytes() for path in self.folder.glob("seq/*")], [art])

    @unittest.skipIf(os.name == "nt", "links need a privilege")
    @on_host_only
    def test_output_goes_through_a_link(self):
        (self.folder / "out").mkdir()
        (self.folder / "out/link.h").symlink_to("../real.h")
        self.run_program(CLI, "header", "a.png", "-o", "out/link.h")
        self.assertTrue((self.folder / "out/link.h").is_symlink())
        self.assertIn("#ifndef", (self.folder / "real.h").read_text())
        (self.folder / "art.h").symlink_to("a.png")
        self.run_program(CLI, "header", "a.png", "-o", "art.h", status=1)

    def test_frames_of_an_earlier_export_are_pointed_out(self):
        words = ("frames", "a.png", "-o", "out", "--grid")
        self.assertEqual(self.run_program(CLI, *words, "4x1").stderr, "")
        self.assertIn("(2), from 00002.png", self.run_program(CLI, *words, "2x1").stderr)

    @on_host_only
    def test_a_write_that_fails_leaves_the_old_file(self):
        (self.folder / "00000.png").write_text("old")
        script = f"trap '' XFSZ; ulimit -f 0; exec '{CLI}' frames a.png -o ."
        self.assertIn(
            "00000.png: cannot write", self.run_program("sh", "-c", script, status=1).stderr
        )
        self.assertEqual((self.folder / "00000.png").read_text(), "old")
        self.assertEqual(list(self.folder.glob("*.part")), [])

    @on_host_only
    def test_a_full_disk_under_standard_output_is_an_error(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run(
                [CLI, "info", self.folder / "a.png"], stdout=full, stderr=subprocess.PIPE
            )
        self.assertEqual(result.returncode, 1)

    @needs_json
    def test_info_as_json(self):
        info = json.loads(self.run_program(CLI, "info", "a.zoe.json", "--json").stdout)
        self.assertEqual(
            info["frames"][7],
            {"name": "", "width": 8, "height": 6, "pivot": [4, 5.5], "markers": []},
        )
        self.assertEqual([clip["name"] for clip in info["clips"]], [clip["name"] for clip in CLIPS])
        wave = info["clips"][2]
        self.assertEqual(
            (wave["frames"], wave["duration_ms"], wave["loop"]), ([1, 2, 3, 2], 133.333, False)
        )

    @needs_json
    def test_the_summary_escapes_names_and_ends_with_the_warnings(self):
        text = self.run_program(CLI, "info", "a.zoe.json").stdout
        self.assertIn("Attack: 150 ms, once, then Idle; frames 4 5; events: hit at 1", text)
        self.assertIn('a\\x1B[2J"\\u202E', text)
        self.assertIn('"pivot"', text.splitlines()[-1])

    @needs_json
    def test_info_and_header_tell_of_motion_and_graphs(self):
        ease = {"bezier": [0.25, 0, 0.75, 1]}
        tracks = {
            "scale": {"moves_markers": True, "keys": [{"at": 0, "value": [1, 2], "ease": ease}]},
            "tint": {"keys": [{"at": 0.5, "value": "#ff8000", "ease": {"steps": 2}}]},
            "alpha": {"keys": [{"at": 1, "value": 0.1, "ease": "quad-in"}]},
        }
        clips = [
            {"name": "Roll", "frames": [0, 1], "facings": ["up", "right"], "direction": "reverse",
             "keyframes": [{"at": 1, "motion": [3, -1]}], "windows": {'can"cel': [0, 1]}},
            {"name": "Spark", "tracks": tracks, "particles": {"burst": 9, "speed": 4}},
        ]
        when = {"hit": "trigger", "tired": False, "speed": {"above": 0.5}}
        graph = {"name": "hero", "states": ["Roll", "Spark"], "expires": {"hit": 0.2},
                 "transitions": [{"from": "Roll", "to": "Spark", "when": when, "window": 'can"cel'},
                                 {"to": "Roll", "at_end": True}]}
        (self.folder / "b.zoe.json").write_text(json.dumps(
            {"zoetrope": 1, "source": "a.png", "grid": {"columns": 4, "rows": 2}, "clips": clips,
             "graphs": [graph]}))

        info = json.loads(self.run_program(CLI, "info", "b.zoe.json", "--json").stdout)
        roll, _, spark = info["clips"]
        self.assertEqual(roll["windows"], [{"name": 'can"cel', "first": 0, "last": 1}])
        self.assertEqual(roll["motion"], [[3, -1], [0, 0]])
        self.assertEqual(spark["tracks"], tracks)
        self.assertEqual((spark["particles"]["burst"], spark["particles"]["speed"]), (9, [4, 4]))
        self.assertEqual(info["graphs"], [{
            "name": "hero",
            "states": [
                {"name": "Roll",
                 "directions": {"up": "Roll_up", "right": "Roll_right", "mirror": True}},
                {"name": "Spark", "clip": "Spark"}],
            "parameters": [{"name": "hit", "kind": "trigger", "expires_ms": 200},
                           {"name": "tired", "kind": "flag"}, {"name": "speed", "kind": "number"}],
            "transitions": [
                {"from": "Roll", "to": "Spark", "window": 'can"cel', "at_end": False,
                 "when": [{"parameter": "hit", "test": "triggered"},
                          {"parameter": "tired", "test": "clear"},
                          {"parameter": "speed", "test": "above", "threshold": 0.5}]},
                {"to": "Roll", "when": [], "at_end": True}]}])

        summary = self.run_program(CLI, "info", "b.zoe.json").stdout
        for line in ('; windows: can"cel at 0 to 1; moves [3, -1]',
                     "; tracks: scale, tint, alpha; particles: bursts of 9",
                     "state Roll: up Roll_up, right Roll_right; mirrored",
                     "trigger hit, expires after 200 ms",
                     "from any state to Roll, at the end"):
            self.assertIn(line + "\n", summary)
        header = self.run_program(CLI, "header", "b.zoe.json").stdout
        for line in ('WINDOW_CAN_CEL "can\\"cel"', 'GRAPH_HERO "hero"', 'STATE_ROLL "Roll"',
                     'PARAMETER_TIRED "tired"'):
            self.assertIn(f"#define B_{line}\n", header)

    @needs_json
    def test_trace(self):
        self.assertEqual(
            self.trace("Attack", "--steps", "90,90"),
            [
                "0 frame Attack 4",
                "100 frame Attack 5",
                "100 event Attack hit",
                "150 finished Attack",
                "150 stopped Attack",
                "150 frame Idle 0",
                "180 state Idle 0 playing",
            ],
        )
        self.assertEqual(
            self.trace("Idle", "--steps", "100", "--offset", "350", "--speed", "0.6"),
            [
                "0 frame Idle 3",
                "83.333 loop Idle",
                "83.333 frame Idle 0",
                "100 state Idle 0 playing",
            ],
        )
        self.assertEqual(
            self.trace("Idle", "--steps", "1000", "--then", "Wave")[-1],
            "1000 state Wave 1 finished",
        )
        self.assertIn(
            '"Idle"',
            self.run_program(CLI, "trace", "a.zoe.json", "Idel", "--steps", "1", status=1).stderr,
        )


if __name__ == "__main__":
    unittest.main()
