"""One file in memory, and sending it: compressed, in pieces, or not again."""

import asyncio
import gzip
import hashlib
from collections.abc import AsyncIterator
from functools import cached_property

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

_PIECE_BYTES = 1 << 16
_LARGE_BYTES = 1_000_000
_COMPRESSED_ALREADY = (".png", ".woff2", ".zip")


class Asset:
    def __init__(self, path: str, media_type: str, body: bytes) -> None:
        self._media_type, self._body = media_type, body
        self._compresses = not path.endswith(_COMPRESSED_ALREADY)

    async def respond(self, request: Request, caching: str, status: int = 200) -> Response:
        headers = {"cache-control": caching, "vary": "accept-encoding", "etag": f"W/{self._tag}"}
        # A service worker asks again for every file that its page has just fetched.
        if status == 200 and self._tag in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        body = self._body
        if self._compresses and "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["content-encoding"] = await asyncio.shield(self._zipped), "gzip"
        if len(body) <= _PIECE_BYTES:
            return Response(body, status, headers, self._media_type)
        headers["content-length"] = str(len(body))
        return StreamingResponse(_pieces(body), status, headers, self._media_type)

    @cached_property
    def _tag(self) -> str:
        return f'"{hashlib.sha256(self._body).hexdigest()[:16]}"'

    @cached_property
    def _zipped(self) -> asyncio.Task[bytes]:
        """Made once, on first use and in a thread, so that neither the start nor a table waits."""
        level = 6 if len(self._body) > _LARGE_BYTES else 9
        return asyncio.create_task(asyncio.to_thread(gzip.compress, self._body, level, mtime=0))


async def _pieces(body: bytes) -> AsyncIterator[bytes]:
    """So that a slow reader costs one piece of memory, and can be seen to be reading."""
    for start in range(0, len(body), _PIECE_BYTES):
        yield body[start : start + _PIECE_BYTES]
        await asyncio.sleep(0)  # A fast one would otherwise have the server to itself.
