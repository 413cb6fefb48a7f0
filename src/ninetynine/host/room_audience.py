"""What each client of a room is sent."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from ninetynine.engine import Event
from ninetynine.host.audience import Audience, Listener
from ninetynine.protocol.room_views import NO_NAMES, Names, StateFrames
from ninetynine.refusals import Refusal
from ninetynine.rooms import limits
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.steps import Called, Moving, Predicted


@dataclass(eq=False, slots=True)
class Device(Listener):
    member: int | None = None
    seats: tuple[int, ...] = ()

    def find_place(self, room: Room) -> bool:
        """Looks up this device's seats. False if its token no longer holds a place."""
        holder = room.holder_of(self.token_hash)
        if holder is None:
            return self.token_hash is None
        self.member = holder.id
        devices = [room.member(member).device for member in room.seating]
        self.seats = tuple(seat for seat, device in enumerate(devices) if device == holder.id)
        return True


class RoomAudience(Audience[Device]):
    def __init__(self, recent: Iterable[Event]) -> None:
        super().__init__()
        self.names = NO_NAMES
        self.screens: tuple[str, ...] = ()
        """The TVs that were showing the room when it was locked. They stay, and may come back."""
        self._recent: deque[Event] = deque(recent, maxlen=limits.RECENT_EVENTS)

    def members(self) -> frozenset[int]:
        return frozenset(each.member for each in self.listeners if each.member is not None)

    def greet(
        self, listener: Device, room: Room, here: list[int], just_left: dict[int, float], now: float
    ) -> None:
        frame = StateFrames(room, None, (), now, self.names).for_device(
            listener.member, listener.seats
        )
        frame.you, frame.here, frame.build = listener.member, here, listener.build
        frame.recent, frame.just_left = list(self._recent), just_left
        listener.connection.send_frame(frame)

    def send_change(self, before: Room, change: Change, now: float) -> bool:
        """Returns whether that changes who is here."""
        room, step = change.room, change.step
        if room.first_seq != before.first_seq:
            self._recent.clear()
        self._recent.extend(change.events)
        frames = StateFrames(room, before, change.events, now, self.names)
        if isinstance(step, Called | Predicted):
            sender = step.member if isinstance(step, Predicted) else None
            for listener in self.on_turn(room) if sender is None else self._of(sender):
                listener.connection.send_frame(frames.for_device(listener.member, listener.seats))
            return False
        if isinstance(step, Moving) and step.by == "clock":
            frames.public.timed_out = step.seat
            # If the whole room's network has died, the clock must not play on for a heartbeat.
            for listener in self.listeners:
                listener.connection.probe()
        was = {each: each.member for each in self.listeners} if frames.public.room else {}
        if was:
            for listener in [each for each in self.listeners if not each.find_place(room)]:
                self.dismiss(listener, Refusal("removed"))
        if room.is_locked and not before.is_locked:
            self._bar_onlookers()
        # A shared device speaks for someone else once its owner has gone from it.
        passed_on = [each for each, member in was.items() if each.member != member]
        for listener in self.listeners:
            frame = frames.for_device(listener.member, listener.seats)
            listener.connection.send_frame(
                replace(frame, you=listener.member) if listener in passed_on else frame
            )
        return bool(passed_on) or len(self.listeners) < len(was)

    def _bar_onlookers(self) -> None:
        onlookers = self.onlookers
        self.screens = tuple(each.screen_hash for each in onlookers if each.screen_hash)
        for onlooker in onlookers:
            if onlooker.screen_hash is None:
                self.dismiss(onlooker, Refusal("room_locked"))

    def on_turn(self, room: Room) -> list[Device]:
        return self._of(room.on_turn.device) if room.on_turn else []

    def _of(self, member: int | None) -> list[Device]:
        return [each for each in self.listeners if each.member == member]

    def set_names(self, names: Names, room: Room, now: float) -> None:
        shown = [self.names.get(member.id) for member in room.members]
        self.names = names
        if shown != [names.get(member.id) for member in room.members]:
            frames = StateFrames(room, None, (), now, names)
            for listener in self.listeners:
                listener.connection.send_frame(frames.for_device(listener.member, listener.seats))
