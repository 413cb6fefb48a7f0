"""A host's own tab in place of a fleet of servers. Its players are guests, over WebRTC."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx

from tests.support.calls import CallSocket, frame_in

_CHANNEL_CUT_EVERY = 4
"""Of the connections that players drop. The rest only end the call, which costs far less."""


class TabFleet:
    def __init__(self, tab):
        self._tab, self._drops = tab, itertools.count(1)
        self.servers, self.urls = [tab], [tab.url]

    def http(self):
        async def answer(request):
            try:
                return await asyncio.to_thread(self._tab.answer, request)
            except OSError as error:
                raise httpx.ConnectError(str(error)) from error

        return httpx.AsyncClient(transport=httpx.MockTransport(answer))

    @asynccontextmanager
    async def connect(self, url, code, token):
        if not (guest := self._tab.invite(code, token)).life:
            raise ConnectionError("The host has not been found yet")
        socket = _Socket(guest, code, self._drops)
        try:
            yield socket
        finally:
            socket.close()

    async def restart(self, index):
        await asyncio.to_thread(self._tab.kill_and_reopen)

    async def clear_away(self, code):
        """A device keeps only so many doors open."""
        await asyncio.to_thread(self._tab.shut, code)


class _Socket:
    """As much of an asyncio WebSocket as a `Player` uses."""

    def __init__(self, guest, code, drops):
        self._guest, self._drops, self._replies = guest, drops, asyncio.Queue()
        self._loop, self._is_open = asyncio.get_running_loop(), True
        self._call = CallSocket(guest, code, replies=SimpleNamespace(put=self._hear))
        self.transport = SimpleNamespace(abort=self._abort)

    async def send(self, text):
        if not self._is_open:
            raise ConnectionError(f"Too late for {json.loads(text)['type']}")
        self._call.send(text)

    async def recv(self):
        return frame_in(await self._replies.get())

    def close(self):
        if self._is_open:
            self._is_open = False
            self._call.close()

    def _hear(self, reply):
        if self._is_open:
            self._loop.call_soon_threadsafe(self._replies.put_nowait, reply)

    def _abort(self):
        if next(self._drops) % _CHANNEL_CUT_EVERY:
            self.close()
            self._replies.put_nowait({"closed": True})
        else:
            self._guest.drop()
