"""Who may act as a class's teacher: her key, and the day passes that she hands over by number."""

from msgspec.structs import replace

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.model import Classroom, DayPass
from ninetynine.people.hand_over import Offer
from ninetynine.people.tokens import hashed
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import DAY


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
    return classroom.but(host_hash=hashed(token), passes=(), offer=None)


def offered(classroom: Classroom, pin: str, now: float) -> Classroom:
    return classroom.but(offer=Offer.of(pin, now))


def tried(classroom: Classroom, pin: str, token_hash: str, now: float) -> Classroom:
    """A number works once, and a few wrong tries spoil it: a room of children may be guessing."""
    offer = classroom.offer
    if offer is None or now >= offer.expires or is_teacher(classroom, token_hash, now):
        return classroom
    if not offer.accepts(pin, now):
        offer = replace(offer, wrong_tries=offer.wrong_tries + 1)
        return classroom.but(offer=offer if offer.wrong_tries < limits.WRONG_PINS else None)
    passes = (*classroom.passes, DayPass(token_hash, now + limits.DAY_PASS))
    return classroom.but(offer=None, passes=passes[-limits.DAY_PASSES :])


def visited(token_hash: str | None, classroom: Classroom, now: float) -> Classroom:
    """A class that its teacher looks at is not idle."""
    is_stale = is_teacher(classroom, token_hash, now) and now - classroom.used_at > DAY
    return classroom.but(used_at=now) if is_stale else classroom
