"""The clients that are connected to one room, and what each is told."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from ninetynine.engine import Event
from ninetynine.protocol.room_views import NO_NAMES
from ninetynine.protocol.room_views import Names
from ninetynine.protocol.room_views import Scene
from ninetynine.protocol.room_views import error_frame
from ninetynine.refusals import Refusal
from ninetynine.rooms import limits
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.steps import Called, Moving, Predicted


class Line(Protocol):
    """A way to one client. No call may wait, so that nobody waits for anybody else."""

    def send_frame(self, frame: Struct) -> None: ...

    def hang_up(self) -> None: ...

    def probe(self) -> None:
        """Hang up soon unless the client shows that it is still there."""


class Listener:
    __slots__ = ("line", "member", "screen_hash", "seats", "token_hash")

    def __init__(self, line: Line, token_hash: str | None, screen_hash: str | None = None) -> None:
        self.line = line
        self.screen_hash = screen_hash
        self.token_hash = token_hash
        self.member: int | None = None
        self.seats: tuple[int, ...] = ()

    def find_place(self, room: Room) -> bool:
        """Looks up this device's seats. False if its token no longer holds a place."""
        holder = room.holder_of(self.token_hash)
        if holder is None:
            return self.token_hash is None
        self.member = holder.id
        devices = [room.member(member).device for member in room.seating]
        self.seats = tuple(seat for seat, device in enumerate(devices) if device == holder.id)
        return True


class Audience:
    __slots__ = ("_recent", "listeners", "names", "screens")

    def __init__(self, recent: Iterable[Event]) -> None:
        self.listeners: list[Listener] = []
        self.names = NO_NAMES
        self.screens: tuple[str, ...] = ()
        """The TVs that were showing the room when it was locked. They stay, and may come back."""
        self._recent: deque[Event] = deque(recent, maxlen=limits.RECENT_EVENTS)

    def members(self) -> frozenset[int]:
        return frozenset(each.member for each in self.listeners if each.member is not None)

    def admit(self, listener: Listener, room: Room) -> None:
        if not listener.find_place(room) or (room.in_class and listener.member is None):
            raise Refusal("bad_token")
        alike = self._of(listener.member)
        if listener.member is None and len(alike) >= limits.ONLOOKERS:
            raise Refusal("too_many_onlookers")
        if listener.member is not None and len(alike) >= limits.TABS_PER_MEMBER:
            self.dismiss(alike[0], Refusal("replaced"))
        self.listeners.append(listener)

    def greet(
        self, listener: Listener, room: Room, here: list[int], build: str, now: float
    ) -> None:
        frame = Scene(room, None, (), now, self.names).for_device(listener.member, listener.seats)
        frame.you, frame.here, frame.build = listener.member, here, build
        frame.recent = list(self._recent)
        listener.line.send_frame(frame)

    def dismiss(self, listener: Listener, why: Refusal) -> None:
        self.listeners.remove(listener)
        listener.line.send_frame(error_frame(why))
        listener.line.hang_up()

    def tell_change(self, before: Room, change: Change, now: float) -> bool:
        """Returns whether that changes who is here."""
        room, step = change.room, change.step
        if room.first_seq != before.first_seq:
            self._recent.clear()
        self._recent.extend(change.events)
        scene = Scene(room, before, change.events, now, self.names)
        if isinstance(step, Called | Predicted):
            sender = step.member if isinstance(step, Predicted) else None
            for listener in self.on_turn(room) if sender is None else self._of(sender):
                listener.line.send_frame(scene.for_device(listener.member, listener.seats))
            return False
        if isinstance(step, Moving) and step.by == "clock":
            scene.public.timed_out = step.seat
            # If the whole room's network has died, the clock must not play on for a heartbeat.
            for listener in self.listeners:
                listener.line.probe()
        was = {each: each.member for each in self.listeners} if scene.public.room else {}
        if was:
            for listener in [each for each in self.listeners if not each.find_place(room)]:
                self.dismiss(listener, Refusal("removed"))
        if room.is_locked and not before.is_locked:
            self._bar_onlookers()
        # A shared device speaks for someone else once its owner has gone from it.
        passed_on = [each for each, member in was.items() if each.member != member]
        for listener in self.listeners:
            frame = scene.for_device(listener.member, listener.seats)
            listener.line.send_frame(
                replace(frame, you=listener.member) if listener in passed_on else frame
            )
        return bool(passed_on) or len(self.listeners) < len(was)

    def _bar_onlookers(self) -> None:
        onlookers = self._of(None)
        self.screens = tuple(each.screen_hash for each in onlookers if each.screen_hash)
        for onlooker in onlookers:
            if onlooker.screen_hash is None:
                self.dismiss(onlooker, Refusal("room_locked"))

    def on_turn(self, room: Room) -> list[Listener]:
        return self._of(room.on_turn.device) if room.on_turn else []

    def _of(self, member: int | None) -> list[Listener]:
        return [each for each in self.listeners if each.member == member]

    def set_names(self, names: Names, room: Room, now: float) -> None:
        shown = [self.names.get(member.id) for member in room.members]
        self.names = names
        if shown != [names.get(member.id) for member in room.members]:
            scene = Scene(room, None, (), now, names)
            for listener in self.listeners:
                listener.line.send_frame(scene.for_device(listener.member, listener.seats))

    def tell_all(self, frame: Struct, but: Listener | None = None) -> None:
        for listener in self.listeners:
            if listener is not but:
                listener.line.send_frame(frame)
