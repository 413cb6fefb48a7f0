"""What a code alone gives: names and records, while somebody is there and for a while after."""

from ninetynine.host.directory import Directory
from ninetynine.host.live_room import LiveRoom
from ninetynine.refusals import Refusal


async def why_hidden(directory: Directory, live: LiveRoom, key_hash: str | None) -> Refusal | None:
    """None if the table may be shown to whoever has that token or TV's key, or has neither."""
    room = live.room
    if room.in_class:
        return Refusal("bad_token", "A class's table is seen only by those who sit at it.")
    if room.holder_of(key_hash):
        return None
    if room.belonging:
        party = await directory.look_up(room.belonging.gathering)
        if isinstance(party, LiveRoom):  # Its code has since gone to a table.
            return Refusal("nobody_here")
        return party.why_hidden(key_hash)
    is_barred = room.is_locked and not room.challenge  # Its lock only keeps the seats as they are.
    if is_barred and key_hash not in live.audience.screens:
        return Refusal("room_locked")
    return Refusal("nobody_here") if await is_deserted(directory, live) else None


async def is_deserted(directory: Directory, live: LiveRoom) -> bool:
    services, code = directory.services, live.room.code
    since = services.clock.now() - services.expiry.from_strangers
    if live.presence.members or max(live.left_at, directory.left_at.get(code, 0.0)) > since:
        return False
    # Who was connected is not stored, so a restarted server goes by the last change.
    if await services.store.changed_at(code) > since:
        return False
    return not await services.store.present_elsewhere(code)
