"""The one path by which a room changes: decide on a copy, store it, and only then tell anyone."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ninetynine.rooms.frames import room_fields, view_fields
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.playing import redo
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.services import Services, log
from ninetynine.rooms.storage import decode_room, decode_step, to_write
from ninetynine.rooms.store import Stored

Decision = Callable[[Room], Change | None]


class Ledger:
    __slots__ = ("_lock", "_services", "_tell", "behind", "room")

    def __init__(
        self, room: Room, services: Services, tell: Callable[[Room, Change], None]
    ) -> None:
        self.room = room
        self.behind = False
        """Whether the store may hold changes that this copy lacks."""
        self._services = services
        self._tell = tell
        self._lock = asyncio.Lock()

    async def change(self, decide: Decision) -> None:
        """`decide` may be asked again, if another server changed the room first."""
        store = self._services.store
        async with self._lock:
            while True:
                if self.behind:
                    await self._catch_up()
                try:
                    change = decide(self.room)
                except Refusal:
                    if store.shared and await self._catch_up():
                        continue  # It was refused on old news.
                    raise
                if change is None:
                    return
                self.behind = True  # Stays so if the append fails or its answer is lost.
                if await store.append(to_write(change, self._services.clock.now())):
                    self.behind = False
                    self._services.changes += 1
                    self._adopt(change)
                    return

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        seq, self.behind = self.room.seq, True
        stored = await self._services.store.read(self.room.code, after=seq)
        changes = _changes_since(self.room, _unexpired(stored))
        self.behind = False
        for change in changes:
            self._adopt(change)
        return self.room.seq != seq

    def _adopt(self, change: Change) -> None:
        before, self.room = self.room, change.room
        self._tell(before, change)


def load_room(code: str, stored: Stored | None) -> Room:
    stored = _unexpired(stored)
    with _unless_damaged(code):
        room = decode_room(stored.snapshot or b"")
        _try_showing(room)
    changes = _changes_since(room, stored._replace(snapshot=None))
    return changes[-1].room if changes else room


def _try_showing(room: Room) -> None:
    """A damaged snapshot may still be well formed, and would then fail in front of its players."""
    room_fields(room)
    if game := room.game:
        for seat in range(game.players):
            room.at_seat(seat)
            view_fields(game.view(seat))


def _unexpired(stored: Stored | None) -> Stored:
    if stored is None:
        raise Refusal("unknown_room")
    if stored.expired:
        raise Refusal("room_expired")
    return stored


def _changes_since(room: Room, stored: Stored) -> list[Change]:
    """Steps are redone where they follow on, so their events are told; a snapshot fills gaps."""
    changes: list[Change] = []
    steps, snapshot = dict(stored.steps), stored.snapshot
    with _unless_damaged(room.code):
        while room.seq != stored.seq:
            if room.seq + 1 in steps:
                changes.append(redo(room, decode_step(steps.pop(room.seq + 1))))
            else:  # With no snapshot left to use, a step is missing, and this fails.
                changes.append(Change(decode_room(snapshot or b"")))
                snapshot = None
            room = changes[-1].room
    return changes


@contextmanager
def _unless_damaged(code: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Only the kind of fault is logged: its text could quote a hand.
        log.error("Room %s cannot be read from the store (%s)", code, type(error).__name__)
        raise Refusal("room_damaged") from None
