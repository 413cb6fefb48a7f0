"""Makes deals and bots repeatable by replacing their sources. The product has no such switch."""

import hashlib
import json
import os
import random
import zipfile
from base64 import urlsafe_b64encode
from pathlib import Path
from types import SimpleNamespace

from ninetynine.engine.shuffles import RandomShuffler
from ninetynine.host import Services

ON_START = Path(__file__).with_name("sitecustomize.py")


def seeded_services(store, workers, clock, *, seed=1, shuffler=None):
    shuffler = shuffler or RandomShuffler(seed)
    return Services(store, workers, clock, shuffler=shuffler, luck=random.Random(seed))


def seed_this_process(monkeypatch):
    """Tokens too, because a party's seating and twists are drawn from one."""
    shuffles, tokens = random.Random(1), random.Random(1)
    os_module = SimpleNamespace(urandom=shuffles.randbytes)
    secrets_module = SimpleNamespace(token_urlsafe=lambda size: _as_token(tokens.randbytes(size)))
    monkeypatch.setattr("ninetynine.engine.shuffles.os", os_module)
    monkeypatch.setattr("ninetynine.people.tokens.secrets", secrets_module)


def _as_token(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def seed_child_processes(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ON_START.parent), prepend=os.pathsep)


def seed_site(folder):
    """Changes a built static app, so that its worker is seeded in any browser."""
    (archive,) = folder.glob("static/*/runtime/python.zip")
    with zipfile.ZipFile(archive, "a") as library:
        library.writestr(zipfile.ZipInfo(ON_START.name), ON_START.read_bytes())
    relist_library(folder)


def relist_library(folder):
    """After a change to the app's Python, which its service worker would take for damage."""
    (archive,) = folder.glob("static/*/runtime/python.zip")
    body, service_worker = archive.read_bytes(), folder / "service-worker.js"
    first_line, rest = service_worker.read_text(encoding="utf-8").split("\n", 1)
    release = json.loads(first_line.removeprefix("const RELEASE = ").removesuffix(";"))
    (listed,) = (file for file in release["files"] if file["path"].endswith("/python.zip"))
    listed |= {"size": len(body), "digest": hashlib.sha256(body).hexdigest()}
    service_worker.write_text(f"const RELEASE = {json.dumps(release)};\n{rest}", encoding="utf-8")
