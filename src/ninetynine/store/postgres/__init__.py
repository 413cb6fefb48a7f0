"""Rooms in PostgreSQL, shared by any number of servers."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID, uuid4

from ninetynine.store.batching import Batches
from ninetynine.store.contract import (
    EXPIRED_AT_ONCE,
    ROOM,
    Kind,
    Store,
    Stored,
    StoreError,
    StoreListener,
    StoreSetupError,
    Write,
)
from ninetynine.store.postgres.link import Address, Link, Unanswered
from ninetynine.store.postgres.peers import Peers
from ninetynine.store.postgres.schema import migrate

DOUBT_SECONDS = 10.0
_DOUBT_PAUSE = 0.1

_APPEND = "SELECT ninetynine.append($1, $2, $3)"
_CREATE = """
    WITH new AS (
        INSERT INTO ninetynine.rooms VALUES ($1, $2, $3, $4, false, $6, $7)
        ON CONFLICT DO NOTHING RETURNING code
    )
    INSERT INTO ninetynine.snapshots SELECT code, $3, $5 FROM new RETURNING code
"""
# One statement, so that every part is from the same moment.
_READ = """
    SELECT id, rooms.seq, expired, CASE WHEN snapshot.seq > coalesce($2::bigint, -1) THEN body END,
        array(
            SELECT (seq, body) FROM ninetynine.steps
            WHERE code = $1 AND seq > coalesce($2, snapshot.seq) ORDER BY seq
        ), kind
    FROM ninetynine.rooms LEFT JOIN ninetynine.snapshots snapshot USING (code) WHERE code = $1
"""
_PROLONG = "UPDATE ninetynine.rooms SET reprieve = $2 WHERE code = $1 AND NOT expired"
_STEPS = "SELECT body FROM ninetynine.steps WHERE code = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq"
# A locked room is being changed, or expired by another server.
_EXPIRE = """
    WITH idle AS (
        UPDATE ninetynine.rooms SET expired = true WHERE code = ANY(array(
            SELECT code FROM ninetynine.rooms WHERE NOT expired AND changed_at + reprieve <= $1
            LIMIT $2 FOR UPDATE SKIP LOCKED
        )) RETURNING code
    ),
    snapshots AS (DELETE FROM ninetynine.snapshots WHERE code IN (SELECT code FROM idle)),
    steps AS (DELETE FROM ninetynine.steps WHERE code IN (SELECT code FROM idle))
    SELECT code FROM idle
"""
_FORGET = """
    WITH receipts AS (DELETE FROM ninetynine.receipts WHERE written_at < now() - interval '1 day')
    DELETE FROM ninetynine.rooms WHERE expired AND changed_at + reprieve <= $1
"""
_ERASE = """
    WITH shut AS (UPDATE ninetynine.rooms SET expired = true, reprieve = 0 WHERE code = $1),
    snapshots AS (DELETE FROM ninetynine.snapshots WHERE code = $1),
    steps AS (DELETE FROM ninetynine.steps WHERE code = $1)
    SELECT pg_notify('ninetynine', $2 || ' append ' || $1)
"""
_CHANGED_AT = "SELECT changed_at FROM ninetynine.rooms WHERE code = $1"
_LAST_CHANGE = "SELECT max(changed_at) FROM ninetynine.rooms"
_COUNT = "SELECT count(*) FROM ninetynine.rooms WHERE NOT expired"
# Refused if the database is read-only or a table is locked, yet costs no trip to the disk.
_CHECK = """
    WITH steps AS (DELETE FROM ninetynine.steps WHERE false)
    UPDATE ninetynine.rooms SET seq = seq WHERE false
