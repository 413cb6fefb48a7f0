"""The page's files, held in memory under a name that changes whenever they do."""

import hashlib
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from ninetynine.refusals import Refusal
from ninetynine.web.asset import Asset

PAGE = "index.html"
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


class Assets:
    is_app = False

    def __init__(self, folder: Traversable | None = None) -> None:
        sources = page_files(folder)
        self.build = hashlib.sha256(repr(sources).encode()).hexdigest()[:12]
        sources[PAGE] = sources[PAGE].replace(b"{build}", self.build.encode())
        self._static = as_assets(sources)

    def top_file(self, name: str, policy: str) -> Asset:
        """One whose address never changes, for a client that is under that security policy."""
        if name != PAGE:
            raise Refusal("not_found")
        return self._static[PAGE]

    def static_file(self, build: str, path: str) -> Asset:
        # A page from before an upgrade gets nothing, rather than scripts that do not match it.
        if build != self.build or path not in self._static:
            raise Refusal("not_found")
        return self._static[path]


def as_assets(bodies: dict[str, bytes]) -> dict[str, Asset]:
    return {path: Asset(path, type_of(path), body) for path, body in bodies.items()}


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
