"""All of one server's rooms: opening, finding and joining them, and letting idle ones go."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from ninetynine.rooms import codes, limits, playing, seating
from ninetynine.rooms.ledger import load_room
from ninetynine.rooms.live import LiveRoom
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.services import Services, log
from ninetynine.rooms.storage import encode_room, record_json
from ninetynine.rules import Rules

_SWEEP_SECONDS = 30
_TRIES_AT_FOUR_LETTERS = 8


class Ticket(NamedTuple):
    code: str
    seat: int | None
    token: str


class Hub:
    def __init__(self, services: Services, most_rooms: int = limits.ROOMS) -> None:
        self.services = services
        self.rooms: dict[str, LiveRoom] = {}
        self._most_rooms = most_rooms
        self.stored_rooms = 0

    async def open(self) -> None:
        await self.services.store.open(self)
        self.stored_rooms = await self.services.store.count()
        self.services.spawn(self._keep_tidy())

    async def create(
        self, name: str, rules: Rules, plays: bool, bots: Sequence[str] = (), start: bool = False
    ) -> Ticket:
        services, token = self.services, codes.new_token()
        if self.stored_rooms >= self._most_rooms:
            raise Refusal("too_many_rooms")
        room = seating.found("", name, token, rules, plays)
        for level in bots:
            room = seating.add_bot(room, level)
        if start:
            playing.start(room, 0.0, services.shuffler)  # Refuses before anything is stored.
        live = await self._store_under_new_code(room)
        log.info("Room %s opened", live.room.code)
        if start:
            now = services.clock.now()
            await live.ledger.change(lambda room: playing.start(room, now, services.shuffler))
        return _ticket(live.room, token)

    async def find(self, typed_code: str) -> LiveRoom:
        code = codes.read_code(typed_code)
        if code is None:
            raise Refusal("unknown_room")
        if code not in self.rooms:
            room = load_room(code, await self.services.store.read(code))
            if code not in self.rooms:
                self.rooms[code] = LiveRoom(room, self.services)
        live = self.rooms[code]
        live.last_used = self.services.clock.now()
        return live

    async def join(self, live: LiveRoom, name: str, key: str | None, pin: str | None) -> Ticket:
        token = codes.token_for_key(live.room.salt, key) if key else codes.new_token()

        def take_seat(room: Room) -> Change | None:
            if room.holder_of(codes.hashed(token)):
                return None
            if pin is not None:
                return Change(seating.claim_seat(room, pin, token, self.services.clock.now()))
            return Change(seating.join(room, name, token))

        await live.ledger.change(take_seat)
        return _ticket(live.room, token)

    async def latest(self, live: LiveRoom) -> Room:
        if self.services.store.shared:
            await live.ledger.catch_up()
        return live.room

    async def record(self, live: LiveRoom, number: int | None) -> str:
        """A finished game's record: the one with that number, or the last."""
        room = await self.latest(live)
        games = [game for game in room.past if number in (None, game.number)]
        if not games:
            raise Refusal("no_record")
        steps = await self.services.store.steps(room.code, games[-1].first_seq, games[-1].last_seq)
        try:
            return await self.services.analysts.run(record_json, steps)
        except (ValueError, LookupError):
            log.error("Room %s has a damaged game in the store", room.code)
            raise Refusal("room_damaged", "This game's saved moves are damaged.") from None

    def hear_change(self, code: str | None) -> None:
        for live in self.rooms.values() if code is None else filter(None, [self.rooms.get(code)]):
            self.services.spawn(self._refresh(live, live.refresh))

    def hear_append(self, code: str) -> None:
        if live := self.rooms.get(code):
            self.services.spawn(self._refresh(live, live.ledger.catch_up))

    def copies(self) -> dict[str, tuple[int, frozenset[int]]]:
        return {code: (live.room.seq, live.elsewhere) for code, live in self.rooms.items()}

    def hear_frame(self, code: str, frame: bytes) -> None:
        if code in self.rooms:
            self.rooms[code].audience.tell_all(frame)

    async def _store_under_new_code(self, room: Room) -> LiveRoom:
        tries = 0
        while True:
            tries += 1
            room = replace(room, code=codes.new_code(4 + (tries > _TRIES_AT_FOUR_LETTERS)))
            now = self.services.clock.now()
            if await self.services.store.create(room.code, room.seq, encode_room(room), now):
                self.stored_rooms += 1
                if (held := self.rooms.get(room.code)) and held.room.salt != room.salt:
                    self._drop(room.code, Refusal("room_expired"))  # Another server expired it.
                return self.rooms.setdefault(room.code, LiveRoom(room, self.services))

    async def _refresh(self, live: LiveRoom, learn: Callable[[], Awaitable[None]]) -> None:
        try:
            await learn()
        except Refusal as refusal:
            if refusal.code != "store_failed" and self.rooms.get(live.room.code) is live:
                self._drop(live.room.code, refusal)

    def _drop(self, code: str, why: Refusal) -> None:
        if live := self.rooms.pop(code, None):
            live.close(why)

    async def _keep_tidy(self) -> None:
        clock = self.services.clock
        while True:
            await clock.wait(clock.now() + _SWEEP_SECONDS, asyncio.Event())
            with suppress(Refusal):  # A failing store has said so; the next sweep tries again.
                await self._sweep(clock.now())

    async def _sweep(self, now: float) -> None:
        for code, live in list(self.rooms.items()):
            if not live.audience.listeners and live.last_used <= now - limits.IDLE_IN_MEMORY:
                del self.rooms[code]
        store = self.services.store
        for code in await store.expire(now - limits.IDLE_IN_STORE, now - limits.CODE_RESTS):
            log.info("Room %s expired", code)
            self._drop(code, Refusal("room_expired"))
        self.stored_rooms = await store.count()


def _ticket(room: Room, token: str) -> Ticket:
    member = room.holder_of(codes.hashed(token))
    return Ticket(room.code, room.seat_of(member.id) if member else None, token)
