import subprocess
import sys


def ninetynine(*arguments):
    """Runs the command to its end, as its user would."""
    command = [sys.executable, "-X", "utf8", "-m", "ninetynine", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")
