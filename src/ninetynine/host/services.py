"""What a host depends on: its store, workers, clock and expiry times."""

import asyncio
import logging
import random
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ninetynine.engine.shuffles import RandomShuffler, Shuffler
from ninetynine.host.clock import Clock
from ninetynine.host.slow_lane import SlowLane
from ninetynine.host.work import Workers
from ninetynine.rooms import limits
from ninetynine.store import Store

log = logging.getLogger("ninetynine.rooms")


class Expiry(NamedTuple):
    """When a host lets rooms go. Times are seconds of idleness, and may be infinite."""

    most_rooms: int = limits.ROOMS
    from_memory: float = limits.IDLE_IN_MEMORY
    from_store: float = limits.IDLE_IN_STORE
    code_rests: float = limits.CODE_RESTS
    from_strangers: float = limits.SHOWN_AFTER_LEAVING
    """Counted from when somebody was last there. After it, a code alone shows nothing."""


@dataclass
class Services:
    """What a host is handed, and all of its rooms share."""

    store: Store
    workers: Workers
    clock: Clock = field(default_factory=Clock)
    expiry: Expiry = field(default_factory=Expiry)
    shuffler: Shuffler = field(default_factory=RandomShuffler)
    luck: random.Random = field(default_factory=random.SystemRandom)
    """Seeds each choice of a bot."""
    slow_lane: SlowLane = field(default_factory=SlowLane)
    rate_limits: bool = True
    query_seconds: float = 0.25
    """The most work that a position or a score may take. It is done in slices."""
    most_people: Mapping[str, int] = field(default_factory=dict)
    """By kind of gathering, where this host can serve fewer than that kind allows."""
    changes: int = 0
    """How many this host has stored since it started."""
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for worker in self.workers:
            worker.close()
        await self.store.close()

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())
