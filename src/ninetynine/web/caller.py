"""Puts a client's request to the host, and stops waiting if the client does."""

import asyncio
from typing import Any, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ninetynine.host import Caller
from ninetynine.protocol import requests
from ninetynine.protocol.answers import Progress
from ninetynine.refusals import Refusal
from ninetynine.web.site import address_in, json_response, site_of

Answer = TypeVar("Answer")
LINES = "application/x-ndjson"


class HttpCaller(Caller):
    """One request's sender, who is limited by address."""

    takes_json = True

    def __init__(self, request: Request) -> None:
        self._request, self._host = request, site_of(request).host
        super().__init__(address_in(request), self._host.throttle)
        self.news: asyncio.Queue[Progress | None] = asyncio.Queue()

    def on_progress(self, progress: Progress) -> None:
        self.news.put_nowait(progress)

    async def ask(self, asked: requests.Request[Answer]) -> Answer:
        """What changes nothing is dropped if the connection closes."""
        if not _changes_nothing(asked):
            return await self._host.ask(asked, self)
        answering = asyncio.create_task(self._host.ask(asked, self))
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


def _changes_nothing(asked: object) -> bool:
    return isinstance(asked, requests.Query | requests.GetRecord)


async def answer(request: Request, asked: requests.Request[Any], status: int = 200) -> Response:
    """As JSON; or, for a client that accepts lines of it, with its progress first."""
    if request.headers.get("accept") == LINES:
        return _Lines(request, asked)
    return json_response(await HttpCaller(request).ask(asked), status)


class _Lines(Response):
    """Lines of `{"progress": …}`, and then one of `{"answer": …}` or `{"refusal": …}`."""

    def __init__(self, request: Request, asked: requests.Request[Any]) -> None:
        self._request, self._asked = request, asked

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(more: bool, **line: object) -> None:
            body = msgspec.json.encode(line) + b"\n"
            await send({"type": "http.response.body", "body": body, "more_body": more})

        caller = HttpCaller(self._request)
        answering = asyncio.create_task(caller.ask(self._asked))
        answering.add_done_callback(lambda _: caller.news.put_nowait(None))
        # Without the second header, nginx would hold the lines back until the end.
        headers = [(b"content-type", LINES.encode()), (b"x-accel-buffering", b"no")]
        try:
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            while progress := await caller.news.get():
                await write(True, progress=progress)
            await write(False, answer=answering.result())
        except Refusal as refusal:
            site_of(self._request).note_refusal(caller.address, refusal)
            await write(False, refusal=refusal.body)
        finally:
            answering.cancel()
