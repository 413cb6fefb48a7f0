"""Whole evenings on a host with no transport, whose clock jumps from one alarm to the next."""

import asyncio
import random
from contextlib import suppress

import msgspec

from ninetynine.bots import make_bot
from ninetynine.host import Host, InlineWorker, Workers
from ninetynine.modes.party.commands import StartEvening
from ninetynine.protocol.frames import StateFrame
from ninetynine.protocol.gatherings import JoinGathering, NewGathering
from ninetynine.protocol.parties import PartyFrame, RunParty
from ninetynine.refusals import Refusal
from ninetynine.rooms.commands import Draw, Hello, Play, Predict
from ninetynine.store.memory import MemoryStore
from tests.support.clocks import ManualClock
from tests.support.seeding import seeded_services

SECONDS_A_TURN = 3
WRONG_CALLS = 0.1


class Guest:
    """Follows the party as its page does. It is `holding` while it has cards that it can see."""

    def __init__(self, host, token, level, seed):
        self._host, self._clock, self._token = host, host.services.clock, token
        self._bot, self._luck = make_bot(level, seed), random.Random(seed)
        self._session = self._sitting = self._state = self._thinking = self._since = None
        self.party, self.holding, self._opens_at = None, 0.0, 0.0

    def send_frame(self, frame):
        now = self._clock.now()
        if isinstance(frame, PartyFrame):
            self.party = frame
            if frame.table != self._sitting:
                self._sitting, self._state = frame.table, None
                self._opens_at = now + frame.programme.opens_in
                self._host.services.spawn(self._change_table())
        elif isinstance(frame, StateFrame) and self._sitting:
            self._state = frame
            self._plan()
        if self._since is not None:
            self.holding += max(0.0, now - self._since)
        has_hand = self._state and self._state.phase == "playing" and self._state.view.hand
        self._since = max(now, self._opens_at) if has_hand else None

    def hang_up(self):
        pass

    probe = hang_up

    async def _change_table(self):
        if self._session:
            self._session.close()
        code = self._sitting
        self._session = code and await self._host.connect(code, Hello(self._token), self)

    def _plan(self):
        state = self._state
        may_predict = state.predicting and state.predicting.seat is None
        if not self._thinking and state.view and (state.view.legal or may_predict):
            # A turn starts once the twist, or a stuck hand, has been shown.
            opens = max(
                self._clock.now(), self._host.directory.rooms[self._sitting].room.turn_opens
            )
            self._thinking = self._clock.call_at(
                opens + SECONDS_A_TURN, lambda: self._host.services.spawn(self._act())
            )

    async def _act(self):
        state, self._thinking = self._state, None
        with suppress(Refusal):
            if state and state.view.legal:
                game = self._host.directory.rooms[self._sitting].room.game
                move = self._bot.choose(game.view(state.seat))
                said = move.total + (self._luck.random() < WRONG_CALLS)
                await self._session.handle(
                    Play(state.seq, move.text, (said,) * bool(state.practice))
                )
                if game.rules.draw == "manual":
                    await self._session.handle(Draw())
            elif state and state.predicting:
                seats = [seat for seat, is_in in enumerate(state.view.in_round) if is_in]
                await self._session.handle(Predict(state.seq, self._luck.choice(seats)))


class Meter:
    """A line that counts the bytes sent down it."""

    sent = 0

    def send_frame(self, frame):
        self.sent += len(msgspec.json.encode(frame))


async def new_party(seed):
    clock = ManualClock()
    workers = Workers(*[InlineWorker(clock)] * 3)
    host = Host(seeded_services(MemoryStore(), workers, clock, seed=seed))
    await host.open()
    return host, await host.ask(NewGathering("Friday", "party"))


async def bytes_to_admit(count):
    """To the host, a TV and every guest, as they come one by one."""
    (host, made), meter = await new_party(0), Meter()
    for token in (made.token, None):
        await host.follow(made.code, Hello(token), meter)
    for number in range(count):
        joined = await host.ask(JoinGathering(made.code, f"Guest {number}"))
        await host.follow(made.code, Hello(joined.token), meter)
        await asyncio.sleep(0)
    await host.close()
    return meter.sent


async def evening_of(levels, seed, **choices):
    """Returns its guests, the party as it ended, and how long it took."""
    host, made = await new_party(seed)
    clock, guests = host.services.clock, []
    live = await host.directory.find_gathering(made.code)
    await live.change(lambda party, _: party.but(salt=f"{seed}"))  # Its lots are drawn from this.
    for number, level in enumerate(levels):
        joined = await host.ask(JoinGathering(made.code, f"Guest {number}"))
        guests.append(Guest(host, joined.token, level, 1000 * seed + number))
        await host.follow(made.code, Hello(joined.token), guests[-1])
    began = clock.now()
    await host.ask(RunParty(made.code, made.token, StartEvening(**choices)))
    while live.gathering.is_under_way:
        changes = None
        while changes != host.services.changes:
            changes = host.services.changes
            for _ in range(8):
                await asyncio.sleep(0)
        if live.gathering.is_under_way:
            clock.advance(clock.until_next_alarm())
    await host.close()
    return guests, live.gathering, clock.now() - began
