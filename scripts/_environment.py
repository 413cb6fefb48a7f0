"""Builds the virtual environments that the other scripts run in, from the lock files."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python_for(name: str) -> Path:
    """The interpreter of `.venvs/<name>`, built anew whenever its lock file has changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the message an older Python gets
        sys.exit(f"ninetynine needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    home = ROOT / ".venvs" / name
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    lock = ROOT / "requirements" / f"{name}.txt"
    wanted = hashlib.sha256(
        lock.read_bytes() + os.fsencode(f"{ROOT} {sys.version_info[:2]}")
    ).hexdigest()
    stamp = home / "installed"
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python

    print(f"Setting up {home.relative_to(ROOT)} (needs the internet, once)...", file=sys.stderr)
    run_or_exit(
        [sys.executable, "-m", "venv", "--clear", home],
        "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv",
    )
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run_or_exit(
        [*pip, "--no-compile", "--require-hashes", "--no-deps", "--requirement", lock],
        "The packages could not be installed. Check the connection and run this again.",
    )
    packages = next(home.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))
    (packages / "ninetynine.pth").write_text(f"{os.path.relpath(ROOT / 'src', packages)}\n")
    stamp.write_text(wanted)
    return python


def run_or_exit(command: list[str | Path], advice: str) -> None:
    try:
        subprocess.run(command, check=True, cwd=ROOT, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(advice)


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
