"""A gathering in memory. It changes as a room does, and then brings its tables into line."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic

from ninetynine.modes.gathering.model import Kind
from ninetynine.modes.gathering.stored import decode_gathering
from ninetynine.modes.gathering.stored import encode_gathering
from ninetynine.host.clock import Alarm
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower, Followers
from ninetynine.host.gatherings.tables import Tables
from ninetynine.host.persistence import unexpired
from ninetynine.host.persistence import unless_damaged
from ninetynine.host.live_room import LiveRoom
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import new_code
from ninetynine.store import Stored, StoreError, Write

# Nobody types a table's code, so it leaves the short ones to those who must.
new_table_code = partial(new_code, 5)
_RETRY_SECONDS = 1.0
_STILL_DELETING = (
    "The server's storage failed partway. The deletion will be finished as soon as it works again."
)


class LiveGathering(ABC, Generic[Kind]):
    audience: Followers[Kind]
    is_precious = False
    """Whether each change waits for the disk, so that no power cut can undo it."""

    def __init__(
        self, directory: Directory, code: str, found: Stored, shape: type[Kind], reprieve: float
    ) -> None:
        self._directory, self._services, self._shape = directory, directory.services, shape
        with unless_damaged(code):
            self.gathering = decode_gathering(found.snapshot or b"", shape)
        self.last_used = self._services.clock.now()
        self.elsewhere = frozenset[int]()
        self.tables = Tables(directory, self._hear_of, reprieve)
        self._lock = asyncio.Lock()
        self._behind = self._unsynced = self._is_woken = self._is_closed = False
        self._alarm: Alarm | None = None
        self._wake()

    @property
    def seq(self) -> int:
        return self.gathering.seq

    @property
    def is_busy(self) -> bool:
        return bool(self.audience.followers or self._alarm or self._lock.locked())

    def admit(self, follower: Follower) -> None:
        self.audience.admit(follower)
        self._note_followers()
        self.audience.tell(self.gathering, self._services.clock.now(), [follower])

    def release(self, follower: Follower) -> None:
        if follower in self.audience.followers:
            self.audience.followers.remove(follower)
        self._note_followers()

    def why_hidden(self, key_hash: str | None) -> Refusal | None:
        """None if it and its tables may be shown to whoever has that token or TV's key."""
        return Refusal("bad_token")

    async def attend(self) -> None:
        await self.change(lambda gathering, _: gathering)

    async def catch_up(self) -> None:
        await self.attend()

    async def refresh(self) -> None:
        """Learns what other servers have done at its tables too."""
        if self._services.store.shared:
            with suppress(Refusal):  # If a table has gone, attending finds that out.
                await self.tables.catch_up()
        await self.attend()

    async def change(self, decide: Callable[[Kind, float], Kind]) -> None:
        """Returns once the tables show it too. What was overdue is done first.

        `decide` is given the time. It may be called more than once, and may raise `Refusal`.
        A change that has been stored stands. If the store then fails, the tables follow later.
        """
        async with self._lock:
            is_stored = False
            self._behind |= self._services.store.shared
            try:
                await self._settle()
                while True:
                    self._check_there()
                    decided = decide(self.gathering, self._services.clock.now())
                    if decided == self.gathering:
                        return
                    is_stored = await self._store(decided)
                    await self._settle()
                    if is_stored:
                        return
            except StoreError:
                self._set_alarm(self._services.clock.now() + _RETRY_SECONDS)
                if not is_stored:
                    raise
                if self._is_deleting():
                    raise StoreError(_STILL_DELETING, reason="deleting") from None
            finally:
                self._tell()

    def close(self, why: Refusal) -> None:
        self._is_closed = True
        self._set_alarm(None)
        self.tables.release()
        for follower in self.audience.followers[:]:
            self.audience.dismiss(follower, why)

    def _check_there(self) -> None:
        if self._is_closed:
            raise Refusal("room_expired")

    @abstractmethod
    async def _advance(self) -> Kind:
        """Brings the tables into line, and returns the gathering as it should then be."""

    @abstractmethod
    def _next_due(self) -> float | None: ...

    @abstractmethod
    def _has_news(self, live: LiveRoom) -> bool:
        """Whether what has just happened at that table needs the gathering's attention."""

    @abstractmethod
    def _tell(self) -> None:
        """Only once it has settled, so that nobody is sent to a table before it is ready."""

    async def _entry_for(self, after: Kind) -> tuple[bytes | None, int]:
        """A step to store with this change, and the first step to keep."""
        return None, 0

    def _note_followers(self) -> None:
        return

    def _last_use(self, now: float) -> float:
        return now

    def _is_deleting(self) -> bool:
        """Whether something that it has let go of may still be on the disk."""
        return False

    async def _settle(self) -> None:
        while not self._is_closed:
            if self._behind:
                await self._read_news()
            after = await self._advance()
            if after == self.gathering:
                if self._unsynced:
                    await self._services.store.sync()
                    self._unsynced = False
                self._set_alarm(None if self._is_closed else self._next_due())
                return
            await self._store(after)

    async def _store(self, decided: Kind) -> bool:
        """False if another server was first, and then this copy is behind."""
        now = self._services.clock.now()
        after = decided.but(seq=self.seq + 1, used_at=self._last_use(now))
        entry, keep_from = await self._entry_for(after)
        write = Write(after.code, after.seq, now, entry, encode_gathering(after), keep_from)
        self._behind = True  # Stays so if the append fails or its answer is lost.
        if await self._services.store.append(write):
            self._behind, self._unsynced, self.gathering = False, self.is_precious, after
            self._services.changes += 1
        return not self._behind

    async def _read_news(self) -> None:
        code = self.gathering.code
        found = unexpired(await self._services.store.read(code, after=self.seq))
        if found.snapshot:
            with unless_damaged(code):
                self.gathering = decode_gathering(found.snapshot, self._shape)
        self._behind = False

    def _hear_of(self, live: LiveRoom) -> None:
        self.audience.tell_of_table(self.gathering, live.room.code)
        if self._has_news(live):
            self._wake()

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if when is None else self._services.clock.call_at(when, self._wake)

    def _wake(self) -> None:
        if not self._is_woken and not self._is_closed:
            self._is_woken = True
            self._services.spawn(self._attend_quietly())

    async def _attend_quietly(self) -> None:
        self._is_woken = False
        try:
            await self.attend()
        except StoreError:
            pass  # The store has said so, and an alarm is set to try again.
        except Refusal as refusal:
            self._directory.drop(self.gathering.code, refusal)
