"""All of one host's codes: storing new ones, finding what each is for, and letting idle ones go."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal, Protocol
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from ninetynine.host.persistence import load_events
from ninetynine.host.persistence import loading_room
from ninetynine.host.persistence import unexpired
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.services import Services, log
from ninetynine.host.work import in_slices
from ninetynine.protocol.frames import ReactionFrame
from ninetynine.refusals import Refusal
from ninetynine.rooms import codes, duties
from ninetynine.rooms.model import Room
from ninetynine.rooms.stored import encode_room
from ninetynine.store.contract import ROOM, Kind, Stored

_SWEEP_SECONDS = 30
_TRIES_AT_FOUR_LETTERS = 8


class Gathering(Protocol):
    """A gathering in memory."""

    last_used: float
    elsewhere: frozenset[int]

    @property
    def kind(self) -> Literal["class", "party"]: ...
    @property
    def seq(self) -> int: ...
    @property
    def is_busy(self) -> bool: ...
    def admits(self, token_hash: str) -> bool: ...
    def why_hidden(self, key_hash: str | None) -> Refusal | None: ...
    async def attend(self) -> None: ...
    async def catch_up(self) -> None: ...
    def close(self, why: Refusal) -> None: ...


class Directory:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, LiveRoom] = {}
        self.gatherings: dict[str, Gathering] = {}
        self.load_gathering: Callable[[str, Stored], Gathering] | None = None
        """Set by a door that serves them."""
        self.stored_rooms = 0
        self.left_at: dict[str, float] = {}
        """Of rooms that have lately left memory, when a member was last seen to go."""
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self) -> None:
        await self.services.store.open(self)
        self.services.clock.resume_from(await self.services.store.changed_at())
        self.stored_rooms = await self.services.store.count()
        self.services.spawn(self._keep_tidy())

    async def look_up(self, typed_code: str) -> LiveRoom | Gathering:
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

    async def latest(self, typed_code: str) -> LiveRoom:
        live = await self.find(typed_code)
        if self.services.store.shared:
            await live.catch_up()
        return live

    def hear_change(self, code: str | None) -> None:
        for each in [*self.rooms, *self.gatherings] if code is None else [code]:
            if live := self.rooms.get(each):
                self.services.spawn(self._refresh(each, live, live.refresh))
            else:
                self.hear_append(each)

    def hear_append(self, code: str) -> None:
        if live := self.rooms.get(code) or self.gatherings.get(code):
            self.services.spawn(self._refresh(code, live, live.catch_up))

    def copies(self) -> dict[str, tuple[int, frozenset[int]]]:
        rooms = {code: (live.room.seq, live.elsewhere) for code, live in self.rooms.items()}
        return rooms | {code: (each.seq, each.elsewhere) for code, each in self.gatherings.items()}

    def hear_frame(self, code: str, frame: bytes) -> None:
        if code in self.rooms:
            self.rooms[code].audience.tell_all(msgspec.json.decode(frame, type=ReactionFrame))

    async def add(self, room: Room, lasts: float | None = None) -> LiveRoom:
        """Stores it under a new code. If rooms expire here, this one `lasts` no longer, idle."""
        usual = self.services.expiry.from_store
        kind = Kind(reprieve=lasts - usual) if lasts and lasts < usual < math.inf else ROOM
        code = await self.store_new(room.seq, lambda c: encode_room(replace(room, code=c)), kind)
        log.info("Room %s opened", code)
        if (held := self.rooms.get(code)) and held.room.salt != room.salt:
            self.drop(code, Refusal("room_expired"))  # Another server expired it.
        return self.rooms.setdefault(code, LiveRoom(replace(room, code=code), self.services))

    async def store_new(self, seq: int, snapshot: Callable[[str], bytes], kind: Kind = ROOM) -> str:
        """Returns the code that it was given."""
        self.check_space()
        tries = 0
        while True:
            tries += 1
            code = codes.new_code(4 + (tries > _TRIES_AT_FOUR_LETTERS))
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

    async def _load(self, code: str) -> None:
        if code in self.rooms or code in self.gatherings:
            return
        stored = unexpired(await self.services.store.read(code))
        if stored.kind == ROOM.name or self.load_gathering is None:
            room = await in_slices(loading_room(code, stored), self.services.clock)
            events = await load_events(room, self.services)
            room = duties.as_of(room, self.services.clock.now())
            self.rooms.setdefault(code, LiveRoom(room, self.services, events))
        else:
            self.gatherings[code] = self.load_gathering(code, stored)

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
                clock.catch_up()

    async def _sweep(self, now: float) -> None:
        store, expiry = self.services.store, self.services.expiry
        for code, gathered in list(self.gatherings.items()):
            if not gathered.is_busy and gathered.last_used <= now - expiry.from_memory:
                self.drop(code, Refusal("room_expired"))
        for code, live in list(self.rooms.items()):
            is_busy = live.audience.listeners or live.watcher
            if not is_busy and live.last_used <= now - expiry.from_memory:
                self.left_at[code] = max(self.rooms.pop(code).left_at, self.left_at.get(code, 0.0))
        since = now - expiry.from_strangers
        self.left_at = {code: at for code, at in self.left_at.items() if at > since}
        for code in await store.expire(now - expiry.from_store, now - expiry.code_rests):
            log.info("Room %s expired", code)
            self.drop(code, Refusal("room_expired"))
        self.stored_rooms = await store.count()
