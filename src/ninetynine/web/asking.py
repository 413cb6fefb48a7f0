"""Puts a client's request to the host, and stops waiting if the client does."""

import asyncio
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ninetynine.host import Caller
from ninetynine.host.work import Lane
from ninetynine.protocol import requests
from ninetynine.protocol.answers import Progress
from ninetynine.refusals import Refusal
from ninetynine.web.site import address_in, json_response, site_of

Answer = TypeVar("Answer")
LINES = "application/x-ndjson"


class Visitor(Caller):
    """One request's sender, who is rationed by address."""

    takes_json = True

    def __init__(self, request: Request) -> None:
        self.name = address_in(request)
        self.news: asyncio.Queue[Progress | None] = asyncio.Queue()
        self._request, self._site = request, site_of(request)

    def working(self) -> AbstractContextManager[None]:
        return self._site.throttle.working(self.name)

    def waiting(self, lane: Lane) -> AbstractContextManager[None]:
        return self._site.throttle.waiting(self.name, lane)

    def hear(self, progress: Progress) -> None:
        self.news.put_nowait(progress)

    async def ask(self, asked: requests.Request[Answer]) -> Answer:
        """For what changes nothing, and so can be dropped when the connection closes."""
        answering = asyncio.create_task(self._site.host.ask(asked, self))
        leaving = asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not answering.done():
                raise asyncio.CancelledError
            return answering.result()
        finally:
            answering.cancel()
            leaving.cancel()

    async def _hang_up(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def answer(request: Request, asked: requests.Request[Any]) -> Response:
    """As JSON; or, for a client that accepts lines of it, with its progress first."""
    if request.headers.get("accept") == LINES:
        return _Lines(request, asked)
    return json_response(await Visitor(request).ask(asked))


class _Lines(Response):
    """Lines of `{"progress": …}`, and then one of `{"answer": …}` or `{"refusal": …}`."""

    def __init__(self, request: Request, asked: requests.Request[Any]) -> None:
        self._request, self._asked = request, asked

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(more: bool, **line: object) -> None:
            body = msgspec.json.encode(line) + b"\n"
            await send({"type": "http.response.body", "body": body, "more_body": more})

        visitor = Visitor(self._request)
        answering = asyncio.create_task(visitor.ask(self._asked))
        answering.add_done_callback(lambda _: visitor.news.put_nowait(None))
        # Without the second header, nginx would hold the lines back until the end.
        headers = [(b"content-type", LINES.encode()), (b"x-accel-buffering", b"no")]
        try:
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            while progress := await visitor.news.get():
                await write(True, progress=progress)
            await write(False, answer=answering.result())
        except Refusal as refusal:
            site_of(self._request).note_refusal(visitor.name, refusal)
            await write(False, refusal=refusal.body)
        finally:
            answering.cancel()
