"""Passes messages between a host and its pages: its own, another tab's, or a guest's."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

import msgspec

from ninetynine.device import limits
from ninetynine.device.backup import check_room
from ninetynine.device.callers import Call, GuestsCall
from ninetynine.device.clock import DeviceClock
from ninetynine.device.messages import (
    Ask,
    CheckRoom,
    Close,
    Connect,
    Drop,
    Follow,
    FromAnyone,
    FromTheOwner,
    Opening,
    Say,
)
from ninetynine.device.store import Bridge, IndexedDbStore
from ninetynine.host import Expiry, Host, InlineWorker, Services, Workers
from ninetynine.host.services import log
from ninetynine.protocol.reading import decode, read_request, too_large
from ninetynine.refusals import Refusal
from ninetynine.rooms.commands import Hello
from ninetynine.store.memory import MemoryStore

_NEVER = Expiry(from_store=math.inf, code_rests=math.inf, from_strangers=math.inf)
_FROM_THE_OWNER: msgspec.json.Decoder[FromTheOwner] = msgspec.json.Decoder(FromTheOwner)
_FROM_A_GUEST: msgspec.json.Decoder[FromAnyone] = msgspec.json.Decoder(FromAnyone)
_NO_CALL = 0


class WorkerTransport:
    def __init__(
        self, post: Callable[[str, str], None], bridge: Bridge | None, clock: DeviceClock
    ) -> None:
        """`post` takes a page's name and a message. With no bridge, nothing outlasts the worker."""
        services = Services(
            IndexedDbStore(bridge) if bridge else MemoryStore(),
            Workers(*[InlineWorker(clock)] * 3),
            clock,
            _NEVER,
            query_seconds=limits.QUERY_SECONDS,
            most_people=limits.PEOPLE,
        )
        self.host, self.clock, self._post = Host(services), clock, post
        self._calls: dict[str, dict[int, tuple[Call, asyncio.Task[None]]]] = defaultdict(dict)

    def hear(self, page: str, text: str) -> None:
        message = _FROM_THE_OWNER.decode(text)
        if isinstance(message, Say | Drop):
            self._pass_on(page, message)
        else:
            self._begin(page, message, Call(message.id, partial(self._post, page)))

    def hear_guest(self, page: str, text: str, invitation: str) -> None:
        number, post = _NO_CALL, partial(self._post, page)
        try:
            if len(data := text.encode(errors="surrogatepass")) > limits.MESSAGE_BYTES:
                raise too_large(limits.MESSAGE_BYTES)
            message = decode(data, _FROM_A_GUEST, "bad_request")
            number, calls = message.id, self._calls[page]
            if isinstance(message, Say | Drop):
                return self._pass_on(page, message)
            self.host.count_request(page)
            if number in calls or len(calls) >= limits.CALLS_PER_GUEST:
                raise Refusal("too_fast")
            call = GuestsCall(number, post, page, self.host.throttle, invitation)
            self._begin(page, message, call)
        except Refusal as refusal:
            Call(number, post).post(refusal=refusal.body)

    def forget(self, page: str) -> None:
        """It has gone. What it has asked for is still done, so no change is left half made."""
        for call, _ in self._calls.pop(page, {}).values():
            call.hang_up()

    def beat(self) -> int:
        """The owner's page is awake. Returns how many guests are at a table or a gathering."""
        open_calls = [
            (page, call)
            for page, calls in self._calls.items()
            for call, _ in calls.values()
            if call.is_connection
        ]
        guests = {page for page, call in open_calls if isinstance(call, GuestsCall)}
        if self.clock.beat(bool(guests)):
            for _, call in open_calls:
                call.post(stale=True)  # The time left that it was told of has not gone by.
        return len(guests)

    def _begin(self, page: str, message: Opening, call: Call) -> None:
        calls, task = self._calls[page], asyncio.create_task(self._serve(message, call))
        calls[message.id] = (call, task)
        task.add_done_callback(lambda _: calls.pop(message.id))

    def _pass_on(self, page: str, message: Say | Drop) -> None:
        with suppress(KeyError):  # It has just ended.
            call, task = self._calls[page][message.id]
            is_guests = isinstance(call, GuestsCall)
            if isinstance(message, Drop):
                if not is_guests:  # A stranger must not stop a change between storing and telling.
                    task.cancel()
            elif not is_guests or call.frames.qsize() < limits.FRAMES_WAITING:
                call.frames.put_nowait(message.frame)
            elif call.frames.qsize() == limits.FRAMES_WAITING:
                call.hang_up()

    async def _serve(self, message: Opening, call: Call) -> None:
        try:
            if isinstance(message, Connect):
                await self._pass_frames(message, call)
                call.post(closed=True)
            else:
                call.post(answer=await self._answer(message, call))
        except Refusal as refusal:
            call.post(refusal=refusal.body)
        except Exception:
            log.exception("The host has failed")
            if isinstance(call, GuestsCall):  # No stranger gets to restart everyone's host.
                call.post(refusal=Refusal("busy").body)
            else:
                call.post(failed=True)

    async def _answer(self, message: Ask | CheckRoom | Close, call: Call) -> object:
        if isinstance(message, Close):
            return await self._close(message.code)
        if isinstance(message, CheckRoom):
            return check_room(bytes(message.room))
        call.check_request(request := read_request(bytes(message.request)))
        call.is_shared = message.shared
        return await self.host.ask(request, call)

    async def _close(self, code: str) -> bool:
        directory = self.host.directory
        await self.host.services.store.erase(code)
        for each in [*directory.gatherings, *directory.rooms]:
            if each.startswith(code):
                directory.drop(each, Refusal("room_expired", reason="closed"))
        return True

    async def _pass_frames(self, message: Connect, call: Call) -> None:
        call.check_code(message.code)
        opening = self.host.follow if isinstance(message, Follow) else self.host.connect
        hello = Hello(message.token, message.screen)
        with closing(await opening(message.code, hello, call, call)) as session:
            call.is_connection = True
            while (frame := await call.frames.get()) is not None:
                await session.receive(frame)
