"""Whole lessons on a host with SQLite and a clock that is hurried along.

python -m benchmarks.classes.lessons
"""

import asyncio
import random
import tempfile
import time
from statistics import median

import msgspec

from ninetynine.host import Host, InlineWorker, Services, Workers
from ninetynine.modes.classroom import stored
from ninetynine.modes.classroom.commands import Enrol, StartLesson
from ninetynine.protocol import classes
from ninetynine.protocol.frames import StateFrame
from ninetynine.protocol.gatherings import JoinGathering, NewGathering
from ninetynine.refusals import Refusal
from ninetynine.rooms.commands import Hello, Play
from ninetynine.store import Write, store_at
from tests.support.clocks import ManualClock

SECONDS_A_TURN, MINUTES, WEEKS, PAIRS = 5, 15, 200, 3
TICK = 0.25


class Pupil:
    """Follows the class from table to table, as the page does, and gets four in five right."""

    def __init__(self, host, token, luck):
        self._host, self._token, self._luck = host, token, luck
        self._table = self._sitting = self._session = self._state = self._due = None

    def send_frame(self, frame):
        if isinstance(frame, classes.PupilFrame):
            self._table = frame.table
        elif isinstance(frame, StateFrame):
            self._state = frame

    def hang_up(self):
        pass

    probe = hang_up

    def leave(self):
        if self._session:
            self._session.close()
        self._session = self._state = self._due = None

    async def tick(self, now):
        if self._table != self._sitting:
            self.leave()
            self._sitting = self._table
            self._session = self._table and await self._host.connect(
                self._table, Hello(self._token), self
            )
        state = self._state
        if not (self._session and state.view and state.view.legal):
            self._due = None
        elif self._due is None:
            room = self._host.directory.rooms[self._table].room
            self._due = max(now, room.turn_starts) + SECONDS_A_TURN  # After a stuck hand's moment.
        elif now >= self._due:
            move, self._due = self._luck.choice(state.view.legal), None
            said = move.total + (self._luck.random() > 0.8)
            try:
                await self._session.handle(Play(state.seq, move.text, (said,)))
            except Refusal as refusal:
                assert refusal.code in ("stale", "wrong_phase", "not_seated"), refusal


class School:
    def __init__(self, folder):
        self.clock = ManualClock()
        workers = Workers(*[InlineWorker(self.clock)] * 3)
        self.store = store_at(f"{folder}/school.sqlite3")
        self.host = Host(Services(self.store, workers, self.clock))

    async def new_class(self, pupils, level=4):
        made = await self.host.ask(NewGathering("Year 3", "class", level))
        names = [f"P{number}" for number in range(pupils)]
        await self.host.ask(classes.Teach(made.code, made.token, Enrol(names)))
        return made, names

    async def lesson(self, made, names, seed):
        """Returns the CPU time that it took."""
        began, pupils, following = time.process_time(), [], []
        for name in names:
            joined = await self.host.ask(JoinGathering(made.code, name))
            pupils.append(Pupil(self.host, joined.token, random.Random(f"{seed} {name}")))
            following.append(await self.host.follow(made.code, Hello(joined.token), pupils[-1]))
        await self.host.ask(classes.Teach(made.code, made.token, StartLesson(MINUTES)))
        for _ in range(round(60 * MINUTES / TICK) + 4):
            for pupil in pupils:
                await pupil.tick(self.clock.now())
            self.clock.advance(TICK)
            for _ in range(12):
                await asyncio.sleep(0)
        for each in following:
            each.close()
        return time.process_time() - began

    async def report(self, made):
        return await self.host.ask(classes.GetReport(made.code, made.token))

    async def age(self, made, weeks):
        """As if its last lesson had been given again each week."""
        live = self.host.directory.gatherings[made.code]
        await live.catch_up()
        gathering = live.gathering
        for number in range(gathering.lessons + 1, weeks + 1):
            gathering = gathering.with_lesson(number=number).but(
                lessons=number, seq=gathering.seq + 1
            )
            entry, snapshot = stored.entry_for(gathering.lesson), gathering.encoded()
            assert await self.store.append(
                Write(made.code, gathering.seq, self.clock.now(), entry, snapshot)
            )
        self.host.directory.drop(made.code, Refusal("room_expired"))


async def main(folder):
    school = School(folder)
    await school.host.open()
    for level in range(1, 8):
        made, names = await school.new_class(30, level)
        await school.lesson(made, names, level)
        asked = [each.asked for each in (await school.report(made)).people]
        print(f"From level {level}: {min(asked)} to {max(asked)} sums each, median {median(asked)}")

    ratios = []
    for pair in range(PAIRS):
        (young, names), (old, _) = await school.new_class(60), await school.new_class(60)
        await school.lesson(old, names, pair)
        await school.age(old, WEEKS - 1)
        first, last = await school.lesson(young, names, pair), await school.lesson(old, names, pair)
        ratios.append(last / first)
    print(
        f"CPU for a lesson of 60 in week {WEEKS}, over week 1:", *(f"{each:.2f}" for each in ratios)
    )
    began = time.perf_counter()
    size = len(msgspec.json.encode(await school.report(old)))
    print(f"The report of {WEEKS} lessons: {time.perf_counter() - began:.2f} s, {size // 1000} kB")
    await school.host.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
