"""All of one host's codes: storing new ones, finding what each is for, and letting idle ones go."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from ninetynine.host.caller import OWNER, Caller
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.persistence import load_events, loading_room, unexpired
from ninetynine.host.services import Services, log
from ninetynine.host.work import in_slices
from ninetynine.protocol.frames import ReactionFrame
from ninetynine.refusals import Refusal
from ninetynine.rooms import codes, duties
from ninetynine.rooms.model import Room
from ninetynine.rooms.stored import encode_room
from ninetynine.store.contract import ROOM, Kind

if TYPE_CHECKING:
    from ninetynine.host.gatherings.live import LiveGathering

_SWEEP_SECONDS = 30
_TRIES_AT_SHORTEST = 8


class Directory:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, LiveRoom] = {}
        self.gatherings: dict[str, LiveGathering[Any]] = {}
        self.stored_rooms = 0
        self.left_at: dict[str, float] = {}
        """Of rooms that have lately left memory, when a member was last seen to go."""
        self._jumps: list[tuple[float, float]] = []
        """The times that the clock has jumped over. No room was idle in them."""
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self) -> None:
        await self.services.store.open(self)
        self.services.clock.resume_from(await self.services.store.changed_at())
        self.stored_rooms = await self.services.store.count()
        self.services.spawn(self._keep_tidy())

    async def look_up(self, typed_code: str) -> LiveRoom | LiveGathering[Any]:
        code = codes.read_code(typed_code)
        if code is None:
            raise Refusal("unknown_room")
        if code not in self.rooms and code not in self.gatherings:
            async with self._loading.setdefault(code, asyncio.Lock()):
                await self._load(code)
        found = self.rooms.get(code) or self.gatherings[code]
        found.last_used = self.services.clock.now()
        return found

    async def find(self, typed_code: str) -> LiveRoom:
        found = await self.look_up(typed_code)
        if not isinstance(found, LiveRoom):
            raise Refusal("wrong_kind")
        return found

    async def find_gathering(self, typed_code: str) -> LiveGathering[Any]:
        found = await self.look_up(typed_code)
        if isinstance(found, LiveRoom):
            raise Refusal("wrong_kind", "That code is a table's, not a gathering's.")
        return found

    async def latest(self, typed_code: str) -> LiveRoom:
        live = await self.find(typed_code)
        if self.services.store.shared:
            await live.catch_up()
        return live

    def on_change(self, code: str | None) -> None:
        for each in [*self.rooms, *self.gatherings] if code is None else [code]:
            if live := self.rooms.get(each):
                self.services.spawn(self._refresh(each, live, live.refresh))
            else:
                self.on_append(each)

    def on_append(self, code: str) -> None:
        if live := self.rooms.get(code) or self.gatherings.get(code):
            self.services.spawn(self._refresh(code, live, live.catch_up))

    def copies(self) -> dict[str, tuple[int, frozenset[int]]]:
        return {live.code: (live.seq, live.elsewhere) for live in self._everything()}

    def on_frame(self, code: str, frame: bytes) -> None:
        if code in self.rooms:
            self.rooms[code].audience.broadcast(msgspec.json.decode(frame, type=ReactionFrame))

    async def add(self, room: Room, caller: Caller = OWNER, lasts: float | None = None) -> LiveRoom:
        """Stores it under a new code. If rooms expire here, this one `lasts` no longer, idle."""
        usual = self.services.expiry.from_store
        kind = Kind(reprieve=lasts - usual) if lasts and lasts < usual < math.inf else ROOM
        code = await self.store_new(
            caller, room.seq, lambda c: encode_room(replace(room, code=c)), kind
        )
        log.info("Room %s opened", code)
        if (held := self.rooms.get(code)) and held.room.salt != room.salt:
            self.drop(code, Refusal("room_expired"))  # Another server expired it.
        return self.rooms.setdefault(code, LiveRoom(replace(room, code=code), self.services))

    async def store_new(
        self, caller: Caller, seq: int, snapshot: Callable[[str], bytes], kind: Kind
    ) -> str:
        """Returns the code that it was given."""
        self.check_space()
        tries = 0
        while True:
            tries += 1
            code = caller.new_code(is_crowded=tries > _TRIES_AT_SHORTEST)
            now = self.services.clock.now()
            if await self.services.store.create(code, seq, snapshot(code), now, kind):
                self.stored_rooms += 1
                return code

    def check_space(self) -> None:
        if self.stored_rooms >= self.services.expiry.most_rooms:
            raise Refusal("too_many_rooms")

    def drop(self, code: str, why: Refusal) -> None:
        if live := self.rooms.pop(code, None) or self.gatherings.pop(code, None):
            live.close(why)

    def _everything(self) -> list[LiveGathering[Any] | LiveRoom]:
        return [*self.gatherings.values(), *self.rooms.values()]

    async def _load(self, code: str) -> None:
        if code in self.rooms or code in self.gatherings:
            return
        stored = unexpired(await self.services.store.read(code))
        if stored.kind == ROOM.name:
            room = await in_slices(loading_room(code, stored), self.services.clock)
            events = await load_events(room, self.services)
            room = duties.as_of(room, self.services.clock.now())
            self.rooms.setdefault(code, LiveRoom(room, self.services, events))
        else:
            from ninetynine.host.gatherings.kinds import load  # Most visits never need it.

            self.gatherings[code] = load(self, code, stored)

    async def _refresh(self, code: str, live: object, learn: Callable[[], Awaitable[None]]) -> None:
        try:
            await learn()
        except Refusal as refusal:
            is_held = live in (self.rooms.get(code), self.gatherings.get(code))
            if refusal.code != "store_failed" and is_held:
                self.drop(code, refusal)

    async def _keep_tidy(self) -> None:
        clock = self.services.clock
        while True:
            await clock.wait(clock.now() + _SWEEP_SECONDS, asyncio.Event())
            with suppress(Refusal):  # A failing store has said so; the next sweep tries again.
                await self._sweep(clock.now())
            if not self.rooms and not self.gatherings:
                before = clock.now()
                if clock.catch_up() > _SWEEP_SECONDS:
                    self._jumps.append((before, clock.now()))

    def _before(self, now: float, seconds: float) -> float:
        since = now - seconds
        for start, end in reversed(self._jumps):
            if since < end:
                since -= end - start
        return since

    async def _sweep(self, now: float) -> None:
        store, expiry = self.services.store, self.services.expiry
        for live in self._everything():
            if not live.is_busy and live.last_used <= now - expiry.from_memory:
                self.drop(live.code, Refusal("room_expired"))
                if isinstance(live, LiveRoom):
                    self.left_at[live.code] = max(live.left_at, self.left_at.get(live.code, 0.0))
        since = now - expiry.from_strangers
        self.left_at = {code: at for code, at in self.left_at.items() if at > since}
        for code in await store.expire(
            *(self._before(now, idle) for idle in (expiry.from_store, expiry.code_rests))
        ):
            log.info("Room %s expired", code)
            self.drop(code, Refusal("room_expired"))
        self.stored_rooms = await store.count()
