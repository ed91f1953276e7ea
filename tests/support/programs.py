"""For tests that run the programs: small files, and real windows under X."""
import os
import shlex
import struct
import subprocess
import sys
import tempfile
import time
import unittest
import zlib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 60
# Wine, Node or QEMU, where the programs were built for another platform.
WRAPPER = shlex.split(os.environ.get("MESON_EXE_WRAPPER", ""))
IN_WINE = "wine" in " ".join(WRAPPER)
# Wine kills a program that takes half a second to exit, as Mesa can on a busy machine. Its `start`
# loads no Mesa, and passes on the status that the program gave.
DISPLAY_WRAPPER = WRAPPER + ("start /b /wait /d . /unix".split() if IN_WINE else [])
on_host_only = unittest.skipIf(WRAPPER, "it needs the shell, links or devices of Linux")


def png(width: int, height: int, rgb: tuple[int, int, int] = (200, 30, 30)) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rows = (b"\0" + bytes(rgb) * width) * height
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )


def png_size(path: Path) -> tuple[int, ...]:
    return struct.unpack(">II", path.read_bytes()[16:24])


def png_rows(path: Path) -> list[bytes]:
    """Still filtered, which is enough to tell rows apart."""
    data, packed, at = path.read_bytes(), b"", 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    rows = zlib.decompress(packed)
    pitch = len(rows) // png_size(path)[1]
    return [rows[start : start + pitch] for start in range(0, len(rows), pitch)]


class InFolder(unittest.TestCase):
    """Each test has an empty folder, in which it runs programs with no display."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_program(
        self, *words: str | Path, status: int = 0, **more_env: str
    ) -> subprocess.CompletedProcess[str]:
        env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        result = subprocess.run(
            [*(DISPLAY_WRAPPER if "DISPLAY" in more_env else WRAPPER), *words],
            cwd=self.folder,
            env=env | more_env,
            capture_output=True,
            text=True,
            check=False,
            timeout=900,
        )
        self.assertEqual(result.returncode, status, f"{words}\n{result.stdout}{result.stderr}")
        return result

    def wait_until(self, what: str, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            self.assertLess(time.monotonic(), deadline, f"never saw {what}")
            time.sleep(0.05)


class InWindow(InFolder):
    """Each test has an X server of its own, so that its keys reach nothing else."""

    def setUp(self) -> None:
        super().setUp()
        if IN_WINE:  # Wine keeps to the display that it started on, so these tests take turns.
            self.env = dict(os.environ)
            return
        server = self.enterContext(
            subprocess.Popen(
                ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"],
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
        )
        self.addCleanup(server.terminate)
        assert server.stdout
        self.env = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def xdotool(self, *words: str) -> str:
        return subprocess.run(
            ["xdotool", *words], env=self.env, capture_output=True, text=True, check=False
        ).stdout.strip()

    def find_window(self, title: str) -> str:
        return self.xdotool("search", "--onlyvisible", "--name", title)

    def open_window(self, title: str, *words: str | Path) -> subprocess.Popen[str]:
        # With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove", "640", "400")
        with open(self.folder / "stderr.txt", "wb") as log:
            program = self.enterContext(
                subprocess.Popen(
                    [*DISPLAY_WRAPPER, *words],
                    cwd=self.folder,
                    env=self.env,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    text=True,
                )
            )
        self.addCleanup(lambda: sys.stderr.write(self.logged()))
        self.addCleanup(program.kill)
        self.wait_until("the window", lambda: self.find_window(title))
        if IN_WINE:
            self.xdotool("windowfocus", "--sync", self.find_window(title))
        return program

    def logged(self) -> str:
        return (self.folder / "stderr.txt").read_text(errors="replace")
