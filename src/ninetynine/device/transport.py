"""Passes the page's messages to a host, and the host's back. Each is JSON, under the page's id."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import closing

import msgspec
from msgspec import Raw, Struct

from ninetynine.device.backup import check_room
from ninetynine.device.store import Bridge, IndexedDbStore
from ninetynine.host import Caller, Clock, Expiry, Host, InlineWorker, Services, Workers
from ninetynine.host.services import log
from ninetynine.protocol.answers import Progress
from ninetynine.protocol.reading import read_request
from ninetynine.refusals import Refusal
from ninetynine.rooms.commands import Hello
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


class _Follow(_Connect, tag="follow"):
    pass


class _Say(Struct, tag="say"):
    id: int
    frame: str | None
    """None hangs up, after all that has been said."""


class _Drop(Struct, tag="drop"):
    """For a request that is no longer wanted."""

    id: int


_MESSAGES = msgspec.json.Decoder(_Ask | _CheckRoom | _Connect | _Follow | _Say | _Drop)


class _WorkerClock(Clock):
    def now(self) -> float:
        self.catch_up()  # A browser's steady clock may stand still while the device sleeps.
        return super().now()

    def work_seconds(self) -> float:
        return time.perf_counter()  # A browser does not say how much CPU time has been used.


class _Caller(Caller):
    """One request or one connection of the page's."""

    def __init__(self, number: int, post: Callable[[str], None]) -> None:
        super().__init__()
        self._number, self._post = number, post
        self.frames: asyncio.Queue[str | None] = asyncio.Queue()

    def post(self, **message: object) -> None:
        self._post(msgspec.json.encode({"id": self._number, **message}).decode())

    def on_progress(self, progress: Progress) -> None:
        self.post(progress=progress)

    def send_frame(self, frame: Struct) -> None:
        self.post(frame=frame)

    def hang_up(self) -> None:
        self.frames.put_nowait(None)

    def probe(self) -> None:
        pass


class WorkerTransport:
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
                caller.frames.put_nowait(message.frame)
            else:
                task.cancel()

    async def _serve(self, message: _Ask | _CheckRoom | _Connect, caller: _Caller) -> None:
        try:
            if isinstance(message, _Connect):
                await self._pass_frames(message, caller)
            else:
                caller.post(answer=await self._answer(message, caller))
        except Refusal as refusal:
            caller.post(refusal=refusal.body)
        except Exception:
            log.exception("The host has failed")
            caller.post(failed=True)

    async def _answer(self, message: _Ask | _CheckRoom, caller: _Caller) -> object:
        if isinstance(message, _CheckRoom):
            return check_room(bytes(message.room))
        return await self.host.ask(read_request(bytes(message.request)), caller)

    async def _pass_frames(self, message: _Connect, caller: _Caller) -> None:
        opening = self.host.follow if isinstance(message, _Follow) else self.host.connect
        with closing(await opening(message.code, Hello(message.token), caller, caller)) as session:
            while (frame := await caller.frames.get()) is not None:
                await session.receive(frame)
