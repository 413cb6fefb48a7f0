"""Who may act as a class's teacher: her key, and the day passes that she hands over by number."""

from msgspec.structs import replace

from ninetynine.gatherings import limits
from ninetynine.gatherings.model import DayPass, Gathering, HandOver
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import hashed, read_pin
from ninetynine.rooms.limits import PIN_LIFETIME


def is_teacher(gathering: Gathering, token_hash: str | None, now: float) -> bool:
    passes = [each.token_hash for each in gathering.passes if now < each.expires]
    return token_hash == gathering.host_hash or token_hash in passes


def check_teacher(gathering: Gathering, token_hash: str, now: float) -> None:
    if not is_teacher(gathering, token_hash, now):
        if gathering.holder_of(token_hash):
            raise Refusal("not_host", "Only the teacher can do that.")
        raise Refusal("bad_token", "That takes the token from this class's private link.")


def check_key(gathering: Gathering, token_hash: str) -> None:
    if token_hash != gathering.host_hash:
        raise Refusal("not_host", "That takes the private link, not a day pass.", reason="day_pass")


def with_new_key(gathering: Gathering, token: str) -> Gathering:
    """Whoever was let in with the old one is shut out too."""
    return gathering.but(host_hash=hashed(token), passes=(), hand_over=None)


def offered(gathering: Gathering, pin: str, now: float) -> Gathering:
    return gathering.but(hand_over=HandOver(hashed(pin), now + PIN_LIFETIME))


def tried(gathering: Gathering, pin: str, token_hash: str, now: float) -> Gathering:
    """A number works once, and a few wrong tries spoil it: a room of children may be guessing."""
    offer = gathering.hand_over
    if offer is None or now >= offer.expires or is_teacher(gathering, token_hash, now):
        return gathering
    if offer.pin_hash != hashed(read_pin(pin)):
        offer = replace(offer, wrong_tries=offer.wrong_tries + 1)
        return gathering.but(hand_over=offer if offer.wrong_tries < limits.WRONG_PINS else None)
    passes = (*gathering.passes, DayPass(token_hash, now + limits.DAY_PASS))
    return gathering.but(hand_over=None, passes=passes[-limits.DAY_PASSES :])
