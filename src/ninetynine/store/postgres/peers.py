"""Keeping in touch with the other servers on one database.

Notifications only make news quick. A regular pulse compares every room in memory with the database
in one query, so that whatever was missed is caught up, and a dead server's players are let go.
"""

import asyncio
from collections import deque
from contextlib import suppress
from uuid import UUID

from ninetynine.store.contract import StoreError, StoreListener
from ninetynine.store.postgres.link import Address, Connection, Link

PULSE_SECONDS = 2.0
_PULSES_MISSED_BY_THE_DEAD = 3.5
_FAREWELL_SECONDS = 1.0
_MOST_UNSENT_FRAMES = 1000
_CHANNEL = "ninetynine"

_PULSE = """
    WITH forgotten AS (
        DELETE FROM ninetynine.servers WHERE id <> $1 AND seen_at < now() - interval '1 hour'
    ), known AS (SELECT FROM ninetynine.servers WHERE id = $1)
    INSERT INTO ninetynine.servers VALUES ($1, now())
    ON CONFLICT (id) DO UPDATE SET seen_at = now()
    RETURNING EXISTS (SELECT FROM known)
"""
_ANNOUNCE = """
    WITH said AS (
        SELECT code, members::integer[] FROM unnest($2::text[], $3::text[]) AS _ (code, members)
    ), emptied AS (
        DELETE FROM ninetynine.presence
        WHERE server = $1 AND code IN (SELECT code FROM said WHERE members = '{}')
    ), filled AS (
        INSERT INTO ninetynine.presence SELECT code, $1, members FROM said WHERE members <> '{}'
        ON CONFLICT (code, server) DO UPDATE SET members = excluded.members
    )
    SELECT pg_notify('ninetynine', $1 || ' presence ' || code) FROM said
"""
_RELAY = "SELECT pg_notify('ninetynine', notice) FROM unnest($1::text[]) AS notice"
_LOOK = """
    SELECT code, id, seq, expired, array(
        SELECT unnest(members) FROM ninetynine.presence JOIN ninetynine.servers s ON s.id = server
        WHERE code = rooms.code AND server <> $1 AND seen_at > now() - make_interval(secs => $2)
    ) AS elsewhere
    FROM ninetynine.rooms WHERE code = ANY($3::text[])
"""


class Peers:
    def __init__(
        self, address: Address, server: UUID, listener: StoreListener, room_ids: dict[str, UUID]
    ) -> None:
        self._link = Link(address, "news of other servers", prepare=self._listen)
        self._server = server
        self._name = str(server)
        self._listener = listener
        self._room_ids = room_ids
        self._here: dict[str, frozenset[int]] = {}
        self._unannounced: set[str] = set()
        self._unsent: deque[str] = deque(maxlen=_MOST_UNSENT_FRAMES)
        self._has_work = asyncio.Event()
        self._pulse_due = 0.0
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await self._pulse()
        self._task = asyncio.create_task(self._keep_in_touch())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._unannounced.update(self._here)
        self._here.clear()
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                await self._send()
        self._link.close()

    async def present_elsewhere(self, code: str, link: Link) -> frozenset[int]:
        rooms = await link.fetch(_LOOK, self._server, _lapse_seconds(), [code])
        return frozenset(rooms[0]["elsewhere"] if rooms else ())

    def announce(self, code: str, present: frozenset[int]) -> None:
        if present:
            self._here[code] = present
        else:
            self._here.pop(code, None)
        self._unannounced.add(code)
        self._has_work.set()

    def relay(self, code: str, frame: bytes) -> None:
        self._unsent.append(f"{self._name} frame {code} {frame.decode()}")
        self._has_work.set()

    async def _listen(self, connection: Connection) -> None:
        await connection.add_listener(_CHANNEL, self._hear)
        connection.add_termination_listener(lambda _: self._has_work.set())
        self._pulse_due = 0.0  # Nothing was heard while there was no connection.

    def _hear(self, connection: object, process: int, channel: str, notice: object) -> None:
        sender, _, rest = str(notice).partition(" ")
        kind, _, rest = rest.partition(" ")
        if sender == self._name:
            return
        if kind == "append":
            for code in rest.split():
                self._listener.on_append(code)
        elif kind == "presence":
            self._listener.on_change(rest)
        elif kind == "frame":
            code, _, frame = rest.partition(" ")
            self._listener.on_frame(code, frame.encode())

    async def _keep_in_touch(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._pulse_due):
                    await self._has_work.wait()
            self._has_work.clear()
            try:
                if self._pulse_due <= loop.time() or not self._link.is_connected:
                    await self._pulse()
                await self._send()
            except StoreError:
                self._pulse_due = 0.0
                self._unsent.clear()  # A late reaction is worse than none.
                await asyncio.sleep(PULSE_SECONDS / 4)

    async def _pulse(self) -> None:
        ((was_known,),) = await self._link.fetch(_PULSE, self._server)
        if not was_known or not self._pulse_due:
            self._unannounced.update(self._here)
        self._pulse_due = asyncio.get_running_loop().time() + PULSE_SECONDS
        await self._compare_copies()

    async def _compare_copies(self) -> None:
        codes = list(self._listener.copies())
        rows = await self._link.fetch(_LOOK, self._server, _lapse_seconds(), codes)
        stored, copies = {row["code"]: row for row in rows}, self._listener.copies()
        for code in self._room_ids.keys() - copies.keys():
            del self._room_ids[code]
        for code in copies.keys() & codes:
            room, copy = stored.get(code), copies[code]
            if (
                room is None
                or room["expired"]
                or room["id"] != self._room_ids.get(code, room["id"])
                or (room["seq"], frozenset(room["elsewhere"])) != copy
            ):
                self._listener.on_change(code)

    async def _send(self) -> None:
        if codes := list(self._unannounced):
            self._unannounced.clear()
            # As text, because an array of arrays must be rectangular.
            members = ["{" + ",".join(map(str, self._here.get(code, ()))) + "}" for code in codes]
            try:
                await self._link.fetch(_ANNOUNCE, self._server, codes, members)
            except BaseException:
                self._unannounced.update(codes)
                raise
        if notices := list(self._unsent):
            self._unsent.clear()
            await self._link.fetch(_RELAY, notices)


def _lapse_seconds() -> float:
    return PULSE_SECONDS * _PULSES_MISSED_BY_THE_DEAD
