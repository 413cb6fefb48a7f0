"""The clients that are connected to one room, class or party."""

from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms import limits


class Connection(Protocol):
    """A way to one client. No call may wait, so that nobody waits for anybody else."""

    def send_frame(self, frame: Struct) -> None: ...

    def hang_up(self) -> None: ...

    def probe(self) -> None:
        """Hang up soon unless the client shows that it is still there."""


@dataclass(eq=False, slots=True)
class Listener:
    connection: Connection
    token_hash: str | None
    screen_hash: str | None = None
    """Of the key by which a lock knows a TV again."""
    build: str = ""


AnyListener = TypeVar("AnyListener", bound=Listener)


class Audience(Generic[AnyListener]):
    most_onlookers = limits.ONLOOKERS

    def __init__(self) -> None:
        self.listeners: list[AnyListener] = []

    @property
    def onlookers(self) -> list[AnyListener]:
        return [each for each in self.listeners if each.token_hash is None]

    def add(self, listener: AnyListener) -> None:
        alike = [each for each in self.listeners if each.token_hash == listener.token_hash]
        if listener.token_hash is None and len(alike) >= self.most_onlookers:
            raise Refusal("too_many_onlookers")
        if listener.token_hash is not None and len(alike) >= limits.TABS_PER_MEMBER:
            self.dismiss(alike[0], Refusal("replaced"))
        self.listeners.append(listener)

    def remove(self, listener: AnyListener) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)

    def dismiss(self, listener: AnyListener, why: Refusal) -> None:
        self.listeners.remove(listener)
        listener.connection.send_frame(error_frame(why))
        listener.connection.hang_up()

    def broadcast(self, frame: Struct, but: Listener | None = None) -> None:
        for listener in self.listeners:
            if listener is not but:
                listener.connection.send_frame(frame)
