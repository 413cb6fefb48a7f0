"""Builds the virtual environments that the other scripts run in, from the lock files.

Whatever `python3` is runs this file, so it keeps to what Python 3.7 understands.
"""

from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOWNLOADS = "https://www.python.org/downloads/"
_DESCRIBE = "import sys, sysconfig; print(sysconfig.get_platform(), *sys.version_info[:2])"


def python_for(name: str, uv: Path | None = None) -> Path:
    """The interpreter of `.venvs/<name>`, built anew whenever its lock file has changed.

    pip installs the packages, unless `uv` is the path of that much quicker program.
    """
    base, version = base_python()
    home = ROOT / ".venvs" / name
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    lock = ROOT / "requirements" / f"{name}.txt"
    wanted = hashlib.sha256(lock.read_bytes() + os.fsencode(f"{ROOT} {version}")).hexdigest()
    stamp = home / "installed"
    if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
        print(f"Setting up {home.relative_to(ROOT)} (needs the internet, once)...", file=sys.stderr)
        run_or_exit(
            [base, "-m", "venv", "--clear", *(["--without-pip"] if uv else []), home],
            "Python could not make an environment. "
            "On Debian or Ubuntu: sudo apt install python3-venv",
        )
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if uv:
            pip = [uv, "pip", "install", "--quiet", "--python", python]
        run_or_exit(
            [*pip, "--no-compile", "--require-hashes", "--no-deps", "--requirement", lock],
            "The packages could not be installed. Check the connection and run this again.",
        )
        stamp.write_text(wanted)
    _link_source(home)
    return python


def base_python() -> tuple[str, tuple[int, ...]]:
    """This Python and its version if it will do, or else the first on the PATH that will."""
    objection = _objection(sysconfig.get_platform(), sys.version_info[:3])
    if objection is None:
        return sys.executable, sys.version_info[:2]
    for python in _pythons_on_path():
        try:
            said = subprocess.check_output([python, "-c", _DESCRIBE], stderr=subprocess.DEVNULL)
            platform, major, minor = said.decode().split()
            version = (int(major), int(minor))
        except (OSError, ValueError, subprocess.CalledProcessError):
            continue  # Python 2, or a version manager's stand-in for one that is switched off.
        if _objection(platform, version) is None:
            return python, version
    sys.exit(objection)


def _objection(platform: str, version: tuple[int, ...]) -> str | None:
    if platform == "win32":  # The 64-bit ones are win-amd64 and win-arm64.
        return (
            "ninetynine needs a 64-bit Python 3.11 or newer, and this one is 32-bit: msgspec, "
            f"which it uses, is not built for 32-bit Windows.\nGet a 64-bit one from {DOWNLOADS}"
        )
    if version < (3, 11):
        return (
            f"ninetynine needs Python 3.11 or newer; this is {'.'.join(map(str, version))}.\n"
            f"There is none on your PATH. Get one from {DOWNLOADS} and run this again."
        )
    return None


def _pythons_on_path() -> Iterator[str]:
    for folder in os.get_exec_path():
        for path in sorted(Path(folder).glob("py*"), reverse=True):
            if re.fullmatch(r"py\.exe|python(3(\.\d\d)?)?(\.exe)?", path.name):
                yield str(path.absolute())


def _link_source(home: Path) -> None:
    """Not a .pth file: some Macs flag all that is in a dot-folder hidden, and Python skips it."""
    packages = next(home.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))
    link, source = packages / "ninetynine", ROOT / "src" / "ninetynine"
    if link.exists():
        return
    if os.name == "nt":  # A symbolic link takes an administrator there, and a junction does not.
        import _winapi

        _winapi.CreateJunction(str(source), str(link))
    else:
        link.symlink_to(source)


def run_or_exit(command: list[str | Path], advice: str) -> None:
    try:
        subprocess.run(command, check=True, cwd=ROOT, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(advice)
    except KeyboardInterrupt:
        sys.exit(130)


def become(command: list[str | Path]) -> None:
    """Hand this process over to `command`, so that signals and the exit code are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    while child.returncode is None:
        try:
            child.wait()
        except KeyboardInterrupt:
            continue  # The console has told the child too, and it is stopping.
    sys.exit(child.returncode)
