"""A room, a class or a party in memory. Each changes one way: decide, store, then send."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ninetynine.host.audience import AnyListener, Audience
from ninetynine.host.services import Services
from ninetynine.refusals import Refusal
from ninetynine.store import Stored, Write

Change = TypeVar("Change")


class Live(ABC, Generic[Change, AnyListener]):
    audience: Audience[AnyListener]

    def __init__(self, code: str, services: Services) -> None:
        self.code, self.services = code, services
        self.last_used = services.clock.now()
        self.elsewhere = self._here = frozenset[int]()
        """Who is connected to other servers."""
        self._behind = False
        """Whether the store may hold changes that this copy lacks."""
        self._lock = asyncio.Lock()

    @property
    @abstractmethod
    def seq(self) -> int: ...

    @property
    @abstractmethod
    def is_busy(self) -> bool:
        """Whether it must stay in memory."""

    @abstractmethod
    def admits(self, token_hash: str) -> bool: ...

    @abstractmethod
    async def catch_up(self) -> None:
        """Learns what other servers have stored."""

    def release(self, listener: AnyListener) -> None:
        self.audience.remove(listener)
        self.last_used = self.services.clock.now()
        self._listeners_changed()

    def close(self, why: Refusal) -> None:
        for listener in self.audience.listeners[:]:
            self.audience.dismiss(listener, why)
        self._listeners_changed()

    async def _apply(self, decide: Callable[[float], Change | None]) -> Change | None:
        """With the lock held. It is decided again if another server changes things first."""
        while True:
            if self._behind:
                await self._read_store()
                await self._settle()
            now = self.services.clock.now()
            try:
                change = decide(now)
            except Refusal:
                if self.services.store.shared and await self._read_store():
                    await self._settle()
                    continue  # It was refused on an old copy.
                raise
            if change is None or await self._commit(change, now):
                return change

    async def _commit(self, change: Change, now: float) -> bool:
        """False if another server was first."""
        write = await self._write_for(change, now)
        self._behind = True  # Stays so if the append fails or its answer is lost.
        if not await self.services.store.append(write):
            return False
        self._behind = False
        self.services.changes += 1
        self._adopt(change, now)
        return True

    async def _read_store(self) -> bool:
        """Returns whether there was anything new."""
        seq, self._behind = self.seq, True
        changes = await self._changes_in(await self.services.store.read(self.code, after=seq))
        self._behind = False
        for change in changes:
            self._adopt(change, self.services.clock.now())
        return self.seq != seq

    def _announce(self, here: frozenset[int]) -> frozenset[int]:
        """Tells other servers who is connected to this one. Returns who is connected to any."""
        if here != self._here:
            self._here = here
            self.services.store.announce(self.code, here)
        return here | self.elsewhere

    async def _settle(self) -> None:
        """Does whatever must be done before anything is decided."""
        return

    @abstractmethod
    async def _write_for(self, change: Change, now: float) -> Write: ...

    @abstractmethod
    async def _changes_in(self, stored: Stored | None) -> Sequence[Change]: ...

    @abstractmethod
    def _adopt(self, change: Change, now: float) -> None: ...

    @abstractmethod
    def _listeners_changed(self) -> None: ...
