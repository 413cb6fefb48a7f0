"""A clock that does not jump when the time of day is set."""

import asyncio
import sys
import time
from collections.abc import Callable
from typing import Protocol

from ninetynine.rooms.limits import DAY

# How much faster or slower than real time it may run, to meet a wall clock that has been set.
_SLEW = 0.05


class Alarm(Protocol):
    def cancel(self) -> None: ...


def _uptime() -> float:
    """Unlike `time.monotonic` on Linux and macOS, it counts the time spent asleep."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class Clock:
    """The time of day, since stored deadlines outlive the process. Tests bring their own.

    It does not jump when the wall clock is set, but drifts towards it, and it never goes back.
    """

    def __init__(
        self, wall: Callable[[], float] = time.time, uptime: Callable[[], float] = _uptime
    ) -> None:
        self._wall, self._uptime = wall, uptime
        self._read_at = uptime()
        self._offset = wall() - self._read_at

    def now(self) -> float:
        before, self._read_at = self._read_at, self._uptime()
        most = _SLEW * (self._read_at - before)
        self._offset += max(-most, min(self._wall() - self._read_at - self._offset, most))
        return self._read_at + self._offset

    def catch_up(self) -> float:
        """Jumps to a wall clock that is ahead, and returns how far. For when no deadline runs."""
        jump = max(0.0, self._wall() - self._uptime() - self._offset)
        self._offset += jump
        return jump

    def resume_from(self, stored: float) -> None:
        """Starts no earlier than the last host stopped, unless that one's date was plain wrong."""
        if 0 < (ahead := stored - self.now()) <= DAY:
            self._offset += ahead

    def work_seconds(self) -> float:
        """Rises by the time that this host's own work takes."""
        return time.thread_time()

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0.0, when - self.now()), callback)

    async def wait(self, until: float, event: asyncio.Event) -> None:
        """Until that time, or sooner if the event is set."""
        alarm = self.call_at(until, event.set)
        try:
            await event.wait()
        finally:
            alarm.cancel()
