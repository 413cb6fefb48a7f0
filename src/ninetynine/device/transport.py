"""Passes the page's messages to a host, and the host's back. Each is JSON, under the page's id."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

import msgspec
from msgspec import Raw, Struct

from ninetynine.device.backup import check_room
from ninetynine.device.store import Bridge, IndexedDbStore
from ninetynine.host import Caller, Clock, Expiry, Host, InlineWorker, Services, Workers
from ninetynine.host.services import log
from ninetynine.protocol.answers import Progress
from ninetynine.protocol.reading import RECORD_BYTES, decode, read_command, too_large
from ninetynine.protocol.requests import AnyRequest, Request
from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.store.memory import MemoryStore

_NEVER = Expiry(from_store=math.inf, code_rests=math.inf, from_strangers=math.inf)
_QUERY_SECONDS = 10  # Nobody else is waiting, and the phone may be an old one.


class _Ask(Struct, tag="ask"):
    id: int
    request: Raw


class _CheckRoom(Struct, tag="check_room"):
    id: int
    room: Raw


class _Connect(Struct, tag="connect"):
    id: int
    code: str
    token: str | None


class _Say(Struct, tag="say"):
    id: int
    frame: str | None
    """None hangs up, after all that has been said."""


class _Drop(Struct, tag="drop"):
    """For a request that is no longer wanted."""

    id: int


_MESSAGES = msgspec.json.Decoder(_Ask | _CheckRoom | _Connect | _Say | _Drop)
_REQUESTS: msgspec.json.Decoder[Request[Any]] = msgspec.json.Decoder(AnyRequest)


class _WorkerClock(Clock):
    def now(self) -> float:
        self.catch_up()  # A browser's steady clock may stand still while the device sleeps.
        return super().now()

    def work_seconds(self) -> float:
        return time.perf_counter()  # A browser does not say how much CPU time has been used.


class _Caller(Caller):
    """One request or one connection of the page's."""

    def __init__(self, number: int, post: Callable[[str], None]) -> None:
        self._number, self._post = number, post
        self.said: asyncio.Queue[str | None] = asyncio.Queue()

    def tell(self, **message: object) -> None:
        self._post(msgspec.json.encode({"id": self._number, **message}).decode())

    def hear(self, progress: Progress) -> None:
        self.tell(progress=progress)

    def send_frame(self, frame: Struct) -> None:
        self.tell(frame=frame)

    def hang_up(self) -> None:
        self.said.put_nowait(None)

    def probe(self) -> None:
        pass


class Door:
    def __init__(self, post: Callable[[str], None], bridge: Bridge | None) -> None:
        """Without a bridge to IndexedDB, games last only as long as the worker."""
        clock = _WorkerClock()
        store = IndexedDbStore(bridge) if bridge else MemoryStore()
        workers = Workers(*[InlineWorker(clock)] * 3)
        self.host = Host(Services(store, workers, clock, _NEVER, query_seconds=_QUERY_SECONDS))
        self._post = post
        self._calls: dict[int, tuple[_Caller, asyncio.Task[None]]] = {}

    def hear(self, text: str) -> None:
        message = _MESSAGES.decode(text)
        if not isinstance(message, _Say | _Drop):
            caller = _Caller(message.id, self._post)
            task = asyncio.create_task(self._serve(message, caller))
            self._calls[message.id] = (caller, task)
            task.add_done_callback(lambda _: self._calls.pop(message.id))
        elif message.id in self._calls:
            caller, task = self._calls[message.id]
            if isinstance(message, _Say):
                caller.said.put_nowait(message.frame)
            else:
                task.cancel()

    async def _serve(self, message: _Ask | _CheckRoom | _Connect, caller: _Caller) -> None:
        try:
            if isinstance(message, _Connect):
                await self._converse(message, caller)
            else:
                caller.tell(answer=await self._answer(message, caller))
        except Refusal as refusal:
            caller.tell(refusal=refusal.body)
        except Exception:
            log.exception("The host has failed")
            caller.tell(failed=True)

    async def _answer(self, message: _Ask | _CheckRoom, caller: _Caller) -> object:
        if isinstance(message, _CheckRoom):
            return check_room(bytes(message.room))
        request = decode(bytes(message.request), _REQUESTS, "bad_request")
        if len(getattr(request, "file", b"")) > RECORD_BYTES:
            raise too_large(RECORD_BYTES)
        return await self.host.ask(request, caller)

    async def _converse(self, message: _Connect, caller: _Caller) -> None:
        with closing(await self.host.connect(message.code, message.token, caller)) as session:
            while (frame := await caller.said.get()) is not None:
                try:
                    await session.obey(read_command(frame.encode()))
                except Refusal as refusal:
                    caller.send_frame(error_frame(refusal))
