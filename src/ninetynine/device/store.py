"""Rooms in IndexedDB. Each call is one transaction, in `page/client/device/rooms.ts`."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

import msgspec

from ninetynine.store import Kind, Store, Stored, StoreError, StoreListener, Write
from ninetynine.store.contract import EXPIRED_AT_ONCE, ROOM

Result = TypeVar("Result")
Bridge: TypeAlias = Callable[[str], Awaitable[str]]
"""Takes a function's name and arguments as a JSON list, and gives its result as JSON."""


class IndexedDbStore(Store):
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    async def open(self, listener: StoreListener) -> None:
        pass

    async def close(self) -> None:
        pass

    async def create(
        self, code: str, seq: int, snapshot: bytes, at: float, kind: Kind = ROOM
    ) -> bool:
        return await self._call(bool, "create", code, seq, snapshot, at, *kind)

    async def append(self, write: Write) -> bool:
        return await self._call(bool, "append", *write)

    async def read(self, code: str, after: int | None = None) -> Stored | None:
        found = await self._call(list[Stored], "read", code, after)
        return found[0] if found else None

    async def steps(self, code: str, first: int, last: int) -> list[bytes]:
        return await self._call(list[bytes], "steps", code, first, last)

    async def expire(self, idle_since: float, forget_since: float) -> list[str]:
        times = max(idle_since, -1), max(forget_since, -1)  # JSON has no infinity.
        return await self._call(list[str], "expire", *times, EXPIRED_AT_ONCE)

    async def prolong(self, code: str, reprieve: float) -> None:
        await self._call(object, "prolong", code, reprieve)

    async def erase(self, code: str) -> None:
        await self._call(object, "erase", code)

    async def count(self) -> int:
        return await self._call(int, "count")

    async def check(self) -> None:
        await self.count()

    async def _call(self, shape: type[Result], name: str, *arguments: object) -> Result:
        try:
            answer = await self._bridge(msgspec.json.encode([name, *arguments]).decode())
        except Exception:  # Whatever the browser threw: it is full, blocked or shutting down.
            raise StoreError("This device could not save that.", reason="device") from None
        return msgspec.json.decode(answer, type=shape)
