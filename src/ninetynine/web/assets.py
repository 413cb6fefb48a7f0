"""The page's files, held compressed in memory under a name that changes whenever they do."""

import gzip
import hashlib
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from ninetynine.refusals import Refusal

# Named here because the registry that Python consults on Windows can call scripts plain text.
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "woff2": "font/woff2",
}


class _Asset(NamedTuple):
    media_type: str
    body: bytes
    zipped: bytes


class Assets:
    def __init__(self, folder: Traversable | None = None) -> None:
        sources = page_files(folder)
        self.build = hashlib.sha256(repr(sources).encode()).hexdigest()[:12]
        sources["index.html"] = sources["index.html"].replace(b"{build}", self.build.encode())
        self._assets = {
            path: _Asset(type_of(path), body, gzip.compress(body, mtime=0))
            for path, body in sources.items()
        }

    def page(self, request: Request, status: int = 200) -> Response:
        response = self._respond(request, "index.html", "no-cache")
        response.status_code = status
        return response

    def file(self, request: Request, build: str, path: str) -> Response:
        # A page from before an upgrade gets nothing, rather than scripts that do not match it.
        if build != self.build or path not in self._assets:
            raise Refusal("not_found")
        return self._respond(request, path, "public, max-age=31536000, immutable")

    def _respond(self, request: Request, path: str, caching: str) -> Response:
        asset = self._assets[path]
        headers = {"cache-control": caching, "vary": "accept-encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(asset.body, 200, headers, asset.media_type)
        return Response(asset.zipped, 200, headers | {"content-encoding": "gzip"}, asset.media_type)


def page_files(folder: Traversable | None = None) -> dict[str, bytes]:
    """By path. `npm run build` makes them from the source in `page/`."""
    return dict(sorted(_walk(folder or files("ninetynine.web") / "built", "")))


def type_of(path: str) -> str:
    return _TYPES.get(path.rpartition(".")[2], "application/octet-stream")


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif not entry.name.startswith("."):
            yield prefix + entry.name, entry.read_bytes()
