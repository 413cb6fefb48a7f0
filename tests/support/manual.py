"""The commands of docs/operators/hosting.md, so that tests run what a reader would type."""

import shlex
from pathlib import Path

_HOSTING = Path(__file__).parents[2] / "docs/operators/hosting.md"


def documented(heading, start):
    """The words of the one line under that heading that starts so."""
    section = _HOSTING.read_text(encoding="utf-8").split(f"# {heading}\n")[1].split("\n#")[0]
    (line,) = (line for line in section.splitlines() if line.startswith(start))
    return shlex.split(line)
