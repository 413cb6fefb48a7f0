import asyncio
import logging
import os
from collections.abc import Coroutine
from dataclasses import dataclass, field

from ninetynine.engine.shuffles import RandomShuffler, Shuffler
from ninetynine.rooms import limits
from ninetynine.rooms.clock import Clock
from ninetynine.rooms.slow_lane import SlowLane
from ninetynine.rooms.store import Store
from ninetynine.rooms.workers import Workers

log = logging.getLogger("ninetynine.rooms")
_THINKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


@dataclass
class Services:
    """What all of a server's rooms share."""

    store: Store
    clock: Clock = field(default_factory=Clock)
    shuffler: Shuffler = field(default_factory=RandomShuffler)
    thinkers: Workers = field(default_factory=lambda: Workers(_THINKERS, 2000, limits.THINKING))
    """For what a table is waiting on: `hard`'s moves, and hints."""
    analysts: Workers = field(default_factory=lambda: Workers(1, 64, limits.ANALYSING))
    """For longer jobs, kept apart so that they never delay a move."""
    slow_lane: SlowLane = field(default_factory=SlowLane)
    changes: int = 0
    """How many this server has stored since it started."""
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.thinkers.close()
        self.analysts.close()
        await self.store.close()

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())
