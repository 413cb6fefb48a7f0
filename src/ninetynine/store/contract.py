"""What every store promises. `tests/store/test_contract.py` holds each of them to it."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

from ninetynine.refusals import Refusal

EXPIRED_AT_ONCE = 100


class StoreError(Refusal):
    """The store cannot be used just now. It may well work on the next try."""

    def __init__(self, message: str | None = None, **details: str) -> None:
        super().__init__("store_failed", message, **details)


class StoreSetupError(Exception):
    """The store cannot be opened. The message is for whoever is starting the server."""


class Write(NamedTuple):
    """One change to one room: a step of its game, a snapshot of all of it, or both."""

    code: str
    seq: int
    at: float
    step: bytes | None
    snapshot: bytes | None = None
    keep_from: int = 0
    """Steps before this one belong to games that the room no longer lists."""


class Kind(NamedTuple):
    """What a code stands for."""

    name: str = "room"
    reprieve: float = 0.0
    """How many seconds longer than a room it may lie idle."""


ROOM = Kind()


class Stored(NamedTuple):
    seq: int
    expired: bool
    snapshot: bytes | None
    steps: list[tuple[int, bytes]]
    kind: str = ROOM.name


class StoreListener(Protocol):
    """How a shared store tells this server what the others have done."""

    def on_change(self, code: str | None) -> None:
        """That room, or with None any room, may have changed or have other people present."""

    def on_append(self, code: str) -> None:
        """Another server changed that room. Who is present is as it was."""

    def copies(self) -> dict[str, tuple[int, frozenset[int]]]:
        """For each room in memory: its seq, and who is thought to be present elsewhere."""

    def on_frame(self, code: str, frame: bytes) -> None:
        """Another server relayed a frame for everyone in that room."""


class Store(ABC):
    """Any method may raise `StoreError`."""

    shared = False
    """Whether other servers may be using it too."""

    @abstractmethod
    async def open(self, listener: StoreListener) -> None:
        """Creates or migrates the schema. Raises `StoreSetupError`."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def create(
        self, code: str, seq: int, snapshot: bytes, at: float, kind: Kind = ROOM
    ) -> bool:
        """False if the code is in use, or still resting after its room expired."""

    @abstractmethod
    async def append(self, write: Write) -> bool:
        """All of it or none. False unless the room stands at exactly `write.seq - 1`."""

    @abstractmethod
    async def read(self, code: str, after: int | None = None) -> Stored | None:
        """The snapshot and the steps since it; or whichever of them are newer than `after`."""

    @abstractmethod
    async def steps(self, code: str, first: int, last: int) -> list[bytes]:
        """The steps from `first` to `last`, both included, in order."""

    @abstractmethod
    async def expire(self, idle_since: float, forget_since: float) -> list[str]:
        """Empties a batch of rooms unchanged since one time, and frees codes since the other."""

    @abstractmethod
    async def prolong(self, code: str, reprieve: float) -> None:
        """From now on it may lie idle for that many seconds longer than other rooms."""

    @abstractmethod
    async def erase(self, code: str) -> None:
        """Expires it now."""

    async def scrub(self) -> None:
        """Leaves no copy of what has been overwritten or erased, as soon as the store can."""
        return

    async def sync(self) -> None:
        """Returns once all that has been stored would survive a power cut."""
        return

    async def changed_at(self, code: str | None = None) -> float:
        """When that room last changed, or with None any room. 0 if that is not known."""
        return 0.0

    @abstractmethod
    async def count(self) -> int:
        """Rooms that have not expired."""

    @abstractmethod
    async def check(self) -> None:
        """Raises unless a change could be stored now."""

    async def present_elsewhere(self, code: str) -> frozenset[int]:
        """The room's members who are connected to other servers."""
        return frozenset()

    def announce(self, code: str, present: frozenset[int]) -> None:
        """Tell other servers which of the room's members are connected to this one."""
        return

    def relay(self, code: str, frame: bytes) -> None:
        """Pass a frame that is not worth storing to the room's sockets on other servers."""
        return
