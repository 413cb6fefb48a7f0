"""Who may act as a class's teacher: her key, and the day passes that she hands over by number."""

from msgspec.structs import replace

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.model import DayPass
from ninetynine.modes.classroom.model import Classroom
from ninetynine.modes.classroom.model import HandOver
from ninetynine.refusals import Refusal
from ninetynine.people.tokens import hashed
from ninetynine.people.hand_over import read_pin
from ninetynine.people.hand_over import PIN_LIFETIME


def is_teacher(classroom: Classroom, token_hash: str | None, now: float) -> bool:
    passes = [each.token_hash for each in classroom.passes if now < each.expires]
    return token_hash == classroom.host_hash or token_hash in passes


def check_teacher(classroom: Classroom, token_hash: str, now: float) -> None:
    if not is_teacher(classroom, token_hash, now):
        if classroom.holder_of(token_hash):
            raise Refusal("not_host", "Only the teacher can do that.")
        raise Refusal("bad_token", "That takes the token from this class's private link.")


def check_key(classroom: Classroom, token_hash: str) -> None:
    if token_hash != classroom.host_hash:
        raise Refusal("not_host", "That takes the private link, not a day pass.", reason="day_pass")


def with_new_key(classroom: Classroom, token: str) -> Classroom:
    """Whoever was let in with the old one is shut out too."""
    return classroom.but(host_hash=hashed(token), passes=(), hand_over=None)


def offered(classroom: Classroom, pin: str, now: float) -> Classroom:
    return classroom.but(hand_over=HandOver(hashed(pin), now + PIN_LIFETIME))


def tried(classroom: Classroom, pin: str, token_hash: str, now: float) -> Classroom:
    """A number works once, and a few wrong tries spoil it: a room of children may be guessing."""
    offer = classroom.hand_over
    if offer is None or now >= offer.expires or is_teacher(classroom, token_hash, now):
        return classroom
    if offer.pin_hash != hashed(read_pin(pin)):
        offer = replace(offer, wrong_tries=offer.wrong_tries + 1)
        return classroom.but(hand_over=offer if offer.wrong_tries < limits.WRONG_PINS else None)
    passes = (*classroom.passes, DayPass(token_hash, now + limits.DAY_PASS))
    return classroom.but(hand_over=None, passes=passes[-limits.DAY_PASSES :])
