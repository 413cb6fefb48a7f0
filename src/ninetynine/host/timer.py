"""Wakes a room for what falls due: a bot's move, a turn that has run out, a host to stand in."""

import asyncio
from contextlib import nullcontext
from functools import partial
from typing import Protocol

from ninetynine.bots import make_bot
from ninetynine.engine import Move, View
from ninetynine.host.clock import Alarm
from ninetynine.host.room_audience import RoomAudience
from ninetynine.host.services import Services, log
from ninetynine.refusals import Refusal
from ninetynine.rooms import limits
from ninetynine.rooms.duties import Duty, Presence, is_attended, next_duty
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.orders import DutyDue, Order
from ninetynine.rooms.seating import STAND_IN
from ninetynine.rooms.steps import Moving

_RETRY_SECONDS = 1.0
_QUICK_LEVELS = ("random", "easy", "medium")


class _Live(Protocol):
    room: Room
    presence: Presence
    audience: RoomAudience

    async def change(self, order: Order) -> Change: ...


class DutyTimer:
    __slots__ = (
        "_alarm", "_bot_moves_in_a_row", "_live", "_not_before", "_on_duty", "_probing",
        "_services",
    )  # fmt: skip

    def __init__(self, live: _Live, services: Services) -> None:
        self._live = live
        self._services = services
        self._alarm: Alarm | None = None
        self._probing: Alarm | None = None
        self._on_duty = False
        self._not_before = 0.0
        self._bot_moves_in_a_row = 0

    def note(self, change: Change) -> None:
        if isinstance(step := change.step, Moving):
            self._bot_moves_in_a_row = 0 if step.by == "person" else self._bot_moves_in_a_row + 1
        if change.room.mode.run_by:
            self._probe_if_silent(change.room)
        self.plan()

    def _probe_if_silent(self, room: Room) -> None:
        """A sleeping device's socket looks open until the next heartbeat, too late."""

        def probe() -> None:
            for listener in self._live.audience.on_turn(room):
                listener.connection.probe()

        if self._probing:
            self._probing.cancel()
        self._probing = self._services.clock.call_at(room.turn_opens + limits.PROBED_AFTER, probe)

    def plan(self) -> None:
        """Set the alarm for the next duty. With nobody connected here, there is none."""
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        live = self._live
        if self._on_duty or not live.audience.listeners:
            return
        if duty := next_duty(live.room, live.presence):
            self._alarm = self._services.clock.call_at(max(duty.when, self._not_before), self._wake)

    def _wake(self) -> None:
        self._on_duty = True
        self._services.spawn(self._do_duty())

    async def play_out(self) -> None:
        """Hurries along a game that only bots are still in, and that nobody is watching."""
        live = self._live
        for _ in range(limits.MOVES_PLAYED_OUT):
            room, duty = live.room, next_duty(live.room, live.presence)
            is_watched = live.audience.listeners or live.presence.members
            if is_watched or not (duty and duty.kind == "bot" and is_attended(room, frozenset())):
                return
            await self._carry_out(room, duty)
            await asyncio.sleep(0)

    async def _carry_out(self, room: Room, duty: Duty) -> None:
        lane = self._services.slow_lane
        move, choices = await self._think(room, duty)
        is_slow = move and lane.is_for(self._bot_moves_in_a_row, choices)
        async with lane.turn(self._services.clock) if is_slow else nullcontext():
            await self._live.change(DutyDue(room.seq, duty, move))

    async def _do_duty(self) -> None:
        clock, room = self._services.clock, self._live.room
        duty = next_duty(room, self._live.presence)
        try:
            if duty is not None and duty.when <= clock.now():
                await self._carry_out(room, duty)
        except Refusal:
            self._not_before = clock.now() + _RETRY_SECONDS
        finally:
            self._on_duty = False
        self.plan()

    async def _think(self, room: Room, duty: Duty) -> tuple[str, int]:
        """The move to make, if the duty needs one, and how many it was chosen from."""
        game, member = room.game, room.on_turn
        if duty.kind not in ("bot", "clock") or game is None or member is None:
            return "", 0
        level, view = member.bot or STAND_IN, game.view(game.turn)
        seed = self._services.luck.getrandbits(32)
        choose = room.mode.own_bot(member, seed) or partial(_move_of, level, seed)
        if level not in _QUICK_LEVELS:
            try:
                move = await self._services.workers.moves.run(partial(choose, view))
                return move.text, len(view.legal)
            except Refusal:
                pass
            except Exception as error:  # Only its kind is logged: its text could quote a hand.
                log.error("The hard bot failed in room %s (%s)", room.code, type(error).__name__)
            choose = partial(_move_of, STAND_IN, seed)  # A weaker move beats a stuck table.
        return choose(view).text, len(view.legal)


def _move_of(level: str, seed: int, view: View) -> Move:
    return make_bot(level, seed).choose(view)
