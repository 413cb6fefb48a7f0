"""What a party's code alone lets someone see. `seen_at` is when anyone was last at the party."""

from ninetynine.gatherings.party.limits import SHOWN_AFTER_LEAVING
from ninetynine.gatherings.party.model import Party
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import token_for_key


def is_deserted(seen_at: float, now: float) -> bool:
    return now >= seen_at + SHOWN_AFTER_LEAVING


def is_closed(party: Party, seen_at: float, now: float) -> bool:
    """A new guest would see every name. Until its first evening, the code is an invitation."""
    return is_deserted(seen_at, now) and bool(party.evening or party.earlier)


def deserted() -> Refusal:
    message = "Nobody has been at this party for an hour. It opens again when one of them is back."
    return Refusal("room_locked", message, reason="deserted")


def screen_token(party: Party) -> str:
    """Lets a TV past the lock. It changes when someone is removed, since they may have it."""
    # No guest can choose this key, which is shorter than theirs must be.
    return token_for_key(party.salt, f"screen {party.next_id - len(party.guests)}")
