"""Holds each address to its limits."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from ninetynine.host import limits
from ninetynine.host.clock import Clock
from ninetynine.host.limits import Rate
from ninetynine.refusals import Code, Refusal

_REMEMBERED = 20_000


class Bucket:
    __slots__ = ("_filled", "_left", "_rate")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._filled = now

    def has_room(self, now: float) -> bool:
        earned = max(0.0, now - self._filled) * self._rate.per_second
        self._left, self._filled = min(self._rate.burst, self._left + earned), now
        return self._left >= 1

    def take(self, now: float, cost: float = 1) -> bool:
        allowed = self.has_room(now)
        self._left -= allowed * cost
        return allowed

    def charge(self, cost: float) -> None:
        """For what is known only afterwards. A debt has to be waited off."""
        self._left -= cost


class Throttle:
    """Rates by address. It remembers a bounded number, forgetting the longest unseen."""

    def __init__(self, clock: Clock, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        self._buckets: OrderedDict[tuple[Rate, str], Bucket] = OrderedDict()
        self._found: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._open: Counter[tuple[str, str]] = Counter()
        self._gatherings: OrderedDict[str, dict[str, float]] = OrderedDict()

    def note_gathering(self, address: str, code: str) -> None:
        """Someone there has shown its token. A school has one address for all of its pupils."""
        gatherings = self._gatherings.setdefault(address, {})
        gatherings.pop(code, None)
        gatherings[code] = self._clock.now() + limits.GATHERING_COUNTS_FOR
        if len(gatherings) > limits.GATHERINGS_PER_ADDRESS:
            del gatherings[next(iter(gatherings))]
        self._gatherings.move_to_end(address)
        if len(self._gatherings) > _REMEMBERED:
            self._gatherings.popitem(last=False)

    def _shares(self, address: str) -> int:
        """Each class or party raises the limits of the address that uses it."""
        now = self._clock.now()
        return 1 + sum(until > now for until in self._gatherings.get(address, {}).values())

    def spend(self, rate: Rate, address: str, code: Code = "too_fast") -> None:
        cost = 1 / self._shares(address) if rate is limits.REQUESTS else 1
        if self.enabled and not self._bucket(rate, address).take(self._clock.now(), cost):
            raise Refusal(code)

    def refund(self, rate: Rate, address: str) -> None:
        self._bucket(rate, address).charge(-1)

    @contextmanager
    def guessing(self, address: str, secret: str | None) -> Iterator[None]:
        """Around the look-up of a room code, or with None of a hand-over number.

        Past the limit, right guesses are refused too, or the refusals would give them away. A code
        that this address has already found stays open, so one pupil cannot lock out the class.
        """
        if not self.enabled:
            yield
            return
        bucket = self._bucket(limits.WRONG_GUESSES, address)
        if (address, secret) not in self._found and not bucket.has_room(self._clock.now()):
            raise Refusal("too_fast")
        try:
            yield
        except Refusal as refusal:
            if refusal.code in ("unknown_room", "bad_pin"):
                bucket.charge(1)
            raise
        if secret is not None:
            self.remember(address, secret)

    def remember(self, address: str, code: str) -> None:
        self._found[address, code] = None
        self._found.move_to_end((address, code))
        if len(self._found) > _REMEMBERED:
            self._found.popitem(last=False)

    @contextmanager
    def working(self, address: str) -> Iterator[None]:
        """Around work on the event loop whose cost the client chooses, such as reading rules."""
        bucket = self._bucket(limits.WORK_MILLISECONDS, address)
        if self.enabled and not bucket.has_room(self._clock.now()):
            raise Refusal("too_fast")
        began = self._clock.work_seconds()
        try:
            yield
        finally:
            bucket.charge(1000 * (self._clock.work_seconds() - began))

    def waiting(self, address: str, lane: str) -> AbstractContextManager[None]:
        """Around waiting for a worker."""
        self.spend(limits.ANALYSES, address)
        return self._holding(f"analyses ({lane})", address, limits.ANALYSES_PER_ADDRESS)

    def socket(self, address: str) -> AbstractContextManager[None]:
        return self._holding("sockets", address, limits.SOCKETS_PER_ADDRESS * self._shares(address))

    def connection(self, address: str) -> AbstractContextManager[None]:
        most = limits.CONNECTIONS_PER_ADDRESS * self._shares(address)
        return self._holding("connections", address, most)

    @contextmanager
    def _holding(self, what: str, address: str, most: int) -> Iterator[None]:
        key = (what, address)
        if self.enabled and self._open[key] >= most:
            raise Refusal("too_fast", f"This address has too many {what} open.")
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]

    def _bucket(self, rate: Rate, address: str) -> Bucket:
        key = (rate, address)
        if key not in self._buckets:
            self._buckets[key] = Bucket(rate, self._clock.now())
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)
        self._buckets.move_to_end(key)
        return self._buckets[key]
