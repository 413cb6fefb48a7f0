"""What this terminal knows of a room, put together from the server's state frames."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from msgspec import Struct

from ninetynine.engine import Event, Outcome, View
from ninetynine.rules import Rules, load_rules
from ninetynine.terminal.connection import Frame
from ninetynine.terminal.errors import TerminalError


class Member(Struct, frozen=True):
    id: int
    name: str
    seat: int | None = None
    bot: str | None = None
    minded: bool = False
    program: bool = False


class Room(Struct, frozen=True):
    host: int | None
    members: tuple[Member, ...]
    paused: bool = False
    outcome: Outcome | None = None


class RoomState(Struct, frozen=True, kw_only=True):
    seq: int
    moved_seq: int
    phase: str
    you: int | None
    room: Room
    rules: Rules
    view: View | None

    @classmethod
    def after(cls, frame: Frame, before: "RoomState | None") -> "RoomState":
        """A frame leaves out the parts that have not changed."""
        you = before.you if before and "you" not in frame else frame["you"]
        room = before.room if before and "room" not in frame else frame["room"]
        rules = before.rules if before and "sheet" not in frame else _rules_in(frame["sheet"])
        view = frame["view"] and {**frame["view"], "rules": rules}
        return msgspec.convert(
            {**frame, "you": you, "room": room, "rules": rules, "view": view}, cls
        )

    @property
    def names(self) -> list[str]:
        """By seat."""
        seated = {m.seat: m.name for m in self.room.members if m.seat is not None}
        return [seated[seat] for seat in sorted(seated)]

    @property
    def me(self) -> Member | None:
        return self.member(self.you)

    @property
    def is_host(self) -> bool:
        return self.you is not None and self.you == self.room.host

    @property
    def my_turn(self) -> View | None:
        return self.view if self.view and self.view.legal and not self.room.paused else None

    def member(self, number: int | None) -> Member | None:
        return next((member for member in self.room.members if member.id == number), None)


@contextmanager
def unless_unreadable() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError):
        raise TerminalError(
            "The server sent something that this ninetynine cannot read. Try upgrading it."
        ) from None


def events_in(listed: list[Any]) -> list[Event]:
    """A later release may have kinds of event that this one does not know."""
    events: list[Event] = []
    for event in listed:
        with suppress(msgspec.ValidationError):
            events.append(msgspec.convert(event, Event))
    return events


def _rules_in(sheet: dict[str, Any]) -> Rules:
    # As a mapping whatever was sent, since `load_rules` would take text for a file's path.
    return load_rules({**sheet["file"], "name": sheet["name"]})