"""


class PostgresStore(Store):
    shared = True

    def __init__(self, url: str) -> None:
        self._address = Address(url)
        self._queries = Link(self._address, "queries", connections=4)
        self._changes = Link(self._address, "changes")
        self._batches = Batches(self._commit)
        self._batch_number = 0
        self._server = uuid4()
        self._peers: Peers | None = None
        self._room_ids: dict[str, UUID] = {}
        """Which room each copy in memory is of, in case its code has since gone to another."""

    async def open(self, listener: StoreListener) -> None:
        await migrate(self._address)
        self._peers = Peers(self._address, self._server, listener, self._room_ids)
        try:
            await self._peers.open()
        except StoreError:
            raise StoreSetupError(f"The database {self._address.name} cannot be used.") from None

    async def close(self) -> None:
        await self._batches.finish()
        if self._peers:
            await self._peers.close()
        self._queries.close()
        self._changes.close()

    async def create(
        self, code: str, seq: int, snapshot: bytes, at: float, kind: Kind = ROOM
    ) -> bool:
        room_id = uuid4()
        row = (code, room_id, seq, at, snapshot, *kind)
        if created := bool(await self._queries.fetch(_CREATE, *row)):
            self._room_ids[code] = room_id
        return created

    async def append(self, write: Write) -> bool:
        return await self._batches.add(write)

    async def _commit(self, writes: list[Write]) -> list[bool]:
        # Every server locks rooms in the same order, so that two batches cannot deadlock.
        order = sorted(range(len(writes)), key=lambda place: writes[place].code)
        changes = [(self._room_ids.get(writes[place].code), *writes[place]) for place in order]
        self._batch_number += 1
        try:
            stored = await self._send_batch(changes)
        except Unanswered:
            stored = await self._settle_doubt(changes)
        return [result for _, result in sorted(zip(order, stored, strict=True))]

    async def _send_batch(self, changes: Sequence[object]) -> list[bool]:
        ((stored,),) = await self._changes.fetch(_APPEND, self._server, self._batch_number, changes)
        return list(stored)

    async def _settle_doubt(self, changes: Sequence[object]) -> list[bool]:
        """Sends the batch again: if it was stored the first time, its receipt is the answer."""
        with suppress(TimeoutError):
            async with asyncio.timeout(DOUBT_SECONDS):
                while True:
                    with suppress(StoreError):
                        return await self._send_batch(changes)
                    await asyncio.sleep(_DOUBT_PAUSE)
        raise Unanswered

    async def read(self, code: str, after: int | None = None) -> Stored | None:
        rows = await self._queries.fetch(_READ, code, after)
        if not rows:
            return None
        room_id, seq, expired, snapshot, steps, kind = rows[0]
        if after is None:
            self._room_ids[code] = room_id
        elif room_id != self._room_ids.get(code, room_id):
            return Stored(after, True, None, [])
        return Stored(seq, expired, snapshot, steps, kind)

    async def steps(self, code: str, first: int, last: int) -> list[bytes]:
        return [body for (body,) in await self._queries.fetch(_STEPS, code, first, last)]

    async def expire(self, idle_since: float, forget_since: float) -> list[str]:
        idle = await self._queries.fetch(_EXPIRE, idle_since, EXPIRED_AT_ONCE)
        await self._queries.fetch(_FORGET, forget_since)
        return [code for (code,) in idle]

    async def prolong(self, code: str, reprieve: float) -> None:
        await self._queries.fetch(_PROLONG, code, reprieve)

    async def erase(self, code: str) -> None:
        for _ in range(2):  # The first cannot see a step that is added as it waits for the room.
            await self._queries.fetch(_ERASE, code, str(self._server))

    async def changed_at(self, code: str | None = None) -> float:
        rows = await self._queries.fetch(*((_CHANGED_AT, code) if code else (_LAST_CHANGE,)))
        return float(rows[0][0] or 0) if rows else 0.0

    async def count(self) -> int:
        ((rooms,),) = await self._queries.fetch(_COUNT)
        return int(rooms)

    async def check(self) -> None:
        await self._queries.fetch(_CHECK)

    async def present_elsewhere(self, code: str) -> frozenset[int]:
        assert self._peers
        return await self._peers.present_elsewhere(code, self._queries)

    def announce(self, code: str, present: frozenset[int]) -> None:
        assert self._peers
        self._peers.announce(code, present)

    def relay(self, code: str, frame: bytes) -> None:
        assert self._peers
        self._peers.relay(code, frame)
