"""The frames that the server sends. Each is built by naming what goes in, from views and events."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw

from ninetynine.engine import Event, Game, View
from ninetynine.rooms.model import Member, Room
from ninetynine.rooms.refusal import Refusal
from ninetynine.rules import Rules
from ninetynine.rules.sheet import sheet_of

encode = msgspec.json.Encoder().encode
PONG = encode({"type": "pong"})


def error_frame(refusal: Refusal) -> bytes:
    return encode({"type": "error", **refusal.body})


def presence_frame(present: frozenset[int]) -> bytes:
    return encode({"type": "presence", "here": sorted(present)})


def view_fields(view: View) -> dict[str, Any]:
    fields = msgspec.structs.asdict(view)
    del fields["rules"]  # These travel once, as the sheet.
    fields["barred"] = view.barred
    return fields


def shared_fields(
    room: Room, before: Room | None, events: Iterable[Event], now: float
) -> dict[str, Any]:
    """The part of a state frame that is the same for everyone. What has not changed is left out."""
    fields: dict[str, Any] = {
        "type": "state",
        "seq": room.seq,
        "phase": room.phase,
        "moved_seq": room.moved_seq,
        "events": Raw(encode(events)),
    }
    if (deadline := room.deadline) is not None:
        fields["seconds_left"] = round(max(0.0, deadline - now), 1)
    if before is None or _outline(before) != _outline(room):
        fields["room"] = Raw(encode(room_fields(room)))
    if before is None or before.rules is not room.rules:
        fields["sheet"] = _sheet(room.rules)
    return fields


def state_frame(shared: dict[str, Any], game: Game | None, seats: tuple[int, ...]) -> bytes:
    """For a device that plays these seats. One that is passed round shows only the hand on turn."""
    seat = shown = seats[0] if seats else None
    if game is None:
        return encode({**shared, "seat": seat, "view": None})
    if len(seats) > 1:
        shown = game.turn if game.turn in seats else None
        seat = seat if shown is None else shown
    return encode({**shared, "seat": seat, "view": view_fields(game.view(shown))})


def room_fields(room: Room) -> dict[str, Any]:
    seating = room.seating
    dealer = room.dealer if room.dealer in seating or not seating else seating[-1]
    return {
        "code": room.code,
        "host": room.host,
        "dealer": dealer,
        "members": [_member_fields(room, member) for member in room.members],
        "options": room.options,
        "lives": room.rules.lives_for(len(seating)),
        "paused": room.paused,
        "places": room.state.table.places() if room.state and room.phase == "over" else None,
        "games": [
            {
                "number": game.number,
                "finished_at": round(game.finished_at),
                "players": game.players,
                "rounds": game.rounds,
                "winner": game.winner,
            }
            for game in room.past
        ],
    }


def _member_fields(room: Room, member: Member) -> dict[str, Any]:
    return {
        "id": member.id,
        "name": member.name,
        "seat": room.seat_of(member.id),
        "device": member.device,
        "bot": member.bot,
        "plays": member.plays,
        "minded": member.minded,
        "gone": member.gone,
        "wins": member.wins,
    }


def _outline(room: Room) -> tuple[object, ...]:
    return (
        room.members, room.seats, room.host, room.dealer, room.options, room.paused, room.past,
        room.rules,
    )  # fmt: skip


@lru_cache(maxsize=64)
def _sheet(rules: Rules) -> Raw:
    return Raw(encode(sheet_of(rules)))
