"""The time on a device. While it has guests, it stands still whenever their host is away."""

import math
import time
from collections.abc import Callable

from ninetynine.host.clock import Alarm, Clock

BEAT_LASTS = 2.0
"""How long it runs on after the page was last heard from."""
GUESTS_AWAITED = 5 * 60
LONGEST_BREAK = 60 * 60
_SLOWEST_RETRY = 0.5
_NOTICEABLE = 1.0


class DeviceClock(Clock):
    """It falls behind the time of day by each break, and catches up once the guests have gone."""

    def __init__(
        self,
        stopped_at: float | None = None,
        wall: Callable[[], float] = time.time,
        uptime: Callable[[], float] = time.monotonic,
    ) -> None:
        """`stopped_at` is where the last worker's clock stood, if it had guests."""
        super().__init__(wall, uptime)
        self._behind, self._runs_until, self._guests_seen = 0.0, math.inf, -math.inf
        if stopped_at is not None and 0 <= wall() - stopped_at < LONGEST_BREAK:
            self._behind, self._guests_seen = wall() - stopped_at, stopped_at
            self._runs_until = wall()

    @property
    def has_company(self) -> bool:
        return self._runs_until < math.inf

    @property
    def is_overdue(self) -> bool:
        """Whether the breaks have been too long for the same sitting to go on."""
        return self._behind > LONGEST_BREAK

    def beat(self, has_guests: bool) -> bool:
        """The page is awake. Returns whether that ends a break that countdowns would show."""
        real = self._real()
        stood = max(0.0, real - self._runs_until)
        self._behind += stood
        self._runs_until = real + BEAT_LASTS
        if has_guests:
            self._guests_seen = self.now()
        elif self.now() > self._guests_seen + GUESTS_AWAITED:
            self._behind, self._runs_until = 0.0, math.inf
        return stood > _NOTICEABLE

    def now(self) -> float:
        return min(self._real(), self._runs_until) - self._behind

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        """An alarm that rings during a break is set again, which must not become a busy loop."""
        is_standing = self._real() > self._runs_until and when > self.now()
        return super().call_at(
            max(when, self.now() + _SLOWEST_RETRY) if is_standing else when, callback
        )

    def work_seconds(self) -> float:
        return time.perf_counter()  # A browser does not say how much CPU time has been used.

    def _real(self) -> float:
        self.catch_up()  # A browser's steady clock may stand still while the device sleeps.
        return super().now()
