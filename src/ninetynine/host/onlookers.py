"""What a code alone gives: names and records, while somebody is there and for a while after."""

from ninetynine.host.directory import Directory
from ninetynine.host.live_room import LiveRoom
from ninetynine.people.tokens import hashed_if_any
from ninetynine.refusals import Refusal
from ninetynine.rooms.model import Room


async def shown_room(directory: Directory, code: str, key: str | None) -> Room:
    """Raises `Refusal` unless that token or TV's key may see it."""
    live = await directory.latest(code)
    if why := await why_hidden(directory, live, hashed_if_any(key)):
        raise why
    return live.room


async def why_hidden(directory: Directory, live: LiveRoom, key_hash: str | None) -> Refusal | None:
    """None if the table may be shown to whoever has that token or TV's key, or has neither."""
    room = live.room
    if room.mode.policy.is_private:
        return Refusal("bad_token", "This table is seen only by those who sit at it.")
    if room.holder_of(key_hash):
        return None
    if room.mode.run_by:
        gathering = await directory.look_up(room.mode.run_by)
        if isinstance(gathering, LiveRoom):  # Its code has since gone to a table.
            return Refusal("nobody_here")
        return gathering.why_hidden(key_hash)
    is_barred = room.is_locked and room.mode.policy.lock_bars_onlookers
    if is_barred and key_hash not in live.audience.screens:
        return Refusal("room_locked")
    return Refusal("nobody_here") if await is_deserted(directory, live) else None


async def was_guest(directory: Directory, room: Room, token_hash: str) -> bool:
    """Whether that token has given up a place in the gathering that runs this table."""
    gathering = await directory.look_up(room.mode.run_by) if room.mode.run_by else None
    return not isinstance(gathering, LiveRoom | None) and gathering.has_admitted(token_hash)


async def is_deserted(directory: Directory, live: LiveRoom) -> bool:
    services, code = directory.services, live.room.code
    since = services.clock.now() - services.expiry.from_strangers
    if live.presence.members or max(live.left_at, directory.left_at.get(code, 0.0)) > since:
        return False
    # Who was connected is not stored, so a restarted server goes by the last change.
    if await services.store.changed_at(code) > since:
        return False
    return not await services.store.present_elsewhere(code)
