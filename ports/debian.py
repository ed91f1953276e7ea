"""Gets packages from Debian's archive into a folder, and changes nothing on the machine."""
import os
import platform
import subprocess
from pathlib import Path

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def output(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def main_archive() -> str:
    """The machine's own mirror and release. Updates are left out, since some have no source."""
    release = platform.freedesktop_os_release().get("VERSION_CODENAME")
    form = "$(REPO_URI) $(RELEASE) $(COMPONENT)"
    targets = output("apt-get", "indextargets", "--no-release-info", "--format", form)
    for line in targets.splitlines():
        if line.endswith(f" {release} main"):
            return line
    raise SystemExit("apt names no main archive for this release of Debian")


class PrivateApt:
    def __init__(self, folder: Path, kind: str, architecture: str = "amd64") -> None:
        self.folder = folder
        self.state = folder / "apt"
        for part in ("lists/partial", "archives/partial"):
            (self.state / part).mkdir(parents=True, exist_ok=True)
        (self.state / "status").touch()
        (self.state / "sources.list").write_text(f"{kind} [signed-by={KEYRING}] {main_archive()}\n")
        self.settings = {
            "Dir::Etc::SourceList": self.state / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::State::Lists": self.state / "lists",
            "Dir::State::Status": self.state / "status",
            "Dir::Cache": self.state,
            "APT::Architecture": architecture,
            "APT::Architectures": architecture,
            "APT::Install-Recommends": "false",
            "APT::Sandbox::User": output("id", "-un").strip(),
            "Debug::NoLocking": "true",
        }
        self.run("update")

    def run(self, *words: str) -> None:
        options = [f"-o{key}={value}" for key, value in self.settings.items()]
        command = ["apt-get", "-qq", "-y", *options, *words]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


def get_sources(folder: Path, names: list[str]) -> dict[str, Path]:
    """Unpacks each source package, and says where."""
    pattern = {name: f"{name}-[0-9]*" for name in names}
    if not (folder / "complete").exists():
        PrivateApt(folder, "deb-src").run("source", *names)
        (folder / "complete").touch()
    return {name: next(folder.glob(pattern[name])) for name in names}


def make_sysroot(folder: Path, architecture: str, names: list[str]) -> None:
    """Unpacks those packages of another architecture, and all that they need."""
    apt = PrivateApt(folder, "deb", architecture)
    apt.run("--download-only", "install", *names)
    for package in (apt.state / "archives").glob("*.deb"):
        output("dpkg-deb", "-x", package, folder)
        package.unlink()
    for link in (path for top in ("lib", "usr/lib") for path in (folder / top).rglob("*")):
        target = os.readlink(link) if link.is_symlink() else ""
        if target.startswith("/"):
            link.unlink()
            link.symlink_to(os.path.relpath(f"{folder}{target}", link.parent))
