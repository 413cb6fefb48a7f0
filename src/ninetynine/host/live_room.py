"""A room in memory, and the one path by which it changes: decide on a copy, store, then tell."""

import asyncio
from collections.abc import Callable, Iterable

from ninetynine.engine import Event
from ninetynine.host.audience import Audience, Listener
from ninetynine.host.persistence import changes_since
from ninetynine.host.persistence import to_write
from ninetynine.host.services import Services
from ninetynine.host.timer import DutyTimer
from ninetynine.host.work import in_slices
from ninetynine.protocol.frames import PresenceFrame
from ninetynine.refusals import Refusal
from ninetynine.rooms.decisions import decide
from ninetynine.rooms.duties import Presence, is_attended
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.orders import Order


class LiveRoom:
    def __init__(self, room: Room, services: Services, recent: Iterable[Event] = ()) -> None:
        self.room = room
        self.services = services
        self.audience = Audience(recent)
        self.last_used = services.clock.now()
        self.presence = Presence(host_seen=self.last_used)
        """Of members connected to this host or to another."""
        self.left_at = 0.0
        """When a member was last seen to go."""
        self._here = self.elsewhere = self.presence.members
        self.watcher: Callable[[LiveRoom], None] | None = None
        """Told of each change, and of who comes and goes. It keeps the room in memory."""
        self._behind = False
        """Whether the store may hold changes that this copy lacks."""
        self._lock = asyncio.Lock()
        self._timer = DutyTimer(self, services)
        self._waiting_for_change: list[asyncio.Event] = []

    async def change(self, order: Order) -> Change:
        """The order is decided again if another server changed the room first."""
        services, store = self.services, self.services.store
        async with self._lock:
            while True:
                if self._behind:
                    await self._catch_up()
                now = services.clock.now()
                try:
                    change = decide(self.room, order, self.presence, now, services.shuffler)
                except Refusal:
                    if store.shared and await self._catch_up():
                        continue  # It was refused on old news.
                    raise
                if change is None:
                    return Change(self.room)
                self._behind = True  # Stays so if the append fails or its answer is lost.
                if await store.append(to_write(change, now)):
                    self._behind = False
                    services.changes += 1
                    self._adopt(change)
                    return change

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def refresh(self) -> None:
        """Learn what other servers have done, and who is connected to them."""
        await self.catch_up()
        self.elsewhere = await self.services.store.present_elsewhere(self.room.code)
        self._count_heads()

    async def play_out(self) -> None:
        await self._timer.play_out()

    async def next_change(self, until: float) -> None:
        changed = asyncio.Event()
        self._waiting_for_change.append(changed)
        await self.services.clock.wait(until, changed)

    async def admit(self, listener: Listener, build: str) -> None:
        if self.services.store.shared:
            await self.refresh()
        self.audience.admit(listener, self.room)
        self._count_heads(but=listener)
        here, now = sorted(self.presence.members), self.services.clock.now()
        self.audience.greet(listener, self.room, here, build, now)

    def release(self, listener: Listener) -> None:
        if listener in self.audience.listeners:
            self.audience.listeners.remove(listener)
        self.last_used = self.services.clock.now()
        self._count_heads()

    def close(self, why: Refusal) -> None:
        for listener in self.audience.listeners[:]:
            self.audience.dismiss(listener, why)
        self._count_heads()

    async def _catch_up(self) -> bool:
        seq, self._behind = self.room.seq, True
        stored = await self.services.store.read(self.room.code, after=seq)
        changes = await in_slices(changes_since(self.room, stored), self.services.clock)
        self._behind = False
        for change in changes:
            self._adopt(change)
        return self.room.seq != seq

    def _adopt(self, change: Change) -> None:
        before, self.room = self.room, change.room
        now = self.last_used = self.services.clock.now()
        if self.room.host != before.host:
            self.presence = self.presence._replace(host_seen=now)
        while self._waiting_for_change:
            self._waiting_for_change.pop().set()
        if self.audience.tell_change(before, change, now):
            self._count_heads()
        self._timer.note(change)
        if self.watcher:
            self.watcher(self)

    def _count_heads(self, but: Listener | None = None) -> None:
        room, here, now = self.room, self.audience.members(), self.services.clock.now()
        if here != self._here:
            self._here = here
            self.services.store.announce(room.code, here)
        (before, attended_since, host_seen, _), members = self.presence, here | self.elsewhere
        if before - members:
            self.left_at = now
        if before != members:
            self.presence = Presence(
                members,
                attended_since if is_attended(room, before) else now,
                now if room.host in before or not before else host_seen,
                now,
            )
            self.audience.tell_all(PresenceFrame(sorted(members)), but)
            if self.watcher:
                self.watcher(self)
        self._timer.plan()
