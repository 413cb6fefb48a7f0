"""Workers for slow jobs, and fair queues for them."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from typing import NamedTuple, Protocol, TypeVar
from weakref import WeakValueDictionary

from ninetynine.bots.slices import Slices
from ninetynine.host.caller import Caller
from ninetynine.host.clock import Clock
from ninetynine.refusals import too_slow

Result = TypeVar("Result")
_SLICE_SECONDS = 0.01


class Worker(Protocol):
    """Jobs may be sent to another process. Cancelling drops one as soon as that can be done."""

    width: int
    """How many jobs it does at once."""

    async def run(self, job: Callable[[], Result]) -> Result: ...

    async def run_in_slices(
        self, job: Callable[[], Slices[Result]], report: Callable[[float], None]
    ) -> Result: ...

    def close(self) -> None: ...


class Workers(NamedTuple):
    """Kept apart, so that nothing waits behind work of a slower kind."""

    moves: Worker
    """What a table is waiting on: `hard`'s moves, and hints."""
    quick: Worker
    reviews: Worker


async def in_slices(
    work: Slices[Result],
    clock: Clock,
    report: Callable[[float], None] = lambda _: None,
    each_slice: Callable[[], AbstractContextManager[None]] = nullcontext,
    most_seconds: float = math.inf,
) -> Result:
    """On the event loop, which gets a turn between slices. Only the work's own time counts."""
    while most_seconds > 0:
        began = clock.work_seconds()
        with each_slice():
            try:
                done = next(work)
                while clock.work_seconds() < began + _SLICE_SECONDS:
                    done = next(work)
            except StopIteration as stop:
                result: Result = stop.value
                return result
        most_seconds -= clock.work_seconds() - began
        report(done)
        await asyncio.sleep(0)
    raise too_slow()


class InlineWorker:
    """On the host's own event loop."""

    width = 1

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    async def run(self, job: Callable[[], Result]) -> Result:
        return job()

    async def run_in_slices(
        self, job: Callable[[], Slices[Result]], report: Callable[[float], None]
    ) -> Result:
        return await in_slices(job(), self._clock, report)

    def close(self) -> None:
        pass


class Turns:
    """Nobody has more jobs with a worker than it can do at once, so callers take turns."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def of(self, caller: Caller) -> AsyncIterator[None]:
        async with self._queues.setdefault(caller.address, asyncio.Semaphore(self._width)):
            yield
