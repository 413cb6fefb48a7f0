"""Runs the Dockerfile's own steps with no container engine, in a folder that stands for `/`.

This machine's Python and Node.js stand for the base images, and this user for the image's. What
is not understood is an error, so a new kind of step cannot go untested.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

ROOT = Path(__file__).parents[2]
_IN_THE_IMAGE = re.compile(r"(?<![\w/.])(?=/(opt|build|data|usr/local)\b)")


@dataclass
class Stage:
    root: Path
    environment: dict
    folder: Path
    declared: dict = field(default_factory=dict)
    """Each instruction that only says how to run the image."""

    def local(self, text):
        return _IN_THE_IMAGE.sub(str(self.root), text)

    def run(self, command, **more):
        how = {"cwd": self.folder, "env": self.environment | more, "text": True}
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **how)


def build_image(folder):
    """The last stage. The others are moved aside, so it has only what it copied from them."""
    context, root = _context(folder / "context"), folder / "root"
    text = (ROOT / "Dockerfile").read_text()
    user = re.search(r"^USER (\d+)", text, re.MULTILINE)[1]
    stage = name = None
    for line in _lines(text.replace("\\\n", "")):
        instruction, rest = line.split(" ", 1)
        if instruction == "FROM":
            if stage:
                root.rename(folder / name)
            image, _, name = rest.partition(" AS ")
            stage = _base(image, root)
        elif instruction == "COPY":
            _copy(stage, rest.split(), context)
        elif instruction == "ENV":
            pairs = shlex.split(Template(stage.local(rest)).substitute(stage.environment))
            stage.environment |= dict(pair.split("=", 1) for pair in pairs)
        elif instruction == "WORKDIR":
            stage.folder = root / rest.lstrip("/")
            stage.folder.mkdir(exist_ok=True)
        elif instruction == "RUN":
            done = stage.run(["sh", "-c", stage.local(rest.replace(user, str(os.getuid())))])
            assert done.returncode == 0, f"{line}\n{done.stdout}"
        elif instruction in ("CMD", "HEALTHCHECK"):
            stage.declared[instruction] = json.loads(rest[rest.index("[") :])
        else:
            assert instruction in ("USER", "VOLUME", "EXPOSE"), line
            stage.declared[instruction] = rest
    return stage


def _lines(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def _context(folder):
    """What .dockerignore lets through. It shuts out everything, and then names exceptions."""
    everything, *patterns = _lines((ROOT / ".dockerignore").read_text())
    assert everything == "*"
    ignore = shutil.ignore_patterns(*(each[3:] for each in patterns if each.startswith("**/")))
    for pattern in patterns:
        if pattern.startswith("!"):
            _put(ROOT / pattern[1:], folder / pattern[1:], ignore)
    return folder


def _base(image, root):
    programs = root / "usr/local/bin"
    programs.mkdir(parents=True)
    held = {
        "python": {"python3": Path(sys.executable).resolve()},
        "node": {name: shutil.which(name) for name in ("node", "npm")},
    }
    for name, program in held[image.partition(":")[0]].items():
        (programs / name).symlink_to(program)
    # Keeps the way to the package indexes, and no way to the checkout.
    ours = ("PYTHON", "VIRTUAL_ENV", "NINETYNINE_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return Stage(root, environment | {"PATH": f"{programs}:/usr/bin:/bin"}, root)


def _copy(stage, words, context):
    if words[0].startswith("--from="):
        context = stage.root.with_name(words.pop(0).removeprefix("--from="))
    *sources, target = words
    place = stage.root / target[1:] if target.startswith("/") else stage.folder / target
    for source in (context / each.lstrip("/") for each in sources):
        _put(source, place / source.name if source.is_file() and target[-1] == "/" else place)


def _put(source, target, ignore=None):
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, ignore=ignore, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)
