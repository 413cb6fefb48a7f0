"""What a room must do by itself, and when: bots' moves, timeouts, and finding a host."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from ninetynine.rooms import limits
from ninetynine.rooms.model import Room

PACE_SECONDS = {"slow": 2.5, "normal": 1.2, "fast": 0.5, "instant": 0.0}


class Duty(NamedTuple):
    when: float
    kind: Literal["bot", "clock", "rewind", "host"]


class Presence(NamedTuple):
    """Who is connected. It is never stored."""

    members: frozenset[int] = frozenset()
    attended_since: float = 0.0
    host_seen: float = 0.0
    changed_at: float = 0.0


def next_duty(room: Room, presence: Presence) -> Duty | None:
    turn = _turn_duty(room, presence.members, presence.attended_since)
    if room.mode.run_by:
        return _stand_in(room, presence) or turn
    host = _host_duty(room, presence.members, presence.host_seen)
    return min(turn, host) if turn and host else turn or host


def as_of(room: Room, now: float) -> Room:
    """With no wait longer than it can have been, though the clock has been set back since."""
    return replace(
        room,
        turn_starts=min(room.turn_starts, now + limits.FOLD_PAUSE),
        draw_until=min(room.draw_until, now + limits.DRAW_GRACE),
    )


def is_attended(room: Room, present: frozenset[int]) -> bool:
    """Whether play may go on. A TV alone is not enough while people have lives to lose."""
    people = [member for member in room.people_seated() if not member.program]
    if room.mode.policy.plays_for_anyone:
        return bool(present)
    if any(member.device in present for member in people):
        return True
    state = room.state
    return not (state and any(state.table.is_contending(room.seats.index(m.id)) for m in people))


def _turn_duty(room: Room, present: frozenset[int], attended_since: float) -> Duty | None:
    member = room.on_turn
    if member is None or room.paused:
        return None
    if member.bot or member.minded:
        duty = Duty(max(_bot_moves_at(room), grace_ends(room, member.device)), "bot")
        if any(each.handed_to_bot for each in room.members):
            return duty  # The host has asked for play to go on. Only the clock needs a player.
    elif (deadline := room.deadline) is not None:
        # A deadline that passed, or nearly, while everyone was away starts again.
        ran_down = deadline < attended_since + room.options.clock / 2
        # A move that is only waiting for someone's draw goes in before the clock's.
        due = max(deadline, grace_ends(room, member.device) + 1)
        duty = Duty(0.0, "rewind") if ran_down else Duty(due, "clock")
    else:
        return None
    return duty if is_attended(room, present) else None


def _stand_in(room: Room, presence: Presence) -> Duty | None:
    """In a gathering, a bot takes each turn of anyone not connected. A reload is too quick."""
    member, present = room.on_turn, presence.members
    if member is None or member.bot or member.id in present or room.paused or not present:
        return None
    return Duty(max(_bot_moves_at(room), presence.changed_at + limits.STAND_IN_AFTER), "bot")


def grace_ends(room: Room, mover: int) -> float:
    """Under manual draw, the time until which another person's chance to draw is kept open."""
    seat = room.state.may_draw if room.state else None
    if seat is None or room.at_seat(seat).device == mover:
        return 0.0
    return room.draw_until


def _host_duty(room: Room, present: frozenset[int], host_left: float) -> Duty | None:
    if rightful_host(room, present) == room.host:
        return None
    at_once = room.host is None or room.founder in present
    return Duty(0.0 if at_once else host_left + limits.HOST_ABSENCE, "host")


def rightful_host(room: Room, present: frozenset[int]) -> int | None:
    if room.founder in present:
        return room.founder
    if room.host in present:
        return room.host
    heirs = (m.id for m in room.members if m.token_hash and m.id in present and not m.program)
    return min(heirs, default=room.host)


def _bot_moves_at(room: Room) -> float:
    pace = PACE_SECONDS[room.options.pace]
    return room.turn_opens + pace if pace else 0.0
