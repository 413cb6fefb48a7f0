"""A room in memory: its ledger, who is connected, and the alarm for its next duty."""

import asyncio
from contextlib import nullcontext, suppress

from ninetynine.bots import make_bot
from ninetynine.engine import View
from ninetynine.rooms import duties, frames, playing
from ninetynine.rooms.audience import Audience, Listener
from ninetynine.rooms.clock import Alarm
from ninetynine.rooms.ledger import Ledger
from ninetynine.rooms.model import Change, Moving, Room
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.seating import STAND_IN
from ninetynine.rooms.services import Services

_RETRY_SECONDS = 1.0


class LiveRoom:
    def __init__(self, room: Room, services: Services) -> None:
        self.services = services
        self.ledger = Ledger(room, services, self._tell)
        self.audience = Audience()
        self.present: frozenset[int] = frozenset()
        """Members with a socket open, on this server or another."""
        self.last_used = self._host_seen = services.clock.now()
        self._here = self.elsewhere = self.present
        self._alarm: Alarm | None = None
        self._on_duty = False
        self._not_before = 0.0
        self._bot_moves_in_a_row = 0
        self._attended_since = 0.0
        self._waiting_for_change: list[asyncio.Event] = []

    @property
    def room(self) -> Room:
        return self.ledger.room

    async def admit(self, listener: Listener, **greeting: object) -> None:
        if self.services.store.shared:
            await self.refresh()
        self.audience.admit(listener, self.room)
        self._count_heads(but=listener)
        now = self.services.clock.now()
        self.audience.greet(listener, self.room, now, here=sorted(self.present), **greeting)

    def release(self, listener: Listener) -> None:
        if listener in self.audience.listeners:
            self.audience.listeners.remove(listener)
        self.last_used = self.services.clock.now()
        self._count_heads()

    def close(self, why: Refusal) -> None:
        for listener in self.audience.listeners[:]:
            self.audience.dismiss(listener, why)
        self._count_heads()

    async def refresh(self) -> None:
        """Learn what other servers have done, and who is connected to them."""
        await self.ledger.catch_up()
        self.elsewhere = await self.services.store.present_elsewhere(self.room.code)
        self._count_heads()

    async def next_change(self, until: float) -> None:
        changed = asyncio.Event()
        self._waiting_for_change.append(changed)
        await self.services.clock.wait(until, changed)

    def _tell(self, before: Room, change: Change) -> None:
        now = self.last_used = self.services.clock.now()
        if change.room.host != before.host:
            self._host_seen = now
        if isinstance(step := change.step, Moving):
            self._bot_moves_in_a_row = 0 if step.by == "person" else self._bot_moves_in_a_row + 1
        while self._waiting_for_change:
            self._waiting_for_change.pop().set()
        if self.audience.tell_change(before, change, now):
            self._count_heads()
        self.plan()

    def _count_heads(self, but: Listener | None = None) -> None:
        room, here = self.room, self.audience.members()
        if here != self._here:
            self._here = here
            self.services.store.announce(room.code, here)
        before, self.present = self.present, here | self.elsewhere
        if before != self.present:
            self.audience.tell_all(frames.presence_frame(self.present), but)
            if room.host in before or not before:
                self._host_seen = self.services.clock.now()
            if not duties.is_attended(room, before):
                self._attended_since = self.services.clock.now()
        self.plan()

    def plan(self) -> None:
        """Set the alarm for the next duty. With nobody connected here, there is none."""
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if self.audience.listeners and not self._on_duty and (duty := self._next_duty()):
            self._alarm = self.services.clock.call_at(max(duty.when, self._not_before), self._wake)

    def _next_duty(self) -> duties.Duty | None:
        turn = duties.turn_duty(self.room, self.present, self._attended_since)
        host = duties.host_duty(self.room, self.present, self._host_seen)
        return min(turn, host) if turn and host else turn or host

    def _wake(self) -> None:
        self._on_duty = True
        self.services.spawn(self._do_duty())

    async def _do_duty(self) -> None:
        clock, room, duty = self.services.clock, self.room, self._next_duty()
        try:
            if duty is not None and duty.when <= clock.now():
                move, choices = await self._think(room, duty)
                lane = self.services.slow_lane
                is_slow = move and lane.is_for(self._bot_moves_in_a_row, choices)
                async with lane.turn() if is_slow else nullcontext():
                    # Whatever happened meanwhile, here or on another server, wins.
                    await self.ledger.change(
                        lambda latest: self._carry_out(duty, move) if latest is room else None
                    )
        except Refusal:
            self._not_before = clock.now() + _RETRY_SECONDS
        finally:
            self._on_duty = False
        self.plan()

    async def _think(self, room: Room, duty: duties.Duty) -> tuple[str, int]:
        """The move to make, if the duty needs one, and how many it was chosen from."""
        game, member = room.game, room.on_turn
        if duty.kind not in ("bot", "clock") or game is None or member is None:
            return "", 0
        level, view = member.bot or STAND_IN, game.view(game.turn)
        if level == "hard":
            with suppress(Refusal):  # A weaker move is better than a stuck table.
                return await self.services.thinkers.run(_choose_move, level, view), len(view.legal)
            level = STAND_IN
        return _choose_move(level, view), len(view.legal)

    def _carry_out(self, duty: duties.Duty, move: str) -> Change | None:
        room, now = self.room, self.services.clock.now()
        if duty != self._next_duty():
            return None
        if duty.kind == "host":
            return Change(room.changed(host=duties.rightful_host(room, self.present)))
        if duty.kind == "rewind":
            return Change(room.changed(turn_starts=now))
        return playing.move(room, move, duty.kind, now, self.services.shuffler)


def _choose_move(level: str, view: View) -> str:
    return make_bot(level).choose(view).text
