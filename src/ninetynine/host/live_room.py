"""A room in memory."""

import asyncio
from collections.abc import Callable, Iterable

from ninetynine.engine import Event
from ninetynine.host.live import Live
from ninetynine.host.persistence import changes_since, to_write
from ninetynine.host.room_audience import Device, RoomAudience
from ninetynine.host.services import Services
from ninetynine.host.timer import DutyTimer
from ninetynine.host.work import in_slices
from ninetynine.protocol.frames import PresenceFrame
from ninetynine.refusals import Refusal
from ninetynine.rooms import limits
from ninetynine.rooms.decisions import decide
from ninetynine.rooms.duties import Presence, is_attended
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.orders import Order
from ninetynine.store import Stored, Write


class LiveRoom(Live[Change, Device]):
    audience: RoomAudience

    def __init__(self, room: Room, services: Services, recent: Iterable[Event] = ()) -> None:
        super().__init__(room.code, services)
        self.room = room
        self.audience = RoomAudience(recent)
        self.presence = Presence(host_seen=self.last_used)
        """Of members connected to this host or to another."""
        self.left_at = 0.0
        """When a member was last seen to go."""
        self._left: dict[int, float] = {}
        self.watcher: Callable[[LiveRoom], None] | None = None
        """Called on each change, and when anyone comes or goes."""
        self._timer = DutyTimer(self, services)
        self._waiting_for_change: list[asyncio.Event] = []

    @property
    def seq(self) -> int:
        return self.room.seq

    @property
    def is_busy(self) -> bool:
        return bool(self.audience.listeners or self.watcher)

    def admits(self, token_hash: str) -> bool:
        return self.room.holder_of(token_hash) is not None

    async def change(self, order: Order) -> Change:
        shuffler = self.services.shuffler
        async with self._lock:
            change = await self._apply(
                lambda now: decide(self.room, order, self.presence, now, shuffler)
            )
            return change or Change(self.room)

    async def catch_up(self) -> None:
        async with self._lock:
            await self._read_store()

    async def refresh(self) -> None:
        """Learn what other servers have done, and who is connected to them."""
        await self.catch_up()
        self.elsewhere = await self.services.store.present_elsewhere(self.room.code)
        self._listeners_changed()

    async def play_out(self) -> None:
        await self._timer.play_out()

    async def next_change(self, until: float) -> None:
        changed = asyncio.Event()
        self._waiting_for_change.append(changed)
        await self.services.clock.wait(until, changed)

    async def admit(self, device: Device) -> None:
        if self.services.store.shared:
            await self.refresh()
        if not device.find_place(self.room):
            raise Refusal("bad_token")
        self.audience.add(device)
        self._listeners_changed(but=device)
        here, now = sorted(self.presence.members), self.services.clock.now()
        gone = {who: round(now - at, 1) for who, at in self._just_left(now).items()}
        self.audience.greet(device, self.room, here, gone, now)

    def _just_left(self, now: float) -> dict[int, float]:
        return {who: at for who, at in self._left.items() if now - at < limits.AWAY_AFTER}

    async def _write_for(self, change: Change, now: float) -> Write:
        if change.room.past != self.room.past and change.room.is_a_groups:
            await self.services.store.prolong(self.code, limits.KEPT_REPRIEVE)
        return to_write(change, now)

    async def _changes_in(self, stored: Stored | None) -> list[Change]:
        return await in_slices(changes_since(self.room, stored), self.services.clock)

    def _adopt(self, change: Change, now: float) -> None:
        before, self.room = self.room, change.room
        self.last_used = now
        if self.room.host != before.host:
            self.presence = self.presence._replace(host_seen=now)
        while self._waiting_for_change:
            self._waiting_for_change.pop().set()
        if self.audience.send_change(before, change, now):
            self._listeners_changed()
        self._timer.note(change)
        if self.watcher:
            self.watcher(self)

    def _listeners_changed(self, but: Device | None = None) -> None:
        room, members = self.room, self._announce(self.audience.members())
        (before, attended_since, host_seen, _), now = self.presence, self.services.clock.now()
        if before - members:
            self.left_at = now
            self._left = self._just_left(now) | dict.fromkeys(before - members, now)
        if before != members:
            self.presence = Presence(
                members,
                attended_since if is_attended(room, before) else now,
                now if room.host in before or not before else host_seen,
                now,
            )
            self.audience.broadcast(PresenceFrame(sorted(members)), but)
            if self.watcher:
                self.watcher(self)
        self._timer.plan()
