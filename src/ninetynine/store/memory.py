"""Rooms in memory, for a host that need not outlast its process."""

from dataclasses import dataclass, field

from ninetynine.store.contract import (
    EXPIRED_AT_ONCE,
    ROOM,
    Kind,
    Store,
    Stored,
    StoreListener,
    Write,
)


@dataclass
class _Room:
    seq: int
    changed_at: float
    snapshot: bytes | None
    """None once it has expired."""
    snapshot_seq: int
    kind: Kind
    steps: dict[int, bytes] = field(default_factory=dict)

    def empty(self) -> None:
        self.snapshot, self.steps = None, {}


class MemoryStore(Store):
    def __init__(self) -> None:
        self._rooms: dict[str, _Room] = {}

    async def open(self, listener: StoreListener) -> None:
        pass

    async def close(self) -> None:
        pass

    async def create(
        self, code: str, seq: int, snapshot: bytes, at: float, kind: Kind = ROOM
    ) -> bool:
        room = _Room(seq, at, snapshot, seq, kind)
        return self._rooms.setdefault(code, room) is room

    async def append(self, write: Write) -> bool:
        room = self._rooms.get(write.code)
        if room is None or room.snapshot is None or room.seq != write.seq - 1:
            return False
        room.seq, room.changed_at = write.seq, write.at
        if write.step is not None:
            room.steps[write.seq] = write.step
        if write.snapshot is not None:
            room.snapshot, room.snapshot_seq = write.snapshot, write.seq
            room.steps = {seq: step for seq, step in room.steps.items() if seq >= write.keep_from}
        return True

    async def read(self, code: str, after: int | None = None) -> Stored | None:
        if (room := self._rooms.get(code)) is None:
            return None
        is_news = after is None or room.snapshot_seq > after
        since = room.snapshot_seq if after is None else after
        steps = [(seq, step) for seq, step in room.steps.items() if seq > since]
        snapshot = room.snapshot if is_news else None
        return Stored(room.seq, room.snapshot is None, snapshot, steps, room.kind.name)

    async def steps(self, code: str, first: int, last: int) -> list[bytes]:
        steps = self._rooms[code].steps if code in self._rooms else {}
        return [step for seq, step in steps.items() if first <= seq <= last]

    async def expire(self, idle_since: float, forget_since: float) -> list[str]:
        idle = [
            code
            for code, room in self._rooms.items()
            if room.snapshot is not None and room.changed_at + room.kind.reprieve <= idle_since
        ][:EXPIRED_AT_ONCE]
        for code in idle:
            self._rooms[code].empty()
        for code, room in list(self._rooms.items()):
            if room.snapshot is None and room.changed_at + room.kind.reprieve <= forget_since:
                del self._rooms[code]
        return idle

    async def prolong(self, code: str, reprieve: float) -> None:
        if (room := self._rooms.get(code)) and room.snapshot is not None:
            room.kind = room.kind._replace(reprieve=reprieve)

    async def erase(self, code: str) -> None:
        if room := self._rooms.get(code):
            room.empty()
            room.kind = Kind(room.kind.name)

    async def changed_at(self, code: str | None = None) -> float:
        times = (room.changed_at for each, room in self._rooms.items() if code in (None, each))
        return max(times, default=0.0)

    async def count(self) -> int:
        return sum(room.snapshot is not None for room in self._rooms.values())

    async def check(self) -> None:
        pass
