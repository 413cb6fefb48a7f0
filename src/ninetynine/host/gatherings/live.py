"""A gathering in memory. It changes as a room does, and then updates its tables to match."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from ninetynine.host.audience import Connection
from ninetynine.host.clock import Alarm
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower, GatheringAudience
from ninetynine.host.gatherings.tables import Tables
from ninetynine.host.live import Live
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.persistence import unexpired, unless_damaged
from ninetynine.modes.gathering.model import AnyGathering
from ninetynine.people.tokens import hashed_if_any
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import new_table_code
from ninetynine.rooms.commands import Hello
from ninetynine.store import Stored, StoreError, Write

_RETRY_SECONDS = 1.0
_STILL_DELETING = (
    "The server's storage failed partway. The deletion will be finished as soon as it works again."
)


class LiveGathering(Live[AnyGathering, Follower]):
    audience: GatheringAudience[AnyGathering]
    kind: Literal["class", "party"]
    syncs_each_change = False
    """Whether each change waits for the disk, so that no power cut can undo it."""

    def __init__(self, directory: Directory, gathering: AnyGathering, reprieve: float) -> None:
        super().__init__(gathering.code, directory.services)
        self.gathering, self._directory = gathering, directory
        self.tables = Tables(directory, self._table_changed, reprieve)
        self._unsynced = self._is_woken = self._is_closed = False
        self._alarm: Alarm | None = None
        self._wake()

    @property
    def seq(self) -> int:
        return self.gathering.seq

    @property
    def is_busy(self) -> bool:
        return bool(self.audience.listeners or self._alarm or self._lock.locked())

    async def follow(self, hello: Hello, connection: Connection, build: str) -> Follower:
        """A party's TV needs no token, nor does a class's join screen."""
        follower = Follower(
            connection, hashed_if_any(hello.token), hashed_if_any(hello.screen), build
        )
        await self._welcome(follower)
        self.audience.add(follower)
        self._listeners_changed()
        self.audience.send_news(self.gathering, self.services.clock.now(), [follower])
        return follower

    def new_table_code(self) -> str:
        return new_table_code(self.code)

    def check_room_for(self, people: int) -> None:
        """A device serves fewer people at once than a gathering can hold."""
        if people > (most := self.services.most_people.get(self.kind, people)):
            message = f"This device can host {most} people at most."
            raise Refusal("room_full", message, reason="device", most=most)

    def why_hidden(self, key_hash: str | None) -> Refusal | None:
        """None if it and its tables may be shown to whoever has that token or TV's key."""
        return Refusal("bad_token")

    def has_admitted(self, token_hash: str) -> bool:
        """Whether that token held a place here that has since been given up."""
        return False

    async def catch_up(self) -> None:
        """Does whatever is overdue, too."""
        await self.change(lambda gathering, _: gathering)

    async def refresh(self) -> None:
        """Learns what other servers have done at its tables too."""
        if self.services.store.shared:
            with suppress(Refusal):  # If a table has gone, catching up finds that out.
                await self.tables.catch_up()
        await self.catch_up()

    async def change(self, decide: Callable[[AnyGathering, float], AnyGathering]) -> None:
        """Returns once the tables show it too. What was overdue is done first.

        `decide` is given the time. It may be called more than once, and may raise `Refusal`.
        A change that has been stored stands. If the store then fails, the tables follow later.
        """

        def decide_if_open(now: float) -> AnyGathering | None:
            if self._is_closed:
                raise Refusal("room_expired")
            return self._numbered(decide(self.gathering, now), now)

        async with self._lock:
            stored = None
            self._behind |= self.services.store.shared
            try:
                await self._settle()
                if stored := await self._apply(decide_if_open):
                    await self._settle()
            except StoreError:
                self._set_alarm(self.services.clock.now() + _RETRY_SECONDS)
                if stored is None:
                    raise
                if self._is_deleting():
                    raise StoreError(_STILL_DELETING, reason="deleting") from None
            finally:
                self._send_news()

    def close(self, why: Refusal) -> None:
        self._is_closed = True
        self._set_alarm(None)
        self.tables.release()
        super().close(why)

    @abstractmethod
    async def _welcome(self, follower: Follower) -> None:
        """Raises `Refusal` for one who may not follow it."""

    @abstractmethod
    async def _advance(self) -> AnyGathering:
        """Updates the tables to their plans, and returns the gathering as it should then be."""

    @abstractmethod
    def _next_due(self) -> float | None: ...

    @abstractmethod
    def _has_news(self, live: LiveRoom) -> bool:
        """Whether what has just happened at that table needs the gathering's attention."""

    @abstractmethod
    def _send_news(self) -> None:
        """Only once it has settled, so that nobody is sent to a table before it is ready."""

    @abstractmethod
    def _count_present(self) -> None: ...

    def _last_use(self, now: float) -> float:
        return now

    def _is_deleting(self) -> bool:
        """Whether something that it has let go of may still be on the disk."""
        return False

    async def _settle(self) -> None:
        store = self.services.store
        while not self._is_closed:
            if self._behind:
                await self._read_store()
            if store.shared:
                self.elsewhere = await store.present_elsewhere(self.code)
            advanced, now = await self._advance(), self.services.clock.now()
            if (after := self._numbered(advanced, now)) is None:
                if self._unsynced:
                    await store.sync()
                    self._unsynced = False
                self._set_alarm(None if self._is_closed else self._next_due())
                return
            await self._commit(after, now)

    def _numbered(self, after: AnyGathering, now: float) -> AnyGathering | None:
        """As the next change, or None if it is none."""
        if after == self.gathering:
            return None
        return after.but(seq=self.seq + 1, used_at=self._last_use(now))

    async def _write_for(self, change: AnyGathering, now: float) -> Write:
        return Write(self.code, change.seq, now, None, change.encoded())

    async def _changes_in(self, stored: Stored | None) -> list[AnyGathering]:
        snapshot = unexpired(stored).snapshot
        with unless_damaged(self.code):
            return [self.gathering.decoded(snapshot)] if snapshot else []

    def _adopt(self, change: AnyGathering, now: float) -> None:
        self.gathering, self._unsynced = change, self.syncs_each_change

    def _listeners_changed(self) -> None:
        self._count_present()
        self._wake()

    def _table_changed(self, live: LiveRoom) -> None:
        self.audience.send_table_news(self.gathering, live.room.code)
        if self._has_news(live):
            self._wake()

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if when is None else self.services.clock.call_at(when, self._wake)

    def _wake(self) -> None:
        if not self._is_woken and not self._is_closed:
            self._is_woken = True
            self.services.spawn(self._catch_up_quietly())

    async def _catch_up_quietly(self) -> None:
        self._is_woken = False
        try:
            await self.catch_up()
        except StoreError:
            pass  # The store has said so, and an alarm is set to try again.
        except Refusal as refusal:
            self._directory.drop(self.code, refusal)
