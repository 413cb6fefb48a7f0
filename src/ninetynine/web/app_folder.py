"""Reads the folder that `scripts/site` wrote, and checks that this server can serve it."""

import hashlib
import re
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ninetynine.web.assets import PAGE, page_files

SERVICE_WORKER = "service-worker.js"
LICENCES = "LICENSES.txt"
_RELEASE_LINE = re.compile(r"const RELEASE = (.*);\n")


class AppFolderError(Exception):
    """The message says what is wrong with the folder, as the rest of a sentence about it."""


class BuiltApp(NamedTuple):
    release: dict[str, Any]
    """The first line of the service worker: the build, the page, the manifest and the files."""
    worker: str
    """The rest of the service worker."""
    static: dict[str, bytes]
    """By path under `static/BUILD/`."""
    licences: bytes


class _File(msgspec.Struct):
    path: str
    digest: str


class _Release(msgspec.Struct):
    build: str
    page: str
    manifest: str
    files: list[_File]


def read_app(folder: Path) -> BuiltApp:
    """All of it, now, so that building into the folder again cannot break a running server."""
    try:
        if not folder.is_dir():
            raise AppFolderError("is not a folder")
        fields, worker = _read_service_worker(folder / SERVICE_WORKER)
        release = msgspec.convert(fields, _Release)
        static = dict(_read_listed(folder, release.build, file) for file in release.files)
        app = BuiltApp(fields, worker, static, (folder / LICENCES).read_bytes())
    except (msgspec.DecodeError, ValueError):
        raise AppFolderError("does not hold a built app") from None
    except OSError as error:
        problem = f"{error.filename} cannot be read ({error.strerror})"
        raise AppFolderError(f"does not hold a whole app: {problem}") from None
    if not _has_our_page(app):
        raise AppFolderError("was built from another version of 99 than this server")
    return app


def _read_service_worker(path: Path) -> tuple[Any, str]:
    text = path.read_bytes().decode() if path.exists() else ""
    if not (first_line := _RELEASE_LINE.match(text)):
        raise ValueError
    return msgspec.json.decode(first_line[1]), text[first_line.end() :]


def _read_listed(folder: Path, build: str, file: _File) -> tuple[str, bytes]:
    name = file.path.removeprefix(f"static/{build}/")
    if name == file.path or ".." in file.path:
        raise ValueError
    body = (folder / file.path).read_bytes()
    # Every browser would refuse to install it, and nobody would be told why.
    if hashlib.sha256(body).hexdigest() != file.digest:
        raise AppFolderError(f"does not hold a whole app: {file.path} has been changed")
    return name, body


def _has_our_page(app: BuiltApp) -> bool:
    ours = page_files()
    # The app's page is ours with more lines in its head.
    lines = ours.pop(PAGE).decode().replace("{build}", app.release["build"]).splitlines()
    theirs = app.static | {SERVICE_WORKER: app.worker.encode()}
    return ours.items() <= theirs.items() and all(line in app.release["page"] for line in lines)
